// The three kinds of task that the lessons set.

import {
  BISHOP,
  BLACK,
  KNIGHT,
  PAWN,
  QUEEN,
  ROLE_NAMES,
  ROOK,
  SQUARES,
  colourOf,
  parseSquare,
  rankOf,
  roleOf,
  type Role,
  type Square,
} from '../../rules/chess/board.ts';
import { pieceOfLetter, positionOf } from '../../rules/chess/fen.ts';
import { reaches } from '../../rules/chess/geometry.ts';
import {
  CASTLING,
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  moveOf,
  toSquare,
  withPromotion,
  type Move,
} from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import { Position } from '../../rules/chess/position.ts';
import { isOwn, whyNot } from '../../rules/chess/refusals.ts';
import { toSan } from '../../rules/chess/san.ts';
import { plural } from '../../rules/words.ts';
import { after } from '../engine/material.ts';
import {
  findMove,
  judgeMate,
  replyInWords,
  setUp,
  solved,
  wrong,
  type Exercise,
  type Verdict,
} from './exercise.ts';
import type { Ending, Goal, OneMove, Task, Tour } from './lessons.ts';

export function taskExercise(task: Task): Exercise {
  if ('ending' in task) return ending(task);
  return 'fen' in task ? oneMove(task) : tour(task);
}

/** By role, as the lesson teaches them. */
const POINTS = [0, 1, 3, 3, 5, 9, 0];

const recaptureOf = (position: Position, move: Move): Move | undefined =>
  legalMoves(position).find((reply) => toSquare(reply) === toSquare(move));

/** The points that a move takes, less the worth of its own piece if that can then be taken. */
function gainOf(position: Position, move: Move): number {
  const [risked, taken] = [fromSquare(move), toSquare(move)].map(
    (at) => POINTS[roleOf(position.board[at])],
  );
  return taken - (after(position, [move], () => recaptureOf(position, move)) ? risked : 0);
}

/** After White's move: the refusal of it, if Black can now take a piece for nothing. */
function giveaway(position: Position): Verdict | undefined {
  const isFree = (reply: Move): boolean =>
    position.board[toSquare(reply)] > 0 &&
    after(position, [reply], () => !recaptureOf(position, reply));
  const reply = legalMoves(position).find(isFree);
  return reply
    ? wrong(`That gives a piece away: ${replyInWords(position, reply)}.`, reply)
    : undefined;
}

/** What was true before the move. */
interface Played {
  move: Move;
  san: string;
  isCapture: boolean;
  gain: number;
  bestGain: number;
}

/** Each judges the position after the move. */
const GOALS: Record<Goal, (position: Position, played: Played, task: OneMove) => Verdict> = {
  'safe capture'(position, { move, isCapture }) {
    if (!isCapture) return wrong('That move captures nothing.');
    const reply = recaptureOf(position, move);
    return reply
      ? wrong(`That piece was defended: ${replyInWords(position, reply)}.`, reply)
      : solved('Well done! Nothing can take you back.');
  },
  'best capture'(position, { move, isCapture, gain, bestGain }) {
    if (!isCapture) return wrong('That move captures nothing.');
    if (gain === bestGain) return solved(`Well done! That wins ${plural(gain, 'point')}.`);
    const reply = recaptureOf(position, move);
    return reply && gain < 0
      ? wrong(`That loses ${plural(-gain, 'point')}: ${replyInWords(position, reply)}.`, reply)
      : wrong(`That wins ${plural(gain, 'point')}. Another capture wins more.`);
  },
  'written move': (_, { san }, { written }) =>
    san === written
      ? solved(`Yes, that is ${san}.`)
      : wrong(`That move is written ${san}. Look for ${written}.`),
  check: (position) =>
    position.inCheck()
      ? solved('Check! Now Black must save the king.')
      : wrong('From there, you do not attack the king.'),
  escape: (position) => giveaway(position) ?? solved('Well done! Your king is safe again.'),
  mate: judgeMate,
  castle: (_, { move }) =>
    kindOf(move) === CASTLING
      ? solved('Castled! Your king is sheltered, and your rook is in play.')
      : wrong('That is not castling. Choose the king, and move him two squares sideways.'),
  'en passant': (_, { move }) =>
    kindOf(move) === EN_PASSANT
      ? solved('En passant! The pawn is gone, though you did not land on its square.')
      : wrong('That is not en passant. Move your pawn to the square that the other pawn skipped.'),
  stalemate(position) {
    const [reply] = legalMoves(position);
    if (position.inCheck()) return wrong('That is check, so it is not stalemate.');
    return reply
      ? wrong(`There is still a move: ${replyInWords(position, reply)}.`, reply)
      : solved('Stalemate! Black has no move and is not in check, so it is a draw.');
  },
};

