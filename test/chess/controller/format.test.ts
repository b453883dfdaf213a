import { describe, expect, it } from 'vitest';
import {
  comment,
  deleteLine,
  promoteLine,
  toggleMark,
} from '../../../src/chess/controller/edits.ts';
import {
  CHESS_FORMAT,
  copyToShare,
  movesToSend,
  prepareToSend,
  receiveLink,
} from '../../../src/chess/controller/format.ts';
import { back, flip, toEnd } from '../../../src/chess/controller/navigation.ts';
import { acceptDraw, claimOrOfferDraw, resign } from '../../../src/chess/controller/play.ts';
import { ownSide } from '../../../src/chess/controller/state.ts';
import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { readGame } from '../../../src/shared/storage/game-format.ts';
import { readFragment } from '../../../src/shared/storage/links.ts';
import { COMPUTER, drive, imported, start } from '../../helpers/chess-controller.ts';

const { read, playOn, status, view } = CHESS_FORMAT;
const write = (state) => ({ ...CHESS_FORMAT.write(state), ...view(state) });
const ANNOTATED = `[White "Åsa"][Result "1-0"] {Before.} 1. e4 $1 {[%clk 0:05:00] [%eval 0.2] Best.}
  1... e5 ({Or} 1... c5 {[%cal Gg1f3]} (1... e6) 2. Nf3) 2. Nf3 1-0`;

const copied = ({ state }) => read(copyToShare(state));

/** Sends a move to somebody who may have the game already. */
function send(sender, recipient?) {
  const linked = read(movesToSend(sender.act(prepareToSend).state));
  const state = recipient ? playOn(read(write(recipient.state)), linked) : linked;
  receiveLink(state);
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
    const chess = drive(readGame(CHESS_FORMAT, readFragment(fragment), 1));
    expect([chess.moves(), chess.state.game.outcome?.reason ?? null]).toEqual([moves, reason]);
  });

  it('of a resignation against a bare king opens as the draw that the Laws make it', () => {
    const fields = { fen: '7k/8/8/8/8/8/8/KQ6 w - - 0 1', moves: '', end: 'white-resigned' };
    expect(drive(readGame(CHESS_FORMAT, fields, 1)).message()).toBe(
      'White resigns, but Black cannot mate. Draw.',
    );
  });
});

describe('Copy link', () => {
  it('carries all the notes', () => {
    const chess = imported(ANNOTATED);
    expect(copied(chess).game.pgn()).toBe(chess.state.game.pgn());
  });

  it('leaves out the computer and the running clock', () => {
    const chess = start({ computer: COMPUTER, timeControl: { base: 60, increment: 0 } });
    expect(copied(chess.type('e2e4')).setup).toEqual({ computer: null, timeControl: null });
  });
});

describe('a game by link', () => {
  it('gives its receiver a side, so that it is the sender who resigns', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5');
    expect([ownSide(white.state), ownSide(black.state)]).toEqual(['white', 'black']);
    expect([white.state.flipped, black.state.flipped]).toEqual([false, true]);
    black.act(resign, ownSide(black.state));
    expect(send(black, white).message()).toContain('Black resigns. White wins.');
  });

  it('keeps moves that are tried for the other side as a variation, and never sends them', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5 Nf3');
    expect([black.moves(), black.remark()]).toEqual([
      'e4 e5 (e5 Nf3)',
      'White’s move comes by link, so this is only a variation.',
    ]);
    expect(black.act(promoteLine).message()).toContain('a move for your opponent');
    expect(black.act(toEnd).act(deleteLine).moves()).toBe('e4 e5 (e5 Nf3)');
    expect(send(black, white).moves()).toBe('e4 e5');
  });

  it('makes its sender wait for a first move that is the other side’s', () => {
    const black = start();
    expect(ownSide(send(black).state)).toBe('white');
    expect([black.type('e2e4').message(), black.moves()]).toEqual([
      'White’s move comes by link, so wait for it.',
      '',
    ]);
  });

  it('runs no clock, also when it was saved with one', () => {
    const white = start({ timeControl: { base: 60, increment: 0 } }).type('e2e4');
    send(white);
    const released = drive(read({ moves: 'e4', clock: '60', seat: 'white' }));
    for (const { state } of [white, released]) {
      expect(state).toMatchObject({ setup: { timeControl: { base: 60 } }, clock: { since: null } });
    }
  });

  it('takes a draw along as an offer, which only the other player can accept', () => {
    const white = start().type('e2e4');
    const black = send(white).type('e7e5').act(claimOrOfferDraw).act(acceptDraw);
    expect([black.state.game.result, black.remark()]).toEqual([
      '*',
      'Your offer of a draw goes with Send move.',
    ]);
    const asked = send(black, white);
    expect(asked.remark()).toBe('Black offers a draw.');
    expect(send(asked.act(acceptDraw), black).message()).toContain('Draw by agreement.');
  });

  it('sends no notes, and takes none away', () => {
    const white = start().type('e2e4').act(comment, 'Mine.');
    const black = send(white).type('e7e5').act(comment, 'A trap.').act(toggleMark, 1);
    white.act(back).type('d2d4');
    expect([black.moves(), send(black, white).moves()]).toEqual([
      'e4 e5 $1 {A trap.}',
      'e4 {Mine.} (d4) e5',
    ]);
  });

  it('takes a released link that only adds moves, but not one that brings other notes', () => {
    const after = (moves) => playOn(read({ moves: 'e4 {Mine.}' }), read({ moves }));
    expect(drive(after('e4 {Mine.} e5')).moves()).toBe('e4 {Mine.} e5');
    expect(after('e4 {Yours.} e5')).toBeNull();
  });

  it('may not move for the computer', () => {
    const mine = start({ computer: COMPUTER }).type('e2e4');
    expect(playOn(mine.state, copied(mine))).toBe(mine.state);
    expect(playOn(mine.state, read({ moves: 'e4 f6' }))).toBeNull();
  });
});
