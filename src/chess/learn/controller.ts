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
  readonly exercise: Exercise;
  readonly side: Colour;
  /** The solver's accepted moves. */
  readonly played: Move[] = [];
  /** All the moves on the board, of both sides. */
  readonly line: Move[] = [];
  source: Square = NO_SQUARE;
  /** The four promotions between which the solver must choose, or none. */
  promotions: Move[] = [];
  /** What was said last, and of which kind. */
  message: string;
  verdict: Verdict['kind'] | null = null;
  /** Tells a screen reader what others can see on the board. */
  remark = '';
  /** The first hint shows the piece, and the second the move. */
  hint: { move: Move; isWhole: boolean } | null = null;
  /** What happens next by itself, each step after its delay. */
  readonly steps: { delay: number; run(): void }[] = [];
  readonly #setting: Setting;
  #job: Job | null = null;

  constructor(exercise: Exercise, setting: Setting) {
    const { position, opening } = exercise;
    this.#setting = setting;
    this.exercise = exercise;
    this.side = opening ? opponentOf(position.turn) : position.turn;
    this.message = setting.advice;
    if (!opening) return;
    this.remark = `${capitalised(SIDES[position.turn])}: ${spokenMove(position, opening)}.`;
    this.#reply(opening);
  }

  get targets(): Square[] {
    return this.#movesFromSource().map(toSquare);
  }

  step(): void {
    this.steps.shift()?.run();
  }

  click(square: Square): void {
    const wasWaiting = this.steps.length > 0;
    if (!this.#getReady()) return;
    const { exercise, source, promotions } = this;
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
    const { position } = this.exercise;
    this.cancel();
    const refusal = whyNotFrom(position, square);
    if (refusal) {
      return this.#refuse(position.board[square] ? refusal : `${refusal} Choose your piece first.`);
    }
    if (this.verdict === 'wrong') this.#say(null, this.#setting.advice);
    this.source = square;
    const targets = [...new Set(this.targets)].map(squareName).toSorted();
    this.remark = `${yourPiece(position, square)} can go to ${targets.join(', ')}.`;
  }

  /** A piece that is put back stays selected, and one that is refused is let go. */
  drop(square: Square | null): void {
    if (square === this.source) return;
    if (square !== null) this.#moveTo(square);
    if (this.promotions.length === 0) this.cancel();
  }

  promote(letter: string): void {
    const wanted = letter.toUpperCase().replace('L', 'N');
    const move = this.promotions.find((one) => ROLE_LETTERS[promotionOf(one)] === wanted);
    if (move) this.#play(move);
    else this.cancel();
  }

  cancel(): void {
    this.source = NO_SQUARE;
    this.promotions = [];
    this.remark = '';
  }

  askForHint(): void {
    if (!this.#getReady()) return;
    const { exercise, hint, played } = this;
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
    const { position } = this.exercise;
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
    const { exercise } = this;
    this.cancel();
    this.hint = { move, isWhole: this.hint !== null };
    this.#say(
      null,
      this.hint.isWhole
        ? `Hint: ${spokenMove(exercise.position, move)}.`
        : `${yourPiece(exercise.position, fromSquare(move))} should move. Ask again to see where.`,
    );
  }

  /** Takes the waiting steps at once. Returns whether the solver may now move. */
  #getReady(): boolean {
    const { steps, exercise, side, verdict } = this;
    while (steps.length > 0) this.step();
    if (verdict === 'solved' || this.#job) return false;
    // If the engine has failed to reply, it is asked again.
    if (exercise.position.turn !== side) this.#askEngine((reply) => this.#reply(reply));
    return !this.#job;
  }

  #movesFromSource(): Move[] {
    const { exercise, source } = this;
    return exercise.moves().filter((move) => fromSquare(move) === source);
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
    const moves = this.#movesTo(square);
    if (moves.length === 0) {
      this.#refuse(whyNot(this.exercise.position, this.source, square));
    } else if (moves.length === 1) this.#play(moves[0]);
    else this.promotions = moves;
  }

  #play(move: Move): void {
    const { exercise, line } = this;
    const { kind, text, reply } = exercise.judge(move, this.played);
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
      this.steps.push({ delay: reply ? TAKE_BACK_DELAY : TAKE_BACK_DELAY / 2, run });
    } else {
      this.played.push(move);
      this.hint = null;
    }
  }

  /** In a tour the opponent only passes, which nobody needs to watch. */
  #reply(move: Move): void {
    if (move === NULL_MOVE) this.exercise.position.make(move);
    else this.steps.push({ delay: REPLY_DELAY, run: () => this.#make(move) });
  }

  #make(move: Move): void {
    this.exercise.position.make(move);
    this.line.push(move);
  }

  #refuse(refusal: string): void {
    this.#say('wrong', this.#setting.reword(refusal));
  }

  #say(verdict: Verdict['kind'] | null, message: string): void {
    this.verdict = verdict;
    this.message = message;
  }
}
