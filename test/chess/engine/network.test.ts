import { afterEach, describe, expect, it, vi } from 'vitest';
import { createEvaluator, fastNetwork } from '../../../src/chess/engine/evaluator.ts';
import { plainNetwork } from '../../../src/chess/engine/network/plain.ts';
import { FILE_SIZE } from '../../../src/chess/engine/network/shape.ts';
import weights from '../../../src/chess/engine/network/weights.bin?bytes';
import { START_FEN, parseFen } from '../../../src/rules/chess/fen.ts';
import { PERFT_POSITIONS } from '../../../tools/bench/perft-positions.ts';
import { evaluate, randomPositions } from '../../helpers/engine.ts';

afterEach(() => vi.unstubAllGlobals());

const scoresOf = (network) => Array.from(randomPositions(12, 250), (position) => network(position));

describe('the network', () => {
  it('gives exactly the same scores in TypeScript and in WebAssembly', () => {
    const scores = scoresOf(plainNetwork(weights));
    expect(weights).toHaveLength(FILE_SIZE);
    expect(new Set(scores).size).toBeGreaterThan(1000);
    expect(scoresOf(fastNetwork(weights))).toEqual(scores);
  });

  it('does not depend on the positions that it saw before', () => {
    const used = plainNetwork(weights);
    for (const position of randomPositions(1, 120)) {
      expect(used(position)).toBe(plainNetwork(weights)(position));
    }
  });

  it.each(PERFT_POSITIONS)('is the same for either colour and either wing in %s', (fen) => {
    const ranks = fen.split(' ')[0].split('/');
    const swapCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
    const turned = ranks.toReversed().join('/').replace(/[a-z]/gi, swapCase);
    const mirrored = ranks.map((rank) => [...rank].reverse().join('')).join('/');
    const score = evaluate(parseFen(`${ranks.join('/')} w`));
    expect([`${turned} b`, `${mirrored} w`].map(parseFen).map(evaluate)).toEqual([score, score]);
  });

  it('finds the start about level, and values a pawn, a knight and a queen in that order', () => {
    const [level, pawn, knight, queen] = [
      ['', ''],
      ['pppppppp', 'ppppp1pp'],
      ['rn', 'r1'],
      ['q', '1'],
    ].map(([piece, gap]) => evaluate(parseFen(START_FEN.replace(piece, gap))));
    expect(Math.abs(level)).toBeLessThan(70);
    expect([pawn - level, knight - pawn, queen - knight].filter((step) => step < 50)).toEqual([]);
  });

  it('uses WebAssembly where it may, and TypeScript where that is forbidden', () => {
    const Module = vi.fn<() => void>(function () {
      throw new Error('Refused by the security policy.');
    });
    vi.stubGlobal('WebAssembly', { Module, Instance: Object });
    const position = parseFen(PERFT_POSITIONS[1][0]);
    expect(createEvaluator()(position)).toBe(evaluate(position));
    expect(Module).toHaveBeenCalled();
  });
});
