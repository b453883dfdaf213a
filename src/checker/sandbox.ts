// The sandbox that a host hands in, and what comes back from it. All of it is plain data, so it can
// cross from a page to Node, or out of a frame.

import type { Files } from './intake/entry.ts';

/** A line of a script, by the URL that the hand-in meant. */
export interface Location {
  url?: string;
  line?: number;
}

/** What happened during some stretch of a visit. */
export interface Log {
  errors: (Location & { message: string })[];
  /** A loop or dialogs that had to be cut off. */
  endless?: Location & { what: 'loop' | 'alerts' | 'questions' };
  /** The first of its own files that the page fetched. */
  fetched?: Location & { address: string };
  /** The first that it fetched and that is not there. `target` is the URL that the address means. */
  missing?: Location & { address: string; target: string };
  /** What a test did to the page, in words. */
  done: string[];
}

/** Code that runs in the page before the page's own scripts, to watch or drive it. */
export interface Probe {
  /** The text of a function of a Watcher and the `request`, which resolves to a recording. */
  code: string;
  /** For the probe. A sandbox may guard its `scripts` against endless loops. */
  request?: { scripts: Record<string, string> };
  /** For a teacher's test, which needs the test runner. */
  test?: { name: string; seconds: number };
}

export interface Visit {
  /** The HTML, CSS and scripts among them are UTF-8. */
  files: Files;
  page: string;
  /** Without one, the page is only loaded. */
  probe?: Probe;
  /** Scripts, style sheets and fonts may come from these. */
  hosts?: string[];
  /** The page is to lack what a double-click would not give it. */
  isFromDisk?: boolean;
  /** Names of functions to look for once the page has loaded. */
  names?: string[];
  wantsScreenshots?: boolean;
}

/** JPEG files. */
export interface Screenshots {
  desk: Uint8Array;
  phone: Uint8Array;
}

export type Ending<Recording = unknown> =
  | { ending: 'recorded'; recording: Recording }
  | { ending: 'left'; by: 'form' | 'link' | 'script'; at?: Location }
  | { ending: 'timed-out'; at?: Location };

export type Outcome<Recording = unknown> = Ending<Recording> & {
  /** None if the page never finished loading. */
  load?: Log & { lackedNames: string[] };
  /** What happened after that, unless the probe has taken it. */
  log?: Log;
  /** Something that the page asked for and the sandbox lacks. A failure then proves nothing. */
  doubt?: string;
  /** Set if a test has not passed. It says whether a busy computer could be the cause. */
  failed?: 'for sure' | 'maybe for time';
  screenshots?: Screenshots;
};

export interface Sandbox {
  /** If so, it is shown the main page even when no rule needs that. */
  readonly takesScreenshots?: boolean;
  /** An error is the sandbox's own fault, never the page's. */
  visit(visit: Visit): Promise<Outcome>;
}

/** There is no browser. That stops a judge, but a plain check goes on without one. */
export class NoBrowser extends Error {}
