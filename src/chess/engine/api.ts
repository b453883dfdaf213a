// The engine as the package offers it: promises, with progress and cancelling.

import { Chess } from '../../rules/chess/game.ts';
import { quoted } from '../../rules/words.ts';
import { explain } from './explain.ts';
import type {
  AnalysisLimits,
  AnalysisLine,
  MoveReview,
  ReviewProgress,
  Task,
  Tasks,
} from './jobs.ts';
import { LocalEngine } from './local-engine.ts';
import { MAX_DEPTH } from './score.ts';

/** The part of an AbortSignal that we need, since the engine is compiled without any host's types. */
interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

interface Controls<Progress> {
  /** Aborting it rejects the promise with its reason. */
  signal?: Signal;
  onProgress?: (progress: Progress) => void;
}

export type AnalyseOptions = AnalysisLimits & Controls<AnalysisLine[]>;
export type ReviewOptions = Controls<ReviewProgress>;
/** A marked move has an explanation, which is one plain sentence. */
export type ExplainedMove = MoveReview & { explanation: string | null };

const USUAL_DEPTH = 12;
const MOST = { lines: 218, depth: MAX_DEPTH, nodes: 2 ** 40, time: 2 ** 40 };

/** The best lines in the current position, the best first. There are none once the game is over. */
export async function analyse(chess: Chess, options: AnalyseOptions = {}): Promise<AnalysisLine[]> {
  checkArguments(chess, options, MOST);
  if (chess.outcome) return [];
  const { lines, nodes, time, depth = (nodes ?? time) ? undefined : USUAL_DEPTH } = options;
  return run(
    'analyse',
    { fen: chess.startFen, moves: chess.line, lines, depth, nodes, time },
    options,
  );
}

/** A review of each half-move of the main line. */
export async function review(chess: Chess, options: ReviewOptions = {}): Promise<ExplainedMove[]> {
  checkArguments(chess, options, {});
  // The caller may go on playing while the engine works.
  const game = chess.copy();
  const nodes = game.mainLine();
  const moves = nodes.map(({ move }) => move);
  const reviews = await run('review', { fen: game.startFen, moves }, options);
  return reviews.map((one, index) => ({
    ...one,
    explanation: one.verdict && explain(game, nodes[index], one).text,
  }));
}

/** Each call has a new engine, so that its answer does not depend on earlier calls. */
function run<Kind extends Task>(
  task: Kind,
  request: Tasks[Kind]['request'],
  { signal, onProgress }: Controls<Tasks[Kind]['progress']>,
): Promise<Tasks[Kind]['result']> {
  let abort = (): void => {};
  return new Promise<Tasks[Kind]['result']>((resolve, reject) => {
    const onError = (message: string): void => reject(new Error(message));
    const job = new LocalEngine().start(task, request, { onProgress, onResult: resolve, onError });
    abort = () => {
      job.cancel();
      reject(signal?.reason);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
  }).finally(() => signal?.removeEventListener('abort', abort));
}

function checkArguments(chess: Chess, options: object, counts: Record<string, number>): void {
  if (!(chess instanceof Chess)) throw new Error(`The game must be a Chess, not ${quoted(chess)}.`);
  if (typeof options !== 'object' || options === null) {
    throw new Error(`The options must be an object, not ${quoted(options)}.`);
  }
  for (const [name, value] of Object.entries(options).filter(([, one]) => one !== undefined)) {
    const refuse = (wanted: string): never => {
      throw new Error(`The option ${name} must be ${wanted}, not ${quoted(value)}.`);
    };
    if (name === 'onProgress') {
      if (typeof value !== 'function') refuse('a function');
    } else if (name === 'signal') {
      if (typeof value?.addEventListener !== 'function') refuse('an AbortSignal');
    } else if (!Object.hasOwn(counts, name)) {
      const known = [...Object.keys(counts), 'signal', 'onProgress'].join(', ');
      throw new Error(`${quoted(name)} is not an option. Use ${known}.`);
    } else if (!Number.isInteger(value) || value < 1 || value > counts[name]) {
      refuse(`a whole number from 1 to ${counts[name]}`);
    }
  }
}
