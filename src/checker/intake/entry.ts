// How a host hands files to the checker.

import type { ArchiveProblem } from '../problem.ts';

/** A hand-in's files, by their paths inside it. */
export type Files = Map<string, Uint8Array>;

/** A file that has not been read yet. */
export interface Entry {
  /** Its path; a folder's ends in a slash. */
  name: string;
  /** The zip does not give the name's encoding, so only its ASCII characters can be trusted. */
  isInCodePage?: boolean;
  /** When unpacked. `read` must hold the entry to it, and to its checksum. */
  size: number;
  isLink?: boolean;
  isEncrypted?: boolean;
  /** The zip format's number for the method. */
  compression?: number;
  read(): Promise<Uint8Array>;
}

export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** One file, such as a zip or a lone page, or the contents of a folder. */
export type Source = Entry | Entries;

/** Why a hand-in cannot be opened at all. */
export class Refusal extends Error {
  readonly problem: ArchiveProblem;

  constructor(problem: ArchiveProblem) {
    super(problem.code);
    this.problem = problem;
  }
}
