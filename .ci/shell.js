import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command line with its output shown, and tells whether it succeeded. */
export function succeeds(command, options = {}) {
  return spawnSync(command, { shell: true, stdio: 'inherit', ...options }).status === 0;
}

/** When a file, or anything in a folder, last changed. 0 if it does not exist. */
export function changed(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => changed(join(path, name))));
}
