// The page's end of the line to the engine. The engine weighs more than all the games together, so
// it is loaded for its first job.

import { messageOf } from '../../rules/words.ts';
import { loadScript } from '../../shared/load-script.ts';
import type { Engine, Job, Listener, Task, Tasks } from '../engine/jobs.ts';

/** What passes between the page and the engine's worker. Each message names its job. */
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

const CANNOT_RUN = 'The engine cannot run here. Two people can still play.';

export class WorkerEngine implements Engine {
  #worker: Promise<Worker | void> | null = null;
  readonly #listeners = new Map<number, Listener<Task>>();
  #latestId = 0;

  start<Kind extends Task>(
    task: Kind,
    request: Tasks[Kind]['request'],
    listener: Listener<Kind>,
  ): Job {
    const id = ++this.#latestId;
    this.#listeners.set(id, listener);
    this.#send({ id, type: 'start', task, request });
    return {
      cancel: () => {
        if (this.#listeners.delete(id)) this.#send({ id, type: 'cancel' });
      },
    };
  }

  #send(order: Order): void {
    this.#worker ??= this.#startWorker();
    void this.#worker.then((worker) => worker?.postMessage(order));
  }

  /** If it fails, the jobs are told, and the next job tries anew. */
  async #startWorker(): Promise<Worker | void> {
    try {
      await loadScript('chess-engine.js', 'engine');
      const worker = new ChessEngineWorker!();
      worker.addEventListener('message', ({ data }) => this.#receive(data));
      worker.addEventListener('error', () => this.#fail(CANNOT_RUN));
      return worker;
    } catch (error) {
      this.#fail(globalThis.ChessEngineWorker ? CANNOT_RUN : messageOf(error));
    }
  }

  #receive(answer: Answer): void {
    const listener = this.#listeners.get(answer.id);
    if (answer.type === 'progress') return listener?.onProgress?.(answer.progress);
    this.#listeners.delete(answer.id);
    if (answer.type === 'result') listener?.onResult(answer.result);
    else listener?.onError(answer.message);
  }

  #fail(message: string): void {
    void this.#worker?.then((worker) => worker?.terminate());
    this.#worker = null;
    // A listener may start a new job, which must not hear of this failure.
    const ids = Array.from(this.#listeners.keys());
    for (const id of ids) this.#receive({ id, type: 'error', message });
  }
}
