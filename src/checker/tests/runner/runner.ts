// Runs a teacher's test file inside the student's page: its top level before the page's scripts,
// and one of its tests once the page has loaded.

import { messageOf, quoted, shortened } from '../../../rules/words.ts';
import type { Watcher } from '../../probe/watcher.ts';
import type { TestReport, TestRequest } from '../judge.ts';
import { MODULES, setUpTestingLibrary } from './testing-library.ts';
import { expect, matchers, vi } from './vitest.ts';

type Action = (...values: unknown[]) => unknown;
/** The hooks of the file, or of one `describe`. */
type Hooks = Record<'before' | 'after', Action[]>;
type Test = { name: string; line?: number; action: Action; hooks: Hooks[] };
type Declare = (name: string, ...rest: unknown[]) => void;

const SOURCE_NAME = 'teachers-tests';
const tests: Test[] = [];
let hooks: Hooks[] = [{ before: [], after: [] }];

/** A timeout or other options may stand before or after the function. The sandbox sets the limit. */
const actionIn = (rest: unknown[]): Action => rest.find((one) => one instanceof Function) as Action;

const test = withEach((name, ...rest) => {
  const action = actionIn(rest);
  if (!action) throw new Error(`The test ${quoted(name)} has no function to run.`);
  tests.push({ name: name.normalize('NFC'), line: lineIn(new Error()), action, hooks });
});

const describe = withEach((_, ...rest) => {
  hooks = [...hooks, { before: [], after: [] }];
  actionIn(rest)();
  hooks = hooks.slice(0, -1);
});

const vitest = {
  describe,
  test,
  it: test,
  beforeEach: (action: Action) => hooks.at(-1)!.before.push(action),
  afterEach: (action: Action) => hooks.at(-1)!.after.push(action),
  expect,
  vi,
};

function withEach(declare: Declare): Declare & { each(rows: unknown[]): Declare } {
  const each = (rows: unknown[]): Declare => {
    if ('raw' in rows) throw new Error('Give .each an array of rows, and not a template.');
    return (name, ...rest) =>
      rows.forEach((row, index) => {
        const values = Array.isArray(row) ? row : [row];
        declare(titleOf(name, values, index), () => actionIn(rest)(...values));
      });
  };
  return Object.assign(declare, { each });
}

/** Fills in `%s` and `$key`, as Vitest does. */
function titleOf(name: string, values: unknown[], index: number): string {
  const shown = (value: unknown): string =>
    typeof value === 'string'
      ? `'${value}'`
      : value instanceof Object
        ? JSON.stringify(value)
        : String(value);
  const unused = [...values];
  return name.replace(/%([sdifjo#$%])|\$(\w+)/g, (whole, kind, key) => {
    if (key) return key in Object(values[0]) ? shown(Object(values[0])[key]) : whole;
    const fixed: Record<string, unknown> = { '%': '%', '#': index, $: index + 1 };
    if (kind in fixed) return String(fixed[kind]);
    return kind === 'j'
      ? JSON.stringify(unused.shift())
      : (kind === 'o' ? shown : String)(unused.shift());
  });
}

function lineIn(error: unknown): number | undefined {
  const stack = String((error as Error | undefined)?.stack);
  return Number(new RegExp(`${SOURCE_NAME}:(\\d+)`).exec(stack)?.[1]) || undefined;
}

export async function run(
  watcher: Watcher,
  { file, test: wanted }: TestRequest,
  evaluate: (code: string) => Action,
): Promise<TestReport> {
  const modules = { vitest, matchers, ...MODULES };
  watcher.mostDialogs = 10_000;
  setUpTestingLibrary(watcher);
  // Nobody reads it, and a spy still sees each call.
  for (const name of ['log', 'info', 'warn', 'error', 'table'] as const) console[name] = () => {};
  const submits: Event[] = [];
  addEventListener('submit', (event) => submits.push(event), true);

  const lacking = (): TestReport['failure'] => {
    const has = (holder: unknown, [key, ...rest]: string[]): boolean =>
      !key || (key in Object(holder) && (rest.length === 0 || has(Object(holder)[key], rest)));
    const use = file.uses.find(({ path }) => !has(modules, path));
    const what = use?.path.slice(1).filter((key) => key !== 'default');
    return use && { message: `The checker does not offer ${what!.join('.')}.`, line: use.line };
  };
  try {
    await evaluate(`${file.code}\n//# sourceURL=${SOURCE_NAME}`)(modules);
  } catch (error) {
    const advice =
      "That is outside any test, where the student's page and scripts are not there yet.";
    const failure = { message: `${wordsOf(error)} ${advice}`, line: lineIn(error) };
    return { failure: lacking() ?? failure };
  }
  if (wanted === undefined) {
    return { tests: tests.map(({ name, line }) => ({ name, line })), failure: lacking() };
  }

  await watcher.loaded;
  const load = await watcher.takeLog();
  const thrown = await runWithHooks(tests.find(({ name }) => name === wanted)!);
  const [uncaught] = (await watcher.takeLog()).errors;
  if (submits.some(isSent)) return { load, hasLeft: true };
  // What the page threw is the likelier cause of a wrong result, so it is told first.
  const error = uncaught ?? (thrown.length > 0 ? load.errors[0] : undefined);
  const words = [
    ...(error ? [`The script stopped with an error: ${wordsOf(error.message)}`] : []),
    ...thrown.slice(0, 1).map(wordsOf),
  ];
  const at = error ?? watcher.locate(thrown[0]);
  return { load, failure: words.length > 0 ? { ...at, message: words.join(' ') } : undefined };
}

/** Returns all that was thrown. */
async function runWithHooks({ action, hooks: levels }: Test): Promise<unknown[]> {
  const thrown: unknown[] = [];
  const before = levels.flatMap((level) => level.before);
  const after = levels.flatMap((level) => level.after).toReversed();
  for (const steps of [[...before, action], after]) {
    try {
      for (const step of steps) await step({ expect });
    } catch (error) {
      thrown.push(error);
    }
  }
  return thrown;
}

/** A form that nobody held back loads another page, if only after the test has ended. */
function isSent({ defaultPrevented, target }: Event): boolean {
  return !defaultPrevented && (target as Element).getAttribute('method') !== 'dialog';
}

/** One sentence, without the colours and the layout that were meant for a terminal. */
function wordsOf(error: unknown): string {
  const words = messageOf(error)
    .replace(/\p{Cc}\[\d+m/gu, '')
    // Of a difference, keep only what was received.
    .replace(/^-  .*\n|^\+(?=  )|^ +\d+\w\w \S+ call:$/gm, '')
    .replace(/^expect\(.*\)\n\n| \/\/ Object\.is equality/g, '')
    .replace(/([^\s.:,])\s*\n\s*(?=[A-Z])/g, '$1. ')
    .replace(/^expected/, 'Expected')
    .replace(/\s+/g, ' ')
    .trim();
  return shortened(words, 500).replace(/(?<![.!?…])$/, '.');
}
