// Answers to the examples in other beginners' styles, each with the tests that it fails.

import { readFileSync, readdirSync } from 'node:fs';

const EXAMPLES = 'src/checker/examples';

export const exampleFile = (path) => readFileSync(`${EXAMPLES}/${path}`, 'utf8');

export const answerTo = (name) =>
  Object.fromEntries(
    readdirSync(`${EXAMPLES}/${name}/answer`).map((file) => [
      file,
      exampleFile(`${name}/answer/${file}`),
    ]),
  );

export const pageWith = (body, head = '') =>
  `<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8"><title>Work</title>${head}\n<body>${body}`;

const scripted = (body, script, more = {}, type = '') => ({
  'index.html': pageWith(`${body}<script ${type} src="app.js"></script>`),
  'app.js': script,
  ...more,
});

const FIELDS = '<label>Bill <input id="b"></label><label>Tip <input id="t" value="15"></label>';
const CALCULATE = `function calculate() {
  out.textContent = b.value ? (b.value * (1 + t.value / 100)).toFixed(2) : 'Enter the bill';
}`;
const tip = (markup, script = '', more) =>
  scripted(`${markup}<output id="out"></output>`, CALCULATE + script, more);

const TASK = '<label>Task <input id="task" name="task"></label><button id="add">Add</button>';
const SHOW = `function show(text) { list.appendChild(document.createElement('li')).innerText = text; }`;
const list = (markup, script) => scripted(`${markup}<ul id="list"></ul>`, SHOW + script);

const GOODS = {
  'goods.json': '[{ "name": "Pear", "cents": 80 }, { "name": "Melon", "cents": 250 }]',
};
const MONEY = { 'money.js': 'export const price = (cents) => (cents / 100).toFixed(2);' };
const DRAW =
  'const draw = (goods) => goods.forEach((one) => (list.innerHTML += `<li>${one.name} ${price(one.cents)}`));';
const shop = (script, more) =>
  scripted(
    '<ul id="list"></ul>',
    `${script}\n${DRAW}`,
    { ...GOODS, ...MONEY, ...more },
    'type="module"',
  );
const PRICE = "import { price } from './money.js';";

const layout = (css) => ({
  'index.html': pageWith(
    '<a href="#">Menu</a><main><div><h2>Menu</h2></div><div><h2>Hours</h2></div></main>',
    '<link rel="stylesheet" href="css/site.css">',
  ),
  'css/site.css': css,
});
const LINK = 'a { color: #000080 } a:hover { font-weight: 700 }';

