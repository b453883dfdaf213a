// Keeps each game that is played in a terminal, for --resume. Every game has a file of its own, so
// neither a new game nor a second window replaces one. The file is PGN, and opens in any program.
// Its first line is an escape (%), which they skip, and holds what PGN cannot say.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { computerIn } from '../controller/setup.ts';
import { stateOf, type ChessState } from '../controller/state.ts';
import { DECLARATIONS, type Declaration } from '../../rules/chess/outcome.ts';
import { pgnText } from '../../rules/chess/pgn/file.ts';
import { readPgn } from '../../rules/chess/pgn/reader.ts';
import { pgnDate } from '../../rules/chess/pgn/tags.ts';
import { messageOf } from '../../rules/words.ts';
import { readBounded } from './files.ts';
import type { Place } from './saver.ts';
import { attempt, writeAtomically } from '../../shared/node/files.ts';
import { say } from '../../shared/node/output.ts';

const VERSION = 1;
const ESCAPE = '% parlour-games ';

interface Header {
  version: number;
  declaration: Declaration | null;
  algebraic: boolean;
  home: Place | null;
}

export class Autosave {
  private readonly path: string;
  private failing = false;

  constructor(path = join(folder(), `${pgnDate(new Date())}-${randomUUID().slice(0, 8)}.pgn`)) {
    this.path = path;
  }

  /** A failure is told once, and the game goes on. */
  write({ game, algebraic }: ChessState, home: Place | null): void {
    const header: Header = { version: VERSION, declaration: game.declaration, algebraic, home };
    try {
      attempt(`The game cannot be kept for --resume in ${folder()}`, () => {
        mkdirSync(folder(), { recursive: true, mode: 0o700 });
        writeAtomically(this.path, `${ESCAPE}${JSON.stringify(header)}\n${game.pgn()}`);
      });
      this.failing = false;
    } catch (error) {
      if (!this.failing) say(messageOf(error));
      this.failing = true;
    }
  }
}

/** The game that was kept last, where it is saved, and the autosave that goes on keeping it. */
export function lastPlayed(): { state: ChessState; home: Place | null; autosave: Autosave } {
  const path = attempt(`Cannot read ${folder()}`, newestFile);
  if (!path) throw new Error(`There is no game to resume in ${folder()}.`);
  return attempt(`Cannot resume ${path}`, () => {
    const [, first, pgn] = /^([^\n]*)\n?([^]*)$/.exec(pgnText(readBounded(path)))!;
    const { declaration, algebraic, home } = parseHeader(first);
    const [game] = readPgn(pgn);
    if (!game) throw new Error('it holds no game.');
    if (declaration) {
      // The result came with the declaration, and must go with it if that is undone.
      game.tags.Result = '*';
      game.declare(declaration);
    }
    const state = stateOf(game, { computer: computerIn(game.tags), timeControl: null });
    return { state: { ...state, algebraic }, home, autosave: new Autosave(path) };
  });
}

function parseHeader(line: string): Header {
  const damaged = new Error('its first line is damaged. Try to open it with --pgn.');
  let header: Header;
  try {
    header = { ...JSON.parse(line.slice(ESCAPE.length)) };
  } catch {
    throw damaged;
  }
  const { version, declaration, home } = header;
  if (version > VERSION) throw new Error('it needs a newer Parlour Games.');
  const hasSoundEnd = declaration === null || DECLARATIONS.includes(declaration);
  if (version !== VERSION || !hasSoundEnd || (home && typeof home.path !== 'string')) throw damaged;
  return header;
}

function newestFile(): string | undefined {
  const names = existsSync(folder()) ? readdirSync(folder()) : [];
  return names
    .filter((name) => name.endsWith('.pgn'))
    .map((name) => join(folder(), name))
    .map((path) => ({ path, changed: statSync(path).mtimeMs }))
    .toSorted((a, b) => b.changed - a.changed)[0]?.path;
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
