import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run } from './helpers/command.ts';
import { DOCS, examples } from './helpers/docs.ts';

const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, ...parts]) => parts);

describe('the docs', () => {
  it.each(examples('js'))('give the results that they show, in %s', async (_, code) => {
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
    const input = `import assert from 'node:assert/strict';\n${checked}`;
    expect([code.includes('// =>'), checked.includes('// =>')]).toEqual([true, false]);
    expect(await run(process.execPath, ['--input-type=module'], { input })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  it.each(DOCS)('name only files, headings and scripts that exist, in %s', (file, text) => {
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    const paths = captures(text, /\]\((?!https:)([^)#]+)/g);
    const links = paths.map(([path]) => join(dirname(file), path));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
    const anchors = captures(text, /\]\(([\w/-]+\.md)?#([^)]+)\)/g);
    const isHeading = ([page, anchor]) =>
      captures(page ? readFileSync(join(dirname(file), page), 'utf8') : text, /^#+ (.*)/gm).some(
        ([heading]) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-') === anchor,
      );
    expect(anchors.filter((one) => !isHeading(one))).toEqual([]);
    expect(captures(text, /npm run ([\w:]+)/g).filter(([name]) => !scripts[name])).toEqual([]);
  });

  it('are all listed in the README', () => {
    const [[, readme], ...pages] = DOCS;
    expect(pages.map(([file]) => file).filter((file) => !readme.includes(`](${file})`))).toEqual(
      [],
    );
  });
});
