import assert from 'node:assert/strict';
import { zipSync } from 'fflate';
import { CLASSIC } from './turkey-solutions.js';

/** A file is its content, or its content and fflate's options for it. */
export function zipOf(files, rename = (name) => name) {
  const entries = Object.entries(files).map(([name, content]) => [
    rename(name),
    typeof content === 'string' ? Buffer.from(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

/** The classic solution, with one change to its page. */
export function withPage(before, after) {
  const page = CLASSIC['turkey.html'].replace(before, after);
  assert.notEqual(page, CLASSIC['turkey.html'], `${before} is not in the page.`);
  return { ...CLASSIC, 'turkey.html': page };
}

export const withCss = (css) => ({ ...CLASSIC, 'turkey.css': css });

export function without(file) {
  return Object.fromEntries(Object.entries(CLASSIC).filter(([name]) => name !== file));
}

/** Findings or notes as one text, with a line for each. */
export function linesOf(remarks) {
  return remarks
    .map(({ rule, file = '', line = '', message }) => `${rule} ${file}:${line} ${message}`)
    .join('\n');
}
