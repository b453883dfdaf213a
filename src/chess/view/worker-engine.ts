// The page's end of the line to the engine. The engine weighs more than all the games together, so
// it is loaded for its first job.

import type { Engine, Job, Listener, Task, Tasks } from '../engine/jobs.ts';
import type { Answer, Order } from './engine-messages.ts';
import { loadScript } from './load-script.ts';

const NOT_LOADED = 'The engine could not be loaded. Check the connection, and try again.';
const CANNOT_RUN = 'The engine cannot run here. Two people can still play.';

export class WorkerEngine implements Engine {
  private worker: Promise<Worker | void> | null = null;
  private readonly listeners = new Map<number, Listener<Task>>();
  private latestId = 0;

  start<Kind extends Task>(
    task: Kind,
    request: Tasks[Kind]['request'],
    listener: Listener<Kind>,
  ): Job {
    const id = ++this.latestId;
    this.listeners.set(id, listener);
    this.send({ id, type: 'start', task, request: { ...request, moves: [...request.moves] } });
    return {
      cancel: () => {
        if (this.listeners.delete(id)) this.send({ id, type: 'cancel' });
      },
    };
  }

  private send(order: Order): void {
    this.worker ??= this.startWorker();
    void this.worker.then((worker) => worker?.postMessage(order));
  }

  /** If it fails, the jobs are told, and the next job tries anew. */
  private async startWorker(): Promise<Worker | void> {
    let problem = NOT_LOADED;
    try {
      await loadScript('chess-engine.js', problem);
      problem = CANNOT_RUN;
      const worker = new ChessEngineWorker!();
      worker.addEventListener('message', ({ data }) => this.receive(data));
      worker.addEventListener('error', () => this.fail(CANNOT_RUN));
      return worker;
    } catch {
      this.fail(problem);
    }
  }

  private receive(answer: Answer): void {
    const listener = this.listeners.get(answer.id);
    if (answer.type === 'progress') return listener?.onProgress?.(answer.progress);
    this.listeners.delete(answer.id);
    if (answer.type === 'result') listener?.onResult(answer.result);
    else listener?.onError(answer.message);
  }

  private fail(message: string): void {
    void this.worker?.then((worker) => worker?.terminate());
    this.worker = null;
    // A listener may start a new job, which must not hear of this failure.
    const ids = Array.from(this.listeners.keys());
    for (const id of ids) this.receive({ id, type: 'error', message });
  }
}
