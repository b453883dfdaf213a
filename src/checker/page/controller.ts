// The checking page's state, and what a student can do to it.

import { ASSIGNMENT_KILOBYTES, parseAssignment } from '../assignment.ts';
import type { AssignmentChoice, Checker, Selection, UnreadFile } from './job.ts';
import type { Summary } from './summary.ts';
import { decodeText } from '../../rules/decode.ts';
import { messageOf } from '../../rules/words.ts';

export interface CheckState {
  /** Null after a broken link, as checking against another assignment would mislead. */
  choice: AssignmentChoice | null;
  /** The teacher's file stays on offer while another assignment is tried. */
  teachersFile?: { text: string; title: string };
  /** Why the latest link or assignment file was refused. */
  assignmentFault?: string;
  selection?: Selection;
  check:
    | { phase: 'waiting' | 'running' }
    | { phase: 'done'; summary: Summary }
    | { phase: 'stopped'; reason: string };
}

export class CheckController {
  readonly state: CheckState = { choice: 'turkey', check: { phase: 'waiting' } };
  private readonly checker: Checker;
  private readonly onChange: (state: CheckState) => void;

  constructor(checker: Checker, onChange: (state: CheckState) => void) {
    this.checker = checker;
    this.onChange = onChange;
  }

  /** A lone JSON file is an assignment: it could be no hand-in. */
  async select(selection: Selection): Promise<void> {
    const { name = '', isFolder, files } = selection;
    if (!isFolder && /\.json$/i.test(name)) return this.openAssignment(name, files[0][1]);
    this.state.selection = selection;
    return this.run();
  }

  async choose(choice: AssignmentChoice): Promise<void> {
    if (typeof choice === 'object') {
      this.state.teachersFile = { text: choice.text, title: parseAssignment(choice.text).title };
    }
    this.state.choice = choice;
    this.state.assignmentFault = undefined;
    return this.run();
  }

  async openAssignment(name: string, file: UnreadFile): Promise<void> {
    try {
      // One byte more than the limit is enough to have the file refused.
      const start = await file.slice(0, ASSIGNMENT_KILOBYTES * 1024 + 1).arrayBuffer();
      parseAssignment(new Uint8Array(start));
      await this.choose({ text: decodeText(new Uint8Array(start)) });
    } catch (error) {
      await this.refuseAssignment(`${name} cannot be used as an assignment. ${messageOf(error)}`);
    }
  }

  /** `read` gives the link's assignment, if it has one, or throws if the link is broken. */
  async openLink(read: () => AssignmentChoice | null): Promise<void> {
    try {
      const choice = read();
      if (choice) await this.choose(choice);
    } catch (error) {
      await this.refuseAssignment(
        `The assignment in this link cannot be used. ${messageOf(error)}`,
      );
    }
  }

  /** Says why what was dropped could not even be listed. */
  stop(reason: string): void {
    this.checker.cancel();
    this.state.selection = undefined;
    this.show({ phase: 'stopped', reason });
  }

  private refuseAssignment(fault: string): Promise<void> {
    this.state.choice = null;
    this.state.assignmentFault = fault;
    return this.run();
  }

  /** Ends any check that is under way: its answer would be to an older question. */
  private async run(): Promise<void> {
    const { selection, choice } = this.state;
    this.checker.cancel();
    if (!selection || !choice) return this.show({ phase: 'waiting' });
    const running = { phase: 'running' } as const;
    this.show(running);
    const check = await this.checker.check({ selection, choice }).then(
      (summary) => ({ phase: 'done', summary }) as const,
      (error) => ({ phase: 'stopped', reason: messageOf(error) }) as const,
    );
    if (this.state.check === running) this.show(check);
  }

  private show(check: CheckState['check']): void {
    this.state.check = check;
    this.onChange(this.state);
  }
}
