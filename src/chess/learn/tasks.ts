// The two kinds of task that the lessons set.

import {
  BISHOP,
  BLACK,
  KNIGHT,
  PAWN,
  QUEEN,
  ROLE_LETTERS,
  ROOK,
  SQUARES,
  WHITE,
  colourOf,
  parseSquare,
  pieceOf,
  rankOf,
  roleOf,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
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
import { plural } from '../../rules/words.ts';
import {
  after,
  findMove,
  judgeMate,
  positionOf,
  replyInWords,
  setUp,
  solved,
  wrong,
  type Exercise,
  type Verdict,
} from './exercise.ts';
import type { Goal, OneMove, Tour } from './lessons.ts';

export function pieceOfLetter(letter: string): Piece {
  return pieceOf(letter < 'a' ? WHITE : BLACK, ROLE_LETTERS.indexOf(letter.toUpperCase()));
}

export const taskExercise = (task: Tour | OneMove): Exercise =>
  'fen' in task ? oneMove(task) : tour(task);

/** Each judges the position after the move. */
const GOALS: Record<Goal, (position: Position, move: Move, captured: Piece) => Verdict> = {
  'safe capture'(position, move, captured) {
    if (!captured) return wrong('That move captures nothing.');
    const reply = legalMoves(position).find((one) => toSquare(one) === toSquare(move));
    return reply
      ? wrong(`That piece was defended: ${replyInWords(position, reply)}.`, reply)
      : solved('Well done! Nothing can take you back.');
  },
  check: (position) =>
    position.inCheck()
      ? solved('Check! Now Black must save the king.')
      : wrong('From there, you do not attack the king.'),
  escape: () => solved('Well done! Your king is safe again.'),
  mate: judgeMate,
  castle: (_, move) =>
    kindOf(move) === CASTLING
      ? solved('Castled! Your king is sheltered, and your rook is in play.')
      : wrong('That is not castling. Choose the king, and move him two squares sideways.'),
  'en passant': (_, move) =>
    kindOf(move) === EN_PASSANT
      ? solved('En passant! The pawn is gone, though you did not land on its square.')
      : wrong('That loses the chance. Move your pawn to the square that the other pawn skipped.'),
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
    const captured = position.board[toSquare(move)];
    return after(position, move, () => GOALS[task.goal](position, move, captured));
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

function tour({ ask, pieces, stars, fewest }: Tour): Exercise {
  const position = new Position();
  for (const word of pieces.split(' ')) {
    position.put(pieceOfLetter(word[0]), parseSquare(word.slice(1)));
  }
  const goals =
    stars?.split(' ').map(parseSquare) ??
    SQUARES.filter((square) => colourOf(position.board[square]) === BLACK);
  const left = (played: Move[]): Square[] =>
    goals.filter((goal) => !played.some((move) => toSquare(move) === goal));

  return {
    ask: fewest > 1 ? `${ask} (${fewest}\u00a0moves)` : ask,
    position,
    stars: stars ? left : undefined,
    moves: () => whiteMoves(position),
    hint: (played) => shortestWay(position, left(played))![0],
    judge(move, played) {
      const rest = left([...played, move]);
      const count = plural(played.length + 1, 'move');
      if (rest.length === 0) {
        return played.length < fewest
          ? solved(`Perfect! You did it in ${count}.`)
          : solved(`Done, in ${count}. Can you do it in ${fewest}?`);
      }
      // Only a pawn's move cannot be made good again.
      const isPawn = roleOf(position.board[fromSquare(move)]) === PAWN;
      if (isPawn && !shortestWay(withMove(position, move), rest)) {
        return wrong('After that move you could not reach every star. Try another.');
      }
      const text = `${count} made, and ${plural(rest.length, stars ? 'star' : 'piece')} to go.`;
      return { kind: 'right', text, reply: NULL_MOVE };
    },
  };
}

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
function shortestWay(position: Position, goals: Square[]): Move[] | null {
  const queue = [{ position, goals, way: [] as Move[] }];
  const seen = new Set<string>();
  for (const step of queue) {
    for (const move of whiteMoves(step.position)) {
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
