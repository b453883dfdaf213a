// A link holds a game in the fragment of the page's address, so no server ever sees it.

import type { CurrentGame } from './current-game.ts';
import { readGame, versionOf, type Fields, type GameFormat } from './game-format.ts';
import type { GameList } from './game-list.ts';
import { latestVersion, migrated, type Migration } from './versions.ts';

const MIGRATIONS: Migration<Fields>[] = [(fields) => ({ ...fields, format: '1' })];
/** A longer link may be cut short on its way, so it is made only if there is no leaner form. */
const HANDY_LENGTH = 8000;
const MAX_LENGTH = 500_000;

export function writeFragment(fields: Fields): string {
  // The version comes last, so that a link cut short is noticed and not read as a shorter game.
  return `#${new URLSearchParams({ ...fields, v: String(latestVersion(MIGRATIONS)) })}`;
}

export function readFragment(fragment: string): Fields {
  if (fragment.length > MAX_LENGTH) throw new Error(`It is longer than ${MAX_LENGTH} characters.`);
  // A mail program may fold a link, and a sentence's punctuation often clings to its end.
  const query = fragment.slice(1).replace(/\s/g, '');
  const { v, ...fields }: Fields = Object.fromEntries(new URLSearchParams(query));
  if (!v) throw new Error('Its end is missing. Copy the whole link.');
  return migrated(fields, parseInt(v), MIGRATIONS);
}

/** `whole` is false if the fullest form of the game did not fit. */
export function toFragment<Game>(
  format: GameFormat<Game>,
  game: Game,
  id: string,
): { fragment: string; whole: boolean } {
  const forms = format
    .share(game)
    .map((fields) => writeFragment({ ...fields, id, format: String(versionOf(format)) }));
  const fragment = forms.find(({ length }) => length <= HANDY_LENGTH) ?? forms.at(-1)!;
  return { fragment, whole: fragment === forms[0] };
}

/** A link of version 1 has no identity, and gives the id ''. */
export function fromFragment<Game>(
  format: GameFormat<Game>,
  fragment: string,
): { id: string; game: Game } {
  const { id = '', format: version, ...fields } = readFragment(fragment);
  return { id, game: readGame(format, fields, version) };
}

/**
 * Makes the link's game the current one, and says how. A link may extend a saved game, but never
 * shortens or replaces one. Throws, with the cause, at a bad link.
 */
export function followLink<Game>(
  fragment: string,
  list: GameList<Game>,
  current: CurrentGame<Game>,
): { game: Game; remark: string; isNew: boolean } {
  const { format } = list;
  const { id, game: linked } = fromFragment(format, fragment);
  const line = list.lineOf(linked);
  // Where one of the two has no identity, the moves alone must tell.
  const relatives = list.entries().filter(([, entry]) => !id || !entry.id || entry.id === id);

  const matches = relatives.flatMap(([key, entry]) => {
    const saved = list.game(key);
    if (!saved) return [];
    const certain = id !== '' && entry.id === id;
    if (!certain && [saved, linked].some((one) => format.status(one) === 'empty')) return [];
    const savedLine = list.lineOf(saved);
    const lead = savedLine.length - line.length;
    // A new game must open even if it starts as a longer one from version 1 did.
    const behind = savedLine.startsWith(line) && (certain || !id) ? saved : null;
    const game = line.startsWith(savedLine) ? format.extend(saved, linked) : behind;
    return game ? { key, game, lead } : [];
  });

  const [nearest] = matches.sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));
  if (nearest) {
    const { key, game, lead } = nearest;
    current.open(key);
    if (id) current.identify(id);
    current.save(game);
    const remark = lead > 0 ? 'That link is older. Here is your later game.' : 'Opened the link.';
    return { game, remark, isNew: false };
  }
  current.look(linked, id);
  if (format.status(linked) !== 'empty') current.keep();
  const parted = id !== '' && relatives.some(([, entry]) => entry.id === id);
  const remark = parted ? 'Opened the link beside your own line of this game.' : 'Opened the link.';
  return { game: linked, remark, isNew: true };
}

/** Whether the address leads somewhere only on this computer. */
export function isLocal({ protocol, hostname }: { protocol: string; hostname: string }): boolean {
  return (
    protocol === 'file:' || /(^|\.)localhost$|^(127\.[\d.]+|0\.0\.0\.0|\[::1])$/.test(hostname)
  );
}
