const MAX_WARNINGS = 20;
const ENOUGH = 'There are more warnings than these.';

/** Keeps the warnings about one game few enough to read, however bad its text. */
export function warn(warnings: string[], warning: string): void {
  if (warnings.at(-1) !== ENOUGH) warnings.push(warnings.length < MAX_WARNINGS ? warning : ENOUGH);
}
