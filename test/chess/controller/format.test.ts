import { describe, expect, it } from 'vitest';
import { acceptDraw, claimOrOfferDraw, resign } from '../../../src/chess/controller/endings.ts';
import { CHESS_FORMAT } from '../../../src/chess/controller/format.ts';
import { receiveLink } from '../../../src/chess/controller/copies.ts';
import { back, flip } from '../../../src/chess/controller/navigation.ts';
import { ownSide } from '../../../src/chess/controller/state.ts';
import { comment } from '../../../src/chess/controller/study.ts';
import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { readGame } from '../../../src/shared/storage/game-format.ts';
import { fromFragment, toFragment } from '../../../src/shared/storage/links.ts';
import { COMPUTER, drive, imported, start } from '../../helpers/chess-controller.ts';

const { read, write, extend, status } = CHESS_FORMAT;
const ANNOTATED = `[White "Åsa"][Result "1-0"] {Before.} 1. e4 $1 {[%clk 0:05:00] [%eval 0.2] Best.}
  1... e5 ({Or} 1... c5 {[%cal Gg1f3]} (1... e6) 2. Nf3) 2. Nf3 1-0`;

const linked = ({ state }) =>
  fromFragment(CHESS_FORMAT, toFragment(CHESS_FORMAT, state, 'id').fragment).game;

/** Sends a link to somebody who may have the game already. */
function send(sender, recipient?) {
  const state = recipient ? extend(read(write(recipient.state)), linked(sender)) : linked(sender);
  if (!recipient) receiveLink(state);
  return drive(state);
}

