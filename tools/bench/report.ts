/** Prints a Markdown table. The first row is the head. */
export function table([head, ...rows]: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}\n`);
}

export function target(claim: string, holds: boolean): void {
  console.log(`${holds ? 'met' : 'MISSED'}: ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** Returns the milliseconds that it took, and the result. */
export function timed<Result>(action: () => Result): [number, Result] {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Wilson's 95% interval, which holds near 0% and 100% too. */
function intervalOf(share: number, trials: number): string {
  const z = 1.96;
  const middle = share + z ** 2 / (2 * trials);
  const reach = z * Math.sqrt((share * (1 - share)) / trials + z ** 2 / (4 * trials ** 2));
  const ends = [Math.max(0, middle - reach), middle + reach];
  return ends.map((end) => percent(end / (1 + z ** 2 / trials))).join(' to ');
}

export const shareCell = (count: number, of: number): string =>
  `${count} of ${of}, ${percent(count / of)} (${intervalOf(count / of, of)})`;

export function scoreOf(points: number[]): { share: number; cells: string[] } {
  const share = sum(points) / points.length;
  const [won, drawn, lost] = [1, 0.5, 0].map((kind) => points.filter((p) => p === kind).length);
  const record = `+${won} =${drawn} −${lost}`;
  return { share, cells: [record, percent(share), intervalOf(share, points.length)] };
}

export const SCORE_HEAD = ['Won, drawn, lost', 'Score', '95% interval'];
