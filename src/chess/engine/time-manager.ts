// Decides when the search must stop, or pause so that its thread can hear a message.

export interface Limits {
  depth?: number;
  nodes?: number;
  /** Milliseconds for this move. */
  moveTime?: number;
  /** Milliseconds left on the engine's clock, what each move adds, and the moves to the control. */
  timeLeft?: number;
  increment?: number;
  movesToGo?: number;
  /** Milliseconds of the clock that are kept back, for a slow connection or a pause in the program. */
  overhead?: number;
  /** Asked now and then; the search ends when it answers true. */
  interrupted?: () => boolean;
  /** While this answers true, the time is the opponent's and does not count. */
  pondering?: () => boolean;
}

export const USUAL_OVERHEAD = 60;
const NODES_BETWEEN_LOOKS = 512;
const NEVER = 2 ** 30 - 1;

export class TimeManager {
  nodes = 0;
  /** Once set, the search unwinds, and its scores mean nothing. */
  stopped = false;
  readonly #started = Date.now();
  readonly #limits: Limits;
  /** No new depth is begun after `aim`. At `deadline` the search stops wherever it is. */
  #aim = Infinity;
  #deadline = Infinity;
  #pondered = 0;
  #nextLook = NEVER;
  #sliceEnd = Infinity;

  constructor(limits: Limits) {
    const { moveTime, timeLeft, increment = 0, movesToGo, overhead = USUAL_OVERHEAD } = limits;
    this.#limits = limits;
    if (timeLeft !== undefined) {
      const usable = Math.max(0, timeLeft - overhead);
      const share = usable / (Math.min(movesToGo || 30, 30) + 1) + increment * 0.75;
      this.#deadline = Math.min(share * 3, usable * 0.6);
      this.#aim = Math.min(share * 0.6, this.#deadline);
    }
    if (moveTime !== undefined) this.#deadline = Math.min(this.#deadline, moveTime * 0.98 - 1);
  }

  get elapsed(): number {
    return Date.now() - this.#started;
  }

  /** Lets the search go on for about that many nodes. */
  startSlice(nodes: number): void {
    this.#sliceEnd = this.nodes + nodes;
    this.#nextLook = this.nodes;
    this.stopped = false;
  }

  /** A best move that keeps changing deserves more time than one that has held for many depths. */
  allowsAnotherDepth(depthsUnchanged: number): boolean {
    return this.#spent() < this.#aim * Math.max(0.7, 1.4 - 0.12 * depthsUnchanged);
  }

  /** Counts a position that the search has reached. */
  allowsAnotherNode(): boolean {
    if (this.stopped) return false;
    if (++this.nodes >= this.#nextLook) {
      this.#nextLook = Math.min(this.nodes + NODES_BETWEEN_LOOKS, this.#limits.nodes ?? Infinity);
      this.stopped = this.nodes >= this.#sliceEnd || this.hasRunOut();
    }
    return !this.stopped;
  }

  hasRunOut(): boolean {
    const { nodes = Infinity, interrupted } = this.#limits;
    return this.nodes >= nodes || this.#spent() >= this.#deadline || interrupted?.() === true;
  }

  #spent(): number {
    const { elapsed } = this;
    if (this.#limits.pondering?.()) this.#pondered = elapsed;
    return elapsed - this.#pondered;
  }
}
