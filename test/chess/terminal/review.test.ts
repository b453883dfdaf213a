import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPgn } from '../../../src/library/chess.ts';
import { parlour, scratchFolder } from '../../helpers/command.ts';

const { folder: cwd, path, write } = scratchFolder();
const GAME = '[White "Åsa"]\n\n1. f3 {Hm} e5 2. g4 Qh4# 0-1\n\n';
write('game.pgn', GAME);

describe('parlour review', () => {
  it('writes an annotated copy, which reads again', async () => {
    const { status, stdout } = await parlour(['review', 'game.pgn'], { cwd });
    const [game] = readPgn(stdout);
    const [first, , blunder] = game.mainLine();
    expect([status, game.tags.White, game.tags.Result, blunder.marks]).toEqual([
      0,
      'Åsa',
      '0-1',
      [4],
    ]);
    expect(first.comments.join()).toMatch(/\[%eval -?\d.*Hm/);
    expect(blunder.comments.join()).toContain('Blunder. This allows mate in one.');
    expect(blunder.parent.children).toHaveLength(2);
  });

  it('gives the same sentence as the review of a game in the terminal', async () => {
    const { stdout } = await parlour(['chess'], { cwd, input: 'f2f3\ne7e5\ng2g4\nreview\nquit\n' });
    expect(stdout).toContain('2. g4: blunder. This allows mate in one. Better: ');
  });

  it('loses no game that it cannot read, and says so', async () => {
    const variant = '[Event "B"]\n[Variant "Atomic"]\n\n1. e4 *';
    write('mixed.pgn', `[Event "A"]\n\n1. e4 e4 2. d4 *\n\n${variant}\n`);
    const { status, stderr } = await parlour(['review', 'mixed.pgn', '--out', 'new.pgn'], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"e4"[^]*Atomic.*copied as it is/)]);
    expect(readFileSync(path('new.pgn'), 'utf8')).toMatch(
      /%eval[^]*2\.\sd4[^]*\[Variant "Atomic"\]\n\n1\. e4 \*/,
    );
  });

  it.each([
    [['--out', './game.pgn', '--force'], 'it is the file that is being reviewed'],
    [['--out', 'mine.pgn'], 'Add --force'],
  ])('replaces no file unasked: %j', async (args, cause) => {
    write('mine.pgn', GAME);
    const { status, stderr } = await parlour(['review', 'game.pgn', ...args], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(readFileSync(path(args[1]), 'utf8')).toBe(GAME);
  });

  it.each([
    ['', 'The name of the file after --out is empty'],
    ['.', 'it is a folder'],
    ['none/new.pgn', 'there is no such file or folder'],
    ['game.pgn/new.pgn', 'a part of the path is not a folder'],
  ])('refuses to write to "%s" before it reviews', async (out, cause) => {
    // The review of this game would start with a warning.
    write('faulty.pgn', '1. e4 e4 *');
    const { status, stderr } = await parlour(['review', 'faulty.pgn', '--out', out], { cwd });
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  });
});
