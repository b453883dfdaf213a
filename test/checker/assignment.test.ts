import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAssignment } from '../../src/checker/built-in.ts';
import { toCsv, toJson, toLines } from '../../src/checker/reports/text.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { readTestFile } from '../../src/checker/tests/test-file.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { remarksOn } from '../../src/checker/validator.ts';
import { decodeText } from '../../src/rules/decode.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { marked, pagesOf } from '../helpers/marks.ts';
import { examples } from '../helpers/docs.ts';
import { withMarkup } from '../helpers/hand-ins.ts';

describe('an assignment file', () => {
  it('reads the same however it was saved', () => {
    const text = '{\r\n\t"title": "Café",\r\n\t"files": ["css\\\\a.css"]\r\n}\r\n';
    const saved = [
      Buffer.from(`\uFEFF${text}`),
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      Buffer.from(text, 'latin1'),
      Buffer.from(text.normalize('NFD')),
    ];
    for (const file of saved) {
      expect(readAssignment(decodeText(file))).toMatchObject({
        title: 'Café',
        files: ['css/a.css'],
      });
    }
  });

  it.each([
    ['', 'It is empty.'],
    ['{\n"title": "A",\n}', 'not valid JSON at line 2'],
    ['{\n"title": “A”}', `at line 2, which reads '"title": “A”}'`],
    ['{"title": "A"\n"files": []}', 'not valid JSON at line 2'],
    ['{"points": {"css": 1,\n"css": 2}}', '"css" is given a second time at line 2'],
    ['[]', 'must be an object'],
    ['{"host": []}', 'cannot have "host". It can have: title, rules'],
    ['{"rules": "html"}', '"rules" must be a list'],
    ['{"rules": ["htm"]}', 'not "htm"'],
    ['{"rules": ["behaviour"]}', 'needs "tests" or a "judge"'],
    ['{"judge": "turkey", "tests": "a.js"}', 'not both'],
    ['{"tests": "a.py"}', 'the name of a JavaScript or TypeScript file'],
    ['{"opens": "file"}', '"server" or "double-click"'],
    ['{"deduct": {"html": 1}}', '"html", which has no "points"'],
    ['{"htmlWarnings": "warn"}', '"fail" or "note"'],
    ['{"judge": "chess"}', '"judge" must be "turkey"'],
    ['{"page": "a.css"}', 'the name of an HTML file'],
    ['{"files": ["../a.html"]}', 'a file inside the hand-in'],
    ['{"hosts": ["https://example.org/"]}', 'a name like "example.org"'],
    ['{"rules": ["html"], "points": {"css": 1}}', '"points" cannot have "css"'],
    ['{"points": {"css": "5"}}', '"css" in "points" must be a number, 0 or more, not "5"'],
    ['{"late": [{"hours": 24}]}', '"penalty" must be a number, 0 or more, not left out'],
    ['{"late": [{"penalty": 1}, {"hours": 2, "penalty": 1}]}', 'more "hours" than the one before'],
    [' '.repeat(200_000), 'limit of 100 KB'],
  ])('has its mistake named (%#)', (text, words) => {
    expect(() => readAssignment(text)).toThrow(words);
  });

  it('gives the points of the requirements that are met', async () => {
    const assignment = readAssignment('{"points": {"files": 0.1, "html": 0.2, "inline-style": 5}}');
    expect(scoreOf(await check(withMarkup('<font>'), assignment))).toMatchObject({
      points: 0.3,
      outOf: 5.3,
    });
  });

  it('names the lack of a page, whichever rules apply', async () => {
    const result = await check({ 'a.txt': '' }, readAssignment('{"rules": ["css"]}'));
    expect(result.findings).toMatchObject([{ problem: { code: 'required-file' } }]);
  });

  it('is shown in the manual as it is shipped', () => {
    const shipped = (name) => readFileSync(`src/checker/examples/tip/${name}`, 'utf8');
    const [json, tests] = ['json', 'mjs'].map((language) =>
      examples(language)
        .find(([file]) => file === 'docs/assignments.md')
        .at(1),
    );
    expect(json).toBe(shipped('assignment.json'));
    expect(shipped('tip.test.js')).toContain(tests);
  });

  it('of the turkey gives points for each line of its judge', () => {
    expect(Object.keys(TURKEY.points)).toEqual(
      expect.arrayContaining([...TURKEY.judge.lines.keys()]),
    );
  });
});

