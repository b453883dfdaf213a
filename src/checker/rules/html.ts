// The part of the rule `html` that comes before the validator. A file in the wrong encoding would
// give it an error for every character, so that is one finding here, and it gets the text mended.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { encodingOf } from '../../rules/decode.ts';
import { attribute, whereIs, type Element, type Page } from '../documents/page.ts';
import { finding, type Remark } from '../remarks.ts';
import type { SourceText } from '../validator.ts';

const CHARSET = /(charset\s*=\s*["']?)([\w-]+)/i;

export function checkEncoding(page: Page): Remark[] {
  const { file, bytes, unreadable } = page;
  if (unreadable) return [finding('html', unreadable, { file })];
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') return [finding('html', { code: 'not-utf-8', encoding }, { file })];
  const wrong = wrongCharset(page);
  if (wrong) {
    const problem = { code: 'wrong-charset', encoding: charsetOf(wrong)! } as const;
    return [finding('html', problem, whereIs(page, wrong))];
  }
  // The W3C's upload form reports this. The Nu checker does not, when it is given a file.
  const isDeclared = page.elements.some(charsetOf) || getBOMEncoding(bytes);
  return isDeclared ? [] : [finding('html', { code: 'no-charset' }, { file, line: 1 })];
}

export function textToValidate(page: Page): SourceText {
  const wrong = wrongCharset(page);
  const text = wrong ? declaringUtf8(page.text, wrong) : page.text;
  return { file: page.file, language: 'html', text };
}

/** The element that declares an encoding other than UTF-8. */
function wrongCharset({ elements }: Page): Element | undefined {
  const meta = elements.find(charsetOf);
  return meta && charsetOf(meta)!.toLowerCase() !== 'utf-8' ? meta : undefined;
}

export function charsetOf(element: Element): string | undefined {
  if (element.tagName !== 'meta') return undefined;
  const isHeader = /^content-type$/i.test(attribute(element, 'http-equiv') ?? '');
  const content = isHeader ? (attribute(element, 'content') ?? '') : '';
  return attribute(element, 'charset')?.trim() || CHARSET.exec(content)?.[2];
}

function declaringUtf8(text: string, meta: Element): string {
  const start = meta.sourceCodeLocation!.startOffset;
  return text.slice(0, start) + text.slice(start).replace(CHARSET, '$1utf-8');
}
