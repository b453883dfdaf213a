// What a path leads to, and whether it can be written.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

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
