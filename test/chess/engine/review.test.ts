import { describe, expect, it } from 'vitest';
import { winningChances } from '../../../src/chess/engine/accuracy.ts';
import { annotate } from '../../../src/chess/engine/annotate.ts';
import { LocalEngine } from '../../../src/chess/engine/local-engine.ts';
import { MATE } from '../../../src/chess/engine/score.ts';
import { grade } from '../../../src/chess/engine/verdict.ts';
import { accuracyOf, analyse, review } from '../../../src/library/chess-engine.ts';
import { Chess, readPgn } from '../../../src/library/chess.ts';
import { SCHOLARS_MATE, chessAfter } from '../../helpers/games.ts';

const gradeOf = (best, played, materialLost = 0) => grade(best, played, () => materialLost);
const marksOf = (reviews) =>
  reviews
    .filter(({ verdict }) => verdict)
    .map(({ san, verdict, reason }) => [san, verdict, reason]);

describe('a review', () => {
  it('marks only the blunder, with a better move, the chances and each side’s accuracy', async () => {
    const reviews = await review(chessAfter(SCHOLARS_MATE));
    expect(marksOf(reviews)).toEqual([['Nf6', 'blunder', 'allowed mate']]);
    expect(reviews[5].better).toMatch(/^(g6|Qe7|Qf6)$/);
    expect(reviews.slice(5).map(({ evaluation }) => evaluation)).toEqual([
      { mate: 1 },
      { mate: 0 },
    ]);
    expect(reviews[6].chances).toBeGreaterThan(97);
    expect(accuracyOf(reviews, 'white')).toBeGreaterThan(80);
    expect(accuracyOf(reviews, 'black')).toBeLessThan(50);
  });

  it('marks a knight given for a pawn', async () => {
    const reviews = await review(chessAfter('e4 e5 Nf3 Nc6 Nxe5 Nxe5'));
    expect(marksOf(reviews)).toEqual([['Nxe5', 'blunder', 'material']]);
  });

  it('marks a piece thrown away in a game that is already lost', async () => {
    const reviews = await review(chessAfter('e4 e5 Ba6 Nxa6 Qg4 d5 a3 Bxg4'));
    expect(reviews[6]).toMatchObject({ san: 'a3', verdict: 'blunder', reason: 'material' });
    expect(reviews[6].chancesBefore - reviews[6].chances).toBeLessThan(15);
  });

  it('marks a missed short mate in a game that is already won', async () => {
    const [missed] = await review(chessAfter('Qe3', '6k1/5ppp/8/8/8/8/3Q4/K2R4 w'));
    expect(missed).toMatchObject({ verdict: 'mistake', reason: 'missed mate', better: 'Qd8#' });
  });

  it('marks a stalemate, and passes a sacrifice that mates', async () => {
    expect(await review(chessAfter('Qb6', 'k7/8/8/8/8/8/8/1Q5K w'))).toMatchObject([
      { verdict: 'blunder', chances: 50 },
    ]);
    expect(marksOf(await review(chessAfter('Ra6 bxa6 b7#', 'kbK5/pp6/1P6/8/8/8/8/R7 w')))).toEqual(
      [],
    );
  });

  it.each([
    [-57, null],
    [-70, 'inaccuracy'],
    [-115, 'mistake'],
    [-175, 'blunder'],
  ])('grades a fall from level to %i as %s', (played, verdict) => {
    expect(gradeOf(0, played).verdict).toBe(verdict);
    expect(gradeOf(900, 900 + played).verdict).toBeNull();
  });

  it('gives a move the benefit of the doubt where the game is lopsided or lost', () => {
    expect([gradeOf(400, 310), gradeOf(400, 270)].map(({ verdict }) => verdict)).toEqual([
      null,
      'inaccuracy',
    ]);
    expect([gradeOf(900, 750, 300), gradeOf(900, 650, 300)].map(({ reason }) => reason)).toEqual([
      null,
      'material',
    ]);
    expect([gradeOf(-1500, 2 - MATE), gradeOf(-900, 2 - MATE)].map(({ reason }) => reason)).toEqual(
      [null, 'allowed mate'],
    );
  });

  it('passes a slower mate, unless a short one was missed', () => {
    expect(gradeOf(MATE - 9, MATE - 15)).toEqual({ verdict: null, reason: null });
    expect(gradeOf(MATE - 1, MATE - 3).verdict).toBeNull();
    expect(gradeOf(MATE - 1, MATE - 5).reason).toBe('missed mate');
  });

  it('has Lichess’s winning chances', () => {
    const chances = [{ score: 0 }, { score: 300 }, { mate: -2 }].map(winningChances);
    expect(chances.map(Math.round)).toEqual([50, 75, 2]);
  });

  it('is the same each time, reports progress, and leaves the game as it was', async () => {
    const game = chessAfter('d4 g5 Bxg5 f6 Bh4');
    game.back();
    const [before, done] = [game.fen(), []];
    const first = await review(game, { onProgress: (progress) => done.push(progress.done) });
    await analyse(game, { depth: 6 });
    expect([await review(game), done, game.fen()]).toEqual([first, [1, 2, 3, 4, 5], before]);
  });

  it('goes into a game once, beside what the game already says', async () => {
    const [game] = readPgn('1. e4 {[%eval 9.00] Mine} e5 2. Ba6! -- 3. Qh5 Nxa6 *');
    const reviews = await review(game);
    annotate(game, reviews);
    const once = game.pgn();
    annotate(game, reviews);
    expect(game.pgn()).toBe(once);
    expect(once.replace(/\s/g, ' ')).toMatch(
      /\{Accuracy: White \d+%, Black \d+%\.\} 1\. e4 \{\[%eval 9\.00\] Mine\} .* 2\. Ba6 \$1 \{.*was best\.\} \(2\. /,
    );
    expect(game.mainLine()).toHaveLength(6);
  });
});

describe('an analysis', () => {
  it('gives the best lines first, at each depth', async () => {
    const depths = [];
    const onProgress = ([{ depth }]) => depths.push(depth);
    const lines = await analyse(chessAfter(SCHOLARS_MATE.slice(0, -5)), {
      depth: 4,
      lines: 3,
      onProgress,
    });
    expect(lines[0]).toEqual({ moves: ['h5f7'], san: ['Qxf7#'], mate: 1, depth: 4 });
    expect(lines[1].score).toBeGreaterThanOrEqual(lines[2].score);
    expect(depths).toEqual([1, 2, 3, 4]);
  });

  it('has no line once the game is over', async () => {
    expect(await analyse(chessAfter(SCHOLARS_MATE))).toEqual([]);
  });

  it.each([analyse, review])('can be cancelled before it starts or while it runs', async (task) => {
    const game = chessAfter('e4 e5 Nf3');
    const controller = new AbortController();
    let reports = 0;
    const onProgress = () => (reports++, controller.abort(new Error('Enough.')));
    for (const attempt of [1, 2]) {
      await expect(
        task(game, { signal: controller.signal, onProgress }),
        `${attempt}`,
      ).rejects.toThrow('Enough.');
    }
    expect(reports).toBe(1);
  });

  it('takes turns with another job of the same engine', async () => {
    const [engine, { startFen: fen }] = [new LocalEngine(), new Chess()];
    const endless = engine.start('analyse', { fen, moves: [] }, {});
    const answer = await new Promise((onResult) =>
      engine.start('draw', { fen, moves: [], side: 'black' }, { onResult }),
    );
    endless.cancel();
    expect(answer).toBe(false);
  });

  it.each([
    [() => analyse('e4'), 'must be a Chess, not "e4"'],
    [() => review(null), 'must be a Chess'],
    [() => analyse(new Chess(), 12), 'must be an object'],
    [
      () => analyse(new Chess(), { depth: 0 }),
      'depth must be a whole number from 1 to 60, not "0"',
    ],
    [() => analyse(new Chess(), { multipv: 2 }), '"multipv" is not an option'],
    [() => review(new Chess(), { onProgress: 1 }), 'onProgress must be a function'],
    [() => review(new Chess(), { signal: true }), 'signal must be an AbortSignal'],
    [async () => accuracyOf(null, 'white'), 'must be the list that review gives'],
    [async () => accuracyOf([], 'red'), 'white or black, not "red"'],
  ])('names a bad argument (%#)', async (call, cause) => {
    await expect(call()).rejects.toThrow(cause);
  });
});
