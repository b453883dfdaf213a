// A link may extend a saved game, but never shortens or replaces one.

import type { CurrentGame } from './current-game.ts';
import type { GameList } from './game-list.ts';
import { fromFragment } from './links.ts';

/** Makes the link's game the current one, and says how. Throws, with the cause, at a bad link. */
export function followLink<Game>(
  fragment: string,
  list: GameList<Game>,
  current: CurrentGame<Game>,
): { game: Game; remark: string } {
  const { format } = list;
  const { id, game: linked } = fromFragment(format, fragment);
  const line = list.lineOf(linked);
  // Where one of the two has no identity, the moves alone must tell.
  const relatives = list.entries().filter(([, entry]) => !id || !entry.id || entry.id === id);

  const matches = relatives.flatMap(([key, entry]) => {
    const saved = list.game(key);
    if (!saved) return [];
    const certain = id !== '' && entry.id === id;
    if (!certain && [saved, linked].some((one) => format.stage(one) === 'empty')) return [];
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
    return { game, remark };
  }
  current.look(linked, id);
  if (format.stage(linked) !== 'empty') current.keep();
  const parted = id !== '' && relatives.some(([, entry]) => entry.id === id);
  const remark = parted ? 'Opened the link beside your own line of this game.' : 'Opened the link.';
  return { game: linked, remark };
}
