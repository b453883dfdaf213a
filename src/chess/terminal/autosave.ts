// Keeps each game that is played in a terminal, for --resume. Every game has a file of its own, so
// neither a new game nor a second window replaces one. The file is PGN, and opens in any program.
// Its first line is an escape (%), which they skip, and holds what PGN cannot say.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { DECLARATIONS, type Declaration } from '../../rules/chess/outcome.ts';
import { pgnText } from '../../rules/chess/pgn/file.ts';
import { readPgn } from '../../rules/chess/pgn/reader.ts';
import { pgnDate } from '../../rules/chess/pgn/tags.ts';
import { messageOf } from '../../rules/words.ts';
import { destinationOf, prefixErrors, writeAtomically } from '../../shared/node/files.ts';
import { say } from '../../shared/node/output.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';
import { computerIn } from '../controller/setup.ts';
import { ChessState } from '../controller/state.ts';
import { readBounded, type Place } from './files.ts';

const VERSION = 1;
/** This many of the newest autosaves are never removed. */
const NEWEST = 20;
const ESCAPE = '% parlour-games ';

interface Header {
  version: number;
  declaration: Declaration | null;
  home: Place | null;
}

export class Autosave {
  #path: string;
  /** The file's text when this terminal last read or wrote it. */
  #seen: string;
  #failing = false;

  constructor(path = newPath(), text = '') {
    this.#path = path;
    this.#seen = text;
  }

  /** A failure is told once, and the game goes on. */
  write({ game }: ChessState, home: Place | null): void {
    const header: Header = { version: VERSION, declaration: game.declaration, home };
    const text = `${ESCAPE}${JSON.stringify(header)}\n${game.pgn()}`;
    try {
      prefixErrors(`The game cannot be kept for --resume in ${folder()}`, () => {
        mkdirSync(folder(), { recursive: true, mode: 0o700 });
        if (existsSync(this.#path) && ![this.#seen, text].includes(textAt(this.#path))) {
          say(
            `Another terminal has changed this game. Its copy stays in ${this.#path}, and yours is kept beside it.`,
          );
          this.#path = newPath();
        }
        const isNew = !existsSync(this.#path);
        writeAtomically(this.#path, text);
        this.#seen = text;
        if (isNew) removeOld();
      });
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) say(messageOf(error));
      this.#failing = true;
    }
  }
}

/** The game that was kept last, where it is saved, and the autosave that goes on keeping it. */
export function lastPlayed(): { state: ChessState; home: Place | null; autosave: Autosave } {
  const [path] = prefixErrors(`Cannot read ${folder()}`, newestFirst);
  if (!path) throw new Error(`There is no game to resume in ${folder()}.`);
  return prefixErrors(`Cannot resume ${path}`, () => {
    const { declaration, home, pgn, text } = read(path);
    const [game] = readPgn(pgn);
    if (!game) throw new Error('it holds no game.');
    if (declaration) {
      // The result came with the declaration, and must go with it if that is undone.
      game.tags.Result = '*';
      game.declare(declaration);
    }
    const state = new ChessState(game, { computer: computerIn(game.tags), timeControl: null });
    return { state, home, autosave: new Autosave(path, text) };
  });
}

/** Whatever cannot be read or removed stays. */
function removeOld(): void {
  for (const path of newestFirst().slice(NEWEST)) tryOrNull(() => isSpare(path) && rmSync(path));
}

/** Whether the autosave is of a game that never began, or that its own file holds word for word. */
function isSpare(path: string): boolean {
  const { home, pgn } = read(path);
  if (!home) return /^(\[(?!FEN ).*\n)+\n\*\s*$/.test(pgn);
  // Another autosave is no safe place, and a pipe would keep us waiting.
  if (dirname(destinationOf(home.path)) === destinationOf(folder())) return false;
  if (!statSync(home.path).isFile()) return false;
  return textAt(home.path).replace(/\r\n?/g, '\n').includes(pgn.trim());
}

const textAt = (path: string): string => pgnText(readBounded(path));

function newPath(): string {
  return join(folder(), `${pgnDate(new Date())}-${randomUUID().slice(0, 8)}.pgn`);
}

function read(path: string): Header & { pgn: string; text: string } {
  const [text, first, pgn] = /^([^\n]*)\n?([^]*)$/.exec(textAt(path))!;
  return { ...parseHeader(first), pgn, text };
}

function parseHeader(line: string): Header {
  const header: Header = { ...tryOrNull(() => JSON.parse(line.slice(ESCAPE.length))) };
  const { version, declaration, home } = header;
  if (version > VERSION) throw new Error('it needs a newer Parlour Games.');
  const hasSoundEnd = declaration === null || DECLARATIONS.includes(declaration);
  if (version === VERSION && hasSoundEnd && (!home || typeof home.path === 'string')) return header;
  throw new Error('its first line is damaged. Try to open it with --pgn.');
}

function newestFirst(): string[] {
  const names = existsSync(folder()) ? readdirSync(folder()) : [];
  return names
    .filter((name) => name.endsWith('.pgn'))
    .map((name) => join(folder(), name))
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .toSorted((a, b) => b.changed - a.changed)
    .map(({ path }) => path);
}

/** In the system's folder for a program's state. */
function folder(): string {
  const { XDG_STATE_HOME = '', LOCALAPPDATA = join(homedir(), 'AppData', 'Local') } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: LOCALAPPDATA,
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const base = isAbsolute(XDG_STATE_HOME)
    ? XDG_STATE_HOME
    : (usual[process.platform] ?? join(homedir(), '.local', 'state'));
  return join(base, 'parlour-games', 'chess');
}
