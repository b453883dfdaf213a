// What the page asks to have checked, and what it and its worker say to each other meanwhile.

import type { AssignmentTexts, BUILT_IN } from '../built-in.ts';
import type { Outcome } from '../sandbox.ts';
import type { FramePage } from './sandbox/frame-page.ts';
import type { Summary } from './summary.ts';

/** What was dropped or chosen. Nothing of it has been read. */
export interface Selection {
  /** Of the file or folder. Several loose files have none. */
  name?: string;
  isFolder: boolean;
  files: [path: string, file: Blob][];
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

/** Only the page can make a frame. In WebKit, on file://, only the page can read a file. */
export type Request = { play: FramePage } | { read: number };
export type Reply = { value: Outcome | Uint8Array } | { failure: string };
export type FromWorker = Request | { result: JobResult } | { failure: string };
