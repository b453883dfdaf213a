// What the page and its worker say to each other.

import type { Outcome } from '../sandbox.ts';
import type { Job } from './job.ts';
import type { Stage } from './sandbox/stage.ts';
import type { Summary } from './summary.ts';

export type ToWorker = { job: Job } | { outcome: Outcome } | { failure: string };
/** Only the page can make a frame, so the worker asks it to play each stage. */
export type FromWorker = { stage: Stage } | { summary: Summary } | { failure: string };
