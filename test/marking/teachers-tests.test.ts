import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { readAssignment } from '../../src/checker/built-in.ts';
import { ChromiumSandbox } from '../../src/checker/node/sandbox.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { withTests } from '../../src/checker/tests/judge.ts';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage } from '../helpers/check-page.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { zipped } from '../helpers/hand-ins.ts';
import { OTHER_STYLES, answerTo, exampleFile, pageWith } from '../helpers/other-styles.ts';
import { parlour, scratchFolder } from '../helpers/command.ts';

const { folder, path, write } = scratchFolder();
const sandbox = new ChromiumSandbox({ folder, secondsWithoutBreak: 1.5 });
afterAll(() => sandbox.close());
const open = useChromium();

const mark = async (handIn, json, tests) =>
  check(handIn, withTests(readAssignment(json), json, tests), { sandbox });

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
  [
    'throws on a click',
    4,
    'Clicked Break. The script stopped with an error: Cannot read properties of null',
  ],
  ['throws on a call', 5, 'The script stopped with an error: No.'],
  ['loops', 6, 'This loop never ends'],
  ['sends a form', '', 'Typed Ann into Name. Pressed Enter.'],
  ['is <wrong>', '', 'The visits: the result should be [ 2 ], but it was [ 1 ].'],
  ['asks', '', `confirm should be called with 'Sure?', but was called with "Really?"`],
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
  const tallPage = (script) => ({
    'index.html': '<!DOCTYPE html><h1 style="height: 9000px">Tall</h1><script src="a.js"></script>',
    'a.js': script,
  });

  it.each([
    ['[history.state, name]', 'history.replaceState(1, ""), (name = 1)'],
    ['[scrollY]', 'scrollTo(0, 99)'],
    ['[history.state, location.hash]', 'history.pushState(1, "", "#a")'],
    [
      '[document.cookie, localStorage.a, sessionStorage.a]',
      'document.cookie = localStorage.a = sessionStorage.a = "a=1"',
    ],
    ['indexedDB.databases()', 'new Promise((done) => (indexedDB.open("a").onsuccess = done))'],
  ])('leave nothing in %s for the next', async (found, leave) => {
    const work = tallPage(`const found = () => ${found}, leave = () => (${leave});`);
    const tests = twice('expect((await found()).filter(Boolean)).toEqual([]); await leave();');
    expect(wordsOf((await mark(work, PLAIN, tests)).findings)).toEqual([]);
  });

  it('show how the page loads, with what they have put in its place', async () => {
    const work = tallPage('fetch("data.json").then((answer) => answer.json());');
    const rulesFailed = async (tests) =>
      (await mark(work, PLAIN, tests)).findings.map(({ rule }) => rule);
    expect(await rulesFailed(twice(''))).toEqual(['script']);
    expect(await rulesFailed(twice('', 'window.fetch = async () => Response.json(1);'))).toEqual(
      [],
    );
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
    const checking = checkOnPage(student, WORK);
    await expect.poll(() => student.textContent('#remark')).toBe('Running test 3: loops');
    const { findings } = await checking;
    expect(findings.map((one) => [one, /line (\d)/.exec(one)?.[1] ?? ''])).toEqual(
      FAILURES.map(([name, line, words]) => [
        expect.stringContaining(`The test "${name}" failed. ${words}`),
        String(line),
      ]),
    );
    expect([await student.getAttribute('#score', 'data-score'), await loaded()]).toEqual(['7', 1]);

    const doubled = TESTS.replace('sends a form', 'loops');
    await student.setInputFiles('#hand-in', [path('week5.json'), write('week5.test.js', doubled)]);
    await expect
      .poll(() => student.textContent('#assignment-fault'))
      .toContain('line 12: A second');
    expect(await student.getAttribute('#score', 'data-score')).toBeNull();
  });

  it.each([
    ["test('a', () => {});\ntest('a', () => {});", 'line 3: A second test is named "a"'],
    ["test('b', () => {});", 'The assignment file, line 2: "points" has "behaviour/a"'],
    ['', 'It holds no test that runs.'],
    ['new Chip();', 'line 2: Chip is not defined. That is outside any test'],
    ["test.skip('a', () => {}); test('b', () => {});", 'a test that a.js skips'],
    ["import fs from 'node:fs';", 'line 2: "node:fs" cannot be imported'],
    [
      "import { page } from 'vitest/browser'; test('a', () => page.screenshot());",
      'does not offer page.screenshot',
    ],
    ["test('a', () => expect(1).not.toBee(2));", 'line 2: The checker does not offer toBee'],
  ])('have their own fault named, and fail no student: %s', async (code, words) => {
    const json = '{"tests": "a.js",\n"points": {"behaviour/a": 1}}';
    const tests = `import { expect, test } from 'vitest';\n${code}`;
    await expect(mark(WORK, json, tests)).rejects.toThrow(words);
  });
});

