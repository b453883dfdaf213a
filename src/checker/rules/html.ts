// The part of the rule `html` that comes before the validator. A file in the wrong encoding would
// give it an error for every character, so that is one finding here, and it gets the text mended.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { encodingOf } from '../../rules/decode.ts';
import { attribute, whereIs, type Element, type Page } from '../documents/page.ts';
import type { Result } from '../result.ts';
import type { SourceText } from '../validator.ts';

const CHARSET = /(charset\s*=\s*["']?)([\w-]+)/i;

/** Returns what the validator is to see: nothing, if the file is no page at all. */
export function checkPage(page: Page, result: Result): SourceText[] {
  const { file, bytes, unreadable } = page;
  if (unreadable) {
    result.fail('html', unreadable, { file });
    return [];
  }
  const meta = page.elements.find(charsetOf);
  const declared = meta && charsetOf(meta)!;
  const isWrong = meta !== undefined && declared?.toLowerCase() !== 'utf-8';
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') result.fail('html', { code: 'not-utf-8', encoding }, { file });
  else if (isWrong) {
    result.fail('html', { code: 'wrong-charset', encoding: declared! }, whereIs(page, meta));
  } else if (!meta && !getBOMEncoding(bytes)) {
    // The W3C's upload form reports this. The Nu checker does not, when it is given a file.
    result.fail('html', { code: 'no-charset' }, { file, line: 1 });
  }
  return [{ file, language: 'html', text: isWrong ? declaringUtf8(page.text, meta) : page.text }];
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