describe('a saved game', () => {
  it('keeps comments, variations, marks and commands, also when it is played on', () => {
    const chess = imported(ANNOTATED);
    expect(read(write(chess.state)).game.pgn()).toBe(chess.state.game.pgn());
    chess.type('Nc6').act(comment, 'A brace } and a "quote".');
    const reloaded = drive(read(write(chess.state)));
    expect(reloaded.moves()).toBe(chess.moves());
    expect(reloaded.moves()).toMatch(/\$1 \{\[%clk.*\{Or\} c5 \{\[%cal.*\(e6\).*A brace/);
  });

  it('keeps its set-up, its offer and the way that the board faces', () => {
    const timeControl = { base: 180, increment: 2 };
    const chess = start({ computer: COMPUTER, timeControl }).act(flip).act(claimOrOfferDraw);
    expect(read(write(chess.state))).toMatchObject({
      setup: { computer: COMPUTER, timeControl },
      flipped: true,
      drawOffer: 'white',
    });
  });

  it('is empty, in play or over', () => {
    const games = [
      start({ computer: COMPUTER, names: { white: 'Åsa' } }),
      start().act(comment, 'Plans.'),
      start({ fen: '7k/8/8/8/8/8/8/KQ6 w' }),
      start().type('e2e4'),
      start().act(resign, 'white'),
      imported(ANNOTATED).act(back),
    ];
    expect(games.map(({ state }) => status(state)).join(' ')).toBe(
      'empty playing playing playing over over',
    );
  });

  it.each([
    [{}, 'It holds no moves.'],
    [{ moves: 'e4 e4' }, 'illegal'],
    [{ moves: '', tags: '{"White":1}' }, 'Its tags are damaged.'],
    [{ moves: '', tags: '{"Two words":"a"}' }, 'Its tags are damaged.'],
    [{ moves: '', computer: 'green' }, 'A side is white or black, not "green".'],
    [{ moves: '', computer: 'black' }, 'is not a rating'],
    [{ moves: '', clock: 'soon' }, 'A clock is written in seconds'],
  ])('is refused, with the cause, as %j', (fields, cause) => {
    expect(() => read(fields)).toThrow(cause);
  });

  it('is refused in version 1 too, if it holds no moves', () => {
    expect(() => readGame(CHESS_FORMAT, { level: '3' }, 1)).toThrow('It holds no moves.');
  });

  it('stays at one board when its own link is opened', () => {
    const chess = start().type('e2e4');
    expect(send(chess, chess).state).toMatchObject({ linkSide: null, flipped: false });
  });

  it('opens without a review that is damaged', () => {
    expect(read({ moves: 'e4', review: 'e4,50' })).toMatchObject({ review: [] });
  });
});

describe('version 1', () => {
  it('of a saved game opens whole, with its opponent', () => {
    const fields = {
      fen: '4k3/P6p/8/8/8/8/8/4K3 w - - 0 1',
      moves: 'e1e2.0000.a7a8q.e8e7',
      end: 'black-resigned',
      tags: '{"White":"Åsa","Result":"*"}',
      level: '3',
      side: 'black',
    };
    const chess = drive(readGame(CHESS_FORMAT, fields, 1));
    expect([chess.moves(), chess.state.game.result]).toEqual(['Ke2 -- a8=Q+ Ke7', '1-0']);
    expect(chess.state).toMatchObject({
      game: { tags: { White: 'Åsa' } },
      setup: { computer: { side: 'white', rating: ratingOfLevel(3) }, timeControl: null },
      flipped: true,
    });
  });

  it.each([
    ['#moves=&v=1', '', null],
    ['#moves=e2e4.e7e5&end=agreed&v=1', 'e4 e5', 'agreement'],
    ['#moves=e2e4&end=white-resigned&v=1', 'e4', 'resignation'],
    [
      `#moves=${'g1f3.g8f6.f3g1.f6g8.'.repeat(2).slice(0, -1)}&end=claimed&v=1`,
      'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8',
      'threefold repetition',
    ],
  ])('of the link %s opens whole', (fragment, moves, reason) => {
    const chess = drive(fromFragment(CHESS_FORMAT, fragment).game);
    expect([chess.moves(), chess.state.game.outcome?.reason ?? null]).toEqual([moves, reason]);
  });

  it('of a resignation against a bare king opens as the draw that the Laws make it', () => {
    const fields = { fen: '7k/8/8/8/8/8/8/KQ6 w - - 0 1', moves: '', end: 'white-resigned' };
    expect(drive(readGame(CHESS_FORMAT, fields, 1)).message()).toBe(
      'White resigns, but Black cannot mate. Draw.',
    );
  });
});

describe('a link', () => {
  it('carries the notes when they fit, and else the moves alone', () => {
    const chess = imported(ANNOTATED);
    expect(linked(chess).game.pgn()).toBe(chess.state.game.pgn());
    expect(toFragment(CHESS_FORMAT, chess.state, 'id').whole).toBe(true);
    chess.act(comment, 'Long. '.repeat(2000));
    expect(toFragment(CHESS_FORMAT, chess.state, 'id').whole).toBe(false);
    expect(drive(linked(chess)).moves()).toBe('e4 e5 Nf3');
  });

  it('leaves out the computer and the running clock', () => {
    const chess = start({ computer: COMPUTER, timeControl: { base: 60, increment: 0 } });
    expect(linked(chess.type('e2e4')).setup).toEqual({ computer: null, timeControl: null });
  });

  it('gives its receiver a side, so that it is the sender who resigns', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5');
    expect([ownSide(white.state), ownSide(black.state)]).toEqual([null, 'black']);
    expect([white.state.flipped, black.state.flipped]).toEqual([false, true]);
    black.act(resign, ownSide(black.state));
    expect(send(black, white).message()).toContain('Black resigns. White wins.');
  });

  it('gives no side to a player who moves for both', () => {
    expect(ownSide(send(start().type('e2e4')).type('e7e5 Nf3').state)).toBeNull();
  });

  it('takes a draw along as an offer, which only the other player can accept', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5').act(claimOrOfferDraw).act(acceptDraw);
    expect([black.state.game.result, black.remark()]).toEqual([
      '*',
      'Your offer of a draw goes with the link.',
    ]);
    const asked = send(black, white);
    expect(asked.remark()).toBe('Black offers a draw.');
    expect(send(asked.act(acceptDraw), black).message()).toContain('Draw by agreement.');
  });

  it('adds its moves and notes to the saved game, and takes none away', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5').act(comment, 'Your move.');
    white.act(comment, 'Mine.').act(back).type('d2d4');
    expect(send(black, white).moves()).toBe('e4 {Mine.} (d4) e5 {Your move.}');
  });

  it('may not move for the computer', () => {
    const mine = start({ computer: COMPUTER }).type('e2e4');
    expect(extend(mine.state, linked(mine))).toBe(mine.state);
    expect(extend(mine.state, linked(send(mine).type('f7f6')))).toBeNull();
  });
});
