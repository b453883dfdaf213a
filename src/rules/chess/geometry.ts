// How pieces move on an empty board, worked out once.

import {
  BLACK,
  KING,
  KNIGHT,
  PAWN,
  SQUARES,
  WHITE,
  forward,
  onBoard,
  pieceOf,
  type Piece,
  type Role,
  type Square,
} from './board.ts';

const LEAPS = [-33, -31, -18, -14, 14, 18, 31, 33];
const DIAGONALS = [-17, -15, 15, 17];
const STRAIGHTS = [-16, -1, 1, 16];
const LINES = [...DIAGONALS, ...STRAIGHTS];
const STEPS_BY_ROLE = [[], [], LEAPS, DIAGONALS, STRAIGHTS, LINES, LINES];

/**
 * For each role but the pawn, on each square: its targets, ray after ray, and then a 0. A target
 * holds its square in the low seven bits, and above them how many places on the next ray starts.
 */
const TARGETS = new Int16Array(7 * 128 * 32);
export const targetsOf = (role: Role, from: Square): number => (role * 128 + from) * 32;
export const targetAt = (index: number): number => TARGETS[index];

// These two are looked up by the difference of two squares.
const CENTRE = 119;
const REACHED_BY = new Int16Array(2 * CENTRE + 1);
const DIRECTION = new Int8Array(2 * CENTRE + 1);

for (const colour of [WHITE, BLACK]) {
  for (const side of [-1, 1]) {
    REACHED_BY[CENTRE + forward(colour) + side] |= 1 << pieceOf(colour, PAWN);
  }
}
for (let role = KNIGHT; role <= KING; role++) {
  for (const from of SQUARES) {
    let at = targetsOf(role, from);
    for (const step of STEPS_BY_ROLE[role]) {
      const ray: Square[] = [];
      for (let to = from + step; onBoard(to); to += step) {
        ray.push(to);
        if (role === KNIGHT || role === KING) break;
      }
      ray.forEach((to, i) => {
        TARGETS[at++] = to | ((ray.length - i) << 7);
        REACHED_BY[CENTRE + to - from] |= (1 << pieceOf(WHITE, role)) | (1 << pieceOf(BLACK, role));
        DIRECTION[CENTRE + to - from] = step;
      });
    }
  }
}

/** Whether the piece would attack `to` if nothing stood in its way. */
export const reaches = (piece: Piece, from: Square, to: Square): boolean =>
  ((REACHED_BY[CENTRE + to - from] >> piece) & 1) !== 0;

/** The step that leads from one square to the other, or 0 if there is none. */
export const direction = (from: Square, to: Square): number => DIRECTION[CENTRE + to - from];

/** The first occupied square on the way from `from` to `to`, or else `to` itself. */
export const firstObstacle = (board: Uint8Array, from: Square, to: Square): Square => {
  const step = direction(from, to);
  let square = from + step;
  while (square !== to && !board[square]) square += step;
  return square;
};

export const attacks = (board: Uint8Array, from: Square, to: Square): boolean =>
  reaches(board[from], from, to) && firstObstacle(board, from, to) === to;
