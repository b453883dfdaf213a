// One run of the terminal's chess game: the controller that the page uses too, the files that its
// games come from and go to, and the printing of what happens.

import { SIDES, type Side } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { Tags } from '../../rules/chess/pgn/tags.ts';
import { capitalised, messageOf, plural } from '../../rules/words.ts';
import { say } from '../../shared/node/output.ts';
import { PLAY_TASKS } from '../controller/computer.ts';
import { ChessController, type Action } from '../controller/controller.ts';
import { gameTitle, message, remark } from '../controller/messages.ts';
import { computerIn, knownTag, newGame, setupTags, type Names } from '../controller/setup.ts';
import { ChessState, isUnanswered, otherSide, type Setup } from '../controller/state.ts';
import { LocalEngine } from '../engine/local-engine.ts';
import { Autosave, lastPlayed } from './autosave.ts';
import { annotationsAt, drawBoard } from './display.ts';
import { GameFile, Saver, type Place } from './files.ts';

/** As the command line gives them. */
export interface Options {
  fen?: string;
  pgn?: string;
  game?: string;
  resume?: boolean;
  rating?: number;
  /** The person's side. */
  side?: Side;
  names: Names;
}

export class Session {
  readonly #options: Options;
  readonly #controller = new ChessController(newGame(), new LocalEngine(), PLAY_TASKS);
  /** A script that is piped in keeps nothing, unless it goes on with a game that was kept. */
  readonly #keepsGames: boolean;
  #openedFile: GameFile | null = null;
  #saver = new Saver(null);
  #autosave = new Autosave();
  /** The revisions of this game that were last kept and last saved. */
  #kept = 0;
  #saved = 0;

  constructor(options: Options, interactive: boolean) {
    this.#options = options;
    this.#keepsGames = interactive || options.resume === true;
  }

  get state(): ChessState {
    return this.#controller.state;
  }

