import { quoted } from './words.ts';

/** Like `Math.random`: a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same numbers, from a source that a caller gave. Throws if it is not like `Math.random`. */
export function checked(random: Random): Random {
  if (typeof random !== 'function') {
    throw new Error(`The random source must be a function, not ${quoted(random)}.`);
  }
  return () => {
    const number = random();
    if (typeof number === 'number' && number >= 0 && number < 1) return number;
    throw new Error(
      `The random source must give a number from 0 to below 1, not ${quoted(number)}.`,
    );
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** The same numbers for the same seed: a counter, scrambled by multiplying and folding. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
