import { describe, expect, it } from 'vitest';
import { askForHint, canHint } from '../../../src/chess/controller/computer.ts';
import { canUndo, comment, playOnFromHere, undo } from '../../../src/chess/controller/edits.ts';
import { back, toEnd, toStart } from '../../../src/chess/controller/navigation.ts';
import {
  acceptDraw,
  cancel,
  claimOrOfferDraw,
  click,
  playOn,
  resign,
  targets,
} from '../../../src/chess/controller/play.ts';
import {
  computerIn,
  newGame,
  parseTimeControl,
  playerName,
  playerRating,
  rematch,
} from '../../../src/chess/controller/setup.ts';
import { ownSide } from '../../../src/chess/controller/state.ts';
import { parseSquare, squareName } from '../../../src/rules/chess/board.ts';
import { COMPUTER, imported, start } from '../../helpers/chess-controller.ts';

const againstComputer = (fen?) => start({ computer: COMPUTER, fen });

describe('a new game', () => {
  const setup = { computer: COMPUTER, timeControl: { base: 300, increment: 3 } };

  it('writes its date, players and clock into the tags, and can be read from them', () => {
    const { tags } = newGame(setup, { white: ' Åsa ' }).game;
    expect(tags).toEqual({
      Date: expect.stringMatching(/^\d{4}\.\d\d\.\d\d$/),
      White: 'Åsa',
      Black: expect.stringMatching(/^Computer/),
      BlackType: 'program',
      BlackElo: '1200',
      TimeControl: '300+3',
    });
    expect([computerIn(tags), computerIn({ ...tags, Black: 'Deep Blue' })]).toEqual([
      COMPUTER,
      null,
    ]);
  });

  it('names and rates each player', () => {
    const state = newGame(setup);
    const playerOn = (side) => [playerName(state, side), playerRating(state, side)];
    delete state.game.tags.BlackElo;
    expect(['white', 'black'].map(playerOn)).toEqual([
      ['You', ''],
      ['Level 3', '1200'],
    ]);
  });

  it('shows a plus after the top rating, but keeps the tag a number', () => {
    const state = newGame({ ...setup, computer: { side: 'black', rating: 2700 } });
    expect([playerRating(state, 'black'), state.game.tags.BlackElo]).toEqual(['2700+', '2700']);
  });

  it('changes colours for a rematch', () => {
    const { game, setup: next, flipped } = rematch(newGame(setup, { white: 'Åsa' }));
    expect([game.tags.Black, game.tags.WhiteElo, game.tags.BlackElo]).toEqual([
      'Åsa',
      '1200',
      undefined,
    ]);
    expect([next.computer.side, next.timeControl, flipped]).toEqual([
      'white',
      setup.timeControl,
      true,
    ]);
  });

  it.each(['', '0+2', '5 min', '90000'])('refuses the clock %j', (text) => {
    expect(() => parseTimeControl(text)).toThrow('A clock is written in seconds');
  });
});

