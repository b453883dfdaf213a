// Turns a hand-in's files into the data: URLs that the frame loads in their place.

import valueParser from 'postcss-value-parser';
import { decodeText } from '../../../rules/decode.ts';
import { mediaType } from '../../../shared/media-type.ts';
import { pathOf, resolve, urlOf } from '../../address.ts';
import { toUtf8 } from '../../bytes.ts';
import type { Files } from '../../intake/entry.ts';
import { resourceFor, type Resources } from './adapt.ts';
import { guarded } from './guard.ts';

/** Nobody sees the frame, so a large picture only has to be there. */
const LARGEST_PICTURE = 256 * 1024;
const STAND_IN = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"/>';
const PICTURE = /\.(gif|png|jpe?g|jfif|svg|webp|avif|bmp|ico)$/i;

export function resourcesOf(files: Files): Resources {
  const resources: Resources = {};
  const begun = new Set<string>();

  const addSheet = (path: string): void => {
    if (begun.has(path) || !files.has(path) || mediaType(path) !== 'text/css') return;
    begun.add(path);
    const css = withAddresses(decodeText(files.get(path)!), (address, isImport) => {
      if (isImport) addSheet(pathOf(resolve(address, urlOf(path))) ?? '');
      // Whether a background has loaded changes nothing that the probe can see.
      return isImport ? resourceFor(address, urlOf(path), resources) : 'data:,';
    });
    resources[path] = dataUrl(path, 'text/css;charset=utf-8', toUtf8(css));
  };

  for (const [path, bytes] of files) {
    const type = mediaType(path);
    if (type === 'text/css') addSheet(path);
    else if (type === 'text/javascript') {
      resources[path] = dataUrl(path, `${type};charset=utf-8`, toUtf8(guarded(decodeText(bytes))));
    } else if (PICTURE.test(path)) {
      resources[path] =
        bytes.length > LARGEST_PICTURE
          ? dataUrl(path, 'image/svg+xml', toUtf8(STAND_IN))
          : dataUrl(path, type, bytes);
    }
  }
  return resources;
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
