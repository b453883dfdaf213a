import { decodeText } from '../../rules/decode.ts';
import { isPage, isScript } from '../../shared/media-type.ts';
import { toUtf8 } from '../bytes.ts';
import { parsePage, type Element } from '../documents/page.ts';
import type { Visit } from '../sandbox.ts';
import { guarded, spliced, type Splice } from './guard.ts';

/** The same visit, with the guard in every script, and every line where it was. */
export function guardedVisit(visit: Visit): Visit {
  const files = new Map(visit.files);
  for (const [path, bytes] of files) {
    if (isScript(path)) files.set(path, toUtf8(guarded(decodeText(bytes))));
    if (isPage(path)) files.set(path, toUtf8(changedPage(path, bytes, guardInlineScript)));
  }
  const { probe } = visit;
  if (!probe?.request) return { ...visit, files };
  const scripts = Object.entries(probe.request.scripts).map(([path, code]) => [
    path,
    guarded(code),
  ]);
  const request = { ...probe.request, scripts: Object.fromEntries(scripts) };
  return { ...visit, files, probe: { ...probe, request } };
}

/** The text of a page, with changes to its elements spliced in. */
export function changedPage(
  path: string,
  bytes: Uint8Array,
  splicesFor: (element: Element, text: string) => Splice[],
): string {
  const { text, elements } = parsePage(path, bytes);
  // The parser copies some elements, so one tag may come up twice.
  const tags = new Map(elements.map((one) => [one.sourceCodeLocation?.startOffset, one]));
  return spliced(
    text,
    [...tags.values()].flatMap((element) => splicesFor(element, text)),
  );
}

function guardInlineScript({ tagName, childNodes }: Element, text: string): Splice[] {
  const code = tagName === 'script' && childNodes[0]?.sourceCodeLocation;
  if (!code) return [];
  const { startOffset, endOffset } = code;
  return [[startOffset, endOffset, guarded(text.slice(startOffset, endOffset))]];
}