describe('two players', () => {
  it('may resign whoever is to move, since the game does not guess who it is', () => {
    const chess = start().type('e2e4 e7e5 Qh5 Nc6 Qxe5');
    expect(ownSide(chess.state)).toBeNull();
    expect(chess.act(resign, 'white').message()).toContain('White resigns. Black wins.');
    expect(chess.act(resign, 'black').state.game.result).toBe('0-1');
  });

  it.each([
    ['O-O', 'White: castles kingside. Turn 1: Black to move.'],
    ['O-O-O', 'White: castles queenside. Turn 1: Black to move.'],
    ['Ra8', 'White: rook a1 to a8. Checkmate! White wins.'],
  ])('hear what %s has done', (move, words) => {
    expect(start({ fen: '6k1/5ppp/8/8/8/8/8/R3K2R w KQ' }).type(move).message()).toBe(words);
  });

  it('draw when one resigns against a bare king', () => {
    expect(start({ fen: '7k/8/8/8/8/8/8/KQ6 w' }).act(resign, 'white').message()).toBe(
      'White resigns, but Black cannot mate. Draw.',
    );
  });

  it('offer a draw, which is accepted, declined, or answered by a move', () => {
    const offered = () => start().type('e2e4').act(claimOrOfferDraw);
    expect([offered().remark(), offered().state.game.result]).toEqual([
      'White offers a draw.',
      '*',
    ]);
    expect(offered().act(acceptDraw).message()).toContain('Draw by agreement.');
    expect(offered().act(playOn).act(acceptDraw).state.game.result).toBe('*');
    expect(offered().type('e7e5').act(acceptDraw).state.game.result).toBe('*');
  });

  it('claim a draw at the third repetition', () => {
    const chess = start().type('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
    expect(chess.message()).toContain('A draw can be claimed (threefold repetition).');
    expect(chess.act(claimOrOfferDraw).message()).toContain('Draw by threefold repetition.');
  });
});

describe('undo', () => {
  it('takes back an ending, and then the moves', () => {
    const chess = start().type('e2e4').act(resign, 'black').act(undo);
    expect([chess.moves(), chess.state.game.result]).toEqual(['e4', '*']);
    expect(chess.act(undo).moves()).toBe('');
    expect(chess.act(undo).message()).toBe('There is nothing to undo.');
  });

  it('changes nothing while an earlier move is viewed', () => {
    const chess = imported('1. e4 e5 2. Nf3 1-0').act(back).act(undo);
    expect([canUndo(chess.state), chess.moves(), chess.state.game.result]).toEqual([
      false,
      'e4 e5 Nf3',
      '1-0',
    ]);
    expect(chess.message()).toMatch(/^This is an earlier position/);
  });

  it('does not take variations with it, and says when a comment goes', () => {
    const chess = imported('1. e4 e5 (1... c5) *').act(undo);
    expect([chess.moves(), chess.message()]).toEqual([
      'e4 e5 (c5)',
      expect.stringContaining('has variations'),
    ]);
    expect(imported('1. e4 {Best.} *').act(undo).remark()).toBe('Taken back, with its comment.');
  });

  it('gives an imported game its result back', () => {
    const chess = imported('1. e4 e5 1-0').type('Nf3');
    expect([chess.remark(), chess.state.game.result]).toEqual([
      'The game goes on, so its result 1-0 is removed.',
      '*',
    ]);
    expect(chess.act(undo).message()).toContain('The game ended 1-0.');
  });
});

describe('the computer', () => {
  it('is asked at its rating, and answers', async () => {
    const chess = againstComputer().type('e2e4');
    expect([chess.message(), chess.engine.jobs[0].request]).toEqual([
      'White: pawn e2 to e4. Turn 1: Black to move. Thinking…',
      { fen: chess.state.game.startFen, moves: chess.state.game.line, rating: 1200 },
    ]);
    const settled = chess.controller.settled().then(chess.moves);
    await Promise.resolve();
    chess.reply('c5');
    expect(await settled).toBe('e4 c5');
  });

  it('goes back to the player’s turn on undo, and stops thinking', () => {
    const chess = againstComputer().type('e2e4').reply('c5').type('Nf3').act(undo);
    expect([chess.moves(), chess.engine.jobs]).toEqual(['e4 c5', []]);
    expect(chess.act(undo).moves()).toBe('');
  });

  it('stops thinking when another game is opened', () => {
    const { controller, engine } = againstComputer().type('e2e4');
    controller.open(newGame());
    expect(engine.jobs).toEqual([]);
  });

  it('says that an earlier position is one, and still replies in the game', () => {
    const chess = againstComputer().type('e2e4').act(back).reply('e5');
    expect([chess.message(), chess.remark(), chess.moves()]).toEqual([
      'Earlier position. Turn 1: White to move.',
      'The computer has played 1... e5.',
      'e4 e5',
    ]);
    expect(chess.act(toEnd).message()).toBe('Black: pawn e7 to e5. Turn 2: White to move.');
  });

  it('does not move in a variation', () => {
    const chess = againstComputer().type('e2e4').reply('e5').act(toStart).type('d2d4');
    expect([chess.moves(), chess.engine.jobs]).toEqual(['e4 (d4) e5', []]);
  });

  it('waits when the player’s move allows a claim', () => {
    const repeated = () => {
      const chess = againstComputer().type('e2e4');
      for (const _ of [1, 2]) chess.reply('Nf6').type('Nf3').reply('Ng8').type('Ng1');
      return chess;
    };
    expect(repeated().engine.jobs).toEqual([]);
    expect(repeated().act(claimOrOfferDraw).message()).toContain('Draw by threefold repetition.');
    expect(repeated().act(playOn).reply('e5').message()).toContain('White to move');
  });

  it('waits for a claim of fifty moves only once', () => {
    const chess = againstComputer('7k/8/8/8/8/8/8/KR6 w - - 99 80').type('Rb2');
    expect(chess.state.mayClaim).toBe(true);
    expect(chess.act(playOn).reply('Kg8').type('Rb3').engine.jobs).toHaveLength(1);
  });

  it.each([
    [true, '1/2-1/2', ''],
    [false, '*', 'The computer declines the draw.'],
  ])('answers %s to an offer of a draw', (accepted, result, remark) => {
    const chess = againstComputer().type('e2e4').reply('e5').act(claimOrOfferDraw).act(acceptDraw);
    expect(chess.state.game.result).toBe('*');
    const { request, onResult } = chess.engine.finish('draw');
    onResult(accepted);
    expect([request.side, chess.state.game.result, chess.remark()]).toEqual([
      'black',
      result,
      remark,
    ]);
  });

  it('says that it has failed, and tries again at the next action', () => {
    const chess = againstComputer().type('e2e4');
    chess.engine.finish('move').onError('No engine.');
    expect([chess.remark(), chess.engine.jobs]).toEqual(['No engine.', []]);
    expect(chess.message()).not.toContain('Thinking');
    expect(chess.act(cancel).reply('e5').moves()).toBe('e4 e5');
  });
});

describe('a move that is entered while the computer thinks', () => {
  it.each(['Nf3', 'g1f3', 'g1 f3'])('is played when it can be: %s', (entries) => {
    const chess = againstComputer().type(`e2e4 ${entries}`).reply('e5');
    expect([chess.moves(), chess.remark()]).toEqual([
      'e4 e5 Nf3',
      'The computer has played 1... e5.',
    ]);
  });

  it('may aim at a piece that is not there yet', () => {
    const chess = againstComputer().type('e2e4 e4');
    expect(targets(chess.state).map(squareName)).toEqual(['d5', 'e5', 'f5']);
    expect(chess.type('d5').remark()).toBe('Your next move: e4d5.');
    expect(chess.reply('d5').moves()).toBe('e4 d5 exd5');
  });

  it('may castle only on the side where that right is left', () => {
    const chess = againstComputer('r3k2r/8/8/8/8/8/8/R3K2R b Kkq').type('e1');
    expect(targets(chess.state).map(squareName).toSorted().join(' ')).toBe('d1 d2 e2 f1 f2 g1 h1');
  });

  it('starts only from a piece of the player’s own', () => {
    const targetsFrom = (square) => targets(againstComputer().type(`e2e4 ${square}`).state);
    expect([targetsFrom('g8'), targetsFrom('a5')]).toEqual([[], []]);
  });

  it('may castle', () => {
    const chess = againstComputer('4k3/7p/8/8/8/8/8/4K2R b K').type('e1 h1');
    expect(chess.reply('h6').moves()).toBe('h6 O-O');
  });

  it('is dropped, with the reason, when it cannot be', () => {
    const chess = againstComputer().type('e2e4 e4e5').reply('e5');
    expect([chess.moves(), chess.remark()]).toEqual([
      'e4 e5',
      'e4e5 was not played. The pawn on e4 cannot go to e5. The black pawn on e5 is in the way. A pawn captures only diagonally.',
    ]);
  });

  it('can be cancelled', () => {
    const chess = againstComputer().type('e2e4 Nf3').act(click, parseSquare('a5'));
    expect(chess.reply('e5').moves()).toBe('e4 e5');
  });

  it('can be finished after the reply, unless the piece was taken', () => {
    expect(againstComputer().type('e2e4 g1').reply('e5').type('f3').moves()).toBe('e4 e5 Nf3');
    const chess = againstComputer().type('e2e4').reply('d5').type('a2a3 e4').reply('dxe4');
    expect(targets(chess.state)).toEqual([]);
  });
});

it('keeps a hint beside the message while the piece is picked up, and until a move', () => {
  const chess = start().act(askForHint);
  chess.engine.finish('analyse').onResult([{ moves: ['g1f3'] }]);
  expect(chess.message()).toBe('Turn 1: White to move.');
  expect(chess.type('g1').remark()).toBe('Hint: knight g1 to f3.');
  expect(chess.type('f3').remark()).toBe('');
});

it('offers a hint only when the player can move', () => {
  const games = [start(), againstComputer().type('e2e4'), start().type('f2f3 e7e5 g2g4 Qh4')];
  expect(games.map(({ state }) => canHint(state))).toEqual([true, false, false]);
});

it('keeps a comment on its move when the computer replies in the middle of it', () => {
  const chess = againstComputer().type('e4').act(comment, 'Takes the').reply('e5');
  expect(chess.act(comment, 'Takes the centre').moves()).toBe('e4 {Takes the centre} e5');
  expect(chess.act(toEnd).type('Nf3').reply('Nc6').state.game.node.san).toBe('Nc6');
});

it('has the computer answer a variation once the player plays on from there', () => {
  const chess = againstComputer().type('e4').reply('e5').act(toStart).type('d4');
  expect(chess.engine.jobs).toEqual([]);
  expect(chess.act(playOnFromHere).reply('d5').moves()).toBe('d4 (e4 e5) d5');
});