describe('a test file', () => {
  it.each([
    ['\ntest(', 'a.js, line 2: It does not parse'],
    ["\nimport fs from 'fs';", 'line 2: "fs" cannot be imported'],
    ['\n\nrequire(name);', 'line 3: A name that is not in quotes cannot be imported'],
    ["import { it } from 'vitest';\nexpect(1);", 'line 2: "expect" is used, but never imported'],
    ["() => screen.getByText('a');", '"screen" is used, but never imported'],
  ])('has its mistake named (%#)', (text, words) => {
    expect(() => readTestFile('a.js', text)).toThrow(words);
  });

  it('keeps each line where it was, and may declare what it does not import', () => {
    const text =
      "import {\n test } from 'vitest' // 🦃\nfunction waitFor() {}\nwaitFor(screen.width, visits());";
    expect(readTestFile('a.js', text).code.split('\n')[3]).toBe('waitFor(screen.width, visits());');
  });
});

describe('fair points', () => {
  const assignment = (fields) => readAssignment(JSON.stringify({ files: [], ...fields }));
  const site = (head, files) => ({ 'index.html': `<meta charset="utf-8">${head}`, ...files });
  const SCRIPT = '<script src="a.js"></script>';
  const LINK = '<link rel="stylesheet" href="a.css">';

  it.each([
    [0, site('')],
    [0, site(SCRIPT + LINK, { 'a.js': '', 'a.css': '' })],
    [0, site(SCRIPT + LINK, { 'a.js': '"use strict"; // TODO', 'a.css': '/* TODO */ p {}' })],
    [0, site('<p onclick="alert(1)">', { 'a.js': 'let a;', 'a.css': 'p { margin: 0 }' })],
    [0, site('<script></script><a href="a.css">A</a>', { 'a.css': 'p { margin: 0 }' })],
    [3, site('<p onclick="alert(1)">')],
    [3, site('<script>let a;</script>')],
    [3, { 'a.js': 'let a;' }],
    [7, site(SCRIPT + LINK, { 'a.js': 'let a;', 'a.css': 'p { margin: 0 }' })],
  ])('are %i for the script and CSS that are really there (%#)', async (points, files) => {
    const worth = { points: { script: 3, css: 4 }, deduct: { script: 1, css: 1 } };
    const result = await check(files, assignment(worth));
    expect([scoreOf(result).points, result.passed]).toEqual([points, points === 7]);
  });

  it.each([
    [{}, 0],
    [{ deduct: { html: 1.5 } }, 2],
    [{ deduct: { html: 4 } }, 0],
    [{ deduct: { html: 1.5 }, htmlWarnings: 'note' }, 3.5],
  ])('for an error and a warning under %j are %d', async (fields, points) => {
    const messages = ['error', 'warning'].map((severity) => ({
      severity,
      message: severity,
      line: 1,
    }));
    const validate = async ([text], warnings) => remarksOn(text, messages, warnings);
    const result = await check(site(''), assignment({ points: { html: 5 }, ...fields }), {
      validate,
    });
    expect(scoreOf(result).points).toBe(points);
  });

  it('come with a word in every report if behaviour was not checked', async () => {
    const result = await check(site(''), assignment({}));
    const all = [marked(result)];
    const reports = [
      toLines(all).join(),
      toJson(all),
      ...pagesOf(all[0]),
      toCsv(all, result.assignment),
    ];
    for (const report of reports) expect(report).toContain('Behaviour was not checked');
  });

  it('load scripts with no page in the order of "files", without drafts', async () => {
    const files = { 'a.js': '', 'Chip.js': '', 'Chip (1).js': '', 'main.js': '' };
    const asked = assignment({ files: ['Chip.js', 'main.js'] });
    expect((await check(files, asked)).scripts).toEqual(['Chip.js', 'main.js', 'a.js']);
    expect(wordsOf((await check({ 'Chip.txt': '' }, asked)).findings)).toEqual([
      expect.stringContaining('There is no file "Chip.js"'),
    ]);
  });
});
