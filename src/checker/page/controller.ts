// The checking page's state, and what a student can do to it.

import { decodeText } from '../../rules/decode.ts';
import { messageOf } from '../../rules/words.ts';
import { ASSIGNMENT_KILOBYTES } from '../assignment.ts';
import { readAssignment, type AssignmentTexts, type BUILT_IN } from '../built-in.ts';
import { baseName } from '../intake/names.ts';
import type { Summary } from './summary.ts';

export type Listing = [path: string, file: Blob][];

/** What was dropped or chosen. Nothing of it has been read. */
export interface Selection {
  /** Of the file or folder. Several loose files have none. */
  name?: string;
  isFolder: boolean;
  files: Listing;
}

export type AssignmentChoice = keyof typeof BUILT_IN | AssignmentTexts;

export interface Job {
  choice: AssignmentChoice;
  /** Without one, only the assignment's tests are checked. */
  selection?: Selection;
}

export type JobResult = { summary?: Summary; assignmentFault?: string };

export interface Checker {
  /** An error is the fault of our own tools, and no verdict. */
  check(job: Job, onProgress: (words: string) => void): Promise<JobResult>;
  /** Ends the check that is under way, if there is one. */
  cancel(): void;
}

export interface CheckState {
  /** Null after a broken link, as checking against another assignment would mislead. */
  choice: AssignmentChoice | null;
  /** The teacher's file stays on offer while another assignment is tried. */
  teachersFile?: { texts: AssignmentTexts; title: string };
  /** Why the latest link or assignment file was refused. */
  assignmentFault?: string;
  selection?: Selection;
  check:
    | { phase: 'waiting' | 'running'; progress?: string }
    | { phase: 'done'; summary: Summary }
    | { phase: 'stopped'; reason: string };
}

const USUAL_TEST_NAME = /\.(test|spec)\b[^/]*\.[cm]?[jt]s$/i;

export class CheckController {
  readonly state: CheckState = { choice: 'turkey', check: { phase: 'waiting' } };
  readonly #checker: Checker;
  readonly #onChange: (state: CheckState) => void;
  /** The last assignment file that named tests, since those may come later, or again once mended. */
  #withTests?: { json: Listing[number]; tests: string };

  constructor(checker: Checker, onChange: (state: CheckState) => void) {
    this.#checker = checker;
    this.#onChange = onChange;
  }

  /** Loose files may be a hand-in, an assignment with its tests, or both. */
  async select(selection: Selection): Promise<void> {
    const { isFolder, files } = selection;
    const teachers = isFolder ? [] : await this.#assignmentAmong(files);
    const rest = files.filter((file) => !teachers.includes(file));
    const name = rest.length === 1 && !isFolder ? rest[0][0] : selection.name;
    if (rest.length > 0) this.state.selection = { name, isFolder, files: rest };
    return teachers.length > 0 ? this.openAssignment(teachers) : this.#run();
  }

  async choose(choice: AssignmentChoice): Promise<void> {
    if (typeof choice === 'object') {
      const { title, tests } = readAssignment(choice.text);
      if (tests && choice.tests === undefined) {
        throw new Error(`It needs its tests. Drop ${baseName(tests)} here too.`);
      }
      this.state.teachersFile = { texts: choice, title };
    }
    this.state.choice = choice;
    this.state.assignmentFault = undefined;
    return this.#run();
  }

  /** Takes an assignment file, its test file, or both. */
  async openAssignment(files: Listing): Promise<void> {
    const tests = files.find(([name]) => /\.[cm]?[jt]s$/i.test(name));
    const json = files.find((file) => file !== tests) ?? this.#withTests?.json ?? tests!;
    try {
      const text = await textOf(json[1]);
      const named = readAssignment(text).tests;
      this.#withTests = named ? { json: [json[0], new Blob([text])], tests: named } : undefined;
      await this.choose({ text, tests: named && tests ? await textOf(tests[1]) : undefined });
    } catch (error) {
      await this.#refuseAssignment(
        `${json[0]} cannot be used as an assignment. ${messageOf(error)}`,
      );
    }
  }

  /** `read` gives the link's assignment, if it has one, or throws if the link is broken. */
  async openLink(read: () => AssignmentChoice | null): Promise<void> {
    try {
      const choice = read();
      if (choice) await this.choose(choice);
    } catch (error) {
      await this.#refuseAssignment(
        `The assignment in this link cannot be used. ${messageOf(error)}`,
      );
    }
  }

  /** Says why what was dropped or chosen could not even be listed. */
  stop(reason: string): void {
    this.#checker.cancel();
    this.state.selection = undefined;
    this.#show({ phase: 'stopped', reason });
  }

  /** A lone JSON file could be no hand-in. Among others, it shows itself by naming their tests. */
  async #assignmentAmong(files: Listing): Promise<Listing> {
    // A browser renames a file that is downloaded twice.
    const testsNamed = (named: string): Listing[number] | undefined =>
      files.find(([name]) => name === baseName(named)) ??
      files.find(([name]) => USUAL_TEST_NAME.test(name));
    const jsons = files.filter(([name]) => /\.json$/i.test(name));
    if (files.length === 1) {
      const areTests = this.#withTests && testsNamed(this.#withTests.tests);
      return jsons.length > 0 || areTests ? files : [];
    }
    for (const json of jsons) {
      const named = /"tests"\s*:\s*"([^"]+)"/.exec(await textOf(json[1]).catch(() => ''));
      const tests = named && testsNamed(named[1]);
      if (tests) return [json, tests];
    }
    return [];
  }

  #refuseAssignment(fault: string): Promise<void> {
    this.state.choice = null;
    this.state.assignmentFault = fault;
    return this.#run();
  }

  /** Ends any check that is under way: its answer would be to an older question. */
  async #run(): Promise<void> {
    const { selection, choice } = this.state;
    this.#checker.cancel();
    const current: CheckState['check'] = { phase: selection && choice ? 'running' : 'waiting' };
    const onProgress = (progress: string): void => {
      if (this.state.check === current) this.#show(Object.assign(current, { progress }));
    };
    this.#show(current);
    // A teacher hears of a fault in the tests before any hand-in comes.
    const hasTests = typeof choice === 'object' && choice?.tests !== undefined;
    if (!choice || !(selection || hasTests)) return;
    try {
      const { summary, assignmentFault } = await this.#checker.check(
        { selection, choice },
        onProgress,
      );
      if (this.state.check !== current) return;
      if (summary) this.#show({ phase: 'done', summary });
      if (!assignmentFault) return;
      this.state.teachersFile = undefined;
      await this.#refuseAssignment(`The teacher's tests cannot be used. ${assignmentFault}`);
    } catch (error) {
      if (this.state.check === current) this.#show({ phase: 'stopped', reason: messageOf(error) });
    }
  }

  #show(check: CheckState['check']): void {
    this.state.check = check;
    this.#onChange(this.state);
  }
}

async function textOf(file: Blob): Promise<string> {
  if (file.size > ASSIGNMENT_KILOBYTES * 1024) {
    throw new Error(`A file is larger than the limit of ${ASSIGNMENT_KILOBYTES} KB.`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
