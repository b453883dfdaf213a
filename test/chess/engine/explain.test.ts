import { describe, expect, it } from 'vitest';
import { explain } from '../../../src/chess/engine/explain.ts';
import { review } from '../../../src/library/chess-engine.ts';
import { squareName } from '../../../src/rules/chess/board.ts';
import { faultIn } from '../../../tools/bench/claims.ts';
import { chessAfter } from '../../helpers/games.ts';

/** White plays the first move of `played` against the computer. */
function explained(fen, played, better) {
  const [san, ...refutation] = played.split(' ');
  const game = chessAfter(san, `${fen} w - - 0 1`);
  const marked = { side: 'white', san, refutation, line: better.split(' ') };
  return { ...explain(game, game.node, marked, 'black'), marked };
}

const FORK = '6k1/8/8/8/1n6/8/5PPP/R3K3';
const CASES = [
  ['6k1/8/6n1/8/8/8/7Q/K7', 'Qh4 Nxh4', 'Kb1', 'This leaves your queen on h4 to the knight.'],
  ['6k1/8/2p5/3n4/8/8/8/K2R4', 'Rxd5 cxd5', 'Kb1', 'This trades your rook for a knight.'],
  [FORK, 'h3 Nc2+ Kd2 Nxa1', 'Kd2', 'This loses your rook to a fork.'],
  ['4r1k1/5p2/8/8/4N3/3P4/8/4K3', 'd4 Rxe4+', 'Kd2', 'This leaves your knight on e4 to the rook.'],
  [
    '4r1k1/5p2/8/8/4N3/3P4/7P/4K3',
    'h3 f5 Kd2 fxe4 dxe4 Rxe4',
    'Kd2',
    'This loses your knight to a pin.',
  ],
  ['6k1/8/8/8/8/8/p6P/1R4K1', 'Rb7 a1=Q+', 'Ra1', 'This lets a pawn become a queen on a1.'],
  ['3r2k1/5ppp/8/8/8/8/5PPP/R5K1', 'Ra7 Rd1#', 'h3', 'This allows mate in one.'],
  ['k7/8/8/8/8/8/8/1Q5K', 'Qb6', 'Kg2', 'This is stalemate, so the game is a draw.'],
  ['7k/8/8/8/8/8/R7/1R4K1', 'Kg2', 'Ra7 Kg8 Rb8#', 'You could have given mate in two.'],
  ['6k1/8/8/3n4/8/8/8/K2R4', 'Kb1 Nf6', 'Rxd5', 'You could have taken the knight on d5.'],
  [
    'r3k3/8/8/1N6/8/8/7P/6K1',
    'h3 Kd7',
    'Nc7+ Kd7 Nxa8',
    'You could have won the rook with a fork.',
  ],
  // A fork that the line does not follow up, and a piece that is won back, prove nothing.
  [FORK, 'h3 Nc2+ Kd2 Nd4', 'Kd2', 'This makes your position worse.'],
  ['6k1/8/2n5/8/8/2P2N2/8/K7', 'Nd4 Nxd4 cxd4', 'Kb1', 'This makes your position worse.'],
];

describe('the explanation of a marked move', () => {
  it.each(CASES)('in %s, for %s instead of %s, is: %s', (fen, played, better, sentence) => {
    const { text, marked } = explained(fen, played, better);
    expect(text).toBe(sentence);
    expect(faultIn(text, `${fen} w - - 0 1`, marked)).toBeNull();
  });

  it('does not call a piece lost that was traded evenly', () => {
    const fen = '5rk1/Q4p2/6pb/2pqp2p/8/2PP4/2K1NPP1/5BR1';
    const { text } = explained(fen, 'g4 c4 Nc1 Ra8 Qb6 Bxc1 Kxc1', 'c4');
    expect(text).toBe('This makes your position worse.');
  });

  it('does not count a loss that only captures after the line would bring', () => {
    const fen = '1r1qk2r/2p2pp1/p1p4p/P2p1b2/1b2n3/BP2P2P/R1PP1PP1/1N1QKB1R';
    const game = chessAfter('Bxa6', `${fen} w Kk - 3 12`);
    const [line, refutation] = ['Bxb4 Rxb4 Bxa6 O-O Bd3 Qh4', 'Bxa5 Qf3 Qg5 Bd3 h5 O-O'].map(
      (text) => text.split(' '),
    );
    expect(explain(game, game.node, { side: 'white', line, refutation }).text).not.toContain('a5');
  });

  it('shows a fork on the board, and gives the better move in words', () => {
    const { threats, better } = explained(FORK, 'h3 Nc2+ Kd2 Nxa1', 'Kd2');
    expect(threats.map((arrow) => arrow.map(squareName).join(''))).toEqual([
      'b4c2',
      'c2a1',
      'c2e1',
    ]);
    expect(better).toBe('king e1 to d2 (Kd2)');
  });

  it('comes with the library’s review, and names the side unless a computer plays', async () => {
    const game = chessAfter('e4 e5 Nf3 Nc6 Nxe5 Nxe5');
    const sentences = async () => (await review(game)).map(({ explanation }) => explanation);
    expect((await sentences()).slice(3)).toEqual([
      null,
      'This trades White’s knight for a pawn.',
      null,
    ]);
    game.tags.BlackType = 'program';
    expect(await sentences()).toContain('This trades your knight for a pawn.');
  });
});

describe('the benchmark’s check of an explanation', () => {
  it.each(CASES.slice(0, -2))(
    'refuses the other sentences for %s, %s',
    (fen, played, better, own) => {
      const { marked } = explained(fen, played, better);
      const others = CASES.map((one) => one[3]).filter(
        (text) => text !== own && !/worse/.test(text),
      );
      expect(others.filter((text) => !faultIn(text, `${fen} w - - 0 1`, marked))).toEqual([]);
    },
  );
});
