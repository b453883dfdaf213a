// A teacher's tests as the judge of `behaviour`. Each test is a line, and gets a page of its own.

import { decodeText } from '../../rules/decode.ts';
import { quoted } from '../../rules/words.ts';
import { ASSIGNMENT_KILOBYTES, type Assignment } from '../assignment.ts';
import { toUtf8 } from '../bytes.ts';
import { parseScript } from '../documents/script.ts';
import type { Judge, Judgement, Reading, Runner } from '../judge.ts';
import { skipped, type Remark } from '../remarks.ts';
import { lackOf } from '../rules/files.ts';
import type { Outcome, Probe, Sandbox } from '../sandbox.ts';
import { causeOfFailure, findingsFor, type Cause } from './causes.ts';
import {
  findFile,
  type ListedTest,
  type TestFile,
  type TestReport,
  type TestRequest,
} from './protocol.ts';
import { faultIn, readTestFile } from './test-file.ts';

type StudentFiles = Pick<TestRequest, 'scripts' | 'modules' | 'page'>;

const EMPTY_PAGE = new Map([['index.html', toUtf8('<!DOCTYPE html><title>Tests</title>')]]);
const lineFor = ({ name }: ListedTest): string => `behaviour/${name}`;

/** `json` is the text of the assignment, and `tests` that of its test file. Throws at a fault. */
export function withTests(assignment: Assignment, json: string, tests: string): Assignment {
  const name = assignment.tests!;
  if (tests.length > ASSIGNMENT_KILOBYTES * 1024) {
    throw faultIn(name, undefined, `It is larger than the limit of ${ASSIGNMENT_KILOBYTES} KB.`);
  }
  const lines = json.normalize('NFC').split(/\r\n?|\n/);
  const wanted = Object.keys(assignment.points)
    .filter((key) => key.startsWith('behaviour/'))
    .map(
      (key) => [key, 1 + lines.findIndex((line) => line.includes(JSON.stringify(key)))] as const,
    );
  return { ...assignment, judge: new TestJudge(readTestFile(name, tests), new Map(wanted)) };
}

class TestJudge implements Judge {
  readonly lines = new Map<string, string>();
  readonly importsScripts: boolean;
  readonly #file: TestFile;
  /** The tests that have points, and the line of the assignment that gives them. */
  readonly #wanted: Map<string, number>;
  #tests: ListedTest[] = [];
  #prepared?: Promise<void>;

  constructor(file: TestFile, wanted: Map<string, number>) {
    this.#file = file;
    this.#wanted = wanted;
    this.importsScripts = Object.keys(file.studentFiles).length > 0;
  }

  prepare(sandbox: Sandbox): Promise<void> {
    return (this.#prepared ??= this.#list(sandbox));
  }

  async judge(run: Runner, reading: Reading, earlier: () => Remark[]): Promise<Judgement> {
    await this.#prepared;
    const judgement: Judgement = { remarks: [], linesMet: [] };
    const failures: [name: string, Cause][] = [];
    const files = this.#studentFiles(reading);
    // Once this is known, it is the end of every test.
    let fatal = this.#missingFile(reading);
    for (const test of this.#tests) {
      if (fatal) {
        failures.push([test.name, fatal]);
        continue;
      }
      const outcome = await run<TestReport>(this.#probe(files, test));
      const cause = causeOfFailure(outcome, reading, earlier());
      const notRun =
        (outcome.ending === 'recorded' && outcome.recording.notRun) || (cause && outcome.doubt);
      if (notRun) {
        judgement.remarks.push(skipped('behaviour', `the test "${test.name}", because ${notRun}`));
      } else if (cause) {
        failures.push([test.name, cause]);
        if (outcome.load?.endless) fatal = cause;
      } else judgement.linesMet.push(lineFor(test));
    }
    judgement.remarks.unshift(...findingsFor(failures, reading));
    return judgement;
  }

  /** A file may make its tests in a loop, so only running it tells their names. */
  async #list(sandbox: Sandbox): Promise<void> {
    const file = this.#file.name;
    const page = 'index.html';
    const probe = this.#probe({ scripts: {}, modules: [], page });
    const outcome = (await sandbox.visit({
      files: EMPTY_PAGE,
      page,
      probe,
    })) as Outcome<TestReport>;
    if (outcome.ending !== 'recorded') {
      throw faultIn(file, undefined, 'Its top level never ends, or leaves the page.');
    }
    const { tests = [], failure } = outcome.recording;
    if (failure) throw faultIn(file, failure.line, failure.message);
    this.#tests = tests.filter(({ isSkipped }) => !isSkipped);
    if (this.#tests.length === 0) throw faultIn(file, undefined, 'It holds no test that runs.');
    for (const test of this.#tests) {
      if (this.lines.has(lineFor(test)) && this.#wanted.has(lineFor(test))) {
        const words = `A second test is named "${test.name}", and "points" names it. Rename one.`;
        throw faultIn(file, test.line, words);
      }
      this.lines.set(lineFor(test), test.name);
    }
    for (const [key, line] of this.#wanted) {
      if (this.lines.has(key)) continue;
      const names = this.#tests.map(({ name }) => quoted(name)).join(', ');
      const verb = tests.map(lineFor).includes(key) ? 'skips' : 'lacks';
      const words = `"points" has "${key}", a test that ${file} ${verb}. It runs ${names}.`;
      throw faultIn('The assignment file', line, words);
    }
  }

  #missingFile({ files, main }: Reading): Cause | undefined {
    const paths = [...files.keys()];
    const address = Object.keys(this.#file.studentFiles).find(
      (one) => !findFile(one, main.file, paths),
    );
    const name = address?.replace(/^.*\//, '').replace(/^[^.]*$/, '$&.js');
    return name ? { problem: lackOf(name, paths) } : undefined;
  }

  #studentFiles({ files, main }: Reading): StudentFiles {
    const found: StudentFiles = { scripts: {}, modules: [], page: main.file };
    for (const [path, bytes] of this.importsScripts ? files : []) {
      if (!/\.([cm]?js|json)$/i.test(path)) continue;
      const text = decodeText(bytes);
      if (/\.json$/i.test(path)) found.scripts[path] = `module.exports = ${text}`;
      else if (isModule(text, path)) found.modules.push(path);
      else found.scripts[path] = text;
    }
    return found;
  }

  #probe(files: StudentFiles, test?: ListedTest): Probe {
    const { code, ...file } = this.#file;
    const request: TestRequest = {
      ...files,
      file,
      id: test?.id,
      scripts: { ...files.scripts, '': code },
    };
    return {
      code: '(watcher, request) => parlourTestRunner()(watcher, request)',
      request,
      test: { name: test?.name ?? '', seconds: test?.seconds ?? 0 },
    };
  }
}

function isModule(text: string, path: string): boolean {
  return /\b(import|export)\b/.test(text) && parseScript(text, 'classic', path).error !== undefined;
}