const TO_IMPORT = `import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
  import { fireEvent, screen, waitFor } from '@testing-library/dom';
  import userEvent from '@testing-library/user-event';`;
const plainly = (tests = 'a.test.js', more = {}) =>
  JSON.stringify({ rules: [], tests, points: { behaviour: 1 }, ...more });
const wordsOn = async (work, tests, json = plainly()) => {
  const { findings, notes } = await mark(work, json, tests);
  return wordsOf([...findings, ...notes]).map((words) => words.replace(/^behaviour : /, ''));
};

async function openWith(json, tests) {
  const page = await open('check', { expectsErrors: true });
  await checkOnPage(page, { 'a.json': json, [JSON.parse(json).tests]: tests, 'index.html': '' });
  return page;
}

describe('Vitest’s runner', () => {
  it('gives skip, todo, fails, each, timeouts, beforeAll and cleanups their meaning', async () => {
    const tests = `${TO_IMPORT}
      let ready;
      beforeAll(() => void (ready = true));
      test.skip('is skipped', () => expect(1).toBe(2));
      test.todo('is to do');
      test.fails('is known to fail', () => expect(ready).toBe(false));
      test.each\`a | b
        \${1} | \${1}\`('has a twin', ({ a, b }) => expect(a).toBe(b));
      test('has a twin', () => expect(ready).toBe(true));
      test('is slow', () => new Promise(() => {}), 50);
      describe('A group', () => {
        beforeEach(() => () => expect('cleaned').toBe('up'));
        test('is cleaned', () => {});
      });`;
    expect(await wordsOn({ 'index.html': pageWith('') }, tests)).toEqual([
      'The test "is slow" failed. It waited 50 ms for something that never came.',
      `The test "is cleaned" failed. The result should be 'up', but it was 'cleaned'.`,
    ]);
  });

  const JEST = `const { add, later } = require('../src/sum');
    jest.setTimeout(8000);
    beforeEach(() => { jest.resetModules(); global.calls = jest.fn(); });
    describe('sum', () => {
      it('adds', () => { expect.assertions(1); expect(add(1, 2)).toBe(3); });
      it('calls back', (done) => later(() => { calls(); expect(calls).toHaveBeenCalled(); done(); }));
      xit('is for next week', () => expect(add()).toBe(0));
    });`;
  const TYPED = `import sum, { add } from './sum.js';
    const cases: [number, number][] = [[1, 2]];
    test.each(cases)('adds', (a: number, b: number) => expect([add(a, b), typeof sum.add]).toEqual([3, 'function']));`;
  const BODY = 'const add = (a, b) => a + b, later = (then) => setTimeout(then);';
  const FOR_NODE = {
    'sum.js': `${BODY} module.exports = require('./lib/keep')({ add, later });`,
    'lib/keep.js': 'module.exports = (all) => all;',
  };
  const AS_MODULE = {
    'sum.js': `import { add } from './lib/all'; export * from './lib/all'; export default { add };`,
    'lib/all.js': `export ${BODY}`,
  };

  it.each([
    ['Jest’s style', 'a.test.js', JEST],
    ['TypeScript', 'a.test.ts', TYPED],
  ])('runs a course’s tests in %s, in the command and on the page', async (_, name, tests) => {
    const json = plainly(name, { files: ['sum.js'] });
    const page = await openWith(json, tests);
    for (const [work, points] of [
      [FOR_NODE, 1],
      [AS_MODULE, 1],
      [{ 'sum.js': BODY }, 0],
      [{ 'other.js': BODY }, 0],
    ]) {
      await checkOnPage(page, { 'work.zip': await zipped(work) });
      const scores = [
        scoreOf(await mark(work, json, tests))?.points,
        Number(await page.getAttribute('#score', 'data-score')),
      ];
      expect(scores).toEqual([points, points]);
    }
  });
});

