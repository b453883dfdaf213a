// The names of entries, as the paths that a page would use.

import type { Entry } from './entry.ts';

const SYSTEM = /(^|\/)(__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/i;
const TOOLS = /(^|\/)(node_modules|bower_components|\.(git|hg|svn|history|idea|vs|vscode))(\/|$)/i;

/** What systems and tools leave in a folder without being asked. */
export function isIgnored(path: string): boolean {
  return SYSTEM.test(path) || TOOLS.test(path);
}

export function isInToolFolder(path: string): boolean {
  return TOOLS.test(path);
}

export function isArchiveName(path: string): boolean {
  return /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}

/** With forward slashes. A Mac stores an accent apart from its letter, and a page does not. */
export function entryPath({ name, isInCodePage }: Entry): string {
  // In a Japanese or Chinese code page, a backslash can be the second half of a letter.
  return name.normalize('NFC').replace(isInCodePage ? /(?<!\P{ASCII})\\/gu : /\\/g, '/');
}

export function cleanPath(name: string): string {
  return name
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The first part of a path. A folder keeps its slash. */
export function topOf(path: string): string {
  return path.replace(/\/.*/s, '/');
}

/** The folders that hold all of these paths, such as "Week 3/turkey/". */
export function wrappingOf(paths: string[]): string {
  let wrapping = paths[0]?.replace(/[^/]*$/, '') ?? '';
  for (const path of paths) {
    while (!path.startsWith(wrapping)) wrapping = wrapping.replace(/[^/]*\/$/, '');
  }
  return wrapping;
}

/** An address in some code, as in src="…" and url(…). */
const ADDRESS = /["'(=]([^"'<>=\n]{1,200}?\.\w{2,5})(?=["')?#\s>])/g;

/**
 * Windows writes a zip's names in the code page of the author's country, and does not say which.
 * So each part of these paths takes the name, among those that the code links to, whose ASCII
 * characters agree with its own. Returns the function that renames a path.
 */
export function namesFromLinks(paths: string[], code: string): (path: string) => string {
  const partsOf = (all: string[]): string[] =>
    [...new Set(all.flatMap((path) => path.split('/')))]
      .filter((part) => /\P{ASCII}/u.test(part))
      .sort();
  const links = Array.from(code.matchAll(ADDRESS), ([, address]) => unescaped(address));
  const byShape = new Map<string, string[]>();
  for (const part of partsOf(links)) {
    const shape = part.replace(/\P{ASCII}/gu, '?');
    byShape.set(shape, [...(byShape.get(shape) ?? []).slice(0, paths.length), part]);
  }
  const renamed = new Map<string, string | undefined>();
  for (const part of partsOf(paths)) {
    // A letter takes one byte, or two. Names of one shape pair off in alphabetical order.
    const shapes = [/\P{ASCII}/gu, /\P{ASCII}./gu].map((letter) => part.replace(letter, '?'));
    const linked = shapes.map((shape) => byShape.get(shape)).find((parts) => parts?.length) ?? [];
    renamed.set(part, linked.splice(Math.max(0, linked.indexOf(part)), 1)[0]);
  }
  return (path) => path.replace(/[^/]+/g, (part) => renamed.get(part) ?? part);
}

/** A path from an address, in which "caf%C3%A9" is "café". */
export function unescaped(address: string): string {
  const decode = (run: string): string => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  };
  return address.replace(/(%[\da-f]{2})+/gi, decode).normalize('NFC');
}

/**
 * A test for the paths that a pattern of an assignment names. `*` stands for any part of a name,
 * the file may be in any folder, and the letter case of its extension does not matter.
 */
export function matcherFor(pattern: string): (path: string) => boolean {
  const source = plainExtension(pattern)
    .replace(/[\\^$.|?+()[\]{}]/g, '\\$&')
    .replace(/\*+/g, '[^/]*');
  const expression = new RegExp(`(^|/)${source}$`);
  return (path) => expression.test(plainExtension(path));
}

function plainExtension(path: string): string {
  return path.replace(/\.\w+$/, (end) => end.toLowerCase().replace(/^\.htm$/, '.html'));
}
