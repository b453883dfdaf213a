import { describe, expect, it } from 'vitest';
import { SQUARES, parseSquare, squareName } from '../../../src/rules/chess/board.ts';
import { START_FEN, parseFen, toFen } from '../../../src/rules/chess/fen.ts';
import { fromSquare } from '../../../src/rules/chess/move.ts';
import { legalMoves } from '../../../src/rules/chess/moves.ts';
import { isOwn, whyNot, whyNotFrom } from '../../../src/rules/chess/refusals.ts';
import { matchingMoves } from '../../../src/rules/chess/san.ts';
import { pick, seeded } from '../../../src/rules/random.ts';

const CROWDED = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';
const PAWNS = '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -';

describe('the reason for a refusal', () => {
  it.each([
    [START_FEN, 'g1g3', 'A knight moves in an L'],
    [START_FEN, 'g1e2', 'The white pawn on e2 is in the way.'],
    [START_FEN, 'c1c3', 'A bishop moves only diagonally.'],
    [START_FEN, 'a1a5', 'The white pawn on a2 is in the way.'],
    [START_FEN, 'e1g1', 'The white bishop on f1 is in the way.'],
    ['4k3/8/8/8/8/4n3/4P3/4K3 w', 'e2e4', 'knight on e3 is in the way. A pawn captures only'],
    ['4k3/8/8/8/8/4P3/8/4K3 w', 'e3e5', 'or two on its first move.'],
    ['4k3/8/8/3pP3/8/8/8/4K3 w', 'e5d6', 'En passant must come straight after'],
    ['4k3/8/8/K2pP2r/8/8/8/8 w - d6', 'e5d6', 'attacked by the black rook on h5.'],
    ['4k3/8/8/8/8/8/8/4K2R w', 'e1g1', 'a king and a rook that have not moved.'],
    ['4r1k1/8/8/8/8/8/8/4K2R w K', 'e1g1', 'out of check: e1 is attacked by the black rook on e8.'],
    ['r3k3/8/8/8/8/8/8/3RK3 b q', 'e8a8', 'through check: d8 is attacked by the white rook on d1.'],
    ['4k1r1/8/8/8/8/8/8/4K2R w K', 'e1g1', 'into check: g1 is attacked by the black rook on g8.'],
    ['4k3/8/8/8/8/8/8/r3K3 w', 'e1f1', 'attacked by the black rook on a1.'],
    ['k3r3/8/8/8/8/5n2/P7/4K3 w', 'a2a3', 'by the black rook on e8 and the black knight on f3.'],
  ])('in %s, for %s, says "%s"', (fen, move, reason) => {
    const [from, to] = move.match(/../g).map(parseSquare);
    expect(whyNot(parseFen(fen), from, to)).toContain(reason);
  });

  it.each([START_FEN, CROWDED, PAWNS])('is given for just the illegal moves, from %s on', (fen) => {
    const random = seeded(1);
    const wrong = [];
    for (let game = 0; game < 4; game++) {
      const position = parseFen(fen);
      for (let ply = 0, moves; ply < 40 && (moves = legalMoves(position)).length > 0; ply++) {
        for (const from of SQUARES) {
          const own = moves.filter((move) => fromSquare(move) === from);
          if (!whyNotFrom(position, from) !== own.length > 0) wrong.push([toFen(position), from]);
          for (const to of isOwn(position, from) ? SQUARES : []) {
            const text = squareName(from) + squareName(to);
            const isLegal = matchingMoves(position, text, own).length > 0;
            if (!whyNot(position, from, to) !== isLegal) wrong.push([toFen(position), text]);
          }
        }
        position.make(pick(moves, random));
      }
    }
    expect(wrong).toEqual([]);
  });
});
