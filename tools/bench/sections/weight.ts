import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum, table, target } from '../report.ts';

type Row = [name: string, size: number, budget: number];

/** In KB of 1,000 bytes. */
const BUDGETS = { turkey: 6, chip: 10, dots: 20, chess: 50, learn: 40 };
const ENGINE_BUDGET = 200;
const READER_BUDGET = 30;
const GIF_BUDGET = 150;
const read = (path: string): Buffer => readFileSync(`dist/${path}`);

function weightOf(game: string): number {
  const page = read(`${game}.html`);
  const parts = Array.from(String(page).matchAll(/="([^"]+\.(?:css|js))"/g), ([, at]) => read(at));
  return sum([page, ...parts].map((bytes) => gzipSync(bytes).length)) / 1000;
}

export function run(): void {
  const gifs = ['pumpkin', 'hide', 'explode'].map((name) => read(`assets/${name}.gif`).length);
  const rows: Row[] = [
    ...Object.entries(BUDGETS).map(([game, budget]): Row => [
      `${game}.html`,
      weightOf(game),
      budget,
    ]),
    ['the chess engine', gzipSync(read('build/chess-engine.js')).length / 1000, ENGINE_BUDGET],
    ['the PGN reader', gzipSync(read('build/chess-reader.js')).length / 1000, READER_BUDGET],
    ['the three GIFs', sum(gifs) / 1000, GIF_BUDGET],
  ];
  table([['', 'KB', 'Budget'], ...rows.map(([name, size, most]) => [name, size.toFixed(1), most])]);
  target(
    'each is within its budget',
    rows.every(([, size, budget]) => size <= budget),
  );
}