describe('a test', () => {
  const FORM = {
    'index.html': pageWith(
      `<form onsubmit="out.value = 'Sent'; return false"><label>Word <input onchange="changes++"></label></form>
      <output id="out"></output><dialog id="box">Hi</dialog><button onclick="box.showModal()">Open</button>
      <p hidden>Secret</p><script src="app.js"></script>`,
      '<link rel="stylesheet" href="a.css">',
    ),
    'a.css':
      'button { color: navy; font: bold 2rem serif; margin: 0 1em; width: 50%; background: url(a.png) }',
    'app.js':
      'var changes = 0, keys = []; onkeydown = onkeypress = (event) => void keys.push(event.keyCode);',
  };
  const SEES = `${TO_IMPORT}
    test('sees the page as it was written', () => {
      expect([document.doctype.name, document.querySelector('script[src$=".js"]').getAttribute('src')]).toEqual(['html', 'app.js']);
      expect(document.querySelector('link[href="a.css"]').href).toMatch(/^https:.*\\/a.css$/);
      expect(getComputedStyle(screen.getByText('Open')).backgroundImage).toContain('/a.png');
      expect(screen.getByText('Open')).toHaveStyle('color: navy; font-weight: bold; font-size: 2rem; margin: 0 1em; width: 50%');
      expect(screen.getByText('Open')).not.toHaveStyle({ color: 'blue' });
    });
    test('types as a person does', async () => {
      await userEvent.type(screen.getByLabelText('Word'), 'a.{Enter}');
      await userEvent.click(screen.getByText('Open'));
      await userEvent.keyboard('{Escape}');
      expect([keys, changes, out.value, box.open]).toEqual([[65, 97, 190, 46, 13, 13, 27], 1, 'Sent', false]);
    });`;

  it('sees and types the same in the command and on the page', async () => {
    expect(await wordsOn(FORM, SEES)).toEqual([]);
    const page = await openWith(plainly(), SEES);
    expect((await checkOnPage(page, FORM)).message).toBe('Passed. Nothing to fix.\nScore: 1 of 1.');
  });

  it('can use the real keyboard, which only the command has', async () => {
    const tests = `import { userEvent } from 'vitest/browser';
      test('tabs and types', async () => {
        await userEvent.tab();
        await userEvent.fill(document.activeElement, 'a');
        await userEvent.type(document.activeElement, '{Shift>}B{/Shift}{Enter}');
        expect([document.querySelector(':focus').value, out.value]).toEqual(['aB', 'Sent']);
        await userEvent.click(document.querySelector('button'));
        expect(box.open).toBe(true);
      });`;
    expect(await wordsOn(FORM, tests)).toEqual([]);
    const page = await openWith(plainly(), tests);
    expect((await checkOnPage(page, FORM)).findings).toEqual([]);
    expect(await page.getAttribute('#score', 'data-score')).toBe('none');
    expect(await page.textContent('#rules')).toContain("Only the marker's command can run it.");
  });

  it('tells what was done, what was expected and what was seen', async () => {
    const bodies = {
      "await userEvent.type(screen.getByLabelText('Word'), '12.50'); await waitFor(() => expect(out).toHaveTextContent('15.00'), { timeout: 20 })":
        'Typed 12.50 into Word. The status should contain 15.00, but it was empty.',
      "screen.getByRole('button', { name: /close/i })":
        'The page has no button named "close". It has "Open".',
      "await screen.findByText('Done', {}, { timeout: 20 })":
        'The page has no element with the text "Done". It reads "Word Open".',
      "screen.getByLabelText('Name')":
        'The page has no field with the label "Name". Its labels are "Word".',
      "expect(screen.getByText('Secret')).toBeVisible()": 'The paragraph should be visible.',
      "document.querySelector('#OUT').click()":
        'The test looked for something, and got null. querySelector("#OUT") found nothing. Write "#out".',
      'new Game()': 'The test uses Game, and no script declares that name at its top level.',
    };
    const tests = Object.keys(bodies).map((body, i) => `test('${i}', async () => { ${body} });`);
    expect(await wordsOn(FORM, TO_IMPORT + tests.join(''))).toEqual(
      Object.values(bodies).map((words, i) => `The test "${i}" failed. ${words}`),
    );
  });

  it.each([
    ['await calculte()', 'calculte is not defined'],
    ["document.querySelector('#1')", 'is not a valid selector'],
    [
      "userEvent.click(screen.getByText('Open')); expect(box.open).toBe(true)",
      'Put await in front',
    ],
  ])('that is itself at fault gives no score: %s', async (body, words) => {
    const result = await mark(
      FORM,
      plainly(),
      `${TO_IMPORT} function calculate() {}\ntest('a', async () => { ${body} });`,
    );
    expect([result.findings, scoreOf(result), wordsOf(result.notes)]).toEqual([
      [],
      null,
      [expect.stringContaining(words)],
    ]);
  });

  it('with no steps gives no score to a page that stores its data and reloads', async () => {
    const tests = `test('a', () => { localStorage.a = 1; location.reload(); });`;
    expect(await wordsOn(FORM, tests)).toEqual([expect.stringContaining('Only a test with steps')]);
  });

  const PASSES = "test('a', () => {});";

  it('that passes brings no error that the page has only in a frame', async () => {
    const work = { 'index.html': pageWith('<script>top.document.title = "Mine"</script>') };
    expect(await wordsOn(work, PASSES, plainly('a.js', { rules: ['script'] }))).toEqual([]);
  });

  it('leaves the screenshots as they are with no test', async () => {
    const camera = new ChromiumSandbox({ folder, takesScreenshots: true });
    onTestFinished(() => camera.close());
    const style = '<style>p { height: 50vh; background: navy; margin: 0 10vw }</style>';
    const work = { 'index.html': pageWith('<p></p>', style) };
    const screenshotsBy = async (assignment) =>
      (await check(work, assignment, { sandbox: camera })).screenshots;
    const tested = await screenshotsBy(withTests(readAssignment(plainly()), plainly(), PASSES));
    expect(tested.desk).not.toEqual(tested.phone);
    expect(tested).toEqual(await screenshotsBy(readAssignment('{}')));
  });
});

