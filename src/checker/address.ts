// Where an address that a hand-in uses leads.

import type { HandIn } from './intake/intake.ts';
import { baseName, isInToolFolder, unescaped } from './intake/names.ts';
import type { AddressProblem } from './problem.ts';
import type { Where } from './result.ts';

// Every host has URL, but the core is compiled without any host's types.
declare const URL: new (address: string, base: string) => { href: string; hostname: string };

/** A name that can never exist. The folder shows up an address that climbs out of the hand-in. */
export const ROOT = 'https://hand-in.invalid/unpacked/';

const OWN_DISK = /^(file:|[a-z]:[\\/]|\\\\|~\/|\/(Users|home|Volumes|mnt)\/)/i;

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
    return new URL(address, base).href;
  } catch {
    return '';
  }
}

/** A `link` only points somewhere, as <a> does. The browser loads all the others. */
export type Use = 'link' | 'stylesheet' | 'script' | 'module' | 'resource';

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

function isOnTheWeb(url: string): boolean {
  return /^(https?|ftp):/.test(url) && new URL(url, ROOT).hostname !== new URL(ROOT, ROOT).hostname;
}

/** Finds what is wrong with an address, in a time that does not grow with the hand-in. */
export class AddressBook {
  readonly #handIn: HandIn;
  readonly #hosts: string[];
  readonly #folders = new Set(['']);
  readonly #byLowerCase = new Map<string, string>();
  readonly #names = new Set<string>();
  readonly #byLowerCaseName = new Map<string, string>();

  constructor(handIn: HandIn, allowedHosts: string[]) {
    this.#handIn = handIn;
    this.#hosts = allowedHosts;
    for (const path of handIn.files.keys()) {
      for (const { index } of path.matchAll(/\//g)) this.#folders.add(path.slice(0, index));
      this.#byLowerCase.set(path.toLowerCase(), path);
      this.#names.add(baseName(path));
      this.#byLowerCaseName.set(baseName(path).toLowerCase(), path);
    }
  }

  /** `url` is what the address resolves to. Only a link may lead to a folder. */
  problemWith(address: string, url: string, isLink = false): AddressProblem | null {
    if (OWN_DISK.test(address)) return { code: 'own-disk', address };
    if (isOnTheWeb(url)) return this.#isAllowed(url) ? null : { code: 'on-the-web', address };
    if (/^(#|$|(?!https?:)[a-z][a-z\d+.-]*:)/i.test(address)) return null;

    const path = pathOf(url);
    if (path === null) return { code: 'leads-outside', address };
    if (this.#handIn.files.has(path)) return null;
    if (this.#folders.has(path.replace(/\/$/, ''))) {
      return isLink ? null : { code: 'is-folder', address };
    }
    if (this.#handIn.hasToolFolders && isInToolFolder(path)) {
      return { code: 'in-tool-folder', address };
    }
    const twin = this.#byLowerCase.get(path.toLowerCase());
    if (twin) return { code: 'letter-case', address, actual: twin };
    const namesake = this.#byLowerCaseName.get(baseName(path).toLowerCase());
    return namesake
      ? { code: 'misplaced', address, actual: namesake }
      : { code: 'missing', address };
  }

  /** For a script's string, which may be only the end of an address: any folder will do. */
  problemWithName(address: string): AddressProblem | null {
    if (/^\w+:|^[\\/]{2}/.test(address) || OWN_DISK.test(address)) {
      return this.problemWith(address, resolve(address, ROOT));
    }
    const name = baseName(pathOf(resolve(address.replace(/.*[\\/]/, './'), ROOT)) ?? address);
    if (this.#names.has(name)) return null;
    const twin = this.#byLowerCaseName.get(name.toLowerCase());
    return twin ? { code: 'letter-case', address, actual: twin } : { code: 'missing', address };
  }

  #isAllowed(url: string): boolean {
    const { hostname } = new URL(url, ROOT);
    return this.#hosts.some((host) =>
      host.startsWith('*.') ? hostname.endsWith(host.slice(1)) : hostname === host,
    );
  }
}
