// Puts a test's error into words for a beginner: what was expected, and what was seen.

import { sentence, shortened } from '../../../rules/words.ts';

export interface Failure {
  name?: string;
  message: string;
  stack?: string;
}

/** Each puts one kind of message into other words. The first that fits is used. */
const REWORDINGS: [RegExp, string][] = [
  [/^(?:Test|Hook) timed out in (\d+)ms.*/s, 'It waited $1 ms for something that never came'],
  [/^(\S+) is not defined/, 'The test uses $1, and no script declares that name at its top level'],
  [/^.*?(\w+)\)? is not a function.*/, 'The test calls $1, but the script has no such function'],
  [/^.*?(\w+)\)? is not a constructor/, 'The test uses $1, but the script has no such class'],
  [/^Cannot \w+ properties of null.*/, 'The test looked for something, and got null'],
  [/^Cannot read properties of undefined.*'(.*)'\)/, 'The test needed a .$1, and got undefined'],
  [
    /^expected .* to have a length of (\d+) but got (\d+)/s,
    'The number should be $1, but it was $2',
  ],
  [/^expected .* to throw (?:an )?error$/s, 'It should throw an error, but it did not'],
  [
    /^expected .* to throw error \w+ (.*) but got (.*)/s,
    'Its error should mention $1, but said $2',
  ],
  [/^expected "(.*)" to be called at least once/, '$1 should be called, but it never was'],
  [
    /^expected "(.*)" to be called (.*), but got (\d+)/,
    '$1 should be called $2, but was called $3',
  ],
  [/^expected "(.*)" to not be called at all.*/s, '$1 should not be called, but it was'],
  [/^expected (.*) to be truthy$/s, 'The result should be true, but it was $1'],
  [/^expected (.*) to be falsy$/s, 'The result should be false, but it was $1'],
  [
    /^expected ('.*?'|.*?) (not )?to (not )?(?:(?:deeply |strictly )?equal|be) (.*?)(?:, received diff.*)?$/s,
    'The result should $2$3be $4, but it was $1',
  ],
  [/^expected ('.*?'|.*?) (not )?to (not )?(.*)/s, 'The result should $2$3$4, but it was $1'],
];
const CALLED_WITH = /^expected "(.*)" to be called with arguments: \[ ?(.*?) ?\]\s*\n(.*)/s;

/** A library says these when it is called in a way that could work for no student. */
const MISUSE =
  /is not a valid selector|is not a spy|timers are real|Invalid Chai property|must provide a Promise|Expected key descriptor|Expected repeat modifier|is no CSS|before initialization|Assignment to constant|Unknown key/;

/** `ownNames` are the test file's functions and imports, which the teacher may have misspelt. */
export function isTeachersFault({ message }: Failure, ownNames: string[]): boolean {
  const [, name = ''] = /^(\w+) is not defined/.exec(message) ?? [];
  const shorter = (word: string): string[] => [
    word,
    ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  const isNear = (own: string): boolean =>
    own.length > 4 && own[0] === name[0] && shorter(own).some((one) => shorter(name).includes(one));
  return MISUSE.test(message) || ownNames.some(isNear);
}

/** `isStudents` says whether the student's code threw it. */
export function wordsFor({ name, message }: Failure, isStudents: boolean): string {
  const plain = message.replace(/\p{Cc}\[\d+m| \/\/ Object\.is equality/gu, '');
  if (isStudents) return sentence(`The script stopped with an error: ${shortened(plain, 300)}`);
  const [, label = '', rest = plain] =
    (name === 'AssertionError' && /^(.*?): (expected .*)/s.exec(plain)) || [];
  const words = sentence(shortened(reworded(rest), 500));
  return label ? `${label}: ${words.replace(/^The /, 'the ')}` : words;
}

function reworded(message: string): string {
  const [, name, due, calls] = CALLED_WITH.exec(message) ?? [];
  if (name) return `${name} should be called with ${due}, but ${callsIn(calls)}`;
  const rewording = REWORDINGS.find(([form]) => form.test(message));
  if (rewording) return message.replace(...rewording).replace(/\+0\b/g, '0');
  return message.replace(/^expect\(.*\)\n\n/, '').replace(/([^\s.:,])\s*\n\s*(?=[A-Z])/g, '$1. ');
}

/** Vitest lists each call as a difference from the expected one. This keeps what was received. */
function callsIn(listing: string): string {
  const calls = listing
    .split(/^ +\d+\w\w \S+ call:$/m)
    .slice(1)
    .map((call) =>
      call
        .replace(/^-.*|^\+|Number of calls.*/gm, '')
        .replace(/\s+/g, ' ')
        .replace(/^ ?\[ ?|,? ?\] ?$/g, ''),
    );
  return calls.length > 0
    ? `was called with ${calls.slice(0, 3).join(', then with ')}`
    : 'was never called';
}
