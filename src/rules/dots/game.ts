import { quoted } from '../words.ts';
import { MAX_SIZE, MIN_SIZE, layoutOf, type Layout, type Owners, type Player } from './layout.ts';
import { shortestRoute } from './route.ts';

export const PASS = 'pass';

/** A game of Dots. X moves first and links left to right; O links top to bottom. */
export class Dots {
  readonly size: number;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly owners: Owners;
  readonly #moves: string[] = [];
  #winner: Player | null = null;

  constructor(size = 5) {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      const range = `from ${MIN_SIZE} to ${MAX_SIZE}`;
      throw new Error(`The size must be a whole number ${range}, not ${quoted(size)}.`);
    }
    this.size = size;
    this.layout = layoutOf(size);
    this.owners = this.layout.spots.map(() => null);
  }

  get turn(): Player {
    return this.#moves.length % 2 === 0 ? 'X' : 'O';
  }

  get winner(): Player | null {
    return this.#winner;
  }

  /** The spots in the order of play, with 'pass' for a pass. */
  get moves(): string[] {
    return [...this.#moves];
  }

  /** The winner's spots from side to side, or none. */
  get winningPath(): string[] {
    if (!this.#winner) return [];
    const { spots } = shortestRoute(this.layout, this.owners, this.#winner);
    return spots.map((spot) => this.layout.spots[spot].name);
  }

  ownerOf(spot: string): Player | null {
    return this.owners[this.#indexOf(spot)];
  }

  freeSpots(): string[] {
    return this.layout.spots.filter((_, spot) => !this.owners[spot]).map(({ name }) => name);
  }

  play(spot: string): void {
    const index = this.#indexOf(spot);
    const { name } = this.layout.spots[index];
    const player = this.turn;
    this.requireUnfinished();
    if (this.owners[index]) throw new Error(`${name} is already taken by ${this.owners[index]}.`);
    this.owners[index] = player;
    this.#moves.push(name);
    if (shortestRoute(this.layout, this.owners, player).missing === 0) this.#winner = player;
  }

  pass(): void {
    this.requireUnfinished();
    this.#moves.push(PASS);
  }

  undo(): void {
    const move = this.#moves.pop();
    if (move && move !== PASS) this.owners[this.#indexOf(move)] = null;
    this.#winner = null;
  }

  /** @internal */
  requireUnfinished(): void {
    if (this.#winner) throw new Error(`The game is over: ${this.#winner} has won.`);
  }

  #indexOf(spot: string): number {
    const wanted = typeof spot === 'string' && spot.trim().toLowerCase();
    const index = this.layout.spots.findIndex(({ name }) => name === wanted);
    if (index < 0) {
      throw new Error(`${quoted(spot)} is not a spot on a board of size ${this.size}.`);
    }
    return index;
  }
}

/** The game after these moves, in the form of `Dots.moves`. */
export function replayed(size: number, moves: string[]): Dots {
  const game = new Dots(size);
  for (const move of moves) makeMove(game, move);
  return game;
}

/** Plays a spot, or passes. */
export function makeMove(game: Dots, move: string): void {
  if (move === PASS) game.pass();
  else game.play(move);
}
