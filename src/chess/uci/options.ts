import { MAX_RATING, MIN_RATING, TOP_LEVEL, parseLevel, ratingOfLevel } from '../engine/ratings.ts';
import { USUAL_OVERHEAD } from '../engine/time-manager.ts';
import { quoted } from '../../rules/words.ts';

const MAX_HASH = 1024;
/** No position has more moves. */
const MAX_LINES = 218;
const MAX_OVERHEAD = 5000;

// The last three have no effect. Bots set them whatever the engine, and python-chess, which
// lichess-bot uses, stops at an option that is not listed.
export const OPTION_LINES = `option name Hash type spin default 16 min 1 max ${MAX_HASH}
option name Level type spin default ${TOP_LEVEL} min 1 max ${TOP_LEVEL}
option name Move Overhead type spin default ${USUAL_OVERHEAD} min 0 max ${MAX_OVERHEAD}
option name MultiPV type spin default 1 min 1 max ${MAX_LINES}
option name Ponder type check default false
option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1500 min ${MIN_RATING} max ${MAX_RATING}
option name Threads type spin default 1 min 1 max 1024
option name SyzygyPath type string default <empty>
option name UCI_ShowWDL type check default false`;

export class UciOptions {
  hash = 16;
  overhead = USUAL_OVERHEAD;
  multiPv = 1;
  ponder = false;
  #level = TOP_LEVEL;
  #limitStrength = false;
  #elo = 1500;

  get rating(): number {
    return this.#limitStrength ? this.#elo : ratingOfLevel(this.#level);
  }

  /** Takes the words after `setoption`. The protocol has unknown options ignored. */
  set(words: string[]): void {
    const [, name = '', value = ''] = /name (.*?)(?: value (.*))?$/i.exec(words.join(' ')) ?? [];
    const spin = (least: number, most: number): number => {
      if (/^\d+$/.test(value)) return Math.max(least, Math.min(most, Number(value)));
      throw new Error(`${name} is a whole number, not ${quoted(value)}.`);
    };
    const check = (): boolean => {
      if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
      throw new Error(`${name} is true or false, not ${quoted(value)}.`);
    };
    const option = name.toLowerCase();
    if (option === 'hash') this.hash = spin(1, MAX_HASH);
    if (option === 'level') this.#level = parseLevel(value);
    if (option === 'move overhead') this.overhead = spin(0, MAX_OVERHEAD);
    if (option === 'multipv') this.multiPv = spin(1, MAX_LINES);
    if (option === 'ponder') this.ponder = check();
    if (option === 'uci_limitstrength') this.#limitStrength = check();
    if (option === 'uci_elo') this.#elo = spin(MIN_RATING, MAX_RATING);
  }
}
