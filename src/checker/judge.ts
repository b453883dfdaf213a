// What decides the rule `behaviour`: a teacher's tests, or code of ours for a built-in assignment.

import type { AddressBook } from './address.ts';
import type { Documents } from './documents/documents.ts';
import type { Page } from './documents/page.ts';
import type { Files } from './intake/entry.ts';
import type { Problem } from './problem.ts';
import type { Remark } from './remarks.ts';
import type { Outcome, Probe, Sandbox } from './sandbox.ts';

/** A hand-in that has been read, and is ready to be run. */
export interface Reading {
  files: Files;
  /** The documents that are marked. */
  work: Documents;
  main: Page;
  book: AddressBook;
  /** A script that was handed in, though the main page loads none. */
  unloaded?: Extract<Problem, { code: 'script-not-loaded' }>;
}

/** Loads the hand-in's main page afresh, with a probe in it. */
export type Runner = <Recording>(probe: Probe) => Promise<Outcome<Recording>>;

export interface Judgement {
  remarks: Remark[];
  linesMet: string[];
}

export interface Judge {
  /** What each line asks for, by its name in "points", such as "behaviour/alert". */
  readonly lines: ReadonlyMap<string, string>;
  /** For work that is a single page: how to tell it from the other pages of a hand-in. */
  readonly page?: PageMarks;
  /** Whether it imports the student's scripts itself, so that no page has to load them. */
  readonly importsScripts?: boolean;
  /** Throws an AssignmentFault if the judge itself is at fault. */
  prepare?(sandbox: Sandbox): Promise<void>;
  /** `earlier` holds the findings so far. It gains those on the page's loading as `run` sees them. */
  judge(run: Runner, reading: Reading, earlier: () => Remark[]): Promise<Judgement>;
}

export interface PageMarks {
  /** What its file's name may start with, besides "index". */
  name: string;
  mayBeIt(page: Page): boolean;
  isWhole(page: Page): boolean;
}

/** The teacher's mistake. It stops the marking, and fails no student. */
export class AssignmentFault extends Error {}
