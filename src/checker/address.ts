// Where an address that a hand-in uses leads.

import { decodeText } from '../rules/decode.ts';
import { mediaType } from '../shared/media-type.ts';
import { hasBytes } from './bytes.ts';
import type { Files } from './intake/entry.ts';
import { baseName, isInToolFolder, unescaped } from './intake/names.ts';
import type { AddressProblem } from './problem.ts';
import type { Where } from './remarks.ts';

// Every host has URL, but the core is compiled without any host's types.
declare const URL: new (address: string, base: string) => { href: string; hostname: string };

/** A name that can never exist. The folder shows up an address that climbs out of the hand-in. */
export const ROOT = 'https://hand-in.invalid/unpacked/';

const OWN_DISK = /^(file:|[a-z]:[\\/]|\\\\|~\/|\/(Users|home|Volumes|mnt)\/)/i;
const OWN_SERVER =
  /(^|\.)(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/;
const WEB_ADDRESS =
  /^(www\.[\w.-]+|[\w.-]+\.(com|org|net|edu|gov|io|dev|app|info|co|uk|de|fr|nl|ca|au|be|tv))([/?#]|$)/i;
const MAIL_ADDRESS = /^[\w.+-]+@[a-z][\w-]*(\.[\w-]+)+$/i;
/** Browsers go by how a picture begins, whatever its extension. The last is an icon. */
const PICTURE_SIGNATURES = ['\x89PNG', '\xff\xd8\xff', 'GIF8', 'BM', '\0\0\x01\0'];

export function urlOf(file: string): string {
  return ROOT + file.split('/').map(encodeURIComponent).join('/');
}

/** The path inside the hand-in, or null if the URL is outside it. */
export function pathOf(url: string): string | null {
  if (!url.startsWith(ROOT)) return null;
  const path = url.slice(ROOT.length).replace(/[?#].*/s, '');
  return unescaped(path).replace(/\/+/g, '/');
}

/** The URL that an address means when it is used at the URL `base`, or '' if it means none. */
export function resolve(address: string, base: string): string {
  try {
    // A web server that holds the hand-in has its root there.
    const isFromRoot = /^\/(?![/\\])/.test(address) && base.startsWith(ROOT);
    return (isFromRoot ? new URL(`.${address}`, ROOT) : new URL(address, base)).href;
  } catch {
    return '';
  }
}

/** A `link` only points somewhere, as <a> does. The browser loads all the others. */
export type Use = 'link' | 'stylesheet' | 'script' | 'module' | 'picture' | 'resource';

/** An address in a page, a style sheet or a script. */
export interface Reference extends Where {
  use: Use;
  address: string;
  url: string;
  /** Null if it leads outside the hand-in. */
  path: string | null;
}

export function referenceTo(address: string, base: string, use: Use, where: Where): Reference {
  const url = resolve(address, base);
  return { ...where, use, address, url, path: pathOf(url) };
}

/** Whether an assignment's `hosts` name the host of this URL. */
export function isOnHosts(url: string, hosts: string[]): boolean {
  const { hostname } = new URL(url, ROOT);
  return hosts.some((host) =>
    host.startsWith('*.') ? hostname.endsWith(host.slice(1)) : hostname === host,
  );
}

export function isOnTheWeb(url: string): boolean {
  return /^(https?|ftp):/.test(url) && new URL(url, ROOT).hostname !== new URL(ROOT, ROOT).hostname;
}

/** Finds what is wrong with an address, in a time that does not grow with the hand-in. */
export class AddressBook {
  readonly #files: Files;
  readonly #hasToolFolders: boolean;
  readonly #hosts: string[];
  readonly #folders = new Set(['']);
  readonly #byLowerCase = new Map<string, string>();
  readonly #names = new Set<string>();
  readonly #byLowerCaseName = new Map<string, string>();
  readonly #byStem = new Map<string, string>();

  constructor(files: Files, hasToolFolders: boolean, allowedHosts: string[]) {
    this.#files = files;
    this.#hasToolFolders = hasToolFolders;
    this.#hosts = allowedHosts;
    for (const path of files.keys()) {
      for (const { index } of path.matchAll(/\//g)) this.#folders.add(path.slice(0, index));
      this.#byLowerCase.set(path.toLowerCase(), path);
      this.#names.add(baseName(path));
      this.#byLowerCaseName.set(baseName(path).toLowerCase(), path);
      // Windows hides the last extension, so "cat.png.png" looks right to its author.
      this.#byStem.set(stemOf(path), path).set(withoutExtension(path), path);
    }
  }

  /** `url` is what the address resolves to. Only a link may lead to a folder. */
  problemWith(address: string, url: string, use: Use = 'resource'): AddressProblem | null {
    if (OWN_DISK.test(address)) return { code: 'own-disk', address };
    if (isOnTheWeb(url)) {
      if (isOnHosts(url, this.#hosts)) return null;
      const { hostname } = new URL(url, ROOT);
      return { code: OWN_SERVER.test(hostname) ? 'own-server' : 'on-the-web', address };
    }
    if (/^(#|$|(?!https?:)[a-z][a-z\d+.-]*:)/i.test(address)) return null;

    const path = pathOf(url);
    if (path === null) return { code: 'leads-outside', address };
    const found = address.startsWith('/') ? ({ code: 'from-root', address } as const) : null;
    const bytes = this.#files.get(path);
    if (bytes) {
      const isShown = use === 'picture' || (use === 'resource' && kindOf(path) === 'image');
      return isShown && !isPicture(path, bytes) ? { code: 'no-picture', address } : found;
    }
    if (this.#folders.has(path.replace(/\/$/, ''))) {
      return use === 'link' ? found : { code: 'is-folder', address };
    }
    if (this.#hasToolFolders && isInToolFolder(path)) {
      return { code: 'in-tool-folder', address };
    }
    const twin = this.#byLowerCase.get(path.toLowerCase());
    if (twin) return { code: 'letter-case', address, actual: twin };
    const namesake = this.#byLowerCaseName.get(baseName(path).toLowerCase());
    if (namesake) return { code: 'misplaced', address, actual: namesake };
    if (MAIL_ADDRESS.test(address)) return { code: 'no-scheme', address, scheme: 'mailto:' };
    if (WEB_ADDRESS.test(address)) return { code: 'no-scheme', address, scheme: 'https://' };
    return this.#missing(address, path);
  }

  /** For a script's string, which may be only the end of an address: any folder will do. */
  problemWithName(address: string): AddressProblem | null {
    if (/^\w+:|^[\\/]{2}/.test(address) || OWN_DISK.test(address)) {
      return this.problemWith(address, resolve(address, ROOT));
    }
    const name = baseName(pathOf(resolve(address.replace(/.*[\\/]/, './'), ROOT)) ?? address);
    if (this.#names.has(name)) return null;
    const twin = this.#byLowerCaseName.get(name.toLowerCase());
    return twin ? { code: 'letter-case', address, actual: twin } : this.#missing(address, name);
  }

  #missing(address: string, path: string): AddressProblem {
    const actual = this.#byStem.get(baseName(path).toLowerCase()) ?? this.#byStem.get(stemOf(path));
    return actual ? { code: 'wrong-extension', address, actual } : { code: 'missing', address };
  }
}

function withoutExtension(path: string): string {
  return baseName(path)
    .toLowerCase()
    .replace(/\.\w+$/, '');
}

/** The same for cat.gif and cat.png, but not for turkey.css and turkey.html. */
function stemOf(path: string): string {
  return `${kindOf(path)}/${withoutExtension(path)}`;
}

function kindOf(path: string): string {
  return /\.(avif|bmp|heic|ico|jfif|tiff?)$/i.test(path)
    ? 'image'
    : mediaType(path).replace(/^image.*/, 'image');
}

function isPicture(path: string, bytes: Uint8Array): boolean {
  if (mediaType(path) === 'image/svg+xml') return /<(\w+:)?svg\b/.test(decodeText(bytes));
  const isModern = hasBytes(bytes, 'WEBP', 8) || hasBytes(bytes, 'ftypavi', 4);
  return isModern || PICTURE_SIGNATURES.some((signature) => hasBytes(bytes, signature));
}
