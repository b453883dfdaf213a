import { SquareSet, attacks, makeSquare, parseSquare as squareOf, charToRole } from 'chessops';
import { describe, expect, it } from 'vitest';
import { LESSONS } from '../../../src/chess/learn/lessons.ts';
import { taskExercise } from '../../../src/chess/learn/tasks.ts';
import { parseSquare } from '../../../src/rules/chess/board.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import { solver } from '../../helpers/learn.ts';

const TASKS = LESSONS.flatMap(({ id, tasks }) => tasks.map((task, i) => [`${id} ${i + 1}`, task]));
const start = (name) => solver(taskExercise(Object.fromEntries(TASKS)[name]));
const isWhite = (letter) => letter < 'a';

/** White's moves on a board such as { d2: 'R' }, by chessops and not by our own rules. */
function movesOn(board) {
  const occupied = Object.keys(board).reduce(
    (set, name) => set.with(squareOf(name)),
    SquareSet.empty(),
  );
  const reach = (from) => {
    const piece = {
      role: charToRole(board[from]),
      color: isWhite(board[from]) ? 'white' : 'black',
    };
    return Array.from(attacks(piece, squareOf(from), occupied), makeSquare);
  };
  const enemies = Object.keys(board).filter((name) => !isWhite(board[name]));
  return Object.entries(board)
    .filter(([, letter]) => isWhite(letter))
    .flatMap(([from, letter]) => {
      let targets = reach(from).filter((to) => (board[to] ? enemies.includes(to) : letter !== 'P'));
      if (letter === 'K') targets = targets.filter((to) => !enemies.flatMap(reach).includes(to));
      const [one, two] = [1, 2].map((steps) => from[0] + (Number(from[1]) + steps));
      if (letter === 'P' && !board[one]) {
        targets.push(one, ...(from[1] === '2' && !board[two] ? [two] : []));
      }
      return targets.flatMap((to) =>
        [...(letter === 'P' && to[1] === '8' ? 'QRBN' : letter)].map((piece) => [from, to, piece]),
      );
    });
}

function fewestMoves({ pieces, stars }) {
  const board = Object.fromEntries(pieces.split(' ').map((word) => [word.slice(1), word[0]]));
  let level = [
    [board, stars?.split(' ') ?? Object.keys(board).filter((name) => !isWhite(board[name]))],
  ];
  let moves = 0;
  for (; level.every(([, left]) => left.length > 0) && moves < 9; moves++) {
    const next = level.flatMap(([before, left]) =>
      movesOn(before).map(([from, to, piece]) => {
        const { [from]: _, ...rest } = before;
        return [{ ...rest, [to]: piece }, left.filter((star) => star !== to)];
      }),
    );
    level = [
      ...new Map(
        next.map((one) => [`${Object.entries(one[0]).toSorted()} ${one[1]}`, one]),
      ).values(),
    ];
  }
  return moves;
}

describe('the lessons', () => {
  it('keep their places, by which progress is stored, and have three to five tasks each', () => {
    expect(LESSONS.map(({ id, tasks }) => `${id} ${tasks.length}`).join(', ')).toBe(
      'rook 4, bishop 4, queen 3, king 3, knight 4, pawn 4, capturing 4, check 5, checkmate 5, ' +
        'castling 4, en-passant 4, promotion 4, stalemate 3',
    );
  });

  it.each(TASKS.filter(([, task]) => task.pieces))(
    'state the fewest moves of %s, and hint the way',
    (name, task) => {
      const { controller, state, play } = start(name);
      expect(fewestMoves(task)).toBe(task.fewest);
      for (let move = 0; move < task.fewest; move++) {
        controller.hint();
        play(toUci(state.hint.move));
      }
      expect([state.verdict, state.message]).toEqual(['solved', expect.stringMatching(/^Perfect/)]);
    },
  );

  const REACHED = {
    'safe capture': (game, { to, captured }) =>
      !!captured && !game.legalMoves().some((reply) => reply.endsWith(to)),
    check: (game) => game.inCheck,
    escape: (game) => game.back() && game.inCheck,
    mate: (game) => game.outcome?.reason === 'checkmate',
    castle: (_, { san }) => san.startsWith('O-O'),
    'en passant': (game, { to, captured }) => game.back() && !!captured && !game.pieceAt(to),
    stalemate: (game) => game.outcome?.reason === 'stalemate',
  };

  it.each(TASKS.filter(([, task]) => task.fen))(
    'accept in %s just the moves that reach the goal',
    (name, { fen, after, goal }) => {
      const game = new Chess(fen);
      if (after) game.play(after);
      const verdicts = game.legalMoves().map((move) => {
        const [copy, { play, settled }] = [game.copy(), start(name)];
        const [verdict] = play(move);
        expect(verdict).toBe(REACHED[goal](copy, copy.play(move)) ? 'solved' : 'wrong');
        expect(settled() === game.fen().split(' ')[0]).toBe(verdict === 'wrong');
        return verdict;
      });
      expect(verdicts).toContain('solved');
    },
  );

  it.each([
    ['rook 3', 'c1c8', 'The rook on c1 cannot go to c8. The white pawn on c2 is in the way.'],
    ['king 3', 'e2f3', 'It would be attacked by the black bishop on b7.'],
    ['pawn 4', 'e2f3', 'After that move you could not reach every star.'],
    ['capturing 4', 'd1d5', 'That piece was defended: Black’s pawn takes your queen on d5.'],
    ['checkmate 1', 'd1d7', 'That does not attack the king, so it is not mate.'],
    ['checkmate 3', 'h7f7', 'Check, but not mate: Black’s king escapes to d8.'],
    ['castling 4', 'e1g1', 'through check: f1 is attacked by the black bishop on c4.'],
    ['en-passant 2', 'f5e6', 'En passant must come straight after'],
    ['stalemate 3', 'g1b6', 'That is stalemate, which is only a draw'],
  ])('answer in %s the wrong move %s', (name, move, reason) => {
    expect(start(name).play(move)).toEqual(['wrong', expect.stringContaining(reason)]);
  });

  it('accept a longer way, and say that there is a shorter', () => {
    expect(start('rook 1').play('d2d3 d3d7')).toEqual([
      'solved',
      'Done, in 2 moves. Can you do it in 1?',
    ]);
  });

  it('castle when the king is put on the rook', () => {
    expect(start('castling 1').play('e1h1')[0]).toBe('solved');
  });

  it('take a wrong move back at a tap, and leave its reason standing', () => {
    const { controller, state, play } = start('capturing 4');
    const [, reason] = play('d1d5');
    controller.click(parseSquare('h4'));
    expect([state.message, state.line, state.steps]).toEqual([reason, [], []]);
  });

  it('let a promotion be cancelled, and take no move once a task is solved', () => {
    const { controller, play, settled } = start('promotion 4');
    play('c7c8');
    controller.promote('');
    expect(settled()).toBe('7k/2P5/6K1/8/8/8/8/8');
    play('c7c8r h8g8 g6g5');
    expect(settled()).toBe('2R4k/8/6K1/8/8/8/8/8');
  });
});
