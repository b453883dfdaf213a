// Decides, before the work starts, whether each report can be written without destroying anything.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { isCode } from '../../shared/media-type.ts';
import { prefixErrors } from '../../shared/node/files.ts';
import { checkWritable, foldersAbove, identityOf } from '../../shared/node/paths.ts';
import { MEGABYTE } from '../intake/limits.ts';
import { isArchiveName } from '../intake/names.ts';
import { isOwnCsv } from '../reports/csv.ts';
import { isOwnPage } from '../reports/html.ts';

export interface Destination {
  path: string;
  /** Its folder is made if need be. */
  makesFolder?: boolean;
  /** Whether a file is an earlier one of this kind, for a kind that is not a report's CSV or page. */
  isEarlier?(bytes: Buffer): boolean;
}

const LARGEST_REPORT = 256 * MEGABYTE;

/** Throws at the first destination that may not, or cannot, be written. */
export function checkDestinations(all: Destination[], inputs: string[], force: boolean): void {
  const read = new Set(inputs.filter((path) => existsSync(path)).map(identityOf));
  const taken = new Set<string>();
  for (const destination of all) {
    prefixErrors(`Cannot write ${destination.path}`, () => {
      const identity = identityOf(destination.path);
      if (read.has(identity)) throw new Error('it is one of the inputs. Choose another name.');
      if (taken.has(identity)) throw new Error('two reports would go there. Give each its own.');
      taken.add(identity);
      checkWritable(destination.path, destination.makesFolder);
      checkReplaceable(destination, read, inputs, force);
    });
  }
}

function checkReplaceable(
  { path, isEarlier }: Destination,
  read: Set<string>,
  inputs: string[],
  force: boolean,
): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  const bytes = stats.size <= LARGEST_REPORT ? readFileSync(path) : Buffer.alloc(0);
  const start = bytes.toString('utf8', 0, 1000);
  if (isOwnCsv(start) || isOwnPage(start) || isEarlier?.(bytes)) return;
  if (foldersAbove(realpathSync(path)).some((folder) => read.has(identityOf(folder)))) {
    throw new Error('it is a file of a hand-in that is being checked. Choose another name.');
  }
  // In `--html class/*.html`, the shell makes the first student's page the name of the report.
  const kindOf = (file: string): string => dirname(resolve(file)) + extname(file).toLowerCase();
  const isAmongHandIns = inputs.some((input) => kindOf(input) === kindOf(path));
  if ((isCode(path) || isArchiveName(path)) && (isAmongHandIns || (stats.size > 0 && !force))) {
    throw new Error(
      'it is not an earlier report, and could be a hand-in. Give the report a name of its own, straight after its flag.',
    );
  }
  if (stats.size > 0 && !force) {
    throw new Error('it exists and is not an earlier report. Add --force to replace it.');
  }
}
