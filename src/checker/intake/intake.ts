// The rule `archive`: reads a hand-in into memory, within the limits and without its packaging.
// Nothing is unpacked to a disk, so no name in a zip can reach one.

import { decodeText } from '../../rules/decode.ts';
import { messageOf } from '../../rules/words.ts';
import { isCode, isPage, isScript } from '../../shared/media-type.ts';
import { layoutOf } from '../class/layouts.ts';
import { Refusal, type Entries, type Entry, type Files, type Source } from './entry.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import {
  baseName,
  cleanPath,
  entryPath,
  isArchiveName,
  isIgnored,
  isInToolFolder,
  namesFromLinks,
  wrappingOf,
} from './names.ts';
import { unzip } from './zip.ts';

export interface HandIn {
  files: Files;
  /** An HTML file was handed in by itself, in no zip or folder. */
  isLonePage?: boolean;
  /** Folders such as node_modules were there, and have been left out. */
  hasToolFolders?: boolean;
  /** The zip inside the zip, where the work was in one. */
  innerZip?: string;
}

const STORED = 0;
const DEFLATED = 8;

/** Throws a Refusal if the hand-in cannot be opened. */
export async function readHandIn(source: Source): Promise<HandIn> {
  const isFile = 'read' in source;
  let handIn = await (isFile ? readFile(source) : readEntries(source)).catch(
    refuseAs('unreadable'),
  );
  for (let depth = 0; depth < LIMITS.zipsInZips; depth++) {
    const paths = [...handIn.files.keys()];
    const archives = paths.filter(isArchiveName);
    if (archives.length !== 1 || paths.some(isPage)) break;
    const inner = await readZip(handIn.files.get(archives[0])!);
    // Scripts can be the whole work, and the zip beside them only an old copy.
    if (paths.some(isScript) && ![...inner.files.keys()].some(isPage)) break;
    handIn = { ...inner, innerZip: isFile || depth > 0 ? archives[0] : undefined };
  }
  return handIn;
}

async function readFile(file: Entry): Promise<HandIn> {
  checkLimit('zipMegabytes', file.size / MEGABYTE);
  const name = baseName(entryPath(file));
  const bytes = await file.read();
  if (isPage(name)) return { files: new Map([[name, bytes]]), isLonePage: true };
  if (isScript(name)) return { files: new Map([[name, bytes]]) };
  return readZip(bytes);
}

async function readZip(bytes: Uint8Array): Promise<HandIn> {
  checkLimit('zipMegabytes', bytes.length / MEGABYTE);
  try {
    return await readEntries(unzip(bytes));
  } catch (error) {
    return refuseAs('damaged-zip')(error);
  }
}

async function readEntries(entries: Entries): Promise<HandIn> {
  const { wanted, hasToolFolders } = await admit(entries);
  if (wanted.length === 0) throw new Refusal({ code: 'nothing-handed-in' });
  if ((layoutOf(wanted.map(entryPath))?.students ?? 0) > 1) {
    throw new Refusal({ code: 'class-download' });
  }
  const contents: [Entry, Uint8Array][] = [];
  for (const entry of wanted) contents.push([entry, await entry.read()]);
  return { files: byPath(contents), hasToolFolders };
}

/** The files that are worth reading. All the sizes are added up before any is read. */
async function admit(entries: Entries): Promise<{ wanted: Entry[]; hasToolFolders: boolean }> {
  const wanted: Entry[] = [];
  let [listed, counted, bytes, hasToolFolders] = [0, 0, 0, false];
  for await (const entry of entries) {
    const name = entryPath(entry);
    if (++listed > LIMITS.entriesListed) checkLimit('entries', listed);
    if (/^(\/|[a-z]:\/)./i.test(name) || name.split('/').includes('..')) {
      throw new Refusal({ code: 'entry-outside', name });
    }
    hasToolFolders ||= isInToolFolder(name);
    if (isIgnored(name)) continue;
    checkLimit('entries', ++counted);
    checkLimit('unpackedMegabytes', (bytes += entry.size) / MEGABYTE);
    if (name.endsWith('/')) continue;
    const { isLink, isEncrypted, compression = STORED } = entry;
    if (isLink) throw new Refusal({ code: 'symbolic-link', name });
    if (isEncrypted) throw new Refusal({ code: 'encrypted-zip' });
    if (![STORED, DEFLATED].includes(compression)) throw new Refusal({ code: 'compression', name });
    wanted.push(entry);
  }
  return { wanted, hasToolFolders };
}

/** In order, and taken out of any folders that wrap them all. */
function byPath(contents: [Entry, Uint8Array][]): Files {
  const named = contents.map(([entry, bytes]) => ({
    ...entry,
    name: cleanPath(entryPath(entry)),
    bytes,
  }));
  const { length } = wrappingOf(named.map(({ name }) => name));
  const doubtful = named.filter((file) => file.isInCodePage).map(({ name }) => name.slice(length));
  const code = doubtful.length > 0 ? named.filter(({ name }) => isCode(name)) : [];
  const asLinked = namesFromLinks(doubtful, code.map(({ bytes }) => decodeText(bytes)).join('\n'));
  const files: Files = new Map();
  for (const { name: whole, isInCodePage, bytes } of named) {
    const name = isInCodePage ? asLinked(whole.slice(length)) : whole.slice(length);
    if (files.has(name)) throw new Refusal({ code: 'duplicate-entry', name });
    files.set(name, bytes);
  }
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function checkLimit(limit: 'zipMegabytes' | 'unpackedMegabytes' | 'entries', amount: number): void {
  if (amount > LIMITS[limit]) throw new Refusal({ code: 'over-limit', limit });
}

function refuseAs(code: 'damaged-zip' | 'unreadable'): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? error : new Refusal({ code, reason: messageOf(error) });
  };
}
