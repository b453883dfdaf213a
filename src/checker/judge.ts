// What decides the rule `behaviour`: a teacher's tests, or code of ours for a built-in assignment.

import type { Page } from './documents/page.ts';
import type { Reading } from './read.ts';
import type { Result } from './result.ts';
import type { Outcome, Sandbox } from './sandbox.ts';

/** Loads the hand-in's main page afresh, with a probe whose recording has the Log of its `load`. */
export type Runner = <Recording>(probe: string, isTest?: boolean) => Promise<Outcome<Recording>>;

export interface Judge {
  /** What each line asks for, by its name in "points", such as "behaviour/alert". */
  readonly lines: ReadonlyMap<string, string>;
  /** For work that is a single page: how to tell it from the other pages of a hand-in. */
  readonly page?: PageMarks;
  /** Throws an AssignmentFault if the judge itself is at fault. */
  prepare?(sandbox: Sandbox): Promise<void>;
  /** Gives the result its findings, and the lines that were met. */
  judge(run: Runner, reading: Reading, result: Result): Promise<void>;
}

export interface PageMarks {
  /** What its file's name may start with, besides "index". */
  name: string;
  mayBeIt(page: Page): boolean;
  isWhole(page: Page): boolean;
}

/** The teacher's mistake. It stops the marking, and fails no student. */
export class AssignmentFault extends Error {}
