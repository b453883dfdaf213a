// What the turkey's judge asks for and can find, and the words for both.

import { plural } from '../../rules/words.ts';
import type { Problem, WordsFor } from '../problem.ts';

/** Each line can hold or fail, and earn points, by itself. */
export const LINES = {
  'behaviour/table': 'One table of four rows, written in the HTML',
  'behaviour/opening': 'It opens on day 1, with four pumpkins and the question',
  'behaviour/ids': 'Everything that changes has an id',
  'behaviour/onclick': 'Each picture has an onclick attribute',
  'behaviour/hiding': 'A click shows the turkey hiding there',
  'behaviour/good-luck': 'A click wishes good luck',
  'behaviour/hiding-time': 'The explosion comes after 1800 ms',
  'behaviour/chance': 'Its place is drawn fairly for each round',
  'behaviour/explosion': 'It shows there, with pumpkins at the other places',
  'behaviour/news': 'The message tells of life or death',
  'behaviour/explosion-time': 'The round ends 1700 ms later',
  'behaviour/next-day': 'Surviving adds a day',
  'behaviour/reset': 'The pumpkins and the question come back',
  'behaviour/reset-first': 'The explosion stops before the alert',
  'behaviour/alert': 'An alert counts the days after a death',
  'behaviour/restart': 'After a death the game starts again on day 1',
};

export type Line = keyof typeof LINES;

export type Picture = 'pumpkin' | 'hide' | 'explode';

/** `when` says where the game had got to. A `subject` goes on to name what was read there. */
export type Fault =
  | { code: 'no-table' | 'table-by-script' | 'pictures-misplaced' | 'no-id' | 'no-onclick' }
  | { code: 'explosion-at-once' | 'no-explosion' | 'ending-at-once' | 'no-ending' }
  | { code: 'no-response'; place: number }
  | { code: 'row-count' | 'picture-count'; count: number }
  | { code: 'invisible'; parts: ('pictures' | 'text')[] }
  | { code: 'wrong-text'; subject: string; said: string; due: string }
  | { code: 'wrong-pictures'; when: string; shown: string[]; due: Picture; place?: number }
  | { code: 'wrong-delay'; of: 'hiding' | 'explosion'; delay: number; due: number }
  | { code: 'wrong-place'; random: number; place: number; due: number }
  | { code: 'alert-count'; when: string; count: number; due: number }
  | { code: 'animation'; picture: Picture };

const WORDS: WordsFor<Fault> = {
  'no-table': 'The page has no table. The game is one table of four rows.',
  'table-by-script': 'The table is not written in the HTML. Write it there, not in the script.',
  'row-count': ({ count }) => `The table has ${plural(count, 'row')}, not 4.`,
  'picture-count': ({ count }) => `The table has ${plural(count, 'picture')}, not 4.`,
  'pictures-misplaced': 'The pictures are not in the second row of the table. Move them there.',
  'no-id': 'The day, the message and each picture change, so each needs an id.',
  'no-onclick': 'Each picture needs an onclick attribute.',
  invisible: ({ parts }) =>
    `The table's ${parts.join(' and ')} cannot be seen. Look at colours, opacity and display in the CSS.`,
  'no-response': ({ place }) =>
    `A click on picture ${place} changed nothing. It should show the turkey hiding there.`,
  'explosion-at-once': 'The explosion came with the click. It should come 1800 ms later.',
  'no-explosion': 'After the click no explosion was shown. It should come 1800 ms later.',
  'ending-at-once': 'The round ended before any explosion was seen. One should show for 1700 ms.',
  'no-ending': 'After the explosion the round never ended. It should end 1700 ms later.',
  'wrong-text': ({ subject, said, due }) => `${subject} said '${said}', not '${due}'.`,
  'wrong-pictures': ({ when, shown, due, place }) => {
    const wanted = place
      ? `the ${due} picture at place ${place} and pumpkins at the others`
      : 'four pumpkins';
    return `${when} the pictures were ${shown.join(', ')}, not ${wanted}.`;
  },
  'wrong-delay': ({ of, delay, due }) => {
    const what =
      of === 'hiding'
        ? `The explosion came ${delay} ms after the click`
        : `The round ended ${delay} ms after the explosion`;
    return `${what}, not ${due} ms.${delay < 10 ? ' A timer counts in milliseconds.' : ''}`;
  },
  'wrong-place': ({ random, place, due }) =>
    `With Math.random() at ${random}, place ${place} exploded, not place ${due}. Draw Math.floor(Math.random() * 4) + 1 anew for each round.`,
  'alert-count': ({ when, count, due }) =>
    `${when} the page showed ${plural(count, 'alert')}, where ${due ? 'one' : 'none'} was due.`,
  animation: ({ picture }) =>
    `The ${picture} picture should be ${picture === 'pumpkin' ? 'still' : 'an animated GIF'}.`,
};

export function problemOf(fault: Fault): Problem {
  const words = WORDS[fault.code] as string | ((own: Fault) => string);
  return {
    code: 'judged',
    kind: fault.code,
    words: typeof words === 'string' ? words : words(fault),
  };
}
