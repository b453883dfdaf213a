import { describe, expect, it } from 'vitest';
import {
  canUndo,
  clearShapes,
  comment,
  deleteLine,
  promoteLine,
  toggleMark,
  toggleShape,
  undo,
} from '../../../src/chess/controller/edits.ts';
import { CHESS_FORMAT } from '../../../src/chess/controller/format.ts';
import {
  gameFile,
  labelOf,
  search,
  searchSummary,
  withEdits,
} from '../../../src/chess/controller/game-file.ts';
import { back, switchLine, toEnd, toStart } from '../../../src/chess/controller/navigation.ts';
import { resign } from '../../../src/chess/controller/play.ts';
import { reviewedMoves } from '../../../src/chess/controller/state.ts';
import {
  bestLines,
  faults,
  followLine,
  forWhite,
  formatEvaluation,
  nextExercise,
  reviewedPgn,
  showAnswer,
  startExercise,
  toggleAnalysis,
  toggleReview,
} from '../../../src/chess/controller/study.ts';
import { LocalEngine } from '../../../src/chess/engine/local-engine.ts';
import { pgnGames } from '../../../src/rules/chess/pgn/reader.ts';
import { COMPUTER, drive, imported, start } from '../../helpers/chess-controller.ts';

const ARROW = { colour: 'green', from: 'g1', to: 'f3' };

describe('a different move in an earlier position', () => {
  it('starts a variation, and leaves the game and its result alone', () => {
    const chess = start().type('e2e4 e7e5').act(resign, 'white').act(back).type('c7c5 Nf3');
    expect([chess.moves(), chess.state.game.result, chess.message()]).toEqual([
      'e4 e5 (c5 Nf3)',
      '0-1',
      'Variation. White: knight g1 to f3. Turn 2: Black to move.',
    ]);
  });

  it('is only a step forward if it has been played before', () => {
    const chess = imported('1. e4 e5 (1... c5) *').act(toStart).type('e2e4 c7c5');
    expect([chess.moves(), chess.state.history]).toEqual(['e4 e5 (c5)', []]);
    expect([1, 1, -1].map((step) => chess.act(switchLine, step).state.game.node.san)).toEqual([
      'e5',
      'c5',
      'e5',
    ]);
  });
});

describe('an edit', () => {
  const GAME = '1. e4 e5 (1... c5 $14 {[%csl Rd4] Sharp.} 2. Nf3) 2. Bc4 1-0';
  const onC5 = () => imported(GAME).act(back).act(switchLine, 1);

  it.each([
    ['promotes', [promoteLine], 'e4 c5 $14 {[%csl Rd4] Sharp.} (e5 Bc4) Nf3'],
    ['deletes', [deleteLine], 'e4 e5 Bc4'],
    ['comments', [comment, 'Open.'], 'e4 e5 (c5 $14 {[%csl Rd4]} {Open.} Nf3) Bc4'],
    ['marks', [toggleMark, 5], 'e4 e5 (c5 $5 $14 {[%csl Rd4] Sharp.} Nf3) Bc4'],
    ['draws', [toggleShape, ARROW], 'e4 e5 (c5 $14 {[%csl Rd4] [%cal Gg1f3] Sharp.} Nf3) Bc4'],
    ['rubs out', [clearShapes], 'e4 e5 (c5 $14 {Sharp.} Nf3) Bc4'],
  ])('%s, and is undone', (_, action, moves) => {
    const chess = onC5();
    const before = chess.state.game.pgn();
    expect(chess.act(...action).moves()).toBe(moves);
    expect([chess.act(undo).state.game.pgn(), chess.state.game.node.san]).toEqual([before, 'c5']);
  });

  it('says so when it changes the game itself', () => {
    expect(onC5().act(promoteLine).remark()).toContain('The result 1-0 is gone.');
    const mating = imported('1. f3 e5 2. g4 a6 (2... Qh4#) *').act(switchLine, 1);
    expect(mating.act(promoteLine).remark()).toBe(
      'The game’s own moves have changed. Undo puts them back.',
    );
  });

  it('can be undone in a variation, and marks nothing at the start', () => {
    const mayUndo = (chess) => canUndo(chess.act(toggleMark, 1).state);
    expect([mayUndo(onC5()), mayUndo(imported(GAME).act(toStart))]).toEqual([true, false]);
  });

  it('replaces a mark or a colour, and removes the same one', () => {
    const chess = start().type('e2e4').act(toggleMark, 1).act(toggleMark, 2);
    chess.act(toggleShape, ARROW).act(toggleShape, { ...ARROW, colour: 'red' });
    expect(chess.moves()).toBe('e4 $2 {[%cal Rg1f3]}');
    chess.act(toggleMark, 2).act(toggleShape, { ...ARROW, colour: 'red' });
    expect(chess.moves()).toBe('e4');
  });

  it('is one for a comment that is typed key by key', () => {
    const chess = start().type('e2e4');
    const text = '[%eval 0.3] Good';
    for (let length = 1; length <= text.length; length++) chess.act(comment, text.slice(0, length));
    expect(chess.moves()).toBe('e4 {[%eval 0.3] Good}');
    expect(chess.act(undo).moves()).toBe('e4');
  });

  it('is undone in its turn among the moves', () => {
    const chess = start().type('e2e4').act(toggleMark, 1).type('e7e5').act(back).type('c7c5');
    const steps = [chess.act(undo).moves(), chess.act(toEnd).act(undo).moves()];
    expect([...steps, chess.act(undo).moves(), chess.act(undo).moves()]).toEqual([
      'e4 $1 e5',
      'e4 $1',
      'e4',
      '',
    ]);
  });

  it('is undone with the move that it made the computer play', () => {
    const chess = start({ computer: COMPUTER }).type('e2e4').reply('e5');
    expect(chess.act(deleteLine).reply('c5').act(undo).moves()).toBe('e4 e5');
    expect(chess.engine.jobs).toEqual([]);
  });
});

