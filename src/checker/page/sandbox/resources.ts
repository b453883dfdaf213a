// Turns a hand-in's files into the data: URLs that the frame loads in their place.

import { full } from 'acorn-walk';
import valueParser from 'postcss-value-parser';
import { decodeText } from '../../../rules/decode.ts';
import { mediaType } from '../../../shared/media-type.ts';
import { pathOf, resolve, urlOf } from '../../address.ts';
import { toUtf8 } from '../../bytes.ts';
import type { Files } from '../../intake/entry.ts';
import { around, parsed, spliced, type Splice } from '../../probe/guard.ts';
import { resourceFor, type Resources } from './adapt.ts';

/** Nobody sees the frame, so a large picture only has to be there. */
const LARGEST_PICTURE = 256 * 1024;
const STAND_IN = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"/>';
const LARGEST_FILE = 4 * 1024 * 1024;
const FONT = /\.(woff2?|[ot]tf)([?#]|$)/i;
const PICTURE = /\.(gif|png|jpe?g|jfif|svg|webp|avif|bmp|ico)$/i;

/** The scripts among the files have been guarded. */
export function resourcesOf(files: Files, isForTest: boolean): Resources {
  const resources: Resources = {};
  const begun = new Set<string>();

  const addSheet = (path: string): void => {
    if (begun.has(path) || !files.has(path) || mediaType(path) !== 'text/css') return;
    begun.add(path);
    const css = withAddresses(decodeText(files.get(path)!), (address, isImport) => {
      const url = resolve(address, urlOf(path));
      const target = pathOf(url) ?? '';
      if (isImport) addSheet(target);
      const font = files.get(target);
      if (font && FONT.test(address)) return dataUrl(address, 'font/woff', font);
      if (isImport) return resourceFor(address, urlOf(path), resources);
      // A test can read a background's address. The frame's policy keeps it from being asked for.
      return isForTest ? url : 'data:,';
    });
    resources[path] = dataUrl(path, 'text/css;charset=utf-8', toUtf8(css));
  };

  for (const [path, bytes] of files) {
    const type = mediaType(path);
    if (type === 'text/css') addSheet(path);
    else if (type === 'text/javascript') {
      resources[path] = dataUrl(
        path,
        `${type};charset=utf-8`,
        toUtf8(withWholeAddresses(decodeText(bytes), urlOf(path))),
      );
    } else if (PICTURE.test(path)) {
      resources[path] =
        bytes.length > LARGEST_PICTURE
          ? dataUrl(path, 'image/svg+xml', toUtf8(STAND_IN))
          : dataUrl(path, type, bytes);
    } else if (bytes.length <= LARGEST_FILE) resources[path] = dataUrl(path, type, bytes);
  }
  return resources;
}

/** A module at a data: URL has no folder to import from. The frame's import map takes whole URLs. */
function withWholeAddresses(script: string, url: string): string {
  const program = script.includes('import') || script.includes('from') ? parsed(script) : null;
  if (!program) return script;
  const splices: Splice[] = [];
  full(program, (node) => {
    if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      splices.push([node.start, node.end, `({ url: "${url}" })`]);
    } else if (node.type === 'ImportExpression') {
      splices.push(...around(node.source, 'new window.URL(', `, "${url}").href`));
    } else if ('source' in node && node.source && /^\.{0,2}\//.test(String(node.source.value))) {
      const { start, end, value } = node.source;
      splices.push([start, end, `"${resolve(String(value), url)}"`]);
    }
  });
  return spliced(script, splices);
}

function withAddresses(
  css: string,
  change: (address: string, isImport: boolean) => string,
): string {
  let isImport = false;
  return valueParser(css)
    .walk((node) => {
      if (node.type === 'space' || node.type === 'comment') return false;
      const isUrl = node.type === 'function' && node.value.toLowerCase() === 'url';
      const address = isUrl ? node.nodes[0] : isImport && node.type === 'string' ? node : undefined;
      if (address) address.value = change(address.value, isImport);
      isImport = node.type === 'word' && /@import$/i.test(node.value);
      return !isUrl;
    })
    .toString();
}

/** The name lets an error in a script be traced to its file. */
function dataUrl(path: string, type: string, bytes: Uint8Array): string {
  const name = encodeURIComponent(path).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:${type};name=${name};base64,${btoa(binary)}`;
}
