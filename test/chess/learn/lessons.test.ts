import { Chess as ChessJs } from 'chess.js';
import { SquareSet, attacks, makeSquare, parseSquare as squareOf, charToRole } from 'chessops';
import { describe, expect, it, vi } from 'vitest';
import { LocalEngine } from '../../../src/chess/engine/local-engine.ts';
import { inTaughtWords, placeAt } from '../../../src/chess/learn/course.ts';
import { LESSONS } from '../../../src/chess/learn/lessons.ts';
import { taskExercise } from '../../../src/chess/learn/tasks.ts';
import { SQUARES, parseSquare } from '../../../src/rules/chess/board.ts';
import { toFen } from '../../../src/rules/chess/fen.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import { solver } from '../../helpers/learn.ts';
import { useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

const TASKS = LESSONS.flatMap(({ id, tasks }) => tasks.map((task, i) => [`${id} ${i + 1}`, task]));
function start(name, setting) {
  const place = placeAt(`#lesson=${name.split(' ')[0]}`);
  const reword = (refusal) => inTaughtWords(place, refusal);
  return solver(taskExercise(Object.fromEntries(TASKS)[name]), { reword, ...setting });
}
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

const POINTS = { p: 1, n: 3, b: 3, r: 5, q: 9 };

/** By chess.js: the points that a move wins against the best reply and a recapture. Mate is -100. */
function worstReply(fen, uci) {
  const game = new ChessJs(fen);
  const pointsOf = (move) => POINTS[move?.captured] ?? 0;
  const won = pointsOf(game.move(uci));
  const outcomes = game.moves({ verbose: true }).map((reply) => {
    const back = new ChessJs(reply.after)
      .moves({ verbose: true })
      .find(({ to }) => to === reply.to);
    return reply.san.endsWith('#') ? -100 : won - pointsOf(reply) + pointsOf(back);
  });
  return Math.min(won, ...outcomes);
}

describe('the lessons', () => {
  it('keep their numbers, by which progress is stored', () => {
    expect(LESSONS.map(({ id, tasks }) => `${id} ${tasks.length}`).join(', ')).toBe(
      'rook 4, bishop 4, queen 3, king 3, knight 4, pawn 4, capturing 4, check 5, checkmate 5, ' +
        'castling 4, en-passant 4, promotion 4, stalemate 3, worth 3, notation 6, two-rooks 2, ' +
        'queen-mate 2',
    );
  });

  it.each(TASKS.filter(([, task]) => task.pieces))(
    'state the fewest moves of %s, and hint the way',
    (name, task) => {
      const { controller, state, play } = start(name);
      expect(fewestMoves(task)).toBe(task.fewest);
      for (let move = 0; move < task.fewest; move++) {
        controller.askForHint();
        play(toUci(state.hint.move));
      }
      expect([state.verdict, state.message]).toEqual(['solved', expect.stringMatching(/^Perfect/)]);
    },
  );

  const REACHED = {
    'safe capture': (game, { to, captured }) =>
      !!captured && !game.legalMoves().some((reply) => reply.endsWith(to)),
    check: (game) => game.inCheck,
    escape: (game, { san }) => san !== 'Bb1' && game.back() && game.inCheck,
    'best capture': (_, { san }) => ['Nxd7', 'Qxg4+', 'Nxe6'].includes(san),
    'written move': (_, { san }, ask) => ask.startsWith(`Play ${san}.`),
    mate: (game) => game.outcome?.reason === 'checkmate',
    castle: (_, { san }) => san.startsWith('O-O'),
    'en passant': (game, { to, captured }) => game.back() && !!captured && !game.pieceAt(to),
    stalemate: (game) => game.outcome?.reason === 'stalemate',
  };

  it.each(TASKS.filter(([, task]) => task.fen))(
    'accept in %s just the moves that reach the goal',
    (name, { ask, fen, after, goal }) => {
      const game = new Chess(fen);
      if (after) game.play(after);
      const verdicts = game.legalMoves().map((move) => {
        const [copy, { play, settled }] = [game.copy(), start(name)];
        const [verdict] = play(move);
        expect(verdict).toBe(REACHED[goal](copy, copy.play(move), ask) ? 'solved' : 'wrong');
        expect(settled() === game.fen().split(' ')[0]).toBe(verdict === 'wrong');
        return verdict;
      });
      expect(verdicts).toContain('solved');
    },
  );

  it.each([
    ['rook 3', 'c1c8', 'The rook on c1 cannot go to c8. The white pawn on c2 is in the way.'],
    ['king 3', 'e2f3', 'because a yellow piece attacks that square.'],
    ['rook 3', 'c2c4', 'Leave the pawns alone, and move the rook.'],
    ['knight 2', 'f2f3', 'Leave the pawns alone, and move the knight.'],
    ['queen 3', 'd1d2', 'That move takes no star.'],
    ['capturing 2', 'd1d2', 'That move takes no piece.'],
    ['capturing 2', 'd1d7', 'could not take a piece with every move'],
    ['pawn 3', 'd4e5 e5d6', 'A pawn moves diagonally only to capture.'],
    ['check 2', 'e1g1', 'A king moves one square at a time.'],
    ['check 4', 'd3b1', 'That gives a piece away: the yellow rook takes your bishop on b1.'],
    ['worth 1', 'e5c4', 'That wins 3 points. Another capture wins more.'],
    ['worth 2', 'd1d5', 'That loses 4 points: the yellow pawn takes your queen on d5.'],
    ['notation 1', 'b1c3', 'That move is written Nc3. Look for Nf3.'],
    ['queen-mate 1', 'd7f7', 'the yellow king takes your queen on f7.'],
    ['pawn 4', 'e2f3', 'After that move you could not reach every star.'],
    ['capturing 4', 'd1d5', 'That piece was defended: the yellow pawn takes your queen on d5.'],
    ['checkmate 1', 'd1d7', 'That does not attack the king, so it is not mate.'],
    ['checkmate 3', 'h7f7', 'Check, but not mate: the yellow king escapes to d8.'],
    ['castling 4', 'e1g1', 'through check: f1 is attacked by the yellow bishop on b5.'],
    ['en-passant 2', 'f5e6', 'En passant must come straight after'],
    ['stalemate 3', 'g1b6', 'That is called stalemate, and nobody wins.'],
  ])('answer in %s the wrong move %s', (name, move, reason) => {
    expect(start(name).play(move)).toEqual(['wrong', expect.stringContaining(reason)]);
  });

  it.each(TASKS)('give hints in %s that lose nothing and allow no mate', async (name, task) => {
    let onChange;
    const engineAnswer = () => new Promise((resolve) => (onChange = resolve));
    const setting = task.ending && { engine: new LocalEngine(), onChange: () => onChange() };
    const { controller, state, play, settled } = start(name, setting);
    for (let moves = 0; state.verdict !== 'solved'; moves++) {
      controller.askForHint();
      if (task.ending) await engineAnswer();
      const { position } = state.exercise;
      const [before, uci] = [toFen(position), toUci(state.hint.move)];
      expect([play(uci)[0], moves < 20]).toEqual([expect.stringMatching(/right|solved/), true]);
      // In a tour the other side never moves, and there may be no kings.
      expect(task.pieces ? 0 : worstReply(before, uci)).toBeGreaterThanOrEqual(0);
      if (task.ending && state.verdict !== 'solved') await engineAnswer();
      settled();
    }
  });

  it('refuse moves only in words that have been taught, and in the colours on the screen', () => {
    const WORDS = { check: /check/i, castling: /castl/i, 'en-passant': /passant/i };
    for (const [name] of TASKS.filter(([, task]) => !task.ending)) {
      const later = LESSONS.slice(LESSONS.findIndex(({ id }) => name.startsWith(`${id} `)) + 1);
      const banned = [/black/, ...later.flatMap(({ id }) => WORDS[id] ?? [])];
      const { controller, state, settled } = start(name);
      settled();
      const { board } = state.exercise.position;
      const said = SQUARES.filter((from) => board[from]).flatMap((from) => {
        controller.pickUp(from);
        const refused = SQUARES.filter((to) => !controller.targets.includes(to) && !board[to]);
        return refused.map((to) => (controller.click(to), state.message));
      });
      expect(said.filter((text) => banned.some((word) => word.test(text)))).toEqual([]);
    }
  });

  it('ask the engine again after it has failed, and drop its answer once they are left', () => {
    const jobs = [];
    const engine = {
      start: (_, __, listener) => jobs[jobs.push({ listener, cancel: vi.fn<() => void>() }) - 1],
    };
    const { controller, state, play } = start('queen-mate 1', { engine, onChange() {} });
    play('e4f5');
    jobs[0].listener.onError('No engine.');
    expect(state.message).toBe('No engine.');
    controller.click(parseSquare('f5'));
    controller.stopEngine();
    expect([jobs.length, jobs[1].cancel.mock.calls.length]).toEqual([2, 1]);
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
