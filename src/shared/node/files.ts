// Reading and writing users' files, with errors in plain words.

import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf } from '../../rules/words.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file of that name exists',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ELOOP: 'its symbolic links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
};

/** Runs `action`. If it fails, the error starts with `task`, such as "Cannot read games.pgn". */
export function prefixErrors<Result>(task: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Error(`${task}: ${causeOf(error)}`, { cause: error });
  }
}

export function causeOf(error: unknown): string {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
  return cause ? `${cause}.` : messageOf(error);
}

/** An empty name, as from a variable that was never set, would mean the current folder. */
export function requireName<Name extends string | undefined>(name: Name, what: string): Name {
  if (name?.trim() === '') throw new Error(`The name of ${what} is empty.`);
  return name;
}

/** Whether writing these bytes there would destroy something. */
export function wouldOverwrite(path: string, bytes: Uint8Array): boolean {
  if (!existsSync(path)) return false;
  return statSync(path).size !== bytes.length || !readFileSync(path).equals(bytes);
}

/** The file that writing to `path` would reach. A symbolic link may point at one yet to be made. */
export function destinationOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    const folder = realpathSync(dirname(path));
    const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    return isLink
      ? destinationOf(resolve(folder, readlinkSync(path)))
      : join(folder, basename(path));
  }
}

/**
 * Writes a file whole or not at all: a full disk or a crash leaves what was there before.
 * An existing file keeps its mode, and a symbolic link stays a link.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, content);
  // Renaming asks only for the folder's permission, and would defeat a read-only file.
  if (existing) accessSync(path, constants.W_OK);
  const destination = destinationOf(path);
  const temporary = join(dirname(destination), `.parlour-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', mode: existing?.mode, flush: true });
    // The umask may have taken permissions away.
    if (existing) chmodSync(temporary, existing.mode);
    renameSync(temporary, destination);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Throws the cause if a file cannot be written there, so that no long work is done in vain. */
export function checkWritable(path: string, makesFolder = false): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder.');
  // A file that is open in Excel on Windows shows it only when it is opened.
  if (stats?.isFile()) closeSync(openSync(path, 'r+'));
  if (stats && !stats.isFile()) return;
  const folder = makesFolder ? foldersAbove(path).find((one) => existsSync(one))! : dirname(path);
  if (!statSync(folder).isDirectory()) throw new Error('a part of the path is not a folder.');
  accessSync(folder, constants.W_OK);
}

/** The same for two names of one file, be it through a link or in another letter case. */
export function identityOf(path: string): string {
  if (!existsSync(path)) {
    const folder = dirname(resolve(path));
    return folder === resolve(path)
      ? folder
      : join(identityOf(folder), basename(path).toLowerCase());
  }
  const { dev, ino } = statSync(path, { bigint: true });
  // Some network drives give every file the number 0.
  return ino ? `${dev}:${ino}` : realpathSync.native(path);
}

export function foldersAbove(path: string): string[] {
  const folder = dirname(resolve(path));
  return folder === resolve(path) ? [] : [folder, ...foldersAbove(folder)];
}
