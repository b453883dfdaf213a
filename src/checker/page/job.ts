// What the page asks to have checked.

import { NO_ASSIGNMENT, parseAssignment, type Assignment } from '../assignment.ts';
import { TURKEY } from '../turkey/assignment.ts';
import type { Summary } from './summary.ts';

/** As much of a browser's File as is needed. */
export interface UnreadFile {
  size: number;
  slice(start: number, end: number): UnreadFile;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** What was dropped or chosen. */
export interface Selection {
  /** Of the file or folder. Several loose files have none. */
  name?: string;
  isFolder: boolean;
  files: [path: string, file: UnreadFile][];
}

/** A built-in assignment, or the text of a teacher's file. */
export type AssignmentChoice = 'turkey' | 'none' | { text: string };

export interface Job {
  selection: Selection;
  choice: AssignmentChoice;
}

export interface Checker {
  /** An error is the fault of our own tools, and no verdict. */
  check(job: Job): Promise<Summary>;
  /** Ends the check that is under way, if there is one. */
  cancel(): void;
}

export function assignmentOf(choice: AssignmentChoice): Assignment {
  if (choice === 'turkey') return TURKEY;
  return choice === 'none' ? NO_ASSIGNMENT : parseAssignment(choice.text);
}
