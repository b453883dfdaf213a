// The scripts of the model answers: plain JavaScript that a student can read and change with no tools.

import { basename } from 'node:path';
import { format } from 'oxfmt';
import { SCRIPTS } from './bundles.ts';
import { bytesOf } from './bytes.ts';
import { licencesOf } from './licences.ts';
import { link, type Module } from './link.ts';

const PARTS = ['the rules', 'the game', 'helpers', 'the page', 'libraries'];
const [RULES, GAME, HELPERS, PAGE, LIBRARIES] = PARTS.keys();
const HEADS: Record<string, string> = {
  turkey: `Hidden Turkey. The assignment's variables and its four functions come first. Its times and
    messages follow, then the pictures, and last the keys and the best streak, which are extras.`,
  chip: `Chip. Each part starts with a line such as "PART 1", which you can search for.
    Part 1 has the assignment's class, Chip, and then the puzzles.
    Part 2 turns a command into an answer. Part 3 has small helpers.
    Part 4 joins the page's buttons and keys to the game.`,
  dots: `Dots. Each part starts with a line such as "PART 1", which you can search for.
    Part 1 has the board, the shortest route across it, and the class Dots.
    Part 2 has the computer, and all that a player can do. Part 3 has helpers, such as saving.
    Part 4 draws the page, beeps, and joins the buttons to the game.`,
  chess: `Chess. Each part starts with a line such as "PART 1", which you can search for.
    Part 1 has the board, the moves, the endings, the notations and the class Chess.
    Part 2 has all that a player can do. Part 3 has helpers, such as saving.
    Part 4 draws the page, and joins its controls to the game.
    The other scripts hold what their names say. The computer is in chess-engine.js. It runs in a
    worker, so it has its own copy of the rules: change a rule there too. Its compiled part and
    its weights are in chess-data.js, the one file that is not for reading.`,
};
const ABOUT_TYPES = 'A comment that starts with "type" or "interface" tells what a value holds.';

/** Each script of the game, by its file name. The page is to load NAME-data.js before NAME.js. */
export async function answerScripts(game: string): Promise<Map<string, string>> {
  const data: Record<string, string> = {};
  async function special(path: string, query: string): Promise<string> {
    if (query !== 'bytes') return workerModule(inParts(await link([path], special)));
    const name = basename(path).replace(/\.ts$/, '.wasm');
    data[name] = Buffer.from(await bytesOf(path)).toString('base64');
    return `export default Uint8Array.from(atob(DATA['${name}']), (one) => one.charCodeAt(0));`;
  }

  const names = Object.keys(SCRIPTS).filter((name) => name.split('-')[0] === game);
  const entries = names.map((name) => SCRIPTS[name]);
  const modules = await link(entries, special);
  const reached = entries.map((entry) => reachedFrom(entry, modules));
  // A script that is loaded later uses the names of the first, which holds whatever they share.
  const scriptOf = ({ path }: Module): string => {
    const users = names.filter((_, i) => reached[i].has(path));
    return users.length === 1 ? users[0] : game;
  };

  const files = new Map<string, string>();
  for (const name of names) {
    const own = modules.filter((module) => scriptOf(module) === name);
    const code = game === 'turkey' ? assignmentFirst(own) : inParts(own);
    const head = name === game ? HEADS[game] : `${game}.js loads this script when it needs it.`;
    const notes = comment(/^\/\/ (type|interface) /m.test(code) ? `${head}\n${ABOUT_TYPES}` : head);
    const script = `${notes}\n\n'use strict';\n\n${name === game ? code : `{\n${code}\n}`}`;
    files.set(`${name}.js`, await formatted(script));
  }
  if (Object.keys(data).length > 0) {
    const head = "// The engine's compiled part and its tables of numbers, in base64.";
    const sorted = JSON.stringify(data, Object.keys(data).toSorted(), 2);
    files.set(`${game}-data.js`, `${head}\n\nconst DATA = ${sorted};\n`);
  }
  return files;
}

function reachedFrom(entry: string, modules: Module[]): Set<string> {
  const reached = new Set([entry]);
  for (const path of reached) {
    for (const next of modules.find((one) => one.path === path)!.imports) reached.add(next);
  }
  return reached;
}

/** These hold only functions, or are used only by functions, so they may follow their users. */
const isHoisted = (path: string): boolean => /^src\/rules\/(words|random)\.ts$/.test(path);
const isLibrary = (path: string): boolean => path.includes('node_modules/');

/** No module comes before one that it needs as it starts. */
function inParts(modules: Module[]): string {
  const parts = new Map<string, number>();
  for (const { path, imports } of modules) {
    const needed = imports.filter((one) => !isHoisted(one) && !isLibrary(one));
    const isPage = needed.some((one) => parts.get(one)! > GAME) || /\/(view|main)\b/.test(path);
    if (isLibrary(path)) parts.set(path, LIBRARIES);
    else if (isHoisted(path) || path.startsWith('src/shared/')) parts.set(path, HELPERS);
    else if (path.startsWith('src/rules/')) parts.set(path, RULES);
    else parts.set(path, isPage ? PAGE : GAME);
  }
  return PARTS.flatMap((title, part) => {
    const own = modules.filter(({ path, code }) => parts.get(path) === part && code.trim());
    if (own.length === 0) return [];
    const licences = part === LIBRARIES ? comment(licencesOf(own.map(({ path }) => path))) : '';
    return [
      `// ${` PART ${part + 1}: ${title} `.padStart(40, '=').padEnd(97, '=')}\n${licences}`,
      ...own.map(({ path, code }) => `// ${`--- ${nameOf(path)} `.padEnd(97, '-')}\n${code}`),
    ];
  }).join('\n\n');
}

function assignmentFirst(modules: Module[]): string {
  const order = ['turkey/main', 'rules/turkey', 'rules/words', 'turkey/view'];
  const rankOf = ({ path }: Module): number => order.indexOf(nameOf(path));
  return modules
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ code }) => code)
    .join('\n\n');
}

/** A page on file:// may not load a worker's file, so the worker is made from a function's text. */
function workerModule(code: string): string {
  return `
    /** All that runs in the worker. */
    function runWorker() {\n${code}\n}

    export default class extends Worker {
      constructor() {
        const script = \`'use strict'; const DATA = \${JSON.stringify(DATA)}; (\${runWorker})();\`;
        super(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      }
    }`;
}

const nameOf = (path: string): string => path.replace(/^src\/|^.*node_modules\/|\.ts\b.*/g, '');
const comment = (text: string): string => text.replace(/^ */gm, '// ');

async function formatted(script: string): Promise<string> {
  const { code, errors } = await format('a.js', script, { singleQuote: true, printWidth: 100 });
  if (errors.length > 0) throw new Error(`A model answer does not parse: ${errors[0].message}`);
  return code;
}
