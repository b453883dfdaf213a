import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { writeAtomically } from '../../src/shared/node/files.ts';

describe('writeAtomically', () => {
  let folder;
  const at = (name) => join(folder, name);
  beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'parlour-files-'))));
  afterEach(() => fs.rmSync(folder, { recursive: true }));

  it('replaces a file, keeps its mode and leaves nothing else', () => {
    fs.writeFileSync(at('marks.csv'), 'old', { mode: 0o600 });
    writeAtomically(at('marks.csv'), 'new');
    expect(fs.readFileSync(at('marks.csv'), 'utf8')).toBe('new');
    expect(fs.statSync(at('marks.csv')).mode & 0o777).toBe(0o600);
    expect(fs.readdirSync(folder)).toEqual(['marks.csv']);
  });

  it('writes through a symbolic link, whether or not its file exists', () => {
    fs.symlinkSync('marks.csv', at('link'));
    for (const content of ['first', 'second']) {
      writeAtomically(at('link'), content);
      expect(fs.readFileSync(at('marks.csv'), 'utf8')).toBe(content);
      expect(fs.lstatSync(at('link')).isSymbolicLink()).toBe(true);
    }
  });

  it('leaves the old file, and no other, when writing fails', () => {
    fs.writeFileSync(at('marks.csv'), 'old');
    expect(() => writeAtomically(at('marks.csv'), null)).toThrow(/data/);
    expect(fs.readFileSync(at('marks.csv'), 'utf8')).toBe('old');
    expect(fs.readdirSync(folder)).toEqual(['marks.csv']);
  });
});
