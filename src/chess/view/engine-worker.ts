// The engine's worker.

import type { Job } from '../engine/jobs.ts';
import { LocalEngine } from '../engine/local-engine.ts';
import type { Answer, Order } from './worker-engine.ts';

const engine = new LocalEngine();
const jobs = new Map<number, Job>();

function answer(message: Answer): void {
  if (message.type !== 'progress') jobs.delete(message.id);
  postMessage(message);
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  const { id } = order;
  if (order.type === 'cancel') {
    jobs.get(id)?.cancel();
    jobs.delete(id);
    return;
  }
  const job = engine.start(order.task, order.request, {
    onProgress: (progress) => answer({ id, type: 'progress', progress }),
    onResult: (result) => answer({ id, type: 'result', result }),
    onError: (message) => answer({ id, type: 'error', message }),
  });
  jobs.set(id, job);
});
