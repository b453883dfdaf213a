// A teacher's tests as the judge of `behaviour`. Each test is a line, and gets a page of its own.

import { quoted } from '../../rules/words.ts';
import { ASSIGNMENT_KILOBYTES, type Assignment } from '../assignment.ts';
import { toUtf8 } from '../bytes.ts';
import type { Judge, Runner } from '../judge.ts';
import type { Reading } from '../read.ts';
import type { Result } from '../result.ts';
import { placeOf } from '../rules/script.ts';
import type { Location, Log, Outcome, Sandbox } from '../sandbox.ts';
import { faultIn, readTestFile, type TestFile } from './test-file.ts';

/** With no `test`, the runner only lists them. */
export interface TestRequest {
  file: TestFile;
  test?: string;
}

export interface TestReport {
  tests?: { name: string; line?: number }[];
  load?: Log;
  /** The page sent a form, and so was about to leave. */
  hasLeft?: boolean;
  /** Why the test failed, at the student's line. In a listing, at the test file's. */
  failure?: Location & { message: string };
}

const EMPTY_PAGE = new Map([['index.html', toUtf8('<!DOCTYPE html><title>Tests</title>')]]);
const LEFT =
  'The page reloaded or went to another address. If a form did that, call event.preventDefault() in its handler.';
const TIMED_OUT = 'It never ended. Look for a loop that never ends, or a wait that is never over.';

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
  readonly #file: TestFile;
  /** The tests that have points, and the line of the assignment that gives them. */
  readonly #wanted: Map<string, number>;
  #prepared?: Promise<void>;

  constructor(file: TestFile, wanted: Map<string, number>) {
    this.#file = file;
    this.#wanted = wanted;
  }

  prepare(sandbox: Sandbox): Promise<void> {
    return (this.#prepared ??= this.#list(sandbox));
  }

  async judge(run: Runner, { main }: Reading, result: Result): Promise<void> {
    await this.#prepared;
    for (const [line, name] of this.lines) {
      const failure = failureIn(await run<TestReport>(this.#probe(name), true));
      if (!failure) result.linesMet.push(line);
      else {
        const where = failure.url ? placeOf(failure, main.file) : {};
        result.fail('behaviour', { code: 'test-failed', name, message: failure.message }, where);
      }
    }
  }

  /** A file may make its tests in a loop, so only running it tells their names. */
  async #list(sandbox: Sandbox): Promise<void> {
    const file = this.#file.name;
    const visit = { files: EMPTY_PAGE, page: 'index.html', probe: this.#probe(), isTest: true };
    const outcome = (await sandbox.visit(visit)) as Outcome<TestReport>;
    if (outcome.ending !== 'recorded') {
      throw faultIn(file, undefined, 'Its top level never ends, or leaves the page.');
    }
    const { tests = [], failure } = outcome.recording;
    if (failure) throw faultIn(file, failure.line, failure.message);
    if (tests.length === 0) throw faultIn(file, undefined, 'It holds no test.');
    for (const { name, line } of tests) {
      if (this.lines.has(`behaviour/${name}`)) {
        throw faultIn(file, line, `A second test is named "${name}". Give each its own name.`);
      }
      this.lines.set(`behaviour/${name}`, name);
    }
    for (const [key, line] of this.#wanted) {
      if (this.lines.has(key)) continue;
      const names = tests.map(({ name }) => quoted(name)).join(', ');
      const words = `"points" has "${key}", a test that ${file} lacks. It has ${names}.`;
      throw faultIn('The assignment file', line, words);
    }
  }

  #probe(test?: string): string {
    const request: TestRequest = { file: this.#file, test };
    // The frame guards what a probe gives to eval.
    return `(watcher) => parlourTestRunner()(watcher, ${JSON.stringify(request)}, (code) => window.eval(code))`;
  }
}

function failureIn(outcome: Outcome<TestReport>): TestReport['failure'] {
  if (outcome.ending === 'recorded') {
    return outcome.recording.hasLeft ? { message: LEFT } : outcome.recording.failure;
  }
  return { ...outcome.at, message: outcome.ending === 'left' ? LEFT : TIMED_OUT };
}
