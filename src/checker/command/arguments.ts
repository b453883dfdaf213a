// What `parlour check` is asked to do. Every mistake in that is named here, before the work starts.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { escapePath, globSync } from 'tinyglobby';
import { decodeText } from '../../rules/decode.ts';
import { quoted } from '../../rules/words.ts';
import { prefixErrors, requireName } from '../../shared/node/files.ts';
import { NO_ASSIGNMENT, type Assignment } from '../assignment.ts';
import { BUILT_IN, readAssignment } from '../built-in.ts';
import { parseDue } from '../class/dates.ts';
import { MEGABYTE } from '../intake/limits.ts';
import {
  adjustmentColumns,
  readAdjustments,
  type Adjustments,
} from '../node/gradebook/adjustments.ts';
import { Gradebook } from '../node/gradebook/gradebook.ts';
import { maximumOf } from '../score.ts';
import { withTests } from '../tests/judge.ts';

export interface Request {
  paths: string[];
  /** All that is read: the paths, the assignment and the sheets. */
  inputs: string[];
  each: boolean;
  assignment: Assignment;
  due?: number;
  /** What goes to standard output. */
  printed: 'json' | 'csv' | 'html' | 'text';
  csv?: string;
  html?: string;
  feedback?: string;
  feedbackZip?: string;
  adjust?: Adjustments & { file: string };
  marks?: { gradebook: Gradebook; out: string };
  force: boolean;
}

const TEXT = { type: 'string' } as const;
const FLAG = { type: 'boolean', default: false } as const;
const OPTIONS = {
  game: TEXT,
  assignment: TEXT,
  each: FLAG,
  due: TEXT,
  json: FLAG,
  csv: TEXT,
  html: TEXT,
  feedback: TEXT,
  'feedback-zip': TEXT,
  adjust: TEXT,
  gradebook: TEXT,
  column: TEXT,
  out: TEXT,
  force: FLAG,
};
/** The file is optional, which parseArgs cannot express: its extension tells it from a hand-in. */
const FILE_AFTER = new Map([
  ['--csv', /^[^*?]*\.csv$/i],
  ['--html', /^[^*?]*\.html?$/i],
]);
const INPUT_MEGABYTES = 20;

export function readRequest(args: string[]): Request {
  const { values, positionals } = parseArgs({
    args: args.map((arg, i) =>
      FILE_AFTER.get(arg)?.test(args[i + 1] ?? '') === false ? `${arg}=` : arg,
    ),
    options: OPTIONS,
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Error('Name at least one zip, folder or page to check.');
  for (const [flag, value] of Object.entries(values)) {
    if (!/^(csv|html|game|due)$/.test(flag)) requireName(String(value), `what follows --${flag}`);
  }
  const printed = (['json', 'csv', 'html'] as const).filter((format) =>
    [true, ''].includes(values[format] ?? false),
  );
  if (printed.length > 1) {
    throw new Error('Only one report fits standard output. Name a file after --csv or --html.');
  }
  const paths = positionals.flatMap((path) => expand(requireName(path, 'a hand-in')));
  const [assignment, sources] = chooseAssignment(values.game, values.assignment);
  // This throws if a teacher's line could never be given a value.
  adjustmentColumns(assignment);
  const sheets = [values.gradebook, values.adjust].filter((path) => path !== undefined);
  return {
    paths,
    inputs: [...paths, ...sources, ...sheets],
    each: values.each,
    assignment,
    due: values.due === undefined ? undefined : parseDue(values.due),
    printed: printed[0] ?? 'text',
    csv: values.csv,
    html: values.html,
    feedback: values.feedback,
    feedbackZip: values['feedback-zip'],
    adjust: values.adjust ? readAdjust(values.adjust, assignment) : undefined,
    marks: readMarks(values, assignment),
    force: values.force,
  };
}

/** The shells of Windows leave `*` and `?` to the program. A pattern that matches nothing stays. */
function expand(path: string): string[] {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const slashed = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  const [folder] = /^[^*?]*\/|^/.exec(slashed)!;
  const pattern = slashed.slice(folder.length).replace(/[^*?/]+/g, escapePath);
  const matches = globSync(pattern, {
    cwd: folder || '.',
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return matches.length > 0
    ? matches.map((match) => folder + match.replace(/\/$/, '')).sort()
    : [path];
}

/** Returns it with the files that it was read from. */
function chooseAssignment(game?: string, file?: string): [Assignment, string[]] {
  if (file === undefined) {
    if (game === undefined) return [NO_ASSIGNMENT, []];
    if (game === 'turkey') return [BUILT_IN.turkey, []];
    const { text, tests } = BUILT_IN.chip;
    if (game === 'chip') return [withTests(readAssignment(text), text, tests), []];
    throw new Error(
      `--game takes turkey or chip, not ${quoted(game)}. Leave it out for other games.`,
    );
  }
  if (game !== undefined) throw new Error('Give --game or --assignment, not both.');
  return prefixErrors(`Cannot use the assignment ${file}`, () => {
    const text = decodeText(readInput(file));
    const assignment = readAssignment(text);
    if (!assignment.tests) return [assignment, [file]];
    const path = resolve(dirname(file), assignment.tests);
    const tests = prefixErrors(`Cannot read its tests, ${path}`, () => decodeText(readInput(path)));
    return [withTests(assignment, text, tests), [file, path]];
  });
}

function readMarks(
  { gradebook: file, column, out }: { gradebook?: string; column?: string; out?: string },
  assignment: Assignment,
): Request['marks'] {
  if (!file && !column && !out) return undefined;
  if (!file || !column || !out) {
    throw new Error('--gradebook FILE, --column NAME and --out FILE go together. Give all three.');
  }
  if (Object.keys(assignment.points).length === 0) {
    throw new Error(
      'A grade book needs scores. Add --game turkey, or an --assignment with "points".',
    );
  }
  return prefixErrors(`Cannot use the grade book ${file}`, () => {
    const gradebook = new Gradebook(readInput(file), column);
    const ours = maximumOf(assignment);
    const theirs = gradebook.maximum ?? ours;
    if (theirs === ours) return { gradebook, out };
    throw new Error(
      `Its column is out of ${theirs} points, and the assignment is out of ${ours}. Set the maximum to ${ours} in the course system and export again, or make the assignment's "points" add up to ${theirs}.`,
    );
  });
}

function readAdjust(file: string, assignment: Assignment): Request['adjust'] {
  const read = (): Adjustments => readAdjustments(readInput(file), assignment);
  return { file, ...prefixErrors(`Cannot use the sheet ${file}`, read) };
}

function readInput(path: string): Buffer {
  if (statSync(path).size <= INPUT_MEGABYTES * MEGABYTE) return readFileSync(path);
  throw new Error(`It is larger than the limit of ${INPUT_MEGABYTES} MB.`);
}
