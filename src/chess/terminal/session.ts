// One run of the terminal's chess game: the controller that the page uses too, the files that its
// games come from and go to, and the printing of what happens.

import { messageOf, plural } from '../../rules/words.ts';
import { say } from '../../shared/node/output.ts';
import { PLAY_TASKS } from '../controller/computer.ts';
import { ChessController, type Action } from '../controller/controller.ts';
import { gameTitle, message, remark } from '../controller/messages.ts';
import { newGame } from '../controller/setup.ts';
import { isUnanswered, type ChessState } from '../controller/state.ts';
import type { Engine } from '../engine/jobs.ts';
import { LocalEngine } from '../engine/local-engine.ts';
import { Autosave, lastPlayed } from './autosave.ts';
import { drawBoard, annotationsAt } from './display.ts';
import { GameFile } from './files.ts';
import { newState, openedState, type Players } from './players.ts';
import { Saver } from './saver.ts';

export interface Options extends Players {
  fen?: string;
  pgn?: string;
  game?: string;
  resume?: boolean;
}

export class Session {
  readonly #options: Options;
  readonly #controller: ChessController;
  /** A script that is piped in keeps nothing, unless it goes on with a game that was kept. */
  readonly #keepsGames: boolean;
  #openedFile: GameFile | null = null;
  #saver = new Saver(null);
  #autosave = new Autosave();
  /** The revisions of this game that were last kept and last saved. */
  #kept = 0;
  #saved = 0;

  constructor(options: Options, interactive: boolean, engine: Engine = new LocalEngine()) {
    this.#options = options;
    this.#keepsGames = interactive || options.resume === true;
    this.#controller = new ChessController(newGame(), engine, PLAY_TASKS);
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
    const { game, place } = this.file.open(number);
    this.#leave();
    this.#saver = new Saver(place);
    await this.#takeUp(this.#announced(number, openedState(game, this.#options)));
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
      const { game, place } = file.open(options.game ?? '1');
      this.#saver = new Saver(place);
      return this.#announced(options.game ?? '1', openedState(game, options));
    } catch (error) {
      if (!chooses) throw error;
      say(`${messageOf(error)} A new game is set up instead.`);
      return newState(options);
    }
  }

  #announced(number: string, state: ChessState): ChessState {
    say(`Opened game ${number}. ${gameTitle(state.game.tags)}`.trim());
    for (const warning of state.game.warnings) say(`Warning: ${warning}`);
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
