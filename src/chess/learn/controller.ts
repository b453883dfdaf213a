// Plays one exercise: takes the solver's moves, and answers them.

import {
  NO_SQUARE,
  ROLE_LETTERS,
  SIDES,
  opponentOf,
  squareName,
  type Colour,
  type Square,
} from '../../rules/chess/board.ts';
import { spokenMove } from '../../rules/chess/describe.ts';
import { toFen } from '../../rules/chess/fen.ts';
import {
  CASTLING,
  NULL_MOVE,
  fromSquare,
  kindOf,
  promotionOf,
  toSquare,
  type Move,
} from '../../rules/chess/move.ts';
import { isOwn, whyNot, whyNotFrom, yourPiece } from '../../rules/chess/refusals.ts';
import { capitalised } from '../../rules/words.ts';
import type { Engine, Job } from '../engine/jobs.ts';
import { findMove, type Exercise, type Verdict } from './exercise.ts';

/** In milliseconds: before the opponent moves, and before a wrong move is taken back. */
const REPLY_DELAY = 500;
const TAKE_BACK_DELAY = 2500;
const ENGINE_NODES = 60_000;

export interface LearnState {
  readonly exercise: Exercise;
  readonly side: Colour;
  /** The solver's accepted moves. */
  played: Move[];
  /** All the moves on the board, of both sides. */
  line: Move[];
  source: Square;
  /** The four promotions between which the solver must choose, or none. */
  promotions: Move[];
  /** What was said last, and of which kind. */
  message: string;
  verdict: Verdict['kind'] | null;
  /** Tells a screen reader what others can see on the board. */
  remark: string;
  /** The first hint shows the piece, and the second the move. */
  hint: { move: Move; isWhole: boolean } | null;
  /** What happens next by itself, each step after its delay. */
  steps: { delay: number; run(): void }[];
}

/** What an exercise needs from the page round it. */
export interface Setting {
  /** Said at the start. */
  advice: string;
  reword(refusal: string): string;
  engine: Engine;
  /** Called when the engine has changed the state. */
  onChange(): void;
}

export class LearnController {
  readonly state: LearnState;
  readonly #setting: Setting;
  #job: Job | null = null;

  constructor(exercise: Exercise, setting: Setting) {
    const { position, opening } = exercise;
    this.#setting = setting;
    this.state = {
      exercise,
      side: opening ? opponentOf(position.turn) : position.turn,
      played: [],
      line: [],
      source: NO_SQUARE,
      promotions: [],
      message: setting.advice,
      verdict: null,
      remark: '',
      hint: null,
      steps: [],
    };
    if (!opening) return;
    this.state.remark = `${capitalised(SIDES[position.turn])}: ${spokenMove(position, opening)}.`;
    this.#reply(opening);
  }

  get targets(): Square[] {
    return this.#movesFromSource().map(toSquare);
  }

  step(): void {
    this.state.steps.shift()?.run();
  }

