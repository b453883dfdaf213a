// "Cannot read properties of null" is a beginner's commonest error, and it never names its cause.
// This remembers what the page looked for and did not find, so that a message can.

import { quoted } from '../../rules/words.ts';

interface Miss {
  call: string;
  name: string;
  findAgain(): Element | null;
}

const MOST_MISSES = 20;
const plain = (name: string): string => name.toLowerCase().replace(/[#.\s_-]/g, '');

/** Returns a function that adds the cause to a message about null, if one was seen. */
export function watchLookups(): (message: string) => string {
  const misses = new Map<string, Miss>();
  for (const method of ['getElementById', 'querySelector'] as const) {
    const find: (name: string) => Element | null = Document.prototype[method];
    Reflect.set(Document.prototype, method, function (this: Document, name: string) {
      const found = find.call(this, name);
      if (!found && this === document && misses.size < MOST_MISSES) {
        const call = `${method}(${quoted(name)})`;
        misses.set(call, { call, name: String(name), findAgain: () => find.call(this, name) });
      }
      return found;
    });
  }
  let unsetKey: string | undefined;
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const value = getItem.call(this, key);
    if (value === null) unsetKey = key;
    return value;
  };
  return (message) => {
    if (!/\bnull\b/.test(message)) return message;
    const causes = [...misses.values()].slice(-2).map(causeOf);
    if (causes.length === 0 && unsetKey !== undefined) {
      causes.push(`getItem(${quoted(unsetKey)}) gave null, as nothing was stored yet.`);
    }
    return [message, ...causes].join(' ');
  };
}

function causeOf({ call, name, findAgain }: Miss): string {
  if (findAgain()) {
    return `${call} ran before that element was on the page. Move the script to the end of the body.`;
  }
  const selectors = [...document.querySelectorAll('[id], [class]')].flatMap(({ id, classList }) => [
    `#${id}`,
    ...Array.from(classList, (one) => `.${one}`),
  ]);
  const near = selectors.find((one) => plain(one) === plain(name));
  const isById = call.startsWith('getElementById');
  if (!near) {
    return `${call} found nothing: no element of the page has that ${isById ? 'id' : 'selector'}.`;
  }
  if (isById && near.startsWith('.')) return `${call} found nothing: that is a class, and no id.`;
  return `${call} found nothing. Write ${quoted(isById ? near.slice(1) : near)}.`;
}
