import { printable } from '../printable.ts';

export function say(text: string): void {
  console.log(text.split('\n').map(printable).join('\n'));
}

export function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0';
  return process.stdout.isTTY && TERM !== 'dumb';
}