  get file(): GameFile {
    const path = this.#options.pgn ?? this.#saver.home?.path;
    if (path === undefined) {
      throw new Error('No file is open. Start with: parlour chess --pgn FILE');
    }
    return (this.#openedFile ??= new GameFile(path));
  }

  async begin(): Promise<void> {
    const { resume, pgn, fen } = this.#options;
    const state = resume
      ? this.#resume()
      : pgn === undefined
        ? newState(this.#options, fen)
        : this.#first();
    say('Type help for the commands.');
    await this.#takeUp(state);
  }

  /** Does what the player asks, and shows what came of it. */
  async act<Values extends unknown[]>(action: Action<Values>, ...values: Values): Promise<void> {
    const before = this.#picture();
    this.#controller.act(action, ...values);
    await this.#report(before);
  }

  /** With the same players, from the position that the run began with. */
  async startNew(): Promise<void> {
    const state = newState(this.#options, this.#options.fen, this.state.setup.computer);
    this.#leave();
    await this.#takeUp(state);
  }

  async open(number: string): Promise<void> {
    if (!number) throw new Error('Name a game by its number, as in: open 2');
    const opened = this.file.open(number);
    this.#leave();
    await this.#takeUp(this.#adopt(number, opened));
  }

  save(name: string): void {
    say(this.#saver.save(this.state.game, name));
    this.#saved = this.state.revision;
    // The file is read again when it is next wanted, unless it was a pipe.
    if (this.#openedFile?.isOnDisk) this.#openedFile = null;
    if (this.#kept > 0) this.#keep();
  }

  #resume(): ChessState {
    const { state, home, autosave } = lastPlayed();
    this.#saver = new Saver(home);
    this.#autosave = autosave;
    // Whether it was saved before is not known, so it counts as changed.
    this.#kept = state.revision = 1;
    say(`Resumed. ${gameTitle(state.game.currentTags())}`);
    return state;
  }

  /** The game of the file that was asked for. Without a number, the others are listed too. */
  #first(): ChessState {
    const [file, options] = [this.file, this.#options];
    const chooses = options.game === undefined && file.size > 1;
    if (chooses) say(`${file.path} holds ${plural(file.size, 'game')}.\n${file.list('')}`);
    try {
      const number = options.game ?? '1';
      return this.#adopt(number, file.open(number));
    } catch (error) {
      if (!chooses) throw error;
      say(`${messageOf(error)} A new game is set up instead.`);
      return newState(options);
    }
  }

  #adopt(number: string, { game, place }: { game: Chess; place: Place }): ChessState {
    const state = openedState(game, this.#options);
    this.#saver = new Saver(place);
    say(`Opened game ${number}. ${gameTitle(game.tags)}`.trim());
    for (const warning of game.warnings) say(`Warning: ${warning}`);
    return state;
  }

  /** A game that is not saved is printed, as it would be at the end of the run. */
  #leave(): void {
    const { game, revision } = this.state;
    if (revision !== this.#saved) say(`The game that you leave:\n\n${game.pgn().trimEnd()}`);
    this.#saver = new Saver(null);
    this.#autosave = new Autosave();
    this.#kept = this.#saved = 0;
  }

  async #takeUp(state: ChessState): Promise<void> {
    this.#controller.open(state);
    await this.#report([]);
  }

  /** Shows the state, and again when the engine has done what that state asks of it. */
  async #report(before: unknown[]): Promise<void> {
    const { state } = this;
    const [picture, said] = [this.#picture(), remark(state)];
    const awaitsAnswer = state.drawOffer !== null && state.setup.computer !== null;
    if (!awaitsAnswer) this.#show(before);
    await this.#controller.settled();
    if (awaitsAnswer || differs(picture, this.#picture()) || said !== remark(state)) {
      this.#show(picture);
    }
  }

  #show(before: unknown[]): void {
    const { state } = this;
    if (this.#kept !== state.revision) this.#keep();
    const changed = differs(before, this.#picture());
    if (changed) console.log(drawBoard(state));
    const answers = state.answer !== '';
    const notes = changed && !answers ? annotationsAt(state.game.node) : '';
    const aside = remark(state);
    const main = changed || answers || !aside ? message(state) : '';
    const offer = changed && isUnanswered(state) ? 'Type promote to play on from here.' : '';
    say([notes, aside, main, offer].filter(Boolean).join('\n'));
  }

  /** All that a drawing of the board depends on. */
  #picture(): unknown[] {
    const { game, selection, flipped, revision } = this.state;
    return [game.node, selection.source, flipped, revision];
  }

  #keep(): void {
    this.#kept = this.state.revision;
    if (this.#keepsGames) this.#autosave.write(this.state, this.#saver.home);
  }
}

const differs = (one: unknown[], other: unknown[]): boolean =>
  other.some((part, i) => part !== one[i]);

// Who plays a game in the terminal. The players are written into its tags, so that a saved game
// opens with the same opponent.

type Computer = Setup['computer'];

/** `last` is the opponent to keep, unless the options name another. */
function newState(options: Options, fen?: string, last: Computer = null): ChessState {
  const computer = opponentOf(options, last);
  const { white = computer ? 'Player' : 'Player 1', black = computer ? 'Player' : 'Player 2' } =
    options.names;
  return newGame({ computer, timeControl: null }, { white, black }, fen);
}

function openedState(game: Chess, options: Options): ChessState {
  const recorded = computerIn(game.tags);
  // The computer must not wipe out a finished game's result by moving in it unasked.
  const wouldPlayOn = game.result !== '*' && game.turn === recorded?.side && !game.outcome;
  if (wouldPlayOn && options.rating === undefined) return new ChessState(game);

  const setup = { computer: opponentOf(options, recorded), timeControl: null };
  const tags = setupTags(setup, options.names);
  for (const side of SIDES) {
    const player = capitalised(side);
    const wasComputer = side === recorded?.side;
    if (wasComputer && side !== setup.computer?.side) tags[player] ??= 'Player';
    if (tags[player] && tags[player] !== game.tags[player]) unseat(game.tags, player, wasComputer);
  }
  Object.assign(game.tags, tags);
  return new ChessState(game, setup);
}

function opponentOf({ rating, side }: Options, last: Computer): Computer {
  if (rating === undefined) return last;
  return { rating, side: side ? otherSide(side) : (last?.side ?? 'black') };
}

/** Makes room for another player. A person who had the seat stays on record, as OriginalWhite. */
function unseat(tags: Tags, player: string, wasComputer: boolean): void {
  for (const name of ['', 'Elo', 'Title', 'Type'].map((detail) => player + detail)) {
    if (!wasComputer && knownTag(tags, name)) tags[`Original${name}`] ??= tags[name];
    delete tags[name];
  }
}