function oneMove(task: OneMove): Exercise {
  const position = setUp(task.fen);
  const judge = (move: Move): Verdict => {
    const played = {
      move,
      san: toSan(position, move),
      isCapture: position.board[toSquare(move)] > 0,
      gain: gainOf(position, move),
      bestGain: Math.max(...legalMoves(position).map((other) => gainOf(position, other))),
    };
    return after(position, [move], () => GOALS[task.goal](position, played, task));
  };
  return {
    ask: task.ask,
    position,
    opening: task.after ? findMove(position, task.after) : undefined,
    moves: () => legalMoves(position),
    judge,
    hint: () => legalMoves(position).find((move) => judge(move).kind === 'solved')!,
  };
}

function ending({ ask, ending: fen }: Ending): Exercise {
  const position = setUp(fen);
  const judge = (move: Move, { length }: Move[]): Verdict =>
    after(position, [move], () => {
      if (legalMoves(position).length === 0) return judgeMate(position);
      const text = `${plural(length + 1, 'move')} made. Leave the king less and less room.`;
      return giveaway(position) ?? { kind: 'right', text };
    });
  return { ask, position, moves: () => legalMoves(position), judge };
}

function tour({ ask, pieces, stars, fewest, isStrict }: Tour): Exercise {
  const position = new Position();
  for (const word of pieces.split(' ')) {
    position.put(pieceOfLetter(word[0]), parseSquare(word.slice(1)));
  }
  const goals =
    stars?.split(' ').map(parseSquare) ??
    SQUARES.filter((square) => colourOf(position.board[square]) === BLACK);
  // A tour is for the piece that is named first.
  const role = roleOf(pieceOfLetter(pieces[0]));
  const left = (played: Move[]): Square[] =>
    goals.filter((goal) => !played.some((move) => toSquare(move) === goal));

  return {
    ask: fewest > 1 ? `${ask} (${fewest}\u00a0moves)` : ask,
    position,
    stars: stars ? left : undefined,
    moves: () => whiteMoves(position),
    hint: (played) => shortestWay(position, left(played), role)![0],
    judge(move, played) {
      const rest = left([...played, move]);
      const isPawn = roleOf(position.board[fromSquare(move)]) === PAWN;
      if (isObstacle(position, move, role)) {
        return wrong(`Leave the pawns alone, and move the ${ROLE_NAMES[role]}.`);
      }
      const goal = stars ? 'star' : 'piece';
      if (isStrict && rest.length === left(played).length) {
        return wrong(`That move takes no ${goal}.`);
      }
      const count = plural(played.length + 1, 'move');
      if (rest.length === 0) {
        return played.length < fewest
          ? solved(`Perfect! You did it in ${count}.`)
          : solved(`Done, in ${count}. Can you do it in ${fewest}?`);
      }
      // Any other piece can go back, so its move is never a dead end.
      const way = isPawn || isStrict ? shortestWay(withMove(position, move), rest, role) : [];
      if (!way) return wrong('After that move you could not reach every star. Try another.');
      if (isStrict && way.length > rest.length) {
        return wrong(`From there you could not take a ${goal} with every move. Try another order.`);
      }
      const text = `${count} made, and ${plural(rest.length, goal)} to go.`;
      return { kind: 'right', text, reply: NULL_MOVE };
    },
  };
}

/** In another piece's tour, the pawns are only there to be in the way. */
const isObstacle = ({ board }: Position, move: Move, role: Role): boolean =>
  role !== PAWN && roleOf(board[fromSquare(move)]) === PAWN;

/** The move generator needs both kings, so this asks the refusals about each pair of squares. */
function whiteMoves(position: Position): Move[] {
  return SQUARES.filter((from) => isOwn(position, from)).flatMap((from) => {
    const piece = position.board[from];
    const isPawn = roleOf(piece) === PAWN;
    return SQUARES.filter(
      (to) => (isPawn || reaches(piece, from, to)) && !whyNot(position, from, to),
    ).flatMap((to) =>
      isPawn && rankOf(to) === 7
        ? [QUEEN, ROOK, BISHOP, KNIGHT].map((role) => withPromotion(moveOf(from, to), role))
        : moveOf(from, to),
    );
  });
}

/** A copy in which White has made the move, and is to move again. */
function withMove({ board }: Position, move: Move): Position {
  const copy = positionOf(board);
  copy.make(move);
  copy.make(NULL_MOVE);
  return copy;
}

/** The fewest moves that visit all these squares, by breadth-first search. */
function shortestWay(position: Position, goals: Square[], role: Role): Move[] | null {
  const queue = [{ position, goals, way: [] as Move[] }];
  const seen = new Set<string>();
  for (const step of queue) {
    for (const move of whiteMoves(step.position)) {
      if (isObstacle(step.position, move, role)) continue;
      const way = [...step.way, move];
      const rest = step.goals.filter((goal) => goal !== toSquare(move));
      if (rest.length === 0) return way;
      const next = withMove(step.position, move);
      const key = `${next.hashLow} ${next.hashHigh} ${rest}`;
      if (!seen.has(key)) queue.push({ position: next, goals: rest, way });
      seen.add(key);
    }
  }
  return null;
}
