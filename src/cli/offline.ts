// What the build adds to the site for playing offline. `export` and `serve` must know it too.

import { createHash } from 'node:crypto';

export const OFFLINE_TAG = '<script defer src="build/offline.js"></script>\n';

/** How a service worker's list tells one version of a file from another. */
export function revisionOf(file: Buffer): string {
  return `sha256-${createHash('sha256').update(file).digest('base64')}`;
}
