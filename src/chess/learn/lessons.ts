// The lessons. Progress is stored by the places of a lesson and its task, so add new ones at the end.

/** White alone moves, until it has visited every star, or with no stars has taken every piece. */
export interface Tour {
  ask: string;
  /** FEN letters with their squares. */
  pieces: string;
  stars?: string;
  fewest: number;
}

export type Goal =
  | 'safe capture'
  | 'check'
  | 'escape'
  | 'mate'
  | 'castle'
  | 'en passant'
  | 'stalemate';

/** One move in a real position. Any move that reaches the goal will do. */
export interface OneMove {
  ask: string;
  fen: string;
  /** The opponent's move that opens the task. */
  after?: string;
  goal: Goal;
}

export interface Lesson {
  /** As in learn.html#lesson=rook. */
  id: string;
  title: string;
  /** The FEN letter of its picture. */
  icon: string;
  text: string;
  tasks: (Tour | OneMove)[];
}

const tour = (ask: string, pieces: string, stars: string, fewest: number): Tour => ({
  ask,
  pieces,
  stars,
  fewest,
});
const move = (ask: string, fen: string, goal: Goal, after?: string): OneMove => ({
  ask,
  fen,
  goal,
  after,
});

export const LESSONS: Lesson[] = [
  {
    id: 'rook',
    title: 'The rook',
    icon: 'R',
    text: 'The rook moves up, down or sideways, as far as you like. It cannot jump over a piece.',
    tasks: [
      tour('Choose the rook, and then the star.', 'Rd2', 'd7', 1),
      tour('Collect both stars.', 'Rb2', 'b6 g6', 2),
      tour('Go round your own pawn.', 'Rc1 Pc2', 'c8', 3),
      tour('Collect all the stars. Plan your way first.', 'Re2', 'a5 e5 a7 h2 h7', 5),
    ],
  },
  {
    id: 'bishop',
    title: 'The bishop',
    icon: 'B',
    text: 'The bishop moves diagonally, as far as you like. So it stays on squares of one colour.',
    tasks: [
      tour('Slide the bishop to the star.', 'Bc1', 'g5', 1),
      tour('The star is straight ahead, so zigzag.', 'Bd1', 'd7', 2),
      tour('Collect all the stars.', 'Bf1', 'b5 e8 h5 f3', 4),
      tour('Each colour needs its own bishop.', 'Bc1 Bf1', 'f4 c4 f7', 3),
    ],
  },
  {
    id: 'queen',
    title: 'The queen',
    icon: 'Q',
    text: 'The queen moves like a rook or like a bishop. That makes her your strongest piece.',
    tasks: [
      tour('Go straight, and then diagonally.', 'Qd1', 'd5 g8', 2),
      tour('Collect all the stars.', 'Qa1', 'f6 b6 e3', 3),
      tour('Find the one order that wastes no move.', 'Qd1', 'h5 a4 e8 h2 c7', 5),
    ],
  },
  {
    id: 'king',
    title: 'The king',
    icon: 'K',
    text: 'The king moves one square in any direction. He may never step where an enemy attacks.',
    tasks: [
      tour('Walk the king to the star.', 'Ke2', 'e4', 2),
      tour('Diagonal steps save time.', 'Kc2', 'e4 f5 e6', 4),
      tour('The yellow bishop is an enemy. Keep off its diagonals.', 'Ke2 bb7', 'e5', 3),
    ],
  },
  {
    id: 'knight',
    title: 'The knight',
    icon: 'N',
    text: 'The knight moves in an L: two squares one way, then one to the side. It alone can jump over pieces.',
    tasks: [
      tour('Jump to the star.', 'Nd4', 'e6', 1),
      tour('Jump over your pawns.', 'Ng1 Pf2 Pg2 Ph2', 'f3 e5', 2),
      tour('Collect all the stars.', 'Nb1', 'c3 e4 f6 d7', 4),
      tour('The square next door is a long way for a knight.', 'Nd4', 'd5', 3),
    ],
  },
  {
    id: 'pawn',
    title: 'The pawn',
    icon: 'P',
    text: 'A pawn moves one square forward, or two on its first move. It captures one square diagonally forward.',
    tasks: [
      tour('March the pawn to the star.', 'Pe4', 'e6', 2),
      tour('This pawn has not moved yet, so it can start with two squares.', 'Pd2', 'd5', 2),
      tour('The way ahead is blocked. Capture to get past.', 'Pd4 pd5 pe5', 'e6', 2),
      tour(
        'A pawn never goes back, so choose your captures well.',
        'Pe2 pd3 pf3 pf4 pc5 pe5',
        'c6',
        4,
      ),
    ],
  },
  {
    id: 'capturing',
    title: 'Capturing',
    icon: 'p',
    text: 'Move onto an enemy piece to take it off the board. The two sides are White and Black, which is yellow here.',
    tasks: [
      { ask: 'Take both pawns with your rook.', pieces: 'Rc2 pc6 pg6', fewest: 2 },
      { ask: 'Take a piece with every move.', pieces: 'Qd1 pd6 ng4 bb4', fewest: 3 },
      { ask: 'Take them all with your knight.', pieces: 'Nc3 pd5 pe4 rf6 bb6', fewest: 4 },
      move(
        'Now Black can take back. Capture the piece that nothing defends.',
        '6k1/5ppp/2p5/3n4/b7/8/5PPP/3Q2K1 w',
        'safe capture',
      ),
    ],
  },
  {
    id: 'check',
    title: 'Check',
    icon: 'k',
    text: 'A king that is attacked is in check. He must be saved at once: move him, block the attack, or take the attacker.',
    tasks: [
      move('Give check: attack the king with your rook.', '4k3/8/8/8/8/8/8/R5K1 w', 'check'),
      move('Give check with your knight.', '4k3/8/8/8/4N3/8/P7/4K3 w', 'check'),
      move(
        'You are in check. Move your king to safety.',
        'r5k1/8/8/8/8/8/3P1P2/4K3 b',
        'escape',
        'a8e8',
      ),
      move(
        'Your king cannot move. Block the check.',
        'r5k1/8/8/8/8/3B4/5PPP/6K1 b',
        'escape',
        'a8a1',
      ),
      move('Nothing can block a knight. Take it.', '6k1/8/8/8/3B2n1/8/6PP/6RK b', 'escape', 'g4f2'),
    ],
  },
  {
    id: 'checkmate',
    title: 'Checkmate',
    icon: 'q',
    text: 'A check with no way out is checkmate, or mate for short. It wins the game.',
    tasks: [
      move(
        'The king is shut in by his own pawns. Give mate.',
        '6k1/5ppp/8/8/8/8/8/3R2K1 w',
        'mate',
      ),
      move('One rook holds the king back. Mate with the other.', '4k3/R7/8/8/8/8/7R/4K3 w', 'mate'),
      move('Your king helps. Mate with the queen.', '4k3/7Q/4K3/8/8/8/8/8 w', 'mate'),
      move('Mate with the knight.', '6rk/6pp/8/4N3/8/8/8/6K1 w', 'mate'),
      move(
        'A game can end in four moves. Find the mate.',
        'r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq',
        'mate',
      ),
    ],
  },
  {
    id: 'castling',
    title: 'Castling',
    icon: 'r',
    text: 'Move the king two squares towards a rook, and the rook hops over him. Neither may have moved before, and the squares between must be empty.',
    tasks: [
      move(
        'Castle: move your king two squares to the right.',
        '4k3/8/8/8/8/8/5PPP/4K2R w K',
        'castle',
      ),
      move('Castle on the other side.', '4k3/8/8/8/8/8/PPP5/R3K3 w Q', 'castle'),
      move('Castle where the way is clear.', '4k3/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQ', 'castle'),
      move(
        'You may not castle out of, through or into check. Castle on the safe side.',
        '4k3/8/8/8/2b5/8/PP3PPP/R3K2R w KQ',
        'castle',
      ),
    ],
  },
  {
    id: 'en-passant',
    title: 'En passant',
    icon: 'p',
    text: 'If a pawn moves two squares and lands beside yours, you may take it as if it had moved only one. You must do so at once.',
    tasks: [
      move(
        'Take the pawn “in passing”: move diagonally behind it.',
        '4k3/3p4/8/4P3/8/8/8/4K3 b',
        'en passant',
        'd7d5',
      ),
      move(
        'Only the pawn that has just moved can be taken.',
        '4k3/6p1/8/4pP2/8/8/8/4K3 b',
        'en passant',
        'g7g5',
      ),
      move(
        'The pawn gives check. Take it en passant.',
        '4k3/2p5/8/1P6/3K4/8/8/8 b',
        'en passant',
        'c7c5',
      ),
      move(
        'Now you play Black. Take en passant.',
        '4k3/8/8/8/1p6/8/P7/4K3 w',
        'en passant',
        'a2a4',
      ),
    ],
  },
  {
    id: 'promotion',
    title: 'Promotion',
    icon: 'Q',
    text: 'A pawn that reaches the far side becomes a queen, rook, bishop or knight. The queen is nearly always best.',
    tasks: [
      tour('Reach the far side, and choose a new piece.', 'Pe6', 'e8', 2),
      tour('Make a queen, and collect the stars.', 'Pb7', 'b8 h2 a2', 3),
      tour('Here another piece is quicker than a queen.', 'Pd7', 'd8 f7 g5', 3),
      move('Promote, and give mate.', '7k/2P5/6K1/8/8/8/8/8 w', 'mate'),
    ],
  },
  {
    id: 'stalemate',
    title: 'Stalemate',
    icon: 'k',
    text: 'A player who is not in check but has no move is in stalemate. The game is then a draw, and nobody wins.',
    tasks: [
      move(
        'Give stalemate: leave the king no move, but do not check him.',
        '7k/8/8/6Q1/8/8/8/K7 w',
        'stalemate',
      ),
      move('Give stalemate with a move of your king.', '4k3/4P3/3K4/8/8/8/8/8 w', 'stalemate'),
      move(
        'When you are winning, avoid stalemate. Give mate instead.',
        'k7/2K5/8/8/8/8/8/6Q1 w',
        'mate',
      ),
    ],
  },
];
