import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Talks to a UCI engine as a chess program would. Without arguments, to ours. */
export class UciClient {
  constructor(program = process.execPath, args = ['src/terminal/launch.js', 'uci']) {
    this.engine = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.exited = once(this.engine, 'exit');
    this.lines = createInterface({ input: this.engine.stdout })[Symbol.asyncIterator]();
  }

  send(text) {
    this.engine.stdin.write(`${text}\n`);
  }

  /** Sends the text, and returns the lines that come back, up to the first that matches. */
  async ask(text, last) {
    const lines = [];
    this.send(text);
    while (!last.test(lines.at(-1) ?? '')) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`The engine ended without answering "${text}".`);
      lines.push(value);
    }
    return lines;
  }

  /** Returns the exit status. */
  async quit() {
    if (this.engine.exitCode === null) this.engine.stdin.end('quit\n');
    return (await this.exited)[0];
  }
}
