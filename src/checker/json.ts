// JSON that a person has typed.

import { messageOf, quoted, shortened } from '../rules/words.ts';

/** As much of a text as is made of JSON's tokens. Not every engine says where an error is. */
const TOKENS =
  /^(?:[ \t\r\n{}[\]:]|,(?!\s*[\]}])|"(?:[^"\\\r\n]|\\["\\/bfnrtu])*"|-?\d[\d.eE+-]*|true|false|null)*/;

/** Like JSON.parse, but an error shows its line, and a name that is given twice is an error. */
export function parseJson(text: string): unknown {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? Infinity);
    const line = lineAt(Math.min(position, TOKENS.exec(text.trimEnd())![0].length));
    const shown = shortened(text.split(/\r\n?|\n/)[line - 1].trim(), 60);
    const help =
      'Use straight "quotes", a comma between items and none after the last, and no comments.';
    throw new Error(`It is not valid JSON at line ${line}, which reads '${shown}'. ${help}`, {
      cause: error,
    });
  }
  const openObjects: Set<string>[] = [];
  for (const match of text.matchAll(/("(?:[^"\\]|\\.)*")\s*(:)?|[{}]/g)) {
    const [token, string, colon] = match;
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!colon) continue;
    const name: string = JSON.parse(string);
    const names = openObjects.at(-1)!;
    if (names.has(name)) {
      throw new Error(`${quoted(name)} is given a second time at line ${lineAt(match.index)}.`);
    }
    names.add(name);
  }
  return value;
}
