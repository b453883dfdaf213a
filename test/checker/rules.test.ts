// The rules that need neither Java nor a browser. Each fault must give exactly one finding.
import { describe, expect, it } from 'vitest';
import { toAssignment } from '../../src/checker/assignment.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { withCss, withMarkup, withPage, without } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const savedAs = (encoding, page) => ({ ...CLASSIC, 'turkey.html': Buffer.from(page, encoding) });
const withScript = (code, attributes = '') => ({
  ...withMarkup(`<script ${attributes} src="a.js"></script>`),
  'a.js': code,
});
const withPicture = (name, content) => ({ ...withMarkup(`<img src="${name}">`), [name]: content });
const PAGE = CLASSIC['turkey.html'];

const SOUND = {
  'a GIF with the name of a PNG': withPicture('a.png', CLASSIC['hide.gif']),
  'a drawing': withPicture('a.svg', '<?xml version="1.0"?><svg></svg>'),
  'one property of style, and an object’s own style': withScript(
    'a.style.left = x; a.style = "bold"; a.getAttribute("style"); $(a).attr("style")',
  ),
  'links that load nothing': withMarkup(
    '<a href="#day">a</a> <a href="https://example.org/">b</a>',
  ),
  'a size and a type that are not style': withMarkup('<input size="3"><ol type="a"></ol>'),
  'a base address': {
    ...CLASSIC,
    'more/a.html': '<meta charset="utf-8"><base href="../"><img alt="" src="hide.gif">',
  },
  'a link to a folder': { ...withMarkup('<a href="art/">a</a>'), 'art/a.gif': '' },
  'a query after a file name': withPage('turkey.css', './turkey.css?v=2'),
  'an old name and style in a comment': withPage('// all but one', '// "Hide.gif" <b style="">'),
  'a style tag in a CSS comment': withCss('/* <style></style> */ p { content: "<style>" }'),
  'a CSS comment in Latin-1': { ...CLASSIC, 'turkey.css': Buffer.from('/* é */ p {}', 'latin1') },
  'an encoding declared the old way': withPage(
    'charset="utf-8"',
    'http-equiv="Content-Type" content="text/html; charset=UTF-8"',
  ),
  'data in a script element': withMarkup(
    '<script type="application/json">{"a": 1, "b": 2}</script>',
  ),
  'a handler that returns': withPage('hideMe(1)"', 'return hideMe(1)"'),
  'a module in the page': withMarkup('<script type="module">await 1; export {};</script>'),
  'a library that is not minified': withScript(
    `/*! Tabs v2.1.0 | MIT licence */ ${'a.style.cssText = b;'.repeat(300)}`,
  ),
  'a library with style of its own': {
    ...withMarkup('<script src="lib.min.js"></script>'),
    'lib.min.js': `x='<b style="a">'`,
  },
};

