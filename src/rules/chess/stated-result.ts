// The tags of an imported game tell how it ended. They are true only of the main line that came with
// them, so they are set aside while that line is changed, and come back when it is restored.

import type { Tags } from './pgn/tags.ts';
import type { GameNode } from './tree.ts';

const ENDING_TAGS = ['Result', 'Termination', 'CurrentPosition'];

export interface StatedResult {
  /** The end of the main line that the tags tell of. */
  end: GameNode;
  /** The tags, while they do not hold. */
  aside: Tags | null;
}

export function setAside(stated: StatedResult, tags: Tags): void {
  if (stated.aside) return;
  stated.aside = {};
  for (const name of ENDING_TAGS.filter((one) => one in tags)) {
    stated.aside[name] = tags[name];
    if (name === 'Result') tags.Result = '*';
    else delete tags[name];
  }
}

/** A tag that was set in the meantime stays. */
export function restore(stated: StatedResult, tags: Tags): void {
  for (const [name, value] of Object.entries(stated.aside ?? {})) {
    if ((tags[name] ?? '*') === '*') tags[name] = value;
  }
  stated.aside = null;
}
