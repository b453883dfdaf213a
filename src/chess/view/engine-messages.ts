// What passes between the page and the engine's worker. Each message names its job.

import type { Task, Tasks } from '../engine/jobs.ts';

export type Order =
  | { id: number; type: 'start'; task: Task; request: Tasks[Task]['request'] }
  | { id: number; type: 'cancel' };

export type Answer =
  | { id: number; type: 'progress'; progress: Tasks[Task]['progress'] }
  | { id: number; type: 'result'; result: Tasks[Task]['result'] }
  | { id: number; type: 'error'; message: string };

declare global {
  /** Set by the engine's script, once the page has loaded that. */
  var ChessEngineWorker: (new () => Worker) | undefined;
}
