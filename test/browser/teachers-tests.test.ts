import { readFileSync, readdirSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { readAssignment } from '../../src/checker/built-in.ts';
import { ChromiumSandbox } from '../../src/checker/node/sandbox.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { withTests } from '../../src/checker/tests/judge.ts';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage } from '../helpers/check-page.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { parlour, scratchFolder } from '../helpers/command.ts';

const { folder, path, write } = scratchFolder();
const sandbox = new ChromiumSandbox({ folder });
afterAll(() => sandbox.close());
const open = useChromium();

const mark = (handIn, json, tests) =>
  check(handIn, withTests(readAssignment(json), json, tests), { sandbox });
const filesIn = (from) =>
  Object.fromEntries(readdirSync(from).map((name) => [name, readFileSync(`${from}/${name}`)]));

const WORK = {
  'index.html': `<!DOCTYPE html><meta charset="utf-8">
    <form><label>Name <input autofocus onchange="changes++"></label><button>Send</button></form>
    <button onclick="broken()">Break</button><p></p><script src="app.js"></script>`,
  'app.js': `let changes = 0, screen = 'theirs';
    class Node {}
    const test = Math.random(), visits = ++localStorage.visits || (localStorage.visits = 1);
    function broken() { null.a; }
    function refuse() { throw new Error('No.'); }
    function spin() { for (;;); }
    setTimeout(() => (document.querySelector('p').textContent = prompt('Who?', 'Late')), 900);`,
};
const TESTS = `import '@testing-library/jest-dom/vitest';
  import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
  import { screen } from '@testing-library/dom';
  import userEvent from '@testing-library/user-event';
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockReturnValue(0.25);
  const calls = [].map((it) => it.anything), reads = vi.spyOn(Storage.prototype, 'getItem');
  beforeEach(() => calls.push('outer'));
  it('throws on a click', () => userEvent.click(screen.getByText('Break')));
  it('throws on a call', () => refuse());
  it('loops', () => spin());
  it('sends a form', () => userEvent.keyboard('Ann{Enter}'));
  it('is <wrong>', () => expect([visits], 'The visits').toEqual([2]));
  it('asks', () => {
    const ask = vi.spyOn(window, 'confirm');
    expect((confirm('Really?'), ask)).toHaveBeenCalledWith('Sure?');
  });
  describe('A group', () => {
    beforeEach(() => calls.push('inner'));
    it.each([1])('starts afresh %i', async () => {
      expect([visits, test, new Node(), calls]).toEqual([1, 0.25, {}, ['outer', 'inner']]);
      expect([sessionStorage.getItem('a'), reads.mock.calls]).toEqual([null, [['a']]]);
      await userEvent.type(screen.getByLabelText('Name'), 'Ann{Tab}');
      expect([screen.getByRole('textbox').value, changes]).toEqual(['Ann', 1]);
      expect(await screen.findByText('Late')).toBeVisible();
    });
  });
  describe('Another', () => afterEach(() => refuse()));`;
const JSON_TEXT = JSON.stringify({
  title: 'Week 5',
  rules: ['script'],
  tests: 'week5.test.js',
  points: { 'behaviour/starts afresh 1': 3, 'behaviour/loops': 2, behaviour: 10 },
  deduct: { behaviour: 1 },
});
/** Each test that fails, with the student's line and the words. */
const FAILURES = [
  ['throws on a click', 4, 'The script stopped with an error: Cannot read properties of null'],
  ['throws on a call', 5, 'No.'],
  ['loops', 6, 'It never ended.'],
  ['sends a form', '', 'The page reloaded'],
  ['is <wrong>', '', 'The visits: expected [ 1 ] to deeply equal [ 2 ].'],
  [
    'asks',
    '',
    `Expected "confirm" to be called with arguments: [ 'Sure?' ]. Received: [ "Really?", ]`,
  ],
];

describe('a teacher’s tests', () => {
  it('each get a fresh page in the command, and fail alone', async () => {
    const result = await mark(WORK, JSON_TEXT, TESTS);
    expect(wordsOf(result.findings)).toEqual(
      FAILURES.map(([name, line, words]) =>
        expect.stringContaining(`${line && 'app.js'}:${line} The test "${name}" failed. ${words}`),
      ),
    );
    expect(scoreOf(result).points).toBe(7);
  });

  const twice = (body, top = '') => `import { expect, it } from 'vitest'; ${top}
    it.each([1, 2])('try %i', async () => { ${body} });`;
  const PLAIN = JSON.stringify({ title: 'Week 6', rules: ['script'], tests: 'week6.test.js' });
  const pageWith = (script) => ({
    'index.html': '<!DOCTYPE html><h1 style="height: 9000px">Tall</h1><script src="a.js"></script>',
    'a.js': script,
  });

  it.each([
    ['[history.state, scrollY, name]', 'history.replaceState(1, ""), scrollTo(0, 99), (name = 1)'],
    ['[history.state, location.hash]', 'history.pushState(1, "", "#a")'],
    ['indexedDB.databases()', 'new Promise((done) => (indexedDB.open("a").onsuccess = done))'],
  ])('leave nothing in %s for the next', async (found, leave) => {
    const work = pageWith(`const found = () => ${found}, leave = () => (${leave});`);
    const tests = twice('expect((await found()).filter(Boolean)).toEqual([]); await leave();');
    expect(wordsOf((await mark(work, PLAIN, tests)).findings)).toEqual([]);
  });

  it('show how the page loads, with what they have put in its place', async () => {
    const work = pageWith('fetch("data.json");');
    const rulesFailed = async (tests) =>
      (await mark(work, PLAIN, tests)).findings.map(({ rule }) => rule);
    expect(await rulesFailed(twice(''))).toEqual(['script']);
    expect(await rulesFailed(twice('', 'window.fetch = async () => {};'))).toEqual([]);
    expect(await rulesFailed(twice('location.reload()'))).toContain('script');
  });

  it('give the same on the page, to which they come as files or by link', async () => {
    const page = await open('check', { expectsErrors: true });
    const loaded = () => page.locator('script[src$="check-tests.js"]').count();
    await checkOnPage(page, WORK);
    expect(await loaded()).toBe(0);
    await page.reload();
    await page.setInputFiles('#hand-in', write('week5.json', JSON_TEXT));
    await expect.poll(() => page.textContent('#assignment-fault')).toContain('Drop week5.test.js');
    await page.setInputFiles('#hand-in', write('week5.test.js', TESTS));
    await expect.poll(() => page.url()).toContain('tests=');

    const student = await open(page.url(), { expectsErrors: true });
    const { findings } = await checkOnPage(student, WORK);
    expect(findings.map((one) => [one, /line (\d)/.exec(one)?.[1] ?? ''])).toEqual(
      FAILURES.map(([name, line, words]) => [
        expect.stringContaining(`The test "${name}" failed. ${words}`),
        String(line),
      ]),
    );
    expect([await student.getAttribute('#score', 'data-score'), await loaded()]).toEqual(['7', 1]);

    const doubled = TESTS.replace('loops', 'sends a form');
    await student.setInputFiles('#hand-in', [path('week5.json'), write('week5.test.js', doubled)]);
    await expect
      .poll(() => student.textContent('#assignment-fault'))
      .toContain('line 12: A second');
    expect(await student.getAttribute('#score', 'data-score')).toBeNull();
  });

  it.each([
    ["test('a', () => {});\ntest('a', () => {});", 'line 3: A second test is named "a"'],
    ["test('b', () => {});", 'The assignment file, line 2: "points" has "behaviour/a"'],
    ['', 'It holds no test.'],
    ['new Chip();', 'line 2: Chip is not defined. That is outside any test'],
    ["test.only('a', () => {});", 'line 2: The checker does not offer test.only'],
    ["test('a', () => expect(1).not.toBee(2));", 'line 2: The checker does not offer toBee'],
  ])('have their own fault named, and fail no student: %s', async (code, words) => {
    const json = '{"tests": "a.js",\n"points": {"behaviour/a": 1}}';
    const tests = `import { expect, test } from 'vitest';\n${code}`;
    await expect(mark(WORK, json, tests)).rejects.toThrow(words);
  });
});

describe('the examples', () => {
  it.each(['tip', 'reaction'])('give full marks to the answer of %s', async (name) => {
    const from = `src/checker/examples/${name}`;
    const texts = ['assignment.json', `${name}.test.js`].map((file) =>
      readFileSync(`${from}/${file}`, 'utf8'),
    );
    const result = await mark(filesIn(`${from}/answer`), ...texts);
    expect([wordsOf(result.findings), scoreOf(result).points]).toEqual([[], 20]);
  });

  it('mark Chip as a loose script, as our own page, and as an empty file', async () => {
    await parlour(['example', 'chip', folder]);
    const paths = [path('answer/Chip.js'), 'dist/chip.zip', write('empty/Chip.js', '// TODO')];
    const { stdout } = await parlour(['check', ...paths, '--game', 'chip', '--json']);
    expect(JSON.parse(stdout).map(({ score }) => score)).toEqual([100, 100, 0]);
  });
});
