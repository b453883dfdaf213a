import { availableParallelism } from 'node:os';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';

/** Calls the function `name` of the module at `url` once for each job, with one thread a core. */
export async function inParallel(url, name, jobs) {
  const results = [];
  let next = 0;
  const work = () =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL(import.meta.url), { workerData: { url, name } });
      const feed = () => {
        if (next < jobs.length) worker.postMessage([next, jobs[next++]]);
        else worker.terminate().then(resolve);
      };
      worker.on('error', reject).on('message', ([index, result]) => {
        results[index] = result;
        feed();
      });
      feed();
    });
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

if (!isMainThread) {
  parentPort.on('message', async ([index, job]) => {
    const module = await import(workerData.url);
    parentPort.postMessage([index, await module[workerData.name](job)]);
  });
}
