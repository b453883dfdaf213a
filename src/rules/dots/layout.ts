// The board as each player sees it: numbered dots, and the spots that would join two of them. This
// is called a graph. The dots of a side start joined, so each side counts as one dot.

export type Player = 'X' | 'O';
/** The owner of each spot, in the order of `Layout.spots`. */
export type Owners = (Player | null)[];

export const MIN_SIZE = 2;
export const MAX_SIZE = 12;
/** The numbers of the two sides that a player must link. */
export const START = 0;
export const GOAL = 1;

export interface Spot {
  name: string;
  /** Counted from 0 at a1. */
  column: number;
  row: number;
}

export interface Graph {
  /** For each spot, the two dots that it would join. */
  ends: [number, number][];
  /** For each dot, the spots around it. */
  around: number[][];
}

export interface Layout extends Record<Player, Graph> {
  spots: Spot[];
}

export const otherPlayer = (player: Player): Player => (player === 'X' ? 'O' : 'X');

/** Whether the player's line on a spot in this row runs across, and not down. */
export const runsAcross = (row: number, player: Player): boolean =>
  (row % 2 === 0) === (player === 'X');

export function layoutOf(size: number): Layout {
  const spots: Spot[] = [];
  for (let row = 0; row < 2 * size - 1; row++) {
    for (let column = row % 2; column < 2 * size - 1; column += 2) {
      spots.push({ name: String.fromCharCode(97 + column) + (row + 1), column, row });
    }
  }
  // O's board is X's, with rows for columns.
  const X = makeGraph(
    size,
    spots.map(({ column, row }) => [column, row]),
  );
  const O = makeGraph(
    size,
    spots.map(({ column, row }) => [row, column]),
  );
  return { spots, X, O };
}

/** Each place says how far a spot lies along the player's way, and how far across it. */
function makeGraph(size: number, places: [along: number, across: number][]): Graph {
  // The dots between the two sides are numbered from 2, line by line.
  const dot = (along: number, across: number): number => {
    if (along < 0) return START;
    if (along === 2 * size - 1) return GOAL;
    return 2 + (across / 2) * (size - 1) + (along - 1) / 2;
  };
  const ends = places.map(([along, across]): [number, number] =>
    across % 2 === 0
      ? [dot(along - 1, across), dot(along + 1, across)]
      : [dot(along, across - 1), dot(along, across + 1)],
  );
  const around = Array.from({ length: 2 + size * (size - 1) }, (): number[] => []);
  ends.forEach((pair, spot) => pair.forEach((end) => around[end].push(spot)));
  return { ends, around };
}
