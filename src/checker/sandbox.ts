// The sandbox that a host hands in, and what comes back from it. All of it is plain data, so it can
// cross from a page to Node, or out of a frame.

import type { Files } from './intake/entry.ts';

/** A line of a script, by the URL that the hand-in meant. */
export interface Location {
  url?: string;
  line?: number;
}

export interface PageError extends Location {
  message: string;
  /** The file that `fetch` was refused, if that is the error. */
  fetched?: string;
}

/** What went wrong during some stretch of a visit. */
export interface Log {
  errors: PageError[];
  /** Dialogs that had to be cut off. */
  endless?: 'alerts' | 'questions';
}

export interface Visit {
  /** The HTML, CSS and scripts among them are UTF-8. */
  files: Files;
  page: string;
  /** The text of a Probe, as probe/source.ts has it. Without one, the page is only loaded. */
  probe?: string;
  /** Whether the probe needs the test runner, which is large. */
  isTest?: boolean;
  wantsScreenshot?: boolean;
}

export type Outcome<Recording = unknown> =
  | { ending: 'recorded'; recording: Recording; screenshot?: Uint8Array }
  | { ending: 'timed-out' | 'left'; at?: Location };

export interface Sandbox {
  /** If so, it is shown the main page even when no rule needs that. */
  readonly takesScreenshots?: boolean;
  /** An error is the sandbox's own fault, never the page's. */
  visit(visit: Visit): Promise<Outcome>;
}

/** There is no browser. That stops a judge, but a plain check goes on without one. */
export class NoBrowser extends Error {}
