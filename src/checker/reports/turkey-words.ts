// The words for what the turkey's judge finds.

import { plural } from '../../rules/words.ts';
import type { BehaviourProblem, Moment, Wording, WordsFor } from '../problem.ts';

const WORDINGS: Record<Wording, string> = {
  day: 'the first row',
  numbers: 'the third row',
  message: 'the message',
  alert: 'the alert',
};

function at(moment: Moment): string {
  switch (moment.at) {
    case 'start':
      return 'At the start';
    case 'click':
      return `After a click on picture ${moment.place}`;
    case 'explosion':
      return `With the turkey in ${moment.hide} and the explosion in ${moment.place},`;
    case 'survival':
      return `After surviving day ${moment.day}`;
    case 'death':
      return `After a death on day ${moment.day}`;
    case 'alert':
      return `After a death on day ${moment.day}, behind the alert (reset comes first),`;
    case 'restart':
      return `After a death on day ${moment.day}, at the restart,`;
  }
}

export const BEHAVIOUR_WORDS: WordsFor<BehaviourProblem> = {
  'no-table': 'The page has no table. The game is one table of four rows.',
  'table-by-script': 'The table is not written in the HTML. Write it there, not in the script.',
  'row-count': ({ count }) => `The table has ${plural(count, 'row')}, not 4.`,
  'picture-count': ({ count }) => `The table has ${plural(count, 'picture')}, not 4.`,
  'pictures-misplaced': 'The pictures are not in the second row of the table. Move them there.',
  'no-id': 'The day, the message and each picture change, so each needs an id.',
  'no-onclick': 'Each picture needs an onclick attribute.',
  invisible: ({ parts }) =>
    `The table's ${parts.join(' and ')} cannot be seen. Look at colours, opacity and display in the CSS.`,
  'no-response': 'A click on picture 1 changed nothing. Its onclick should call hideMe(1).',
  'explosion-at-once':
    'The explosion came with the click. Write setTimeout(explode, 1800), with no () after explode.',
  'no-explosion':
    'After the click no explosion was shown. Call explode by setTimeout, and let it show for 1700 ms.',
  'no-ending': 'After the explosion the round never ended. Call conclusion by setTimeout.',
  'left-page': 'The page reloaded or left its address during the game. Keep to the one page.',
  'error-in-play': ({ message }) => `The script stopped with an error during the game: ${message}`,
  'wrong-text': ({ when, of, said, due }) =>
    `${at(when)} ${WORDINGS[of]} said '${said}', not '${due}'.`,
  'wrong-pictures': ({ when, shown, due, place }) => {
    const wanted = place
      ? `the ${due} picture at place ${place} and pumpkins at the others`
      : 'four pumpkins';
    return `${at(when)} the pictures were ${shown.join(', ')}, not ${wanted}.`;
  },
  'wrong-delay': ({ of, delay, due }) =>
    of === 'hiding'
      ? `The explosion came ${delay} ms after the click, not ${due} ms.`
      : `The round ended ${delay} ms after the explosion, not ${due} ms.`,
  'wrong-place': ({ random, place, due }) =>
    `With Math.random() at ${random}, place ${place} exploded, not place ${due}. Draw Math.floor(Math.random() * 4) + 1 anew for each round.`,
  'alert-count': ({ when, count, due }) =>
    `${at(when)} the page showed ${plural(count, 'alert')}, where ${due ? 'one' : 'none'} was due.`,
  animation: ({ picture }) =>
    `The ${picture} picture should be ${picture === 'pumpkin' ? 'still' : 'an animated GIF'}.`,
};
