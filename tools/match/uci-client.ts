import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { MATE } from '../../src/chess/engine/score.ts';

/** What an engine has answered to `go`. The score is on our scale, and 0 if it gave none. */
export interface Opinion {
  move: string;
  score: number;
}

/** Talks to a UCI engine as a chess program would. Without arguments, to ours. */
export class UciClient {
  readonly #engine: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<number[]>;
  readonly #lines: AsyncIterator<string>;

  constructor(program = process.execPath, args = ['src/cli/launch.js', 'uci']) {
    this.#engine = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#exited = once(this.#engine, 'exit');
    this.#lines = createInterface({ input: this.#engine.stdout })[Symbol.asyncIterator]();
  }

  send(text: string): void {
    this.#engine.stdin.write(`${text}\n`);
  }

  /** Sends the text, and returns the lines that come back, up to the first that matches. */
  async ask(text: string, last: RegExp): Promise<string[]> {
    const lines: string[] = [];
    this.send(text);
    while (!last.test(lines.at(-1) ?? '')) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`The engine ended without answering "${text}".`);
      lines.push(value);
    }
    return lines;
  }

  async newGame(): Promise<void> {
    await this.ask('ucinewgame\nisready', /^readyok/);
  }

  /** Takes what follows `position` and `go`. */
  async think(position: string, limit: string): Promise<Opinion> {
    const lines = await this.ask(`position ${position}\ngo ${limit}`, /^bestmove/);
    const best = lines.findLast((line) => line.includes(' score ') && !/multipv (?!1 )/.test(line));
    const [, unit, text = '0'] = /score (cp|mate) (-?\d+)/.exec(best ?? '') ?? [];
    const value = Number(text);
    const mate = value > 0 ? MATE - (2 * value - 1) : -MATE - 2 * value;
    return { move: lines.at(-1)!.split(' ')[1], score: unit === 'mate' ? mate : value };
  }

  /** Returns the exit status. */
  async quit(): Promise<number> {
    if (this.#engine.exitCode === null) this.#engine.stdin.end('quit\n');
    return (await this.#exited)[0];
  }
}
