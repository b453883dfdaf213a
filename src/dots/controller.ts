// All that a player can do in Dots. The controller owns one state. Each action changes that state
// and then tells the page, which shows it. Nothing here knows of elements, clocks or storage.

import { PASS, makeMove, replayed } from '../rules/dots/game.ts';
import { chooseMove } from './computer/levels.ts';
import { PUZZLE_COUNT } from './computer/puzzles.ts';
import { losingMove, winningSpots, type LosingMove } from './computer/solver.ts';
import { answerOf, isComputersTurn, mayMove, mayUndo, newMatch, type Match } from './match.ts';
import { FEW, anySpotWins, hint, lesson, puzzleRemark } from './words.ts';

export interface DotsState {
  match: Match;
  /** The moves that were undone, the latest last. */
  undone: string[];
  /** Spots that win, or would have. */
  rings: string[];
  /** Once the game is over, the move that lost it. */
  mistake: LosingMove | null;
  /** A passing word, which the next move clears. */
  remark: string;
  /** Whether a game that was quit on an earlier visit is on offer. */
  mayResume: boolean;
  sound: boolean;
  showVerdict: boolean;
  /** The numbers of the solved puzzles. */
  solved: number[];
}

/** What is to be heard after a change: whose turn it is, or first that a tap was refused. */
export type Cue = 'turn' | 'refusal';

/** Where the numbers of the solved puzzles are kept. */
interface Progress {
  load(): number[];
  add(number: number): void;
}

export class DotsController {
  readonly state: DotsState;
  readonly #progress: Progress;
  readonly #changed: (state: DotsState, cue?: Cue) => void;

  constructor(sound: boolean, progress: Progress, changed: (state: DotsState, cue?: Cue) => void) {
    this.#progress = progress;
    this.#changed = changed;
    this.state = {
      match: newMatch(),
      undone: [],
      rings: [],
      mistake: null,
      remark: '',
      mayResume: false,
      sound,
      showVerdict: false,
      solved: progress.load(),
    };
  }

  open(match: Match, remark = ''): void {
    Object.assign(this.state, { match, undone: [] });
    this.#afterMove(remark);
  }

  /** A person's move: a spot, or a pass. */
  play(move: string): void {
    const { match } = this.state;
    if (!mayMove(match) || (move === PASS && match.puzzle)) return;
    if (move !== PASS && match.game.ownerOf(move)) {
      this.#set({ remark: `${move} is already taken.` }, 'refusal');
    } else {
      this.#make(move);
    }
  }

  playComputer(random = Math.random): void {
    const { match } = this.state;
    if (isComputersTurn(match)) this.#make(chooseMove(match.game, match.level!, random));
  }

  /** Against the computer, undo and redo go on to the person's turn. */
  undo(): void {
    const { match, undone } = this.state;
    if (!mayUndo(match)) return;
    do {
      undone.push(match.game.moves.at(-1)!);
      match.game.undo();
    } while (isComputersTurn(match));
    this.#afterMove('Taken back.');
  }

  redo(): void {
    const { match, undone } = this.state;
    if (match.quit || undone.length === 0) return;
    do makeMove(match.game, undone.pop()!);
    while (isComputersTurn(match) && undone.length > 0);
    this.#afterMove();
  }

  hint(): void {
    const { match } = this.state;
    if (!mayMove(match)) return;
    const spots = winningSpots(match.game);
    const rings = anySpotWins(match.game, spots) ? [] : spots;
    this.#set({ rings, remark: hint(match.game, spots) });
  }

  setQuit(quit: boolean): void {
    const { match } = this.state;
    if (match.puzzle) return;
    match.quit = quit;
    this.#afterMove();
  }

  toggleSound(): void {
    this.#set({ sound: !this.state.sound }, 'turn');
  }

  showVerdict(showVerdict: boolean): void {
    this.#set({ showVerdict });
  }

  remark(remark: string): void {
    this.#set({ remark });
  }

  offerResuming(): void {
    this.#set({ mayResume: true });
  }

  /** A new match that goes on from before the losing move, with the person on the losing side. */
  beforeMistake(): [match: Match, remark: string] {
    const { match, mistake } = this.state;
    const game = replayed(match.game.size, match.game.moves.slice(0, mistake!.index));
    const swap = match.level && game.turn !== match.side ? `You now play ${game.turn}. ` : '';
    return [newMatch(game, match.level, game.turn), swap + hint(game, mistake!.better)];
  }

  /** The first unsolved puzzle after the one in hand, or else simply the next. */
  nextPuzzle(): number {
    const solved = this.#progress.load();
    const last = this.state.match.puzzle?.number ?? 0;
    const numbers = Array.from({ length: PUZZLE_COUNT }, (_, i) => ((last + i) % PUZZLE_COUNT) + 1);
    return numbers.find((number) => !solved.includes(number)) ?? numbers[0];
  }

  #make(move: string): void {
    const { match } = this.state;
    makeMove(match.game, move);
    if (answerOf(match)?.right) this.#progress.add(match.puzzle!.number);
    this.state.undone = [];
    this.#afterMove();
  }

  /** Works out all that follows from the position. */
  #afterMove(preface = ''): void {
    const { match } = this.state;
    const { game, puzzle } = match;
    const mistake = puzzle ? null : losingMove(game);
    const rings = mistake && mistake.move !== PASS ? mistake.better : [];
    const solved = this.#progress.load();
    const moral = game.winner ? lesson(game, mistake) : '';
    const remark = puzzle ? puzzleRemark(match) : `${preface} ${moral}`.trim();
    this.#set(
      { mistake, rings: rings.length > FEW ? [] : rings, remark, solved, mayResume: false },
      'turn',
    );
  }

  #set(changes: Partial<DotsState>, cue?: Cue): void {
    Object.assign(this.state, changes);
    this.#changed(this.state, cue);
  }
}
