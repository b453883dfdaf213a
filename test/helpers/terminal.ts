import { vi } from 'vitest';
import { obey, parseOptions, question } from '../../src/chess/terminal/play.ts';
import { Session } from '../../src/chess/terminal/session.ts';

/**
 * Starts the terminal's chess game in this process. `type` takes lines parted by commas, and returns
 * what they printed, with the next question.
 */
export async function terminal(args = [], { interactive = false } = {}) {
  const session = new Session(parseOptions(args), interactive);
  const printedBy = async (action) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    try {
      await action();
      return [...log.mock.calls.flat(), question(session.state)].join('\n');
    } finally {
      log.mockRestore();
    }
  };
  return {
    opening: await printedBy(() => session.begin()),
    type: (lines) =>
      printedBy(async () => {
        for (const line of lines.split(',')) await obey(session, line);
      }),
    game: () => session.state.game,
    setup: () => session.state.setup,
  };
}