export const OTHER_STYLES = {
  tip: {
    'an onclick': [tip(`${FIELDS}<button onclick="calculate()">Calculate</button>`)],
    'a form that returns false': [
      tip(
        `<form onsubmit="calculate(); return false">${FIELDS}<input type="submit" value="Calculate"></form>`,
      ),
    ],
    'a javascript: action': [
      tip(`<form action="javascript:calculate()">${FIELDS}<button>Calculate</button></form>`),
    ],
    'a void action': [
      tip(
        `<form action="javascript:void(0)">${FIELDS}<button onclick="calculate()">Calculate</button></form>`,
      ),
    ],
    'names that the browser has too': [
      tip(
        `${FIELDS}<button>Calculate</button>`,
        'const URL = 1, Response = 2; var navigation, event; class Request {}; onclick = calculate;',
      ),
    ],
    'a filter by keyCode': [
      tip(
        `${FIELDS}<button onclick="calculate()">Calculate</button>`,
        'onkeydown = (e) => [8, 46, 190].includes(e.keyCode) || (e.which >= 48 && e.which <= 57);',
      ),
    ],
    'a look at where the click was': [
      tip(
        `${FIELDS}<button id="go">Calculate</button>`,
        'go.onmouseup = (e) => e.offsetX > 3 && e.pageY > 3 && e.which === 1 && calculate();',
      ),
    ],
    'a script from the root': [
      {
        ...tip(''),
        'index.html': pageWith(
          `${FIELDS}<button onclick="calculate()">Calculate</button><output id="out"></output><script src="/app.js"></script>`,
        ),
      },
    ],
    'a page that redirects': [
      {
        ...tip(''),
        'index.html': pageWith('<script>location.replace("tip.html")</script>'),
        'tip.html': tip(`${FIELDS}<button onclick="calculate()">Calculate</button>`)['index.html'],
      },
    ],
    'a form that is really sent': [
      tip(`<form>${FIELDS}<button onclick="calculate()">Calculate</button></form>`),
      ['adds a tip', 'takes another', 'says so'],
    ],
    'a total with 10 in front': [
      scripted(
        `${FIELDS}<button id="go">Calculate</button><output id="out"></output>`,
        `${CALCULATE} go.onclick = () => { calculate(); if (b.value) out.prepend('10'); }`,
      ),
      ['adds a tip', 'takes another'],
    ],
  },
  list: {
    'a cookie': [
      list(
        TASK,
        `let all = document.cookie.split('=')[1]?.split('|') ?? []; all.forEach(show);
      add.onclick = () => { if (task.value) { all.push(task.value); show(task.value); document.cookie = 'all=' + all.join('|'); } };`,
      ),
    ],
    'the session’s storage': [
      list(
        TASK,
        `Object.values(sessionStorage).forEach(show);
      add.onclick = () => task.value && show((sessionStorage[sessionStorage.length] = task.value));`,
      ),
    ],
    'a database': [
      list(
        TASK,
        `const opening = indexedDB.open('tasks'), store = () => opening.result.transaction('t', 'readwrite').objectStore('t');
      opening.onupgradeneeded = () => opening.result.createObjectStore('t', { autoIncrement: true });
      opening.onsuccess = () => (store().getAll().onsuccess = (e) => e.target.result.forEach(show));
      let text; task.oninput = () => { if (task.value === 'Buy') store().add('Buy milk'); };
      add.onclick = () => task.value && show(task.value);`,
      ),
    ],
    'its own address': [
      list(
        TASK,
        `if (location.hash) show(decodeURI(location.hash.slice(1)));
      add.onclick = () => { if (task.value) show((location.hash = task.value)); };`,
      ),
    ],
    'a required field': [
      list(
        `<form>${TASK.replace('name=', 'required name=')}</form>`,
        `if (localStorage.one) show(localStorage.one);
      document.forms[0].onsubmit = (e) => { e.preventDefault(); show((localStorage.one = task.value)); };`,
      ),
    ],
    'the page’s own markup': [
      list(
        TASK,
        `list.innerHTML = localStorage.getItem('data');
      add.onclick = () => { if (task.value) show(task.value); localStorage.setItem('data', list.innerHTML); };`,
      ),
    ],
    'a save on leaving': [
      list(
        TASK,
        `list.innerHTML = localStorage.data ?? ''; onpagehide = () => { localStorage.data = list.innerHTML; };
      add.onclick = () => task.value && show(task.value);`,
      ),
    ],
    'a form that reloads': [
      list(
        `<form onsubmit="localStorage.one = task.value">${TASK}</form>`,
        'if (localStorage.one) show(localStorage.one);',
      ),
    ],
    'nothing kept': [
      list(TASK, 'add.onclick = () => task.value && show(task.value);'),
      ['keeps its tasks'],
    ],
  },
  shop: {
    'a chain of promises': [
      shop(`${PRICE} fetch('./goods.json').then((r) => r.json()).then((all) => draw(all));`),
    ],
    XMLHttpRequest: [
      shop(
        `${PRICE} const x = new XMLHttpRequest(); x.open('GET', 'goods.json'); x.onload = () => x.status === 200 && draw(JSON.parse(x.responseText)); x.send();`,
      ),
    ],
    'import()': [
      shop(
        `const { price } = await import('./money' + '.js'); fetch('goods.json').then(async (r) => draw(await r.json()));`,
      ),
    ],
    'a JSON module': [
      shop(
        `${PRICE} import goods from './goods.json' with { type: 'json' }; queueMicrotask(() => draw(goods));`,
      ),
    ],
    'import.meta.url': [
      shop(
        `${PRICE} fetch(new URL('goods.json', import.meta.url)).then(async (r) => draw(await r.json()));`,
      ),
    ],
    'a module in a folder': [
      shop(`${PRICE} fetch('/goods.json').then(async (r) => draw(await r.json()));`, {
        'money.js': "export * from './lib/a.js';",
        'lib/a.js': MONEY['money.js'],
      }),
    ],
    'no decimals': [
      shop(`${PRICE} fetch('goods.json').then(async (r) => draw(await r.json()));`, {
        'money.js': 'export const price = (cents) => String(cents / 100);',
      }),
      ['writes a price', 'lists the goods'],
    ],
    'a wrong path': [
      shop(
        `${PRICE} fetch('data/goods.json').then(async (r) => draw(await r.json())).catch(() => {});`,
      ),
      ['lists the goods'],
    ],
  },
  layout: {
    flex: [
      layout(
        `${LINK} main { display: flex } @media (max-width: 600px) { main { flex-direction: column } }`,
      ),
    ],
    wrapping: [layout(`${LINK} main { display: flex; flex-wrap: wrap } div { flex: 1 1 300px }`)],
    floats: [
      layout(`${LINK} @media screen and (min-width: 768px) { div { float: left; width: 50% } }`),
    ],
    'a transition': [
      layout(
        `${LINK} a { transition: all 2s } main { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)) }`,
      ),
    ],
    'a variable': [
      layout(
        ':root { --ink: hsl(240 100% 25.1%) } a { color: var(--ink); &:hover { font: bold 1em serif } } div { display: inline-block; width: min(100%, 400px) }',
      ),
    ],
    'fixed widths': [
      layout(`${LINK} main { display: flex; width: 900px }`),
      ['has one column', 'needs no scrolling'],
    ],
    'one column': [layout(LINK), ['has two columns']],
    'a blue link': [
      layout('a:hover { font-weight: bold } @media (width > 700px) { main { display: flex } }'),
      ['has a navy link'],
    ],
  },
};
