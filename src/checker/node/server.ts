// Answers the requests of one visit, as a web server would. The hand-in's files come from memory,
// and libraries from the user's cache. Nothing listens on a port.

import { mediaType } from '../../shared/media-type.ts';
import { ROOT, isOnHosts, pathOf, resolve } from '../address.ts';
import { LIMITS } from '../intake/limits.ts';
import type { Visit } from '../sandbox.ts';
import type { Libraries } from './libraries.ts';

/** In the form that Chromium takes. */
export interface Response {
  responseCode: number;
  responseHeaders: { name: string; value: string }[];
  body: string;
}

const FROM_HOSTS = ['Script', 'Stylesheet', 'Font'];

export class Server {
  /** The URL of the hand-in's top folder. */
  root = '';
  readonly #visit: Visit;
  readonly #libraries: Libraries;
  /** For each library that was asked for: why it cannot be had, if the page needs it. */
  readonly #lacks: Promise<string | undefined>[] = [];

  constructor(visit: Visit, libraries: Libraries) {
    this.#visit = visit;
    this.#libraries = libraries;
  }

  /** Returns nothing for a request that is refused. */
  async answer(
    { url, method }: { url: string; method: string },
    kind: string,
  ): Promise<Response | undefined> {
    if (url.startsWith(this.root)) return this.#ownFile(url);
    const { hosts = [] } = this.#visit;
    if (method !== 'GET' || !FROM_HOSTS.includes(kind) || !isOnHosts(url, hosts)) return undefined;
    const answer = this.#library(url, hosts);
    const lack = ({ message }: Error): string | undefined =>
      kind === 'Font' ? undefined : `the page needs ${url}, which cannot be had: ${message}`;
    this.#lacks.push(answer.then(() => undefined, lack));
    return answer.catch(() => undefined);
  }

  /** Waits for the libraries that are on their way, and throws if the page needs one that failed. */
  async checkLibraries(): Promise<void> {
    const lack = (await Promise.all(this.#lacks)).find(Boolean);
    if (lack) throw new NoLibrary(lack);
  }

  #ownFile(url: string): Response {
    const { files, hosts = [] } = this.#visit;
    const asked = pathOf(url.replace(this.root, ROOT)) ?? '';
    const path = /(^|\/)$/.test(asked) ? `${asked}index.html` : asked;
    if (files.has(`${path}/index.html`)) {
      return responseOf(301, { location: url.replace(/(?=[?#]|$)/, '/') });
    }
    const bytes = files.get(path);
    const type = bytes ? mediaType(path) : 'text/plain';
    const headers = {
      'cache-control': 'max-age=3600',
      'content-security-policy': policyFor(hosts),
      'content-type': type.replace(/^text\/.*/, '$&; charset=utf-8'),
    };
    return bytes ? responseOf(200, headers, bytes) : responseOf(404, headers, `${path} is missing`);
  }

  async #library(url: string, hosts: string[]): Promise<Response> {
    if (this.#lacks.length >= LIMITS.libraryFiles) {
      throw new Error(`it asks for more than ${LIMITS.libraryFiles} files from other hosts.`);
    }
    const { type, location, body } = await this.#libraries.get(url);
    const shared = { 'access-control-allow-origin': '*' };
    if (!location) return responseOf(200, { ...shared, 'content-type': type }, body);
    // Chromium follows it, so that a module's own imports start from its true address.
    const next = resolve(location, url);
    if (next && isOnHosts(next, hosts)) return responseOf(302, { ...shared, location: next });
    throw new Error(`it leads on to ${location}, which is not on the assignment's "hosts".`);
  }
}

/** A script or style sheet from an allowed host cannot be had. A second try would not help. */
export class NoLibrary extends Error {}

export function responseOf(
  responseCode: number,
  headers: Record<string, string>,
  body: string | Uint8Array = '',
): Response {
  const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
  return { responseCode, responseHeaders, body: Buffer.from(body).toString('base64') };
}

/** Students' pages have inline scripts, and `setTimeout("explode()", 1800)` needs eval. */
function policyFor(hosts: string[]): string {
  const own = [
    "'self'",
    ...hosts.flatMap((host) => [`https://${host}:*`, `http://${host}:*`]),
  ].join(' ');
  return [
    "default-src 'self' data: blob:",
    `script-src ${own} 'unsafe-inline' 'unsafe-eval'`,
    `style-src ${own} 'unsafe-inline'`,
    `font-src ${own} data:`,
    "worker-src 'self' blob:",
    "base-uri 'self'",
    'upgrade-insecure-requests',
    'sandbox allow-scripts allow-same-origin allow-modals allow-forms',
  ].join('; ');
}
