import { describe, expect, it } from 'vitest';
import { question } from '../../../src/chess/controller/entry.ts';
import { click, drop, enter, pickUp, targets } from '../../../src/chess/controller/play.ts';
import { parseSquare, squareName } from '../../../src/rules/chess/board.ts';
import { start } from '../../helpers/chess-controller.ts';

const IN_CHECK = 'That would leave your king in check. It would be attacked by';
const PINNED = 'k3r3/8/8/8/8/8/P3N3/4K2R w K';
const PROMOTING = '8/P6k/8/8/8/8/8/K7 w';
const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w Kkq';

function typed(entries, fen?) {
  const chess = start({ fen });
  for (const entry of entries) chess.act(enter, entry);
  return chess;
}

function clicked(squares, fen?) {
  const chess = start({ fen });
  for (const name of squares.split(' ')) chess.act(click, parseSquare(name));
  return chess;
}

const asked = ({ state }) => [question(state), targets(state).map(squareName).join(' ')];

describe('typing a move', () => {
  it('asks for a source, highlights its legal moves, and asks for a target', () => {
    const chess = typed([' G1 ']);
    expect(asked(chess)).toEqual(['Target', 'f3 h3']);
    expect(chess.type('F3').message()).toBe('White: knight g1 to f3. Turn 1: Black to move.');
    expect(asked(chess)).toEqual(['Source', '']);
  });

  it('highlights only the moves that are legal', () => {
    expect(
      asked(typed(['e2'], 'k3r3/8/8/8/8/8/4R3/4K3 w'))[1]
        .split(' ')
        .toSorted(),
    ).toEqual('e3 e4 e5 e6 e7 e8'.split(' '));
  });

  it.each([
    [['z9'], '"z9" is not a square. Type one such as e2, or a move such as Nf3.'],
    [['e5'], 'There is no piece on e5.'],
    [['e7'], 'The black pawn on e7 is not your piece.'],
    [['a1'], 'The rook on a1 has no move. Its way is blocked.'],
    [
      ['e2', 'e5'],
      'The pawn on e2 cannot go to e5. A pawn moves one square forward, or two on its first move.',
    ],
    [['Bc4'], 'The bishop on f1 cannot go to c4. The white pawn on e2 is in the way.'],
    [['exd3'], 'The pawn on e2 cannot go to d3. A pawn moves diagonally only to capture.'],
    [['O-O-O'], 'The white queen on d1 is in the way.'],
    [['Qd4'], '"Qd4" is not possible: you have no such piece.', PINNED],
    [['e4=Q'], '"e4=Q" is not possible here.'],
    [['e2'], `${IN_CHECK} the black rook on e8.`, PINNED],
    [['Nc3'], `${IN_CHECK} the black rook on e8.`, PINNED],
    [['e1', 'd1'], `${IN_CHECK} the black rook on d8.`, '3r3k/8/8/8/8/8/P7/4K3 w'],
    [['Nd2'], '"Nd2" is ambiguous: it could be Nbd2 or Nfd2.', '7k/8/8/8/8/8/8/KN3N2 w'],
    [['a1'], 'The game is over. Draw by insufficient material.', '7k/8/8/8/8/8/8/K7 w'],
  ])('answers the mistake %j in its own words', (...[entries, message, fen]) => {
    const chess = typed(entries, fen);
    expect([chess.message(), chess.moves()]).toEqual([message, '']);
  });

  it.each([
    ['e2e4', 'e4'],
    ['E2 E4', 'e4'],
    ['nf3', 'Nf3'],
    ['O-O', 'O-O', PINNED],
    ['bc4', 'Bc4', '7k/8/8/8/8/8/P7/K4B2 w'],
  ])('takes the whole move %s', (...[entry, san, fen]) => {
    expect(typed([entry], fen).moves()).toBe(san);
  });

  it('reads a bare square as a pawn’s move, if a pawn can go there', () => {
    expect(start().type('e4 E5 g1 f3').moves()).toBe('e4 e5 Nf3');
    expect(start().type('e5').message()).toBe('There is no piece on e5.');
  });

  it.each(['', '\u001b'])('cancels a selection on %j', (entry) => {
    expect(asked(typed(['e2', entry]))).toEqual(['Source', '']);
  });

  it('keeps the selection after a wrong target, or lets the player start over', () => {
    expect(typed(['e2', 'e5', 'e4']).moves()).toBe('e4');
    expect(typed(['e2', 'e5', 'd2', 'd4']).moves()).toBe('d4');
  });

  it.each(Object.entries({ q: 'Q', R: 'R', bishop: 'B', N: 'N', L: 'N' }))(
    'promotes on %s',
    (entry, piece) => {
      const chess = typed(['a7', 'a8'], PROMOTING);
      expect(chess.message()).toBe('Promote to which piece? Choose Q, R, B or N.');
      expect(chess.type('K').message()).toContain('cannot become "K"');
      expect(chess.type(entry).moves()).toBe(`a8=${piece}`);
    },
  );

  it('names the pawn that is taken en passant', () => {
    expect(start().type('e2e4 a7a6 e4e5 d7d5 exd6').message()).toBe(
      'White: pawn e5 takes pawn d5 en passant, landing on d6. Turn 3: Black to move.',
    );
  });
});

describe('pointing at squares', () => {
  it('picks another of the player’s pieces, or lets go of the same one', () => {
    expect(clicked('e2 d2').message()).toBe('The pawn on d2 can go to d3, d4.');
    expect(asked(clicked('e2 e2'))).toEqual(['Source', '']);
  });

  it('castles when the king is put on the rook, and else picks the rook up', () => {
    expect(clicked('e1 h1 e8 a8', CASTLING).moves()).toBe('O-O O-O-O');
    expect(typed(['e1', 'e3', 'h1'], CASTLING).moves()).toBe('O-O');
    expect(clicked('e1 a1', CASTLING).message()).toMatch(/^The rook on a1 can go to/);
  });

  it('keeps a promotion open at a second tap on its square, and cancels it elsewhere', () => {
    expect(asked(clicked('a7 a8 a8', PROMOTING))[0]).toBe('Promotion');
    expect(asked(clicked('a7 a8 d4', PROMOTING))[0]).toBe('Source');
  });

  it('keeps a piece that is put back, and lets go of one that is refused', () => {
    const dragged = (to) => start().act(pickUp, parseSquare('e2')).act(drop, parseSquare(to));
    expect(asked(dragged('e2'))).toEqual(['Target', 'e3 e4']);
    expect(asked(dragged('d2'))).toEqual(['Source', '']);
    expect(dragged('d2').message()).toBe(
      'The pawn on e2 cannot go to d2. A pawn moves one square forward, or two on its first move.',
    );
  });
});
