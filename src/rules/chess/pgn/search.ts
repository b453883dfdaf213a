import type { Tags } from './tags.ts';

/** Letters that Unicode does not count as a plain letter with an accent. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};
const SEARCHED = [
  'White',
  'Black',
  'Event',
  'Site',
  'Date',
  'Round',
  'Result',
  'ECO',
  'Opening',
  'ChapterName',
  'WhiteTeam',
  'BlackTeam',
];

/** Remembered, because a search field asks again at every key. */
const searchTexts = new WeakMap<Tags, string>();

/**
 * The games whose players, event, place, date, result or opening hold every word of the query. Games
 * whose players match come first, and for "A vs B" first those in which A has White.
 */
export function findGames<Game extends { tags: Tags }>(
  games: readonly Game[],
  query: string,
): Game[] {
  const sides = simplified(query)
    .split(/\s(?:vs?\.?|versus|against)(?:\s|$)/)
    .map(wordsOf);
  const words = sides.flat();
  const holds = (text: string, wanted: string[]): boolean =>
    wanted.every((word) => text.includes(word));
  const found = games.filter(({ tags }) => holds(searchText(tags), words));
  const ranks: Game[][] = [[], [], []];
  for (const game of found) {
    const [white, black] = searchText(game.tags).split('\n', 2);
    const isPairing = sides.length === 2 && holds(white, sides[0]) && holds(black, sides[1]);
    ranks[isPairing ? 0 : holds(`${white} ${black}`, words) ? 1 : 2].push(game);
  }
  return ranks.flat();
}

function wordsOf(query: string): string[] {
  return query.split(/[\s,;"“”–]+|(?<=\p{L})[.-]/u).filter((word) => /[\p{L}\p{N}]/u.test(word));
}

function searchText(tags: Tags): string {
  if (!searchTexts.has(tags)) {
    searchTexts.set(tags, simplified(SEARCHED.map((name) => tags[name] ?? '').join('\n')));
  }
  return searchTexts.get(tags)!;
}

function simplified(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[ß-ł]|œ/g, (letter) => PLAIN[letter] ?? letter);
}
