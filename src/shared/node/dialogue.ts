import { createInterface } from 'node:readline';
import { say } from './output.ts';

/** Asks again and again, and yields each line typed. Ends at Ctrl-C or at the end of the input. */
export async function* answers(question: () => string): AsyncGenerator<string, void> {
  const { stdin: input, stdout: output } = process;
  const terminal = Boolean(input.isTTY && output.isTTY);
  const reader = createInterface({ input, output, terminal, escapeCodeTimeout: 50 });
  let open = true;
  const close = (): void => reader.close();
  const ask = (): void => {
    reader.setPrompt(question());
    if (open) reader.prompt();
    else output.write(question());
  };
  // Escape is an empty answer, which cancels a selection.
  const onKey = (_: unknown, key?: { name?: string }): void => {
    if (key?.name !== 'escape') return;
    reader.write(null, { ctrl: true, name: 'e' });
    reader.write(null, { ctrl: true, name: 'u' });
    reader.write(null, { name: 'return' });
  };
  reader.on('SIGINT', close).on('close', () => (open = false));
  process.on('SIGINT', close);
  input.on('keypress', onKey);

  try {
    ask();
    for await (const line of reader) {
      // Nobody echoes what comes through a pipe, and the transcript should read the same.
      if (!input.isTTY) say(line);
      yield line.trim();
      ask();
    }
    console.log();
  } finally {
    close();
    process.off('SIGINT', close);
    input.off('keypress', onKey).destroy();
  }
}
