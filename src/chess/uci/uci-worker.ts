// The thinking half of `parlour uci`.

import { parentPort, workerData } from 'node:worker_threads';
import { evaluationOf } from '../engine/analysis.ts';
import { createEvaluator } from '../engine/evaluator.ts';
import { chooseMove, strengthOf } from '../engine/levels.ts';
import { MAX_RATING } from '../engine/ratings.ts';
import { Search, finish, type SearchOptions, type SearchResult } from '../engine/search.ts';
import { Chess } from '../../rules/chess/game.ts';
import { toUci } from '../../rules/chess/move.ts';
import { messageOf } from '../../rules/words.ts';
import { printable } from '../../shared/printable.ts';
import { UciOptions } from './options.ts';
import { PONDER_HIT, STOPPED, parseGo, parsePosition, type Order } from './protocol.ts';

const port = parentPort!;
const signals: Int32Array = workerData;
const reply = (line: string): void => port.postMessage(line);
const complain = (problem: string): void => reply(`info string ${printable(problem)}`);

const evaluate = createEvaluator();
const options = new UciOptions();
let search = new Search(evaluate, options.hash);
/** Null after a bad `position`, so that we never answer for a position that was not meant. */
let game: Chess | null = new Chess();

port.on('message', (order: Order) => {
  try {
    obey(order);
  } catch (error) {
    complain(messageOf(error));
  }
});

function obey(order: Order): void {
  const { command, words } = order;
  const { hash } = options;
  if (command === 'isready') reply('readyok');
  if (command === 'setoption') options.set(words);
  if (command === 'ucinewgame' || options.hash !== hash) {
    search = new Search(evaluate, options.hash);
  }
  if (command === 'position') {
    game = null;
    game = parsePosition(words);
  }
  if (command === 'go') go(order);
  if (command === 'quit') port.close();
}

function go(order: Order): void {
  const { words, search: number } = order;
  const interrupted = (): boolean => Atomics.load(signals, STOPPED) >= number;
  const ponders = words.includes('ponder');
  const pondering = (): boolean => ponders && Atomics.load(signals, PONDER_HIT) < number;
  const result = game && think(game, order, { interrupted, pondering });
  // The protocol holds back the answer to `go infinite` and `go ponder`.
  while (!interrupted() && (words.includes('infinite') || pondering())) {
    Atomics.wait(signals, STOPPED, Atomics.load(signals, STOPPED), 50);
  }
  const [move = '0000', expected] = result?.lines[0]?.moves.map(toUci) ?? [];
  reply(`bestmove ${move}${expected && (ponders || options.ponder) ? ` ponder ${expected}` : ''}`);
}

function think({ position }: Chess, { words, sent }: Order, hooks: SearchOptions): SearchResult {
  const { limits, analysing } = parseGo(words, position, Date.now() - sent, complain);
  const { multiPv: lines, overhead } = options;
  const all = { ...limits, ...hooks, lines, overhead, onDepth: report };
  // At full strength, analysis is unbiased and repeatable. In play, openings vary.
  const result =
    analysing && options.rating === MAX_RATING
      ? search.run(position, all)
      : finish(chooseMove(search, position, strengthOf(options.rating), Math.random, all));
  report(result);
  return result;
}

function report({ depth, score, lines, nodes, milliseconds }: SearchResult): void {
  if (lines.length === 0) reply(`info depth 0 score ${scoreText(score)}`);
  const speed = Math.round((nodes * 1000) / Math.max(1, milliseconds));
  const effort = `nodes ${nodes} nps ${speed} time ${milliseconds}`;
  lines.forEach((line, index) => {
    const place = options.multiPv > 1 ? ` multipv ${index + 1}` : '';
    const moves = line.moves.map(toUci).join(' ');
    reply(`info depth ${depth}${place} score ${scoreText(line.score)} ${effort} pv ${moves}`);
  });
}

function scoreText(value: number): string {
  const { score, mate } = evaluationOf(value);
  return score === undefined ? `mate ${mate}` : `cp ${score}`;
}
