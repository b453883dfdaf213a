import { symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sourceAt } from '../../src/checker/node/disk.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, entryOf, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withPage, without, zipped } from '../helpers/hand-ins.ts';
import { marked } from '../helpers/marks.ts';
import { CLASSIC, MODERN, OLD_SCHOOL } from '../helpers/turkey-solutions.ts';

const { path, write } = scratchFolder();
const latin1 = (text) => Buffer.from(text, 'latin1');
const many = (count, name) => Array.from({ length: count }, (_, i) => entryOf(name(i), latin1('')));

/** The classic zip, with a 16- or 32-bit field of its first directory entry changed. */
async function patched(offset, value) {
  const zip = await zipped(CLASSIC);
  zip.writeUIntLE(value, zip.indexOf('PK\x01\x02') + offset, offset < 16 ? 2 : 4);
  return zip;
}

/** A zip whose CSS file has this name, which Windows has written as these bytes. */
async function inCodePage(name, bytes) {
  const stand = 'x'.repeat(bytes.length);
  const page = withPage('turkey.css', `${name}.css`)['turkey.html'];
  const zip = await zipped(
    { ...without('turkey.css'), 'turkey.html': page, [`${stand}.css`]: 'p {}' },
    undefined,
    { useUnicodeFileNames: false },
  );
  return latin1(zip.toString('latin1').replaceAll(`${stand}.css`, `${bytes}.css`));
}

function folderOf(name) {
  for (const [file, content] of Object.entries(CLASSIC)) write(`${name}/${file}`, content);
  return path(name);
}

const linked = folderOf('linked');
symlinkSync('turkey.css', `${linked}/x.css`);

const SOUND = {
  'a plain zip': CLASSIC,
  'a folder': sourceAt(folderOf('plain')),
  'a lone page': entryOf('a.html', latin1('<meta charset="utf-8"><p>Hello')),
  'wrapping folders': await zipped(CLASSIC, (name) => `Week 3/turkey/${name}`),
  'a zip in a zip': { 'project.zip': await zipped(CLASSIC), 'readme.txt': 'Enjoy' },
  'bytes after the zip': Buffer.concat([await zipped(CLASSIC), latin1('\r\n--boundary--')]),
  'what a Mac leaves': { ...CLASSIC, '.DS_Store': 'x', '__MACOSX/._turkey.html': '\0\x05' },
  'the folders of tools, however large': [
    ...Object.entries(CLASSIC).map(([name, content]) => entryOf(name, Buffer.from(content))),
    ...many(2001, (i) => `.git/${i}`),
    entryOf('node_modules/a/demo.html', latin1('<font>')),
    entryOf('.history/turkey_1.html', latin1('<font>')),
  ],
  backslashes: await zipped(MODERN, (name) => `game/${name}`.replaceAll('/', '\\')),
  'accents, spaces, capitals, CRLF and a mark': await zipped(OLD_SCHOOL, (name) =>
    name.normalize('NFD'),
  ),
  'a name in a Western code page': await inCodePage('versão', 'vers\xc6o'),
  'a name in a Polish code page': await inCodePage('główny', 'g\x88\xa2wny'),
  'a name in a Russian code page': await inCodePage('стиль', '\xe1\xe2\xa8\xab\xec'),
  'a name in a Japanese code page': await inCodePage('表示', '\x95\x5c\x8e\xa6'),
};

const REFUSED = {
  'a rar': [latin1('Rar!\x1a\x07\x01\0'), 'archive : It is a rar archive, not a zip.'],
  'a 7z': [latin1('7z\xbc\xaf\x27\x1c\0\x04'), 'archive : It is a 7z archive'],
  'a tar': [latin1(`${'page.html'.padEnd(257, '\0')}ustar`), 'archive : It is a tar archive'],
  'a tar.gz': [gzipSync('x'), 'archive : It is a gzip file'],
  'an empty file': [Buffer.alloc(0), 'archive : It is an empty file'],
  'a missing file': [sourceAt(path('none.zip')), 'archive : There is no such file'],
  'a cut-off zip': [(await zipped(CLASSIC)).subarray(0, 5000), 'archive : The zip is cut off'],
  'an encrypted zip': [await patched(8, 1), 'archive : The zip is encrypted'],
  'a wrong checksum': [await patched(16, 1), '"turkey.html" cannot be unpacked'],
  'a size that is a lie': [await patched(24, 10), 'archive : The zip is damaged'],
  'too much unpacked': [await patched(24, 2 ** 30), 'larger than the limit of 100 MB'],
  'too large a zip': [
    { ...entryOf('big.zip', await zipped(CLASSIC)), size: 51 * 2 ** 20 },
    'larger than the limit of 50 MB',
  ],
  'too many entries': [many(2001, (i) => `${i}.txt`), 'limit of 2000 entries'],
  'an entry that climbs out': [{ ...CLASSIC, '../x.css': '' }, 'points outside the hand-in'],
  'a symbolic link in a zip': [
    await zipped({ 'x.css': 'turkey.css' }, undefined, { unixMode: 0o120777 }),
    '"x.css" is a symbolic link',
  ],
  'a symbolic link in a folder': [sourceAt(linked), '"x.css" is a symbolic link'],
  'a rar in a zip': [{ 'project.rar': latin1('Rar!\x1a\x07\x01\0') }, 'It is a rar archive'],
  'a rare compression': [await patched(10, 14), 'Use standard Deflate'],
  'one name twice': [{ ...CLASSIC, './turkey.css': '' }, 'two files named "turkey.css"'],
  'a zip of nothing': [{ 'empty/': '' }, 'It holds no files.'],
  'a class’s download': [
    { 'Ann_1_assignsubmission_file/a.html': 'a', 'Bo_2_assignsubmission_file/a.html': 'b' },
    'the download of a whole class',
  ],
};

describe('the rule archive', () => {
  it.each(Object.keys(SOUND))('passes %s', async (name) => {
    const { findings, passed } = await check(SOUND[name]);
    expect([wordsOf(findings), passed]).toEqual([[], true]);
  });

  it.each(Object.keys(REFUSED))('refuses and names %s', async (name) => {
    const [handIn, words] = REFUSED[name];
    const { findings, notRun } = await check(handIn);
    expect(wordsOf(findings)).toEqual([expect.stringContaining(words)]);
    expect(notRun).toEqual(['files', 'inline-style', 'html', 'css', 'script']);
  });

  it('notes a zip in a zip, but not a zip in a folder', async () => {
    const inner = await zipped(CLASSIC);
    const notesOn = async (handIn) =>
      wordsOf((await check(handIn)).notes.filter(({ rule }) => rule === 'archive'));
    expect(await notesOn({ 'a.zip': inner })).toEqual([expect.stringContaining('"a.zip"')]);
    expect(await notesOn([entryOf('a.zip', inner)])).toEqual([]);
  });

  it('gives a rar no points, and a path that is not there no score', async () => {
    expect(scoreOf(await check(REFUSED['a rar'][0], TURKEY)).points).toBe(0);
    expect(scoreOf(await check(REFUSED['a missing file'][0], TURKEY))).toBeNull();
  });

  it.each(['too much unpacked', 'too large a zip', 'too many entries'])(
    'holds the mark of work that it did not look at: %s',
    async (name) => {
      const { score, holds } = marked(await check(REFUSED[name][0], TURKEY));
      expect([score, holds]).toMatchObject([null, [{ about: 'work', settle: ['score'] }]]);
    },
  );
});
