// The assignments and judges that come with the checker. Only its command and its page know of them.

import { NO_ASSIGNMENT, parseAssignment, type Assignment } from './assignment.ts';
import chip from './examples/chip/assignment.json?raw';
import chipTests from './examples/chip/chip.test.js?raw';
import { JUDGES, TURKEY } from './turkey/assignment.ts';

/** The text of an assignment file, and of the test file that it names. */
export interface AssignmentTexts {
  text: string;
  tests?: string;
}

export const BUILT_IN = {
  turkey: TURKEY,
  chip: { text: chip, tests: chipTests },
  none: NO_ASSIGNMENT,
} satisfies Record<string, Assignment | AssignmentTexts>;

export const isBuiltIn = (name: string): name is keyof typeof BUILT_IN =>
  Object.hasOwn(BUILT_IN, name);

export const readAssignment = (text: string): Assignment => parseAssignment(text, JUDGES);