const FAULTY = {
  'a link to a preview server': [
    withMarkup('<a href="http://localhost:5500/a.html">'),
    "author's own computer",
  ],
  'a link into the home network': [
    withMarkup('<a href="//192.168.0.7/">'),
    "author's own computer",
  ],
  'a web address with no scheme': [withMarkup('<a href="example.com/a">'), 'Put https:// in front'],
  'a mail address with no scheme': [
    withMarkup('<a href="me@example.com">'),
    'Put mailto: in front',
  ],
  'another extension': [withMarkup('<img src="hide.jpg">'), '"hide.gif": correct the extension'],
  'no extension': [withMarkup('<img src="hide">'), '"hide.gif": correct the extension'],
  'a hidden extension': [
    { ...withMarkup('<img src="a.png">'), 'a.png.txt': '' },
    '"a.png.txt": correct',
  ],
  'a name that only a file of another kind has': [
    withMarkup('<script src="turkey.js"></script>'),
    'Add the file',
  ],
  'a file that three pages lack': [
    Object.fromEntries([
      ['a.css', 'p {}'],
      ...[...'abc'].map((name) => [
        `${name}.html`,
        '<meta charset="utf-8"><link rel="stylesheet" href="a.css"><img src="x.gif">',
      ]),
    ]),
    'a.html:1 "x.gif" is missing. Add the file, or correct the name. (Also in "b.html", "c.html".)',
  ],
  'a web page saved as a picture': [withPicture('a.jpg', '<html>'), '"a.jpg" is not a picture'],
  'a phone’s photo, renamed': [withPicture('a.jpg', '\0\0\0\x18ftypheic'), 'not a picture'],
  'an empty background': [
    { ...withCss('p { background: url(a.png) }'), 'a.png': '' },
    'not a picture',
  ],
  'a brace that is never closed': [
    withScript('function a() {\n  if (b) {\n  c();\n}\n'),
    'a.js:2 The script has a syntax error, so none of it runs. The { on this line',
  ],
  'a bracket that is never closed': [
    withScript('a(() => {\n  b();\n}\nc();'),
    'a.js:1 The script has a syntax error, so none of it runs. The ( on this line',
  ],
  'a brace too many': [
    withScript('a();\n}'),
    'a.js:2 The script has a syntax error, so none of it runs. This } closes nothing',
  ],
  'curly quotes': [withScript('a(“b”)'), '“ is a curly quote'],
  'a style attribute by script': [
    withScript('\na.setAttribute("style", b)'),
    'inline-style a.js:2 The script writes style by setAttribute("style")',
  ],
  'a whole style by script': [withScript('a.style = "top: " + b'), 'style by .style'],
  cssText: [withScript('a.style.cssText += b'), 'style by .cssText'],
  'a style element by script': [withScript('document.createElement(`style`)'), 'by createElement'],
  'an old attribute by script': [withScript('a.setAttribute("bgColor", b)'), '("bgcolor")'],
  'no HTML': [without('turkey.html'), 'files : There is no HTML file.'],
  'no CSS': [without('turkey.css'), 'files : There is no CSS file.'],
  'a missing picture': [without('pumpkin.gif'), 'files turkey.html:12 "pumpkin.gif" is missing.'],
  'a missing script': [
    withMarkup('<script src="a.js"></script>'),
    'files turkey.html:9 "a.js" is missing',
  ],
  'a missing url()': [
    withCss('\np { background: url(b.gif) }'),
    'files turkey.css:2 "b.gif" is missing',
  ],
  'a missing import': [withCss('@import "b.css";'), 'files turkey.css:1 "b.css" is missing'],
  'a missing picture in a set': [
    withCss('p { background: image-set("b.gif" 1x, "hide.gif" 2x) }'),
    'files turkey.css:1 "b.gif" is missing',
  ],
  'the wrong case': [
    withPage('turkey.css', 'Turkey.css'),
    'differs in letter case from the file "turkey.css"',
  ],
  'the wrong case in a script': [
    withPage('hide.gif', 'Hide.gif'),
    'turkey.html:26 "Hide.gif" differs',
  ],
  'the author’s disk': [
    withPage('turkey.css', 'C:\\Users\\me\\turkey.css'),
    "on the author's own disk",
  ],
  'a picture on the web': [
    withMarkup('<img alt="" src="https://example.org/a.gif">'),
    'is on the web',
  ],
  'a style element': [
    withPage('</head>', '<style></style></head>'),
    'inline-style turkey.html:7 There is a <style>',
  ],
  'a style attribute': [
    withPage('<body', '<body STYLE=""'),
    'inline-style turkey.html:8 <body> has a style',
  ],
  'a presentational element': [
    withMarkup('<center></center>'),
    'inline-style turkey.html:9 <center>',
  ],
  'a presentational attribute': [
    withPage('<table', '<table width="9"'),
    'presentational attribute width',
  ],
  'a colour in the markup': [withPage('<body', '<body bgcolor="red"'), 'attribute bgcolor'],
  'the size of a rule': [withMarkup('<hr size="3">'), 'attribute size'],
  'the kind of a bullet': [withMarkup('<ul type="square"></ul>'), 'attribute type'],
  'a page saved as text': [
    { ...without('turkey.html'), 'turkey.html.txt': PAGE },
    'There is no HTML file. Rename "turkey.html.txt"',
  ],
  'CSS that is not linked': [withPage(/<link.*/, ''), 'No page links a CSS file'],
  'a picture that is a folder': [
    { ...withMarkup('<img src="art">'), 'art/a.gif': '' },
    '"art" is a folder',
  ],
  'a file in another folder': [
    withPage('turkey.css', 'css/turkey.css'),
    'The hand-in has "turkey.css"',
  ],
  'a path above the top': [withPage('turkey.css', '../turkey.css'), 'leads outside the hand-in'],
  'a library that is not there': [
    withMarkup('<script src="node_modules/a.js"></script>'),
    'is missing',
  ],
  'the same style on many lines': [
    withPage(/<img/g, '<img style=""'),
    '(Also at lines 13, 14, 15.)',
  ],
  'style that a script writes': [
    withPage('"GOOD LUCK!"', '`<b style="color: red">Hi</b>`'),
    'inline-style turkey.html:27 The script writes',
  ],
  'UTF-16': [
    savedAs('utf16le', `\uFEFF${PAGE}`),
    'html turkey.html: The file is saved as UTF-16. Save it as UTF-8',
  ],
  'Windows-1252': [savedAs('latin1', `${PAGE.replace('utf-8', 'windows-1252')}é`), 'saved as ANSI'],
  'no declared encoding': [withPage(/<meta.*/, ''), 'html turkey.html:1 The character encoding'],
  'another declared encoding': [withPage('utf-8', 'iso-8859-1'), 'turkey.html:4 The page declares'],
  'rich text': [savedAs('utf8', '{\\rtf1 <html>}'), 'This is rich text'],
  'an empty page': [savedAs('utf8', '\n'), 'The file is empty'],
  'endless nesting': [withMarkup('<div>'.repeat(100_000)), 'more than 512 deep'],
  'style tags in the CSS': [
    withCss('\n<style>\np {}\n</style>'),
    'css turkey.css:2 A CSS file takes no',
  ],
  'a syntax error in a file': [
    withScript('\nlet a = ;'),
    'script a.js:2 The script has a syntax error',
  ],
  'a syntax error in the page': [
    withPage('let blast;', 'let blast blast;'),
    'script turkey.html:23 ',
  ],
  'a syntax error in a handler': [withPage('hideMe(2)', 'hideMe(2'), 'script turkey.html:13 '],
  'an import in a plain script': [withScript('import "./a.js";'), 'script a.js:1 '],
};