describe('analysis', () => {
  const LINE = { moves: ['e7e5'], san: ['e5'], depth: 3, score: 25 };

  it('follows the board, and never shows another position’s lines', () => {
    const chess = start().type('e2e4').act(toggleAnalysis);
    const [first] = chess.engine.jobs;
    first.onProgress([LINE]);
    expect([first.request.lines, bestLines(chess.state)]).toEqual([3, [LINE]]);
    expect([chess.act(followLine, 0).moves(), bestLines(chess.state)]).toEqual(['e4 e5', []]);
    expect(chess.engine.jobs.map(({ request }) => request.moves.length)).toEqual([2]);
    expect(chess.act(toggleAnalysis).engine.jobs).toEqual([]);
  });

  it('gives scores from White’s side', () => {
    const scores = [{ score: 25 }, { score: -130 }, { score: 2 }, { mate: 3 }, { mate: -1 }];
    expect(scores.map((score) => formatEvaluation(forWhite(score, 'black')))).toEqual(
      '−0.3 +1.3 0.0 #−3 #1'.split(' '),
    );
  });
});

describe('a review', async () => {
  const reviewed = imported('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0', new LocalEngine());
  await reviewed.act(toggleReview).controller.settled();
  const reloaded = (engine?) =>
    drive(CHESS_FORMAT.read(CHESS_FORMAT.write(reviewed.state)), engine);
  const NF6 = 5;

  it('marks the blunder, and leaves the game as it was', () => {
    expect(faults(reviewed.state).at(-1)).toMatchObject({
      index: NF6,
      review: { verdict: 'blunder' },
    });
    expect([reviewed.remark(), reviewed.moves()]).toEqual([
      expect.stringMatching(/^The review marked \d moves?\.$/),
      'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#',
    ]);
  });

  it('survives a reload, is not made again, and is exported', () => {
    const { state, engine } = reloaded().act(toggleReview);
    const rounded = reviewed.state.review.map((move) => ({
      ...move,
      chances: expect.closeTo(move.chances, 1),
      chancesBefore: expect.closeTo(move.chancesBefore, 1),
    }));
    expect([state.review, engine.jobs]).toEqual([rounded, []]);
    expect(reviewedPgn(state).replaceAll('\n', ' ')).toMatch(
      /Nf6 \$4 \{.*Blunder\..*\} \(3\.\.\. /,
    );
  });

  it('holds only for the moves that are still the game’s', () => {
    const chess = reloaded().act(undo).act(undo).type('g7g6 Qf3');
    expect(reviewedMoves(chess.state)).toHaveLength(NF6);
  });

  it('can be stopped', () => {
    expect(start().type('e2e4').act(toggleReview).act(toggleReview).engine.jobs).toEqual([]);
  });

  it('opens the position before a marked move, and judges each try', async () => {
    const chess = reloaded(new LocalEngine()).act(startExercise, NF6);
    expect(chess.remark()).toBe('Nf6 was a blunder. This allows mate in one. Find a better move.');
    expect(chess.type('a7a6').remark()).toBe('Judging a6…');
    await chess.controller.settled();
    expect([chess.remark(), chess.moves()]).toEqual([
      'a6 would be a blunder. This allows mate in one. Try again.',
      reviewed.moves(),
    ]);
    await chess.type('g7g6').controller.settled();
    expect([chess.remark(), chess.moves()]).toEqual([
      'Yes, g6 is a good move. That was the last marked move.',
      'e4 e5 Bc4 Nc6 Qh5 Nf6 (g6) Qxf7#',
    ]);
  });

  it('takes a good try that is not the review’s own', () => {
    const chess = reloaded().act(startExercise, NF6).type('Nh6');
    chess.engine.finish('review').onResult([{ verdict: null }]);
    expect(chess.remark()).toContain('Yes, Nh6 is a good move.');
  });

  it('shows the answer, and goes on to the next marked move', () => {
    const chess = reloaded();
    chess.state.review[NF6 - 1].verdict = 'mistake';
    chess
      .act(startExercise, NF6 - 1)
      .act(nextExercise)
      .act(showAnswer);
    expect(chess.remark()).toMatch(
      /^Nf6 was a blunder\. This allows mate in one\. Better: (pawn g7|queen d8) to \w\d \(\w+\)\.$/,
    );
  });

  it('speaks to the computer’s opponent, about that player’s mistakes only', async () => {
    const chess = imported('[BlackType "program"] 1. e4 e5 2. Ba6 Qg5 3. h3 *', new LocalEngine());
    await chess.act(toggleReview).controller.settled();
    expect(faults(chess.state).map(({ node }) => node.san)).toEqual(['Ba6', 'h3']);
    expect(chess.remark()).toBe('The review marked 2 of your moves.');
    expect(chess.act(nextExercise).remark()).toContain('This leaves your bishop on a6 to the');
  });

  it('opens a saved review that has no refutation, or a damaged line', () => {
    const review = 'e4,50.00,30.00,-90,blunder,chances,Qh8 zz';
    const chess = drive(CHESS_FORMAT.read({ moves: 'e4', review }));
    expect(chess.remark()).toContain('e4 was a blunder. This makes White’s position worse.');
  });
});

describe('a file’s games', () => {
  const FILE = [
    '[White "Carlsen, Magnus"][Black "Polgár, Judit"] 1. e4 e5 1-0',
    '[White "Polgar, Susan"][Black "Short, Nigel"] 1. d4 d4 0-1',
  ];
  const TEXT = FILE.join('\n\n');
  const opened = () => gameFile('a.pgn', TEXT, [...pgnGames(TEXT)]);

  it.each([
    ['', [1, 2], '2 games in a.pgn.'],
    ['Magnus Carlsen', [1], '1 of 2 games in a.pgn.'],
    ['polgar', [1, 2], '2 of 2 games in a.pgn.'],
    ['short Polgár', [2], '1 of 2 games in a.pgn.'],
    ['Tal', [], 'No match for "Tal" in a.pgn.'],
  ])('are searched for %s', (query, numbers, summary) => {
    const file = opened();
    search(file, query);
    expect([file.matches.map(({ number }) => number), searchSummary(file)]).toEqual([
      numbers,
      summary,
    ]);
  });

  it('are written back with their edits, and all else as it was', () => {
    const file = opened();
    const { game } = imported(FILE[0]).act(comment, 'Solid.').state;
    expect([labelOf(file.games[1]), withEdits(file, () => null)]).toEqual([
      expect.stringMatching(/^2\. Polgar, Susan – Short, Nigel/),
      TEXT,
    ]);
    expect(withEdits(file, (id) => (id === opened().games[0].id ? game : null))).toBe(
      game.pgn() + FILE[1],
    );
  });
});
