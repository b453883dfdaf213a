// One game as a few strings, for saved games and links. Unlike PGN they hold how the game was
// ended, and the tags exactly as they are.

import { quoted } from '../words.ts';
import { START_FEN } from './fen.ts';
import { Chess } from './game.ts';
import { DECLARATIONS } from './outcome.ts';
import { MovetextReader } from './pgn/movetext.ts';
import { Scanner } from './pgn/scanner.ts';
import type { Tags } from './pgn/tags.ts';
import { compactMovetext } from './pgn/writer.ts';
import { nodeAt, pathOf } from './tree.ts';

export type GameFields = {
  /** The starting position, if it is not the usual one. */
  fen?: string;
  /** Movetext without move numbers. */
  moves: string;
  /** The tags, as JSON. */
  tags?: string;
  /** A declared ending. */
  end?: string;
  /** An imported result that is set aside: its tags as JSON, and the path of its last move. */
  aside?: string;
  asideAt?: string;
};

/** With `bare`, the main line alone, without comments and marks. */
export function toFields(game: Chess, { bare = false } = {}): GameFields {
  const { startFen, root, tags, declaration, stated } = game;
  const path = stated?.aside && Object.keys(stated.aside).length > 0 ? pathOf(stated.end) : null;
  const mainLine = (): string[] => game.mainLine().map(({ san }) => san);
  const fields: GameFields = { moves: bare ? mainLine().join(' ') : compactMovetext(root) };
  if (startFen !== START_FEN) fields.fen = startFen;
  if (Object.keys(tags).length > 0) fields.tags = JSON.stringify(tags);
  if (declaration) fields.end = declaration;
  if (path?.every((place) => (bare ? place === 0 : place >= 0))) {
    fields.aside = JSON.stringify(stated!.aside);
    fields.asideAt = path.join('.');
  }
  return fields;
}

/** The game at the end of its main line. Throws if a field is damaged. */
export function fromFields({ fen, moves, tags, end, aside, asideAt }: Partial<GameFields>): Chess {
  if (moves === undefined) throw new Error('It holds no moves.');
  const game = new Chess(fen);
  const { fault } = new MovetextReader(game.cursor, new Scanner(moves));
  if (fault) throw new Error(fault.reason);
  game.adoptTags(tags ? parseTags(tags) : {});
  if (aside) {
    const node = nodeAt(game.root, asideAt ? asideAt.split('.').map(Number) : []);
    if (!node) throw new Error('Its result belongs to no move.');
    game.stated = { end: node, aside: parseTags(aside) };
  }
  if (end) {
    const declaration = DECLARATIONS.find((one) => one === end);
    if (!declaration) throw new Error(`${quoted(end)} is not an ending.`);
    game.declare(declaration);
  }
  return game;
}

function parseTags(json: string): Tags {
  const isTag = ([name, value]: [string, unknown]): boolean =>
    /^\w[\w-]*$/.test(name) && typeof value === 'string';
  try {
    const tags: Tags = JSON.parse(json);
    if (!Array.isArray(tags) && typeof tags === 'object' && Object.entries(tags).every(isTag)) {
      return tags;
    }
  } catch {
    // Text that is not JSON gets the same message.
  }
  throw new Error('Its tags are damaged.');
}
