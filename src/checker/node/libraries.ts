// Fetches the scripts, style sheets and fonts that an assignment allows from other hosts. Each is
// fetched once and kept in the user's cache, so that a second marking sees the same, even offline.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../rules/words.ts';
import { mediaType } from '../../shared/media-type.ts';
import { writeAtomically } from '../../shared/node/files.ts';
import { LIMITS, MEGABYTE } from '../intake/limits.ts';

/** A file, or the `location` that its host sends a browser on to. */
export interface Library {
  type: string;
  location?: string;
  body: Buffer;
}

/** The folder's name holds the version of its format: each file is a Library as JSON. */
function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'parlour-games', 'libraries-1');
}

export class Libraries {
  readonly #folder = cacheFolder();
  /** A failure is remembered too, so that a whole class does not wait for one dead host in turn. */
  readonly #byUrl = new Map<string, Promise<Library>>();

  get(url: string): Promise<Library> {
    if (!this.#byUrl.has(url)) this.#byUrl.set(url, this.#load(url));
    return this.#byUrl.get(url)!;
  }

  async #load(url: string): Promise<Library> {
    const path = join(this.#folder, `${createHash('sha256').update(url).digest('hex')}.json`);
    if (existsSync(path)) {
      const kept = JSON.parse(readFileSync(path, 'utf8'));
      return { ...kept, body: Buffer.from(kept.body, 'base64') };
    }
    const library = await download(url).catch((error) => {
      throw new Error(`${messageOf(error.cause ?? error).replace(/\.$/, '')}.`);
    });
    mkdirSync(this.#folder, { recursive: true });
    writeAtomically(
      path,
      JSON.stringify({ url, ...library, body: library.body.toString('base64') }),
    );
    return library;
  }
}

async function download(url: string): Promise<Library> {
  const signal = AbortSignal.timeout(1000 * LIMITS.secondsToFetch);
  const { status, headers, body } = await fetch(url, { redirect: 'manual', signal });
  const location = (status >= 300 && headers.get('location')) || undefined;
  if (status !== 200 && !location) throw new Error(`its host answers with the status ${status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LIMITS.libraryMegabytes * MEGABYTE) {
      throw new Error(`it is larger than the limit of ${LIMITS.libraryMegabytes} MB`);
    }
    chunks.push(chunk);
  }
  return {
    type: headers.get('content-type') ?? mediaType(url),
    location,
    body: Buffer.concat(chunks),
  };
}