describe('the rules that only read', () => {
  it.each(Object.keys(SOUND))('pass %s', async (name) => {
    const { findings, passed } = await check(SOUND[name]);
    expect([wordsOf(findings), passed]).toEqual([[], true]);
  });

  it.each(Object.keys(FAULTY))('find and name %s', async (name) => {
    const [handIn, words] = FAULTY[name];
    expect(wordsOf((await check(handIn)).findings)).toEqual([expect.stringContaining(words)]);
  });

  it.each([
    ['a module file', withScript('export {};', 'type="module"')],
    [
      'an import',
      { ...withMarkup('<script type="module">import("./a.js");</script>'), 'a.js': '' },
    ],
    ['a path from the root', withPage('turkey.css', '/turkey.css')],
  ])('note %s, and fail it only where the work must open by double-click', async (_, handIn) => {
    const needsServer = [expect.stringContaining('needs a web server')];
    const [served, clicked] = [
      await check(handIn),
      await check(handIn, toAssignment({ opens: 'double-click' })),
    ];
    expect([served.passed, wordsOf(served.notes)]).toEqual([
      true,
      expect.arrayContaining(needsServer),
    ]);
    expect(wordsOf(clicked.findings)).toEqual(needsServer);
  });

  it('note what the CSS Validator warns about, and fail only a turkey for it', async () => {
    const handIn = withCss(
      '@import "turkey.css";\ntd { -webkit-user-select: none; color: var(--a) }',
    );
    const warnings = /turkey.css:1 .*@import.*:2 .*-webkit-user-select/;
    const plain = await check(handIn);
    expect([plain.passed, String(wordsOf(plain.notes))]).toEqual([
      true,
      expect.stringMatching(warnings),
    ]);
    const found = String(wordsOf((await check(handIn, TURKEY)).findings));
    expect(found).toMatch(warnings);
    expect([found.includes('var()'), String(wordsOf(plain.notes)).includes('var()')]).toEqual([
      true,
      false,
    ]);
  });

  it('note a link to a fragment that is not there', async () => {
    const links = ['#day', '#top', '#', 'turkey.html#day', '#dya'].map((to) => `<a href="${to}">`);
    const { passed, notes } = await check(withMarkup(links.join('')));
    expect([passed, wordsOf(notes.filter(({ rule }) => rule === 'files'))]).toEqual([
      true,
      [expect.stringContaining('"#dya" leads to no place')],
    ]);
  });

  it('give a turkey no points for CSS that is empty or absent', async () => {
    expect((await check(withCss('/* later */'), TURKEY)).verdictOf('css')).toBe('failed');
    expect((await check(without('turkey.css'), TURKEY)).verdictOf('css')).toBe('not-run');
  });

  it('hold to an assignment’s rules, files and hosts', async () => {
    const assignment = toAssignment({
      rules: ['files'],
      files: ['*.gif', 'notes.txt'],
      hosts: ['*.example.org'],
    });
    const handIn = withMarkup(
      '<center><img src="//a.example.org/1"><img src="//notexample.org/2">',
    );
    expect(wordsOf((await check(handIn, assignment)).findings)).toEqual([
      expect.stringContaining('There is no file "notes.txt"'),
      expect.stringContaining('"//notexample.org/2" is on the web'),
    ]);
  });
});

