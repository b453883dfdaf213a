import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { NuChecker } from '../../src/checker/node/nu.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withCss, withMarkup, withPage } from '../helpers/hand-ins.ts';
import { marked, pagesOf } from '../helpers/marks.ts';
import { nuMessages } from '../helpers/nu.ts';
import { CLASSIC, MODERN, OLD_SCHOOL } from '../helpers/turkey-solutions.ts';

const { folder, write } = scratchFolder();
const GAMES = ['turkey', 'chip', 'dots', 'chess'];

const SOUND = {
  ...Object.fromEntries(GAMES.map((game) => [`our ${game}.zip`, readFileSync(`dist/${game}.zip`)])),
  MODERN,
  OLD_SCHOOL,
  'a style tag in a CSS comment': withCss('/* from <style></style> */\np { color: red }'),
  'a CSS comment in Latin-1': { ...CLASSIC, 'turkey.css': Buffer.from('/* é */ p {}', 'latin1') },
  'text that is not in the page’s language': withMarkup(
    `<p>${'Dieser Satz ist nicht auf Englisch geschrieben. '.repeat(30)}</p>`,
  ),
  ...Object.fromEntries(
    [
      '@container (width > 9em) {\n  p { color: red }\n}',
      '@property --a {\n  syntax: "*";\n  inherits: false;\n}',
      'p {\n  @starting-style {\n    opacity: 0;\n  }\n}',
      'p {\n  width: 5cqw;\n  paint-order: stroke;\n}',
      'p {\n  mask: url(hide.gif) center / contain;\n}',
      'p {\n  transition: display 1s allow-discrete;\n  transition-behavior: allow-discrete;\n}',
    ].map((css) => [`the modern CSS ${css}`, withCss(css)]),
  ),
  'a plain notice': withPage('utf-8">', 'utf-8"/>'),
};

const FAULTY = {
  'an error': [withPage(' alt="1"', ''), /^html turkey.html:12 .*“alt”/],
  'a warning': [withPage(' lang="en"', ''), /^html turkey.html:\d Warning: .*“lang”/],
  'the first line': [
    withPage('<!DOCTYPE html>', '<!DOCTYPE page>'),
    /^html turkey.html:1 .*doctype/,
  ],
  'an element left open': [withMarkup('<div>'), /^html turkey.html:9 Unclosed element “div”/],
  'a late charset': [
    withPage('<meta', `<!-- ${'x'.repeat(1024)} -->\n<meta`),
    /^html turkey.html:5 .*1024 bytes/,
  ],
  'UTF-16': [
    { ...CLASSIC, 'turkey.html': Buffer.from(`\uFEFF${CLASSIC['turkey.html']}`, 'utf16le') },
    /UTF-8/,
  ],
  'another charset': [withPage('utf-8', 'iso-8859-1'), /must be UTF-8/],
  'bad CSS': [
    { ...CLASSIC, 'more/Extra.CSS': 'td {\n  color: blurple;\n}' },
    /^css more\/Extra.CSS:2 .*blurple/,
  ],
  'style tags in the CSS': [
    withCss('<style>\np { color: red }\n</style>'),
    /takes no <style> tags/,
  ],
  'a misspelling beside modern CSS': [withCss('p { width: 1cqw; colour: red }'), /“colour”/],
  'a modern property with a bad value': [
    withCss('p { transition-behavior: often }'),
    /transition-behavior/,
  ],
  'a property of one old browser': [
    withCss('p { scrollbar-face-color: red }'),
    /scrollbar-face-color/,
  ],
};

const results = {};
beforeAll(async () => {
  const nu = NuChecker.create(folder);
  const handIns = Object.entries({ ...SOUND, ...FAULTY });
  for (const [id, [name, handIn]] of handIns.entries()) {
    const tools = { validate: nu.validatorFor(id) };
    results[name] = await check(Array.isArray(handIn) ? handIn[0] : handIn, undefined, tools);
  }
  const remarks = await nu.finish(new AbortController().signal);
  handIns.forEach(([name], id) => (results[name] = results[name].with(remarks.get(id) ?? [])));
});

it('finds nothing at all in the HTML and CSS of pages/, styles/ and dist/, or in a report', async () => {
  const files = ['pages', 'styles', 'dist'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => join(top, name)),
  );
  const documents = files.filter((file) => /\.(html|css)$/.test(file));
  expect(documents).toContain(join('dist', 'styles', 'chess.css'));
  const points = { ...TURKEY.points, 'teacher/Design': 6 };
  const result = await check(withMarkup('<font>'), { ...TURKEY, points });
  const pages = pagesOf(marked(result), [['a.js', '</pre>']]);
  const reports = pages.map((page, index) => write(`report-${index}.html`, page));
  const faulty = write('faulty.css', 'p { a: b }');
  expect(await nuMessages([...documents, ...reports, faulty])).toEqual([
    expect.stringContaining('faulty.css'),
  ]);
});

describe('the Nu checker', () => {
  it.each(Object.keys(SOUND))('passes %s', (name) => {
    expect([wordsOf(results[name].findings), results[name].passed]).toEqual([[], true]);
  });

  it.each(Object.keys(FAULTY))('gives one finding, with file and line, for %s', (name) => {
    expect(wordsOf(results[name].findings)).toEqual([expect.stringMatching(FAULTY[name][1])]);
  });

  it('has a plain notice taken as a note', () => {
    expect(wordsOf(results['a plain notice'].notes)[0]).toMatch(
      /^html turkey.html:4 Trailing slash/,
    );
  });
});
