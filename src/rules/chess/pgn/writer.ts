// PGN's export format: the tags, an empty line, the moves on lines of fewer than 80 characters, and
// another empty line.

import { quoted } from '../../words.ts';
import { tidyComment } from '../annotations.ts';
import { exportedTags, type Tags } from './tags.ts';
import { moveNumber, moverOf, type GameNode } from '../tree.ts';

const LINE_LENGTH = 79;
/**
 * A comment's words. A command stays whole, and no word stands alone that a reader would take for
 * an escape (%) or a tag if it began a line.
 */
const COMMENT_WORD = /(?:\[%[^[\]]{1,60}\]|[^ ]| (?=%|\[\w))+/g;

export function writePgn(tags: Tags, startFen: string, root: GameNode): string {
  const tagLines = exportedTags(tags, startFen).map(
    ([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`,
  );
  const words = [...wordsOfGame(root, true), tags.Result];
  return `${tagLines.join('\n')}\n\n${wrap(words)}\n\n`;
}

/** The moves with all their annotations, as short as they can be read back. */
export function compactMovetext(root: GameNode): string {
  return wordsOfGame(root, false).join(' ');
}

function wordsOfGame(root: GameNode, numbered: boolean): string[] {
  const words: string[] = [];
  // Black's move has a number of its own where it does not follow White's at once.
  let interrupted = true;

  function addComments(comments: readonly string[]): void {
    for (const text of checked(comments, 'comments', isText).map(tidyComment).filter(Boolean)) {
      // Between braces, a closing brace cannot be written.
      if (text.includes('}')) words.push(`; ${text}\n`);
      else for (const [word] of `{${text}}`.matchAll(COMMENT_WORD)) words.push(word);
      interrupted = true;
    }
  }

  function addMove(node: GameNode): void {
    // Within a line, only a number before them tells these from comments on the move before.
    if (!numbered && node.commentsBefore.length > 0) words.push(moveNumber(node));
    addComments(node.commentsBefore);
    if (numbered && (interrupted || moverOf(node) === 'white')) words.push(moveNumber(node));
    words.push(node.san);
    interrupted = false;
    for (const mark of checked(node.marks, 'marks', isMark)) words.push(`$${mark}`);
    addComments(node.comments);
  }

  function addLineAfter(start: GameNode): void {
    for (let node = start; node.children.length > 0; node = node.children[0]) {
      addMove(node.children[0]);
      for (const fork of node.children.slice(1)) addVariation(fork);
    }
  }

  function addVariation(fork: GameNode): void {
    const first = words.length;
    interrupted = true;
    addMove(fork);
    addLineAfter(fork);
    words[first] = `(${words[first]}`;
    words.push(words.at(-1)!.endsWith('\n') ? ')' : `${words.pop()})`);
    interrupted = true;
  }

  addComments(root.commentsBefore);
  addComments(root.comments);
  // PGN has a place for a mark only after a move.
  addComments(checked(root.marks, 'marks', isMark).map((mark) => `$${mark}`));
  addLineAfter(root);
  return words;
}

function wrap(words: string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line && (line.endsWith('\n') || line.length + 1 + word.length > LINE_LENGTH)) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += line ? ` ${word}` : word;
  }
  return [...lines, line].join('\n');
}

const isText = (item: unknown): boolean => typeof item === 'string';
const isMark = (item: unknown): boolean => typeof item === 'number' && /^\d{1,4}$/.test(`${item}`);

/** A program in plain JavaScript may have put anything into a node. */
function checked<Item>(
  list: readonly Item[],
  name: 'comments' | 'marks',
  isSound: (item: unknown) => boolean,
): readonly Item[] {
  if (Array.isArray(list) && list.every(isSound)) return list;
  const items = name === 'marks' ? 'whole numbers' : 'strings';
  throw new Error(`A node's ${name} are a list of ${items}, not ${quoted(list)}.`);
}
