// The Universal Chess Interface. This thread only listens, so that `isready` and `stop` are heard
// during a search. The rest goes to uci-worker.ts, in order.

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { OPTION_LINES } from './options.ts';
import { PONDER_HIT, STOPPED, type Order } from './protocol.ts';

export const HELP = `Usage: parlour uci

Runs the chess engine for a program that speaks UCI.
Its options are Hash (MB), Level (1 to 8), Move Overhead (ms), MultiPV, Ponder, UCI_LimitStrength
and UCI_Elo.`;

const IDENTITY = `id name Parlour Games
id author The Parlour Games developers
${OPTION_LINES}
uciok`;

const COMMAND =
  /^(uci|isready|ucinewgame|setoption|position|go|stop|ponderhit|quit|debug|register)$/;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const signals = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(new URL('./uci-worker.js', import.meta.url), { workerData: signals });
  const exited = once(worker, 'exit');
  let begun = 0;
  let finished = 0;
  /** The words of the latest `go`. */
  let limits: string[] = [];
  const isEndless = (): boolean => limits.includes('infinite') || limits.includes('ponder');
  const signal = (place: number): void => {
    Atomics.store(signals, place, begun);
    Atomics.notify(signals, STOPPED);
  };
  const stop = (): void => signal(STOPPED);
  const send = (command: string, words: string[] = []): void =>
    worker.postMessage({ command, words, search: begun, sent: Date.now() } satisfies Order);
  worker.on('message', (line: string) => {
    if (line.startsWith('bestmove')) finished++;
    console.log(line);
  });

  for await (const line of createInterface({ input: process.stdin })) {
    // An unknown word is ignored, and the rest of its line is still read.
    const all = line.trim().split(/\s+/);
    const start = all.findIndex((word) => COMMAND.test(word));
    const [command, ...words] = start < 0 ? [] : all.slice(start);
    if (command === 'quit' || command === 'stop' || (command === 'go' && isEndless())) stop();
    if (command === 'quit') break;
    if (command === 'go') {
      begun++;
      limits = words;
    }
    if (command === 'ponderhit') {
      signal(PONDER_HIT);
      limits = limits.filter((word) => word !== 'ponder');
    }
    if (command === 'uci') console.log(IDENTITY);
    else if (command === 'isready' && finished < begun) console.log('readyok');
    else if (command) send(command, words);
  }
  // At the end of a script, a search that has a limit may finish.
  if (isEndless()) stop();
  send('quit');
  await exited;
  process.stdin.destroy();
}
