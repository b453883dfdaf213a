import { describe, expect, it } from 'vitest';
import { canRedo, comment, redo, toggleMark, undo } from '../../../src/chess/controller/edits.ts';
import { CHESS_FORMAT } from '../../../src/chess/controller/format.ts';
import { back, setStudying, toEnd } from '../../../src/chess/controller/navigation.ts';
import { resign } from '../../../src/chess/controller/play.ts';
import { importedState } from '../../../src/chess/controller/state.ts';
import { readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { COMPUTER, drive, start } from '../../helpers/chess-controller.ts';

const { read, write } = CHESS_FORMAT;
const onPage = (state) => drive({ ...state, keepsRecord: true });
const importing = (pgn) => onPage(importedState(readPgn(pgn)[0]));
const reloaded = ({ state }) => onPage(read(write(state)));

describe('Redo', () => {
  it('brings back moves, edits and endings in their order, and they can be undone again', () => {
    const chess = start().type('e2e4').act(toggleMark, 1).act(back).type('d2d4');
    chess.act(toEnd).type('e7e5').act(resign, 'white');
    const pgns = (action) =>
      Array.from({ length: 5 }, () => [chess.state.game.pgn(), chess.act(action)][0]);
    chess.act(undo).act(redo);
    const undone = pgns(undo);
    expect([chess.moves(), new Set(undone).size]).toEqual(['', 5]);
    expect(pgns(redo).slice(1)).toEqual(undone.slice(1).toReversed());
    expect(pgns(undo)).toEqual(undone);
  });

  it('has the computer’s own reply again, and lapses with a new move', () => {
    const chess = start({ computer: COMPUTER }).type('e2e4').reply('c5').act(undo).act(redo);
    expect([chess.moves(), chess.engine.jobs]).toEqual(['e4 c5', []]);
    expect(canRedo(chess.act(undo).type('d2d4').state)).toBe(false);
  });
});

describe('on the page', () => {
  it.each([
    ['was imported', () => reloaded(importing('1. e4 e5 *'))],
    ['was imported', () => onPage(read({ moves: 'e4 e5', tags: '{"Result":"1-0"}' }))],
    ['has notes', () => reloaded(start().type('e2e4 e7e5').act(comment, 'Mine.'))],
  ])('Undo leaves a move that %s (%#)', (reason, open) => {
    const chess = open().act(undo);
    expect([chess.state.game.end.san, chess.message()]).toEqual([
      'e5',
      expect.stringContaining(reason),
    ]);
  });

  it('Undo takes back a move that has only its time', () => {
    const chess = start({ timeControl: { base: 60, increment: 0 } }).type('e2e4');
    expect(reloaded(chess).act(undo).moves()).toBe('');
  });

  it('moves after the end share one variation, and the result stays', () => {
    const chess = importing('1. e4 e5 1-0').type('Nf3').act(toEnd).type('Nc3');
    expect([reloaded(chess).moves(), chess.state.game.result]).toEqual([
      'e4 e5 (e5 Nf3 (Nc3))',
      '1-0',
    ]);
    expect(reloaded(importing('[Result "0-1"] 0-1').type('e2e4')).act(undo).state.game.result).toBe(
      '0-1',
    );
  });

  it('a game that was resigned here can be tried further only in study', () => {
    const chess = onPage(start().state).type('e2e4').act(resign, 'black').type('e7e5');
    expect(chess.message()).toContain('The game is over.');
    chess.act(setStudying, true).type('e7e5');
    expect([chess.moves(), reloaded(chess).state.game.result]).toEqual(['e4 (e4 e5)', '1-0']);
  });
});
