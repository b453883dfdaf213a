import { describe, expect, it } from 'vitest';
import { answerQuery } from '../../../src/rules/chess/describe.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { looksLikeMove } from '../../../src/rules/chess/san.ts';

const FEN = '1n2k3/P7/8/8/8/8/8/R3K2R w K';

describe('asking about the board', () => {
  it.each([
    ['p R', 'White rooks: a1, h1.'],
    ['/p n', 'Black knight: b8.'],
    ['p q', 'There is no black queen.'],
    ['P A', 'White king: e1. White rooks: a1, h1. White pawn: a7.'],
    ['p a', 'Black king: e8. Black knight: b8.'],
    [
      'pieces',
      'White king: e1. White rooks: a1, h1. White pawn: a7. Black king: e8. Black knight: b8.',
    ],
    ['s A', 'White rook: a1. White pawn: a7.'],
    ['scan 8', 'Black king: e8. Black knight: b8.'],
    ['s 4', 'Rank 4 is empty.'],
    ['s c', 'File c is empty.'],
    ['s 9', 'Type s and a file or a rank, as in: s a'],
    ['p x', 'Type p and K, Q, R, B, N or P, small for Black.'],
    ['l', 'No move has been played.'],
  ])('answers %s', (text, answer) => {
    expect(answerQuery(new Chess(FEN), text)).toBe(answer);
  });

  it.each([
    ['axb8=N', 'White: pawn a7 takes knight b8, becomes a knight.'],
    ['O-O', 'White: castles kingside.'],
    ['Rh7', 'White: rook h1 to h7.'],
  ])('tells the last move, %s', (move, answer) => {
    const game = new Chess(FEN);
    game.play(move);
    expect(answerQuery(game, 'last')).toBe(answer);
  });

  it('takes no text that is a move or a square', () => {
    const characters = ['', ...'lpsPSNabe14 /'];
    const pairs = characters.flatMap((first) => characters.map((second) => first + second));
    const texts = pairs.flatMap((first) => pairs.map((second) => first + second));
    const game = new Chess();
    const queries = texts.filter((text) => answerQuery(game, text));
    expect(queries).toContain('p b');
    expect(queries.filter(looksLikeMove)).toEqual([]);
  });
});
