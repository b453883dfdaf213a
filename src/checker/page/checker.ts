// The page's side of the worker: hands it a job, plays its stages, and ends it if it takes too long.

import { messageOf } from '../../rules/words.ts';
import { LIMITS } from '../intake/limits.ts';
import type { Checker, Job } from './job.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { playInFrame } from './sandbox/frame.ts';
import type { Summary } from './summary.ts';
import workerScript from './worker.ts?bundled';

/** Unlike the command's limit on parsing, this one also covers unzipping and validating. */
const SECONDS_TO_READ = 3 * LIMITS.secondsToParse;
const WORKER_URL = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));

export class WorkerChecker implements Checker {
  /** A worker is slow to start, so one is started ahead, and kept from one job to the next. */
  private idle?: Worker = new Worker(WORKER_URL);
  private running?: AbortController;

  constructor() {
    // The first job then tries for itself, and can say what went wrong.
    this.idle?.addEventListener('error', () => (this.idle = undefined));
  }

  async check(job: Job): Promise<Summary> {
    const worker = this.idle ?? new Worker(WORKER_URL);
    this.idle = undefined;
    this.running = new AbortController();
    try {
      const summary = await supervise(worker, job, this.running.signal);
      this.idle = worker;
      return summary;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  cancel(): void {
    this.running?.abort();
  }
}

async function supervise(worker: Worker, job: Job, signal: AbortSignal): Promise<Summary> {
  let answer = await ask(worker, { job }, signal);
  while ('stage' in answer) {
    const reply = await playInFrame(answer.stage, signal).then(
      (outcome) => ({ outcome }),
      (error) => ({ failure: messageOf(error) }),
    );
    answer = await ask(worker, reply, signal);
  }
  if ('failure' in answer) throw new Error(answer.failure);
  return answer.summary;
}

function ask(worker: Worker, message: ToWorker, signal: AbortSignal): Promise<FromWorker> {
  signal.throwIfAborted();
  const answered = new AbortController();
  const options = { signal: answered.signal };
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<FromWorker>((resolve, reject) => {
    const failWith = (reason: string) => () => reject(new Error(reason));
    const slow = `The files could not be read within ${SECONDS_TO_READ} seconds.`;
    const refused = "The checker did not start. This site's security policy may forbid it.";
    timer = setTimeout(failWith(slow), SECONDS_TO_READ * 1000);
    worker.addEventListener('message', ({ data }) => resolve(data), options);
    worker.addEventListener('error', failWith(refused), options);
    signal.addEventListener('abort', () => reject(signal.reason), options);
    worker.postMessage(message);
  }).finally(() => {
    clearTimeout(timer);
    answered.abort();
  });
}
