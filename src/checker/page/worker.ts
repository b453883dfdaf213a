// Runs the checker away from the page's thread, so that the page stays alive and can end it.

import { messageOf } from '../../rules/words.ts';
import type { Assignment } from '../assignment.ts';
import { BUILT_IN, readAssignment } from '../built-in.ts';
import { checkHandIn, prepare } from '../check.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { zip } from '../intake/zip.ts';
import { AssignmentFault } from '../judge.ts';
import type { Outcome, Sandbox } from '../sandbox.ts';
import { withTests } from '../tests/judge.ts';
import { validate } from '../validator/validator.ts';
import type { AssignmentChoice, Job, JobResult, Selection } from './controller.ts';
import { filesToPack } from './packing.ts';
import { framePageFor, type FramePage } from './sandbox/frame-page.ts';
import { summarise } from './summary.ts';

/** Only the page can make a frame. In WebKit, on file://, only the page can read a file. */
export type Request = { play: FramePage } | { read: number };
export type Reply = { value: Outcome | Uint8Array } | { failure: string };
export type FromWorker = Request | { result: JobResult } | { failure: string };

const send = (message: FromWorker): void => postMessage(message);

async function ask<Value>(request: Request): Promise<Value> {
  send(request);
  const reply = await new Promise<Reply>((resolve) =>
    addEventListener('message', ({ data }) => resolve(data), { once: true }),
  );
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value as Value;
}

const sandbox: Sandbox = { visit: async (visit) => ask({ play: framePageFor(visit) }) };

function assignmentOf(choice: AssignmentChoice): Assignment {
  const given = typeof choice === 'string' ? BUILT_IN[choice] : choice;
  if (!('text' in given)) return given;
  const assignment = readAssignment(given.text);
  return assignment.tests ? withTests(assignment, given.text, given.tests!) : assignment;
}

function sourceOf({ files, isFolder }: Selection): Source {
  const entries = files.map(([name, { size }], index): Entry => ({
    name,
    size,
    read: () => ask({ read: index }),
  }));
  return entries.length === 1 && !isFolder ? entries[0] : entries;
}

async function run({ selection, choice }: Job): Promise<JobResult> {
  const assignment = assignmentOf(choice);
  await prepare(assignment, sandbox);
  if (!selection) return {};
  const { name, isFolder } = selection;
  const source = sourceOf(selection);
  const tools = { validate, sandbox };
  const { result, files, work } = await checkHandIn(name ?? '', source, assignment, tools);
  const summary = summarise(result);
  const isLoose = isFolder || name === undefined || files.has(name);
  if (!isLoose || !work) return { summary };
  const packed = filesToPack(files, work, assignment);
  const leftOut = [...files.keys()].filter((path) => !packed.has(path));
  return {
    summary: { ...summary, zip: { bytes: await zip(packed), packed: [...packed.keys()], leftOut } },
  };
}

addEventListener('message', ({ data }: MessageEvent<Job | Reply>) => {
  if (!('choice' in data)) return;
  run(data)
    .then((result) => send({ result }))
    .catch((error) => {
      if (error instanceof AssignmentFault) send({ result: { assignmentFault: error.message } });
      else send({ failure: messageOf(error) });
    });
});
