// The page's side of the worker: hands it a job, does what it asks, and ends it if it takes too long.

import { messageOf } from '../../rules/words.ts';
import { pathOf } from '../address.ts';
import { LIMITS } from '../intake/limits.ts';
import { baseName } from '../intake/names.ts';
import type { Checker, Job, JobResult } from './controller.ts';
import { playInFrame } from './sandbox/frame.ts';
import type { FromWorker, Reply, Request } from './worker.ts';
import workerScript from './worker.ts?bundled';

/** Unlike the command's limit on parsing, this one also covers unzipping and validating. */
const SECONDS_TO_READ = 3 * LIMITS.secondsToParse;
const WORKER_URL = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));

export class WorkerChecker implements Checker {
  /** A worker is slow to start, so one is started ahead, and kept from one job to the next. */
  #idle?: Worker = new Worker(WORKER_URL);
  #running?: AbortController;

  constructor() {
    // The first job then tries for itself, and can say what went wrong.
    this.#idle?.addEventListener('error', () => (this.#idle = undefined));
  }

  async check(job: Job, onProgress: (words: string) => void): Promise<JobResult> {
    const worker = this.#idle ?? new Worker(WORKER_URL);
    this.#idle = undefined;
    this.#running = new AbortController();
    try {
      const result = await supervise(worker, job, onProgress, this.#running.signal);
      this.#idle = worker;
      return result;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  cancel(): void {
    this.#running?.abort();
  }
}

async function supervise(
  worker: Worker,
  job: Job,
  onProgress: (words: string) => void,
  signal: AbortSignal,
): Promise<JobResult> {
  let testsRun = 0;
  const serve = async (request: Request): Promise<Reply> => {
    if ('play' in request) {
      const { probe, url } = request.play.setup;
      const test = probe?.test?.name;
      if (test) onProgress(`Running test ${++testsRun}: ${test}`);
      else if (!probe?.test) onProgress(`Playing ${baseName(pathOf(url)!)}`);
      return { value: await playInFrame(request.play, signal) };
    }
    const [, file] = job.selection!.files[request.read];
    // A browser lets a page read a file only as it was when it was chosen.
    return file.arrayBuffer().then(
      (buffer) => ({ value: new Uint8Array(buffer) }),
      () => ({ failure: 'a file has changed or moved since it was chosen. Choose it again.' }),
    );
  };
  let answer = await ask(worker, job, signal);
  while ('play' in answer || 'read' in answer) {
    const reply = await serve(answer).catch((error) => ({ failure: messageOf(error) }));
    answer = await ask(worker, reply, signal);
  }
  if ('failure' in answer) throw new Error(answer.failure);
  return answer.result;
}

function ask(worker: Worker, message: Job | Reply, signal: AbortSignal): Promise<FromWorker> {
  signal.throwIfAborted();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<FromWorker>((resolve, reject) => {
    const failWith = (reason: string) => () => reject(new Error(reason));
    const slow = `The files could not be read within ${SECONDS_TO_READ} seconds.`;
    const refused = "The checker did not start. This site's security policy may forbid it.";
    timer = setTimeout(failWith(slow), SECONDS_TO_READ * 1000);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = failWith(refused);
    signal.onabort = () => reject(signal.reason);
    worker.postMessage(message);
  }).finally(() => clearTimeout(timer));
}
