import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { NO_ASSIGNMENT, toAssignment } from '../../src/checker/assignment.ts';
import { ChromiumSandbox } from '../../src/checker/node/sandbox.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withCss, withMarkup, withPage, without } from '../helpers/hand-ins.ts';
import { CLASSIC, MODERN, OLD_SCHOOL } from '../helpers/turkey-solutions.ts';

const sandbox = new ChromiumSandbox({ folder: scratchFolder().folder });
afterAll(() => sandbox.close());
const play = (handIn, assignment = TURKEY) => check(handIn, assignment, { sandbox });

const CORRECT = {
  ours: readFileSync('dist/turkey.zip'),
  CLASSIC,
  MODERN,
  OLD_SCHOOL,
  'with image buttons': withPage(/<img/g, '<input type="image"'),
  'that draws the place in advance': withPage(
    /let blast;([^]*)  blast( = Math.*)([^]*function reset\(\) \{)/,
    'let blast$2$1$3 blast$2',
  ),
  'with loose spacing in its alert': withPage('You survived ', ' You survived  '),
  'that fades in': withCss('table { animation: in 9s } @keyframes in { 0%, 99% { opacity: 0 } }'),
};

/** One fault for each line of the assignment. */
const FAULTY = {
  'a table made by script': [
    withPage(/<table>[^]*<\/table>/, (table) => `<script>document.write(\`${table}\`)</script>`),
    'The table is not written in the HTML.',
  ],
  'a fifth row': [
    withPage('<tr><td id="m', '<tr><td colspan="4">Hi</td></tr>$&'),
    'has 5 rows, not 4',
  ],
  'the wrong first day': [withPage('>Day 1', '>Day 0'), "At the start the first row said 'Day 0'"],
  'three pictures': [withPage(/<img id="p4".*?>/, ''), 'has 3 pictures, not 4'],
  'the wrong numbers': [withPage('<td>4', '<td>5'), "third row said '1 2 3 5'"],
  'the wrong first message': [
    withPage('>Where', '>Whither'),
    "At the start the message said 'Whither",
  ],
  'a missing id': [
    withPage(/id="day"([^]*)getElementById\("day"\)/, '$1querySelector("td")'),
    'each needs an id',
  ],
  'no onclick attribute': [
    withPage(
      / onclick="hideMe\(1\)"([^]*)<script>/,
      '$1<script>p1.addEventListener("click", () => hideMe(1));',
    ),
    'Each picture needs an onclick attribute.',
  ],
  'the wrong argument': [withPage('hideMe(2)', 'hideMe(1)'), 'not the hide picture at place 2'],
  'no hiding picture': [withPage('"hide.gif"', '"pumpkin.gif"'), 'not the hide picture at place 1'],
  'no good luck': [withPage('GOOD LUCK!', 'Good luck!'), "said 'Good luck!', not 'GOOD LUCK!'"],
  'the wrong first delay': [withPage('1800', '1500'), 'came 1500 ms after the click, not 1800 ms'],
  'a call in place of a timeout': [
    withPage('(explode,', '(explode(),'),
    'turkey.html:28 This line calls explode at once',
  ],
  'unfair dice': [
    withPage('floor(Math.random() * 4)', 'round(Math.random() * 3)'),
    'With Math.random() at 0.249',
  ],
  'a turkey left showing': [withPage('pumpkins(); // all but one', ''), 'pumpkins at the others'],
  'no exploding picture': [withPage('"explode.gif"', '"hide.gif"'), 'not the explode picture'],
  'the wrong news of death': [withPage('You have died', 'You died'), "not 'You have died'"],
  'the wrong news of life': [
    withPage('another day', 'tomorrow'),
    "not 'You live to see another day'",
  ],
  'the wrong second delay': [
    withPage('1700', '2000'),
    'ended 2000 ms after the explosion, not 1700 ms',
  ],
  'no day added': [
    withPage('dayCounter++;', ''),
    "After surviving day 1 the first row said 'Day 1'",
  ],
  'no reset before the alert': [withPage('reset(); // first', ''), 'behind the alert'],
  'no alert': [withPage('alert(', 'String('), 'showed 0 alerts'],
  '1 days': [
    withPage('" day"', '" days"'),
    "After a death on day 2 the alert said 'You survived 1 days'",
  ],
  'two ways of counting': [
    withPage('dayCounter - 1', 'Math.max(1, dayCounter - 1)'),
    "said 'You survived 1 day', not 'You survived 2 days'",
  ],
  'no restart': [
    withPage('dayCounter = 1; // restart', ''),
    "at the restart, the first row said 'Day 2'",
  ],
  'no pumpkins after a round': [withPage('pumpkins(); // all\n', ''), 'not four pumpkins'],
  'no question after a round': [
    withPage('say("Where will you hide?");', ''),
    "not 'Where will you hide?'",
  ],
  'an error in the script': [
    withPage('say("GOOD', 'sya("GOOD'),
    'turkey.html:27 The script stopped with an error: sya is not defined',
  ],
  'a picture that only the script names': [without('hide.gif'), '"hide.gif" is missing'],
  'a place that is drawn only once': [
    withPage(/let blast;([^]*)  blast( = Math.*)/, 'let blast$2$1'),
    'With Math.random() at 0.501, place 1',
  ],
  'an alert as the page opens': [
    withPage('<body', '<body onload="alert(1)"'),
    'At the start the page showed 1 alert',
  ],
  'pictures that cannot be seen': [
    withCss('img { opacity: 0 }'),
    "The table's pictures cannot be seen",
  ],
  'text in the colour behind it': [
    withCss('body { background: #000 } td { color: black }'),
    "The table's text cannot",
  ],
  'a click that does nothing': [
    withPage('hideMe(1)', 'hideMe'),
    'A click on picture 1 changed nothing',
  ],
  'no explosion': [withPage('setTimeout(explode, 1800);', ''), 'no explosion was shown'],
  'seconds for milliseconds': [
    withPage('1800', '1.8'),
    'turkey.html:28 The explosion came 1 ms after',
  ],
  'an ending that is called at once': [
    withPage('(conclusion,', '(conclusion(),'),
    'calls conclusion at once',
  ],
  'innerHTML in the wrong case': [
    withPage(/innerHTML|textContent/g, 'innerHtml'),
    'Write innerHTML.',
  ],
  'no end to the round': [withPage('setTimeout(conclusion, 1700);', ''), 'the round never ended'],
  'a restart by reloading': [
    withPage('dayCounter = 1; // restart', 'location.reload();'),
    'The script reloaded the page',
  ],
  'endless alerts on loading': [
    withPage('let blast;', 'for (;;) alert();'),
    'The alerts never end',
  ],
  'an error on loading': [
    withPage('let blast;', 'null.a;\nlet blast;'),
    'script turkey.html:23 The script stopped',
  ],
  'a syntax error': [
    withPage('let blast;', 'let blast('),
    'script turkey.html:23 The script has a syntax error',
  ],
  'a module file': [
    { ...MODERN, 'index.html': MODERN['index.html'].replace('defer', 'type="module"') },
    'as a module',
  ],
};

describe('the turkey’s judge', () => {
  it.each(Object.keys(CORRECT))('gives 100 to the solution %s', async (name) => {
    const result = await play(CORRECT[name]);
    expect([wordsOf(result.findings), result.passed, scoreOf(result).points]).toEqual([
      [],
      true,
      100,
    ]);
  });

  it.each(Object.keys(FAULTY))('finds and names %s, once', async (name) => {
    const [handIn, words] = FAULTY[name];
    const result = await play(handIn);
    expect(wordsOf(result.findings)).toEqual([expect.stringContaining(words)]);
    expect(scoreOf(result).points).toBeLessThan(100);
  });

  it('gives credit for each line that holds, and none for a line that is never reached', async () => {
    const scores = [];
    for (const name of ['1 days', 'no explosion', 'a syntax error']) {
      scores.push(scoreOf(await play(FAULTY[name][0])).points);
    }
    expect(scores).toEqual([95, 62, 50]);
  });

  it('notes a picture that should move and does not', async () => {
    const { notes } = await play({ ...CLASSIC, 'explode.gif': CLASSIC['pumpkin.gif'] });
    expect(wordsOf(notes)).toEqual([
      expect.stringContaining('The explode picture should be an animated GIF'),
    ]);
  });
});

describe('loading a page in a plain check', () => {
  const running = (code) => withMarkup(`<script>${code}</script>`);

  it.each([
    [
      'document.querySelector("#day").id',
      'script turkey.html:9 The script stopped with an error as the page loaded',
    ],
    ['setTimeout(() => nothing(), 500)', 'nothing is not defined'],
    ['fetch("Turkey.css").then((r) => r.json())', '"Turkey.css" differs in letter case'],
    ['document.getElementById("day").id', 'ran before that element was on the page'],
  ])('finds the fault in %s', async (code, words) => {
    expect(wordsOf((await play(running(code), NO_ASSIGNMENT)).findings)).toEqual([
      expect.stringContaining(words),
    ]);
  });

  it.each([
    'while (prompt("Guess") !== "7") alert("No");',
    'new Audio("data:,").play(); fetch("turkey.css"); fetch("data:,");',
    'localStorage.a = 1; while (Math.random() === Math.random());',
  ])('finds none in %s', async (code) => {
    expect((await play(running(code), NO_ASSIGNMENT)).verdict).toBe('passed');
  });

  it('loads the other pages too', async () => {
    const handIn = {
      ...CLASSIC,
      'more.html': '<meta charset="utf-8"><script src="a.js"></script>',
      'a.js': '\nb()',
    };
    expect(wordsOf((await play(handIn, NO_ASSIGNMENT)).findings)).toEqual([
      expect.stringMatching(/^script a.js:2 /),
    ]);
  });

  it('fails a fetch of the page’s own file only where the work must open by double-click', async () => {
    const handIn = running('fetch("turkey.css")');
    const words = [expect.stringContaining('turkey.html:9 The script fetches "turkey.css"')];
    expect(wordsOf((await play(handIn, NO_ASSIGNMENT)).notes)).toEqual(words);
    expect(wordsOf((await play(handIn, toAssignment({ opens: 'double-click' }))).findings)).toEqual(
      words,
    );
  });

  const withHandler = (handler, code) => ({
    ...withMarkup(`<script src="a.js"></script><p onclick="${handler}">`),
    'a.js': code,
  });

  it('finds the function of a handler wherever a browser would', async () => {
    const handIn = withHandler(
      'a(); b(); c(); d(); e(); alert(); scrollIntoView(); const f = a; f(); typeof g && g(); h()',
      `const a = () => 1, { b } = {}; if (a) { function c() {} }
      onload = () => { window.d = a; Object.assign(window, { e: a }); }; onclick = () => (window.h = a);`,
    );
    expect(wordsOf((await play(handIn, NO_ASSIGNMENT)).findings)).toEqual([]);
  });

  it.each([
    ['script turkey.html:9 A handler calls go()', withHandler('go()', '')],
    ['The script has Go: spell', withHandler('go()', 'let Go;')],
    ['It is inside a function', withHandler('go()', 'onload = () => { function go() {} }')],
    ['It is in "b.js"', { ...withHandler('go()', ''), 'b.js': 'function go() {}' }],
    ['syntax error', withHandler('go()', 'function go( {}')],
    [
      'Add <script src="js/a.js">',
      { ...withPage(/<script>[^]*<\/script>/, ''), 'js/a.js': 'function hideMe() {}' },
    ],
  ])('says of a handler with no function: %s', async (words, handIn) => {
    expect(wordsOf((await play(handIn, NO_ASSIGNMENT)).findings)).toEqual([
      expect.stringContaining(words),
    ]);
  });
});