  click(square: Square): void {
    const wasWaiting = this.state.steps.length > 0;
    if (!this.#getReady()) return;
    const { exercise, source, promotions } = this.state;
    const own = isOwn(exercise.position, square);
    // A tap that only ends the wait must not wipe out the reason that is being read.
    if (wasWaiting && !own) return;
    if (promotions.length > 0) {
      // The second half of a double tap must not close the picker that the first half opened.
      if (square !== toSquare(promotions[0])) this.cancel();
    } else if (square === source) this.cancel();
    else if (source === NO_SQUARE || (own && this.#movesTo(square).length === 0)) {
      this.pickUp(square);
    } else this.#moveTo(square);
  }

  pickUp(square: Square): void {
    if (!this.#getReady()) return;
    const { state } = this;
    const { position } = state.exercise;
    this.cancel();
    const refusal = whyNotFrom(position, square);
    if (refusal) {
      return this.#refuse(position.board[square] ? refusal : `${refusal} Choose your piece first.`);
    }
    if (state.verdict === 'wrong') this.#say(null, this.#setting.advice);
    state.source = square;
    const targets = [...new Set(this.targets)].map(squareName).toSorted();
    state.remark = `${yourPiece(position, square)} can go to ${targets.join(', ')}.`;
  }

  /** A piece that is put back stays selected, and one that is refused is let go. */
  drop(square: Square | null): void {
    if (square === this.state.source) return;
    if (square !== null) this.#moveTo(square);
    if (this.state.promotions.length === 0) this.cancel();
  }

  promote(letter: string): void {
    const wanted = letter.toUpperCase().replace('L', 'N');
    const move = this.state.promotions.find((one) => ROLE_LETTERS[promotionOf(one)] === wanted);
    if (move) this.#play(move);
    else this.cancel();
  }

  cancel(): void {
    Object.assign(this.state, { source: NO_SQUARE, promotions: [], remark: '' });
  }

  hint(): void {
    if (!this.#getReady()) return;
    const { exercise, hint, played } = this.state;
    const move = hint?.move ?? exercise.hint?.(played);
    if (move) this.#showHint(move);
    else this.#askEngine((best) => this.#showHint(best));
  }

  /** Call it when the exercise is left. */
  stopEngine(): void {
    this.#job?.cancel();
    this.#job = null;
  }

  #askEngine(then: (move: Move) => void): void {
    const { position } = this.state.exercise;
    const answer = (change: () => void): void => {
      this.#job = null;
      change();
      this.#setting.onChange();
    };
    // A learner may take any number of moves, so the engine is not told how many have been made.
    const fen = toFen(position).replace(/\d+ \d+$/, '0 1');
    this.#job = this.#setting.engine.start(
      'analyse',
      { fen, moves: [], nodes: ENGINE_NODES },
      {
        onResult: ([{ moves }]) => answer(() => then(findMove(position, moves[0]))),
        onError: (message) => answer(() => this.#say('wrong', message)),
      },
    );
  }

  #showHint(move: Move): void {
    const { state } = this;
    const { exercise } = state;
    this.cancel();
    state.hint = { move, isWhole: state.hint !== null };
    this.#say(
      null,
      state.hint.isWhole
        ? `Hint: ${spokenMove(exercise.position, move)}.`
        : `${yourPiece(exercise.position, fromSquare(move))} should move. Ask again to see where.`,
    );
  }

  /** Takes the waiting steps at once. Returns whether the solver may now move. */
  #getReady(): boolean {
    const { steps, exercise, side, verdict } = this.state;
    while (steps.length > 0) this.step();
    if (verdict === 'solved' || this.#job) return false;
    // If the engine has failed to reply, it is asked again.
    if (exercise.position.turn !== side) this.#askEngine((reply) => this.#reply(reply));
    return !this.#job;
  }

  #movesFromSource(): Move[] {
    const { exercise, source } = this.state;
    return source === NO_SQUARE
      ? []
      : exercise.moves().filter((move) => fromSquare(move) === source);
  }

  /** The king castles when it is put on its rook, too. */
  #movesTo(square: Square): Move[] {
    return this.#movesFromSource().filter((move) => {
      const to = toSquare(move);
      const rook = to > fromSquare(move) ? to + 1 : to - 2;
      return square === to || (kindOf(move) === CASTLING && square === rook);
    });
  }

  #moveTo(square: Square): void {
    const { state } = this;
    const moves = this.#movesTo(square);
    if (moves.length === 0) {
      this.#refuse(whyNot(state.exercise.position, state.source, square));
    } else if (moves.length === 1) this.#play(moves[0]);
    else state.promotions = moves;
  }

  #play(move: Move): void {
    const { state } = this;
    const { exercise, line } = state;
    const { kind, text, reply } = exercise.judge(move, state.played);
    const before = line.length;
    this.cancel();
    this.#say(kind, text);
    this.#make(move);
    if (reply !== undefined) this.#reply(reply);
    else if (kind === 'right') this.#askEngine((best) => this.#reply(best));
    if (kind === 'wrong') {
      const run = (): void => {
        for (const made of line.splice(before).reverse()) exercise.position.unmake(made);
      };
      state.steps.push({ delay: reply ? TAKE_BACK_DELAY : TAKE_BACK_DELAY / 2, run });
    } else {
      state.played.push(move);
      state.hint = null;
    }
  }

  /** In a tour the opponent only passes, which nobody needs to watch. */
  #reply(move: Move): void {
    if (move === NULL_MOVE) this.state.exercise.position.make(move);
    else this.state.steps.push({ delay: REPLY_DELAY, run: () => this.#make(move) });
  }

  #make(move: Move): void {
    this.state.exercise.position.make(move);
    this.state.line.push(move);
  }

  #refuse(refusal: string): void {
    this.#say('wrong', this.#setting.reword(refusal));
  }

  #say(verdict: LearnState['verdict'], message: string): void {
    Object.assign(this.state, { verdict, message });
  }
}
