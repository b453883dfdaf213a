import type * as LibraryEngine from '../../../src/library/chess-engine.ts';
import type * as Library from '../../../src/library/chess.ts';
import { seededGame } from '../../match/players.ts';
import { builtModule } from '../built-module.ts';
import { faultIn } from '../claims.ts';
import { shareCell, table, target } from '../report.ts';

const GAMES = 200;
const KINDS = {
  'A piece left': /leaves/,
  'A piece missed': /taken/,
  'A bad trade': /trades/,
  'A fork': /fork/,
  'A pin': /pin/,
  'A piece won a few moves later': /later/,
  'A promotion': /become|new/,
  'Mate or stalemate': /mate/,
};

export async function run(): Promise<void> {
  const { Chess, readPgn } = await builtModule<typeof Library>('chess');
  const { review } = await builtModule<typeof LibraryEngine>('chess-engine');
  const blunders: string[] = [];
  let [named, untrue] = [0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = seededGame([1 + (seed % 4), 1 + ((seed >> 2) % 4)], 1000 + seed);
    const board = new Chess();
    for (const move of await review(readPgn(game.pgn())[0])) {
      const { verdict, explanation, san } = move;
      const fault = explanation && faultIn(explanation, board.fen(), move);
      if (fault) console.error(`${board.fen()}, ${san}: "${explanation}" is false: ${fault}.`);
      if (fault) untrue++;
      if (explanation && !explanation.endsWith('worse.')) named++;
      if (verdict === 'blunder') blunders.push(explanation!);
      board.play(san);
    }
  }
  const explained = blunders.filter((sentence) => !sentence.endsWith('worse.')).length;
  table([
    [`In ${GAMES} games between levels 1 to 4`, 'Count'],
    ['Blunders with a named reason', shareCell(explained, blunders.length)],
    ...Object.entries(KINDS).map(([kind, pattern]) => [
      kind,
      blunders.filter((sentence) => pattern.test(sentence)).length,
    ]),
    ['False reasons, on all marked moves', shareCell(untrue, named)],
  ]);
  target('80% of blunders get a named reason', explained >= 0.8 * blunders.length);
  target('chess.js finds no reason false', untrue === 0);
}