describe('the validator', () => {
  it('is given a wrongly encoded page mended', async () => {
    const given = [];
    const validate = async (texts) => (given.push(...texts), []);
    await check(savedAs('utf16le', `\uFEFF${PAGE.replace('utf-8', 'utf-16')}`), undefined, {
      validate,
    });
    expect(given[0]).toEqual({ file: 'turkey.html', language: 'html', text: PAGE });
  });
});

describe('a tool that fails', () => {
  const broken = () => Promise.reject(new Error('It broke.'));
  const scored = toAssignment({ points: { html: 1, script: 1 } });

  it.each([
    ['validator', { validate: broken }, ['html', 'css']],
    ['browser', { sandbox: { visit: broken } }, ['script']],
    [
      'parser',
      { limitTime: () => JSON.parse('') },
      ['files', 'inline-style', 'html', 'css', 'script'],
    ],
  ])('is "not run", with no finding and no score: the %s', async (_, tools, notRun) => {
    const result = await check(CLASSIC, scored, tools);
    expect([result.verdict, result.notRun, scoreOf(result)]).toEqual(['incomplete', notRun, null]);
  });

  it('is not a browser that is absent, unless there is a game to play', async () => {
    const plain = await check(CLASSIC, scored);
    expect([scoreOf(plain).points, wordsOf(plain.notes)]).toEqual([
      2,
      [expect.stringContaining('only parsed'), expect.stringContaining('was not checked')],
    ]);
    expect(await check(CLASSIC, TURKEY)).toMatchObject({
      verdict: 'incomplete',
      notRun: ['behaviour'],
    });
  });
});
