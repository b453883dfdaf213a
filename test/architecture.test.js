import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

/** A folder of src/ imports only from itself and from earlier layers. '.' is the page modules. */
const LAYERS = [
  ['rules'],
  ['opponents', 'prompts'],
  ['saving', 'library'],
  ['views', 'handin'],
  ['.', 'terminal'],
];
const folderOf = (file) => dirname(file).split(sep)[0];
const layerOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

it('has imports that run one way', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const imports = files.flatMap((file) =>
    Array.from(
      readFileSync(join('src', file), 'utf8').matchAll(/'(\.\.?\/[\w./-]+\.ts)/g),
      ([, path]) => [file, join(dirname(file), path)],
    ),
  );
  const backwards = ([from, to]) => folderOf(from) !== folderOf(to) && layerOf(to) >= layerOf(from);
  expect(imports.length).toBeGreaterThan(files.length);
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(imports.filter(backwards)).toEqual([]);
});
