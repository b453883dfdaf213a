import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { run as pack } from '../../src/cli/pack.ts';
import { packGame } from '../../tools/build/pack.ts';
import { scratchFolder } from '../helpers/command.ts';
import { unzipped } from '../helpers/hand-ins.ts';

const { path } = scratchFolder();
const filesOf = (game) => unzipped(readFileSync(`dist/${game}.zip`));
const turkey = await filesOf('turkey');
vi.spyOn(console, 'log').mockImplementation(() => {});

describe('a model answer', () => {
  it('puts exactly five files in the turkey’s zip, flat', () => {
    const names = 'explode.gif hide.gif pumpkin.gif turkey.css turkey.html';
    expect(Object.keys(turkey).toSorted().join(' ')).toBe(names);
  });

  it('has a still pumpkin and two animations', () => {
    const moves = (name) => new GifReader(turkey[`${name}.gif`]).numFrames() > 1;
    expect(['pumpkin', 'hide', 'explode'].map(moves)).toEqual([false, true, true]);
  });

  it('has the turkey’s variables and four functions in an inline script', () => {
    const page = String(turkey['turkey.html']);
    const names = page.match(/(?<=^(let|function) )\w+/gm).join(' ');
    expect(names).toContain('dayCounter hidingPlace died hideMe explode conclusion reset');
    expect(page).toContain('explosionLocation = Math.floor(Math.random() * 4) + 1');
    expect(page).not.toMatch(/<script [^>]*src|index\.html|\.\.\//);
  });

  it.each([
    ['turkey', 115],
    ['chip', 260],
    ['dots', 560],
  ])('of %s is main.ts with its comments, and none of the extras', async (game, lines) => {
    const files = await filesOf(game);
    const script = String(
      files[`${game}.js`] ?? /<script>([^]*)<\/script>/.exec(files['turkey.html'])[1],
    );
    const comments = readFileSync(`src/${game}/main.ts`, 'utf8').match(/(?<=^ *)\/\/ .*/gm);
    expect(comments.filter((comment) => !script.includes(comment))).toEqual([]);
    expect(script.split('\n').length).toBeLessThan(lines);
    expect(Object.values(files).join()).not.toMatch(
      /extras|localStorage|Firefox|id="(best|puzzle)"/,
    );
  });

  it('of chess carries the licences of its libraries, and no offline code', async () => {
    const all = Object.values(await filesOf('chess')).join();
    expect(all).toMatch(/isutf8 \d[^]*Permission is hereby granted/);
    expect(all).not.toMatch(/serviceWorker|offline\.js/);
  });

  it('has the same bytes at any time', async () => {
    const again = () => packGame('chip', '<script src="build/chip.js"></script>\n');
    const first = await again();
    vi.setSystemTime('2040-06-01');
    onTestFinished(() => vi.useRealTimers());
    expect(await again()).toEqual(first);
  });
});

describe('parlour pack', () => {
  it.each(['turkey', 'chip', 'dots', 'chess'])('writes the model answer of %s', (game) => {
    pack([game, '--out', path(`${game}.zip`)]);
    expect(readFileSync(path(`${game}.zip`)).equals(readFileSync(`dist/${game}.zip`))).toBe(true);
  });

  it.each([
    [
      'turkey',
      'explode.gif hide.gif pumpkin.gif task.txt turkey.css turkey.html',
      /function hideMe\(location/,
    ],
    ['chip', 'chip.html chip.js task.txt', /class Chip/],
    ['dots', 'dots.css dots.html dots.js task.txt', /class Dots/],
  ])('writes the starter of %s', async (game, names, skeleton) => {
    pack([game, '--starter', '--out', path(`${game}-starter.zip`)]);
    const files = await unzipped(readFileSync(path(`${game}-starter.zip`)));
    expect(Object.keys(files).toSorted().join(' ')).toBe(names);
    expect(Object.values(files).join()).toMatch(skeleton);
  });

  it('has no starter for chess', () => {
    expect(() => pack(['chess', '--starter'])).toThrow('Chess has no starter');
  });

  it('does not overwrite a different file', () => {
    pack(['chip', '--out', path('new/mine.zip')]);
    expect(() => pack(['dots', '--out', path('new/mine.zip')])).toThrow('--force');
    expect(readFileSync(path('new/mine.zip')).equals(readFileSync('dist/chip.zip'))).toBe(true);
  });

  it('refuses an empty name', () => {
    expect(() => pack(['chip', '--out', ''])).toThrow('The name of the file after --out is empty.');
  });
});
