// The lessons. Progress is stored by the number of a lesson and of its task, so add new ones at the end.

/** White alone moves, until it has visited every star, or with no stars has taken every piece. */
export interface Tour {
  ask: string;
  /** FEN letters with their squares. */
  pieces: string;
  stars?: string;
  fewest: number;
  /** No longer way is accepted. */
  isStrict?: boolean;
}

export type Goal =
  | 'safe capture'
  | 'check'
  | 'escape'
  | 'mate'
  | 'castle'
  | 'en passant'
  | 'stalemate'
  | 'best capture'
  | 'written move';

/** One move in a real position. Any move that reaches the goal will do. */
export interface OneMove {
  ask: string;
  fen: string;
  /** The opponent's move that opens the task. */
  after?: string;
  goal: Goal;
  /** The move that a 'written move' asks for. */
  written?: string;
}

/** White plays on until it has mated, and the engine defends. */
export interface Ending {
  ask: string;
  ending: string;
}

export type Task = Tour | OneMove | Ending;

export interface Lesson {
  /** As in learn.html#lesson=rook. */
  id: string;
  title: string;
  /** The FEN letter of its picture. */
  icon: string;
  text: string;
  tasks: Task[];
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
const read = (written: string, advice: string, fen: string): OneMove => ({
  ask: `Play ${written}. ${advice}`,
  fen,
  goal: 'written move',
  written,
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
      tour('Collect both stars.', 'Qd1', 'd5 g8', 2),
      tour('Collect all the stars.', 'Qa1', 'f6 b6 e3', 3),
      { ...tour('Collect a star with every move.', 'Qd1', 'h5 a4 e8 h2 c7', 5), isStrict: true },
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
    text: 'Move onto an enemy piece to take it off the board. That is a capture. The two sides are called White and Black. Here, Black’s pieces are yellow.',
    tasks: [
      { ask: 'Take both pawns with your rook.', pieces: 'Rc2 pc6 pg6', fewest: 2 },
      {
        ask: 'Take a piece with every move.',
        pieces: 'Qd1 pd7 bg4 nb5',
        fewest: 3,
        isStrict: true,
      },
      { ask: 'Take them all with your knight.', pieces: 'Nc3 rd5 pe4 pf6 bb6', fewest: 4 },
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
        'Castle kingside: move your king two squares to the right.',
        '4k3/8/8/8/8/8/5PPP/4K2R w K',
        'castle',
      ),
      move(
        'Castle on the other side, which is called queenside.',
        '4k3/8/8/8/8/8/PPP5/R3K3 w Q',
        'castle',
      ),
      move('Castle where the way is clear.', '4k3/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQ', 'castle'),
      move(
        'You may not castle out of, through or into check. Castle on the safe side.',
        '4k3/8/8/1b6/8/8/PP3PPP/R3K2R w KQ',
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
      tour('Promote the pawn, and collect the stars.', 'Pb7', 'b8 h2 a2', 3),
      tour('Collect the stars. Here another piece is quicker than a queen.', 'Pd7', 'd8 f7 g5', 3),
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
  {
    id: 'worth',
    title: 'What pieces are worth',
    icon: 'B',
    text: 'A pawn is worth 1 point, a knight or bishop 3, a rook 5 and the queen 9. Your pieces together are your material. Take more than you give.',
    tasks: [
      move(
        'Take the piece that is worth most.',
        '6k1/3r3p/8/4N3/2b5/8/6PP/4R1K1 w',
        'best capture',
      ),
      move(
        'Take what wins the most points. Black may take back.',
        '6k1/8/2p5/3r4/6n1/8/6PP/3Q3K w',
        'best capture',
      ),
      move(
        'Black can take back, but one trade is still good for you.',
        '6k1/5pp1/1p2r3/2p5/3N4/8/5PPP/6K1 w',
        'best capture',
      ),
    ],
  },
  {
    id: 'notation',
    title: 'Reading moves',
    icon: 'N',
    text: 'A square has a letter and a number, shown at the board’s edges. A move names the piece and where it goes: K king, Q queen, R rook, B bishop, N knight.',
    tasks: [
      read(
        'Nf3',
        'The knight goes to the square f3.',
        'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w',
      ),
      read(
        'e4',
        'A pawn’s move has no capital letter.',
        'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w',
      ),
      read('Bxc6+', 'An x means a capture, and a + means check.', 'r3k3/8/2n5/1B6/8/8/5PPP/R5K1 w'),
      read('exd5', 'A pawn that captures is named by its column.', '4k3/8/8/3n4/2P1P3/8/8/4K3 w'),
      read(
        'O-O',
        'That is castling kingside. Queenside is O-O-O.',
        '4k3/8/8/8/8/8/PPP2PPP/R3K2R w KQ',
      ),
      read('e8=Q#', 'An = means promotion, and a # means mate.', '6k1/4Pppp/8/8/8/8/8/6K1 w'),
    ],
  },
  {
    id: 'two-rooks',
    title: 'Mate with two rooks',
    icon: 'R',
    text: 'One rook guards a row, so the king cannot cross it. The other checks on the next row. They take turns, and keep far from the king.',
    tasks: [
      { ask: 'Drive the king to the top row, and give mate.', ending: '8/5k2/R7/8/8/8/8/1R2K3 w' },
      {
        ask: 'Now start from the middle. Black will fight back.',
        ending: '8/8/8/4k3/8/8/8/R3K2R w',
      },
    ],
  },
  {
    id: 'queen-mate',
    title: 'Mate with the queen',
    icon: 'Q',
    text: 'Shut the king in at an edge with your queen, but leave him a move. Then walk your own king up, and give mate.',
    tasks: [
      {
        ask: 'The king is shut in. Bring your king, and give mate.',
        ending: '6k1/3Q4/8/8/4K3/8/8/8 w',
      },
      { ask: 'Now start from the middle. Beware of stalemate.', ending: '8/8/8/4k3/8/8/8/3QK3 w' },
    ],
  },
];
