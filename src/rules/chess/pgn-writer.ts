// PGN's export format: the Seven Tag Roster first, the other tags in ASCII order, then the moves
// on lines of fewer than 80 characters, and an empty line.

import { START_FEN } from './fen.ts';

export type Tags = Record<string, string>;

export const ROSTER: Tags = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
};

export function writePgn(
  tags: Tags,
  startFen: string,
  moves: { number: string; san: string }[],
): string {
  const all = { ...ROSTER, ...tags };
  if (startFen !== START_FEN || 'FEN' in all) Object.assign(all, { SetUp: '1', FEN: startFen });
  const others = Object.keys(all).filter((name) => !Object.hasOwn(ROSTER, name));
  const tagLines = [...Object.keys(ROSTER), ...others.toSorted()].map((name) => {
    const value = all[name].replace(/\p{Cc}/gu, ' ').replace(/["\\]/g, '\\$&');
    return `[${name.replace(/\W/g, '_')} "${value}"]`;
  });

  const words = moves.flatMap(({ number, san }, index) =>
    index === 0 || !number.endsWith('...') ? [number, san] : [san],
  );
  const lines: string[] = [];
  for (const word of [...words, all.Result]) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length < 80) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return `${tagLines.join('\n')}\n\n${lines.join('\n')}\n\n`;
}
