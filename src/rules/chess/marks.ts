// Marks are PGN's numeric annotation glyphs. People write the common ones as signs.

/** The first sign of each mark is the one that we show. */
const SIGNS: Record<number, string> = {
  1: '!',
  2: '?',
  3: '!! ‼',
  4: '?? ⁇',
  5: '!? ⁉',
  6: '?! ⁈',
  7: '□',
  10: '=',
  13: '∞ ~',
  14: '⩲ += +/=',
  15: '⩱ =+ =/+',
  16: '± +/-',
  17: '∓ -/+',
  18: '+-',
  19: '-+',
  20: '+--',
  21: '--+',
  22: '⨀ ⊙',
  32: '⟳',
  36: '↑',
  40: '→',
  44: '=∞ =/∞ ∞/= ~=',
  132: '⇆ ⇄',
  138: '⨁ ⊕',
  140: '∆ Δ',
  142: '⌓',
  145: 'RR',
  146: 'N TN',
  201: 'D [#] (D)',
};
/** SCID's mark for "print a diagram here". */
const DIAGRAM = 201;
const LONGEST_SIGN = 3;

const MARKS = new Map(
  Object.entries(SIGNS).flatMap(([mark, signs]) =>
    signs.split(' ').map((sign) => [sign, Number(mark)]),
  ),
);

/** How a mark is shown: by its sign, or else as PGN writes it. */
export function markSign(mark: number): string {
  return mark === DIAGRAM ? '' : (SIGNS[mark]?.split(' ')[0] ?? `$${mark}`);
}

/** A move's marks as they are shown. A first ! or ? joins the move, and any other sign stands apart. */
export function signsOf(marks: readonly number[]): string {
  const signs = marks.map(markSign).filter(Boolean);
  return signs.map((sign, i) => (i === 0 && /^[!?]/.test(sign) ? sign : ` ${sign}`)).join('');
}

/** The marks in a run of signs such as `!?+-`, or null if it holds anything else. */
export function parseMarks(text: string): number[] | null {
  const marks: number[] = [];
  for (let rest = text; rest;) {
    let sign = rest.slice(0, LONGEST_SIGN);
    while (sign && !MARKS.has(sign)) sign = sign.slice(0, -1);
    if (!sign) return null;
    marks.push(MARKS.get(sign)!);
    rest = rest.slice(sign.length);
  }
  return marks;
}
