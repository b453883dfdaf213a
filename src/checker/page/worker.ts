// Runs the checker away from the page's thread, so that the page stays alive and can end it.

import { messageOf } from '../../rules/words.ts';
import { checkHandIn } from '../check.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { unzip } from '../intake/zip.ts';
import type { Sandbox } from '../sandbox.ts';
import { validator } from '../validator/validator.ts';
import { assignmentOf, type Job, type Selection } from './job.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { stageFor } from './sandbox/stage.ts';
import { summarise } from './summary.ts';

const send = (message: FromWorker): void => postMessage(message);
const receive = (): Promise<ToWorker> =>
  new Promise((resolve) =>
    addEventListener('message', ({ data }) => resolve(data), { once: true }),
  );

const sandbox: Sandbox = {
  async visit(visit) {
    send({ stage: stageFor(visit) });
    const answer = await receive();
    if ('outcome' in answer) return answer.outcome;
    throw new Error('failure' in answer ? answer.failure : 'the page did not answer.');
  },
};

function sourceOf({ files, isFolder }: Selection): Source {
  const entries = files.map(([name, file]): Entry => ({
    name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer().catch(gone)),
  }));
  return entries.length === 1 && !isFolder ? entries[0] : entries;
}

/** A browser lets a page read a file only as it was when it was chosen. */
function gone(): never {
  throw new Error('a file has changed or moved since it was chosen. Choose it again.');
}

async function run({ selection, choice }: Job): Promise<void> {
  try {
    const tools = { unzip, validator, sandbox };
    const checked = await checkHandIn(
      selection.name ?? '',
      sourceOf(selection),
      assignmentOf(choice),
      tools,
    );
    send({ summary: summarise(checked) });
  } catch (error) {
    send({ failure: messageOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('job' in data) void run(data.job);
});
