import { expect, it } from 'vitest';
import { parlour, scratchFolder } from '../helpers/command.ts';
import { examples } from '../helpers/docs.ts';

const { folder } = scratchFolder();

it.each(examples('console'))(
  'the commands in %s print the lines that it shows',
  async (_, text) => {
    for (const step of text.split(/^\$ /m).slice(1)) {
      const [command, ...lines] = step.trim().split('\n');
      const [, input, args] = /^(?:echo (.*) \| )?parlour (.*)$/.exec(command);
      const { status, stdout } = await parlour(args.split(' '), { input, cwd: folder });
      expect([status, lines.filter((line) => !stdout.includes(line))]).toEqual([0, []]);
    }
  },
);