describe('the examples', () => {
  const markBy = (name, work) =>
    mark(work, exampleFile(`${name}/assignment.json`), exampleFile(`${name}/${name}.test.js`));

  it.each(['tip', 'reaction', 'layout', 'list', 'shop'])(
    'give full marks to the answer of %s',
    async (name) => {
      const result = await markBy(name, answerTo(name));
      expect([wordsOf(result.findings), scoreOf(result).points]).toEqual([[], 20]);
    },
  );

  const styles = Object.entries(OTHER_STYLES).flatMap(([name, all]) =>
    Object.entries(all).map(([style, [work, fails = []]]) => [name, style, work, fails]),
  );
  it.each(styles)('mark %s with %s as a person would', async (name, _, work, fails) => {
    const { findings, undecided } = await markBy(name, work);
    expect([findings.flatMap(({ problem }) => problem.names ?? []), undecided]).toEqual([
      fails.map((start) => expect.stringContaining(start)),
      false,
    ]);
  });

  it.each([
    ['tip', ' defer', '', 'tip.js:6 .* ran before that element was on the page'],
    ['tip', /<script.*/, '', 'does not load "tip.js"'],
    ['tip', 'src="tip.js"', 'src="js/tip.js"', 'correct the path'],
    ['tip', "'submit'", "'onsubmit'", 'tip.js:6 .* Write "submit"'],
    ['tip', 'event.preventDefault();', 'for (;;) alert();', 'tip.js:8 .* The alerts never end'],
    ['reaction', '(signal,', '(signal(),', 'reaction.js:13 .* calls signal at once'],
    ['list', 'JSON.stringify(tasks)', 'tasks', 'list.js:2 .* JSON.stringify'],
    ['shop', "'./money.js'", "'money.js'", 'shop.js:1 .* must start with'],
  ])('tell first how to mend %s when %s becomes %s', async (name, before, after, words) => {
    const work = Object.entries(answerTo(name)).map(([file, text]) => [
      file,
      text.replace(before, after),
    ]);
    const found = wordsOf((await markBy(name, Object.fromEntries(work))).findings);
    expect(found[0]).toMatch(new RegExp(words));
    expect(found.length).toBeLessThan(3);
  });

  it('mark Chip as a loose script, as our own page, and as an empty file', async () => {
    await parlour(['example', 'chip', folder]);
    const paths = [path('answer/Chip.js'), 'dist/chip.zip', write('empty/Chip.js', '// TODO')];
    const { stdout } = await parlour(['check', ...paths, '--game', 'chip', '--json']);
    expect(JSON.parse(stdout).map(({ score }) => score)).toEqual([100, 100, 0]);
  });
});
