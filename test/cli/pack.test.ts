import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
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

  it('opens the turkey’s inline script with the assignment’s variables and four functions', () => {
    const page = String(turkey['turkey.html']);
    const names = page.match(/(?<=^(let|const|function) )\w+/gm).slice(0, 7);
    expect(names.join(' ')).toBe('dayCounter hidingPlace died hideMe explode conclusion reset');
    expect(page).toContain('explosionLocation = Math.floor(Math.random() * 4) + 1');
    expect(page).not.toMatch(/<script [^>]*src|index\.html|\.\.\//);
  });

  it.each([
    ['chip', 'Chip', 'src/rules/chip.ts src/chip/controller.ts src/chip/main.ts'],
    ['dots', 'Dots', 'src/rules/dots/game.ts src/dots/extras/computer/forests.ts src/dots/main.ts'],
    ['chess', 'Chess', 'src/rules/chess/moves.ts src/chess/main.ts'],
  ])('of %s has the class %s by name, and its comments in order', async (game, name, sources) => {
    const script = String((await filesOf(game))[`${game}.js`]);
    const { body } = parse(script, { ecmaVersion: 'latest' });
    expect(body.find(({ id }) => id?.name === name).type).toBe('ClassDeclaration');
    expect(script).toMatch(new RegExp(`^// ${name}\\. .*\\n// Part 1 has`));
    let rest = script;
    for (const source of sources.split(' ')) {
      for (const comment of readFileSync(source, 'utf8').match(/(?<=^ *)\/\/ .*/gm) ?? []) {
        expect([comment, rest.includes(comment)]).toEqual([comment, true]);
        rest = rest.slice(rest.indexOf(comment));
      }
    }
  });

  it('of chess has one opaque file, the licences of its libraries, and no offline code', async () => {
    const texts = Object.entries(await filesOf('chess')).filter(([name]) =>
      /\.(js|html)$/.test(name),
    );
    const having = (pattern) =>
      texts.filter(([, text]) => pattern.test(text)).map(([name]) => name);
    expect(having(/^.{1000}/m)).toEqual(['chess-data.js']);
    expect(having(/isutf8 \d[^]*Permission is hereby granted/)).toEqual(having(/function isUtf8/));
    expect(having(/function isUtf8/)).toHaveLength(1);
    expect(having(/serviceWorker|offline\.js/)).toEqual([]);
  });

  it('has the same bytes at any time', async () => {
    const again = () => packGame('chip', '<script src="build/chip.js"></script>\n', new Map());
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

  it('does not overwrite a different file', () => {
    pack(['chip', '--out', path('new/mine.zip')]);
    expect(() => pack(['dots', '--out', path('new/mine.zip')])).toThrow('--force');
    expect(readFileSync(path('new/mine.zip')).equals(readFileSync('dist/chip.zip'))).toBe(true);
  });

  it('refuses an empty name', () => {
    expect(() => pack(['chip', '--out', ''])).toThrow('The name of the file after --out is empty.');
  });
});
