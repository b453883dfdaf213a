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

/** The games whose players, event, place, date, result or opening hold every word of the query. */
export function findGames<Game extends { tags: Tags }>(
  games: readonly Game[],
  query: string,
): Game[] {
  const words = simplified(query)
    .split(/[\s,;"“”–]+|(?<=\p{L})[.-]/u)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  return games.filter(({ tags }) => words.every((word) => searchText(tags).includes(word)));
}

function searchText(tags: Tags): string {
  if (!searchTexts.has(tags)) {
    searchTexts.set(tags, simplified(SEARCHED.map((name) => tags[name] ?? '').join(' ')));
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
