// Checks a review's sentence by replaying its lines with chess.js. It shares no code with the engine.

import { Chess, type Color, type Move, type Square } from 'chess.js';

interface Marked {
  san: string;
  refutation: string[];
  line: string[];
}

const POINTS: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 100 };
const LETTERS: Record<string, string> = { knight: 'n' };
const letterOf = (name: string): string => LETTERS[name] ?? name[0];
const NUMBERS = 'a one two three four five six seven eight nine'.split(' ');
const numberOf = (word: string): number => Number(word) || NUMBERS.indexOf(word) || 1;
/** In moves. A longer mate is only replayed, since trying every defence would take too long. */
const PROVED_MATE = 3;

/** Why the sentence about a move in this position is false, or null if it holds. */
export function faultIn(sentence: string, fen: string, marked: Marked): string | null {
  const isMiss = sentence.includes('could have');
  const game = new Chess(fen);
  const sans = isMiss ? marked.line : [marked.san, ...marked.refutation];
  const moves = sans.map((san) => game.move(san));
  /** The moves from the first by the side that profits. */
  const line = moves.slice(isMiss ? 0 : 1);
  const own = line.filter((_, ply) => ply % 2 === 0);

  if (sentence.endsWith('position worse.')) return null;
  if (sentence.includes('stalemate')) return game.isStalemate() && !line[0] ? null : 'no stalemate';
  const mate = /mate in (\w+)/.exec(sentence);
  if (mate) {
    const count = numberOf(mate[1]);
    if (!game.isCheckmate() || line.length !== 2 * count - 1) return 'the line is no such mate';
    return count > PROVED_MATE || isMated(new Chess(line[0].after), count - 1) ? null : 'a defence';
  }

  if (!line[0]) return 'there is no line';
  const sign = game.turn() === line[0].color ? 1 : -1;
  const gain =
    sign * settledLead(game, -Infinity, Infinity) - leadOf(new Chess(fen), line[0].color);
  if (gain < 1) return 'no material changes hands';
  const holds = CLAIMS.some(([pattern, check]) => {
    const words = pattern.exec(sentence);
    return words && check(words.slice(1), own, moves);
  });
  return holds ? null : 'the line does not show it';
}

type Check = (words: string[], own: Move[], all: Move[]) => boolean;

const takes = (move: Move, name: string): boolean => move.captured === letterOf(name);
const CLAIMS: [RegExp, Check][] = [
  [
    /leaves \S+ (\w+) on (\w+) to the (\w+)/,
    ([name, square, taker], [move]) =>
      takes(move, name) && move.to === square && move.piece === letterOf(taker),
  ],
  [/taken the (\w+) on (\w+)/, ([name, square], [move]) => takes(move, name) && move.to === square],
  [
    /(?:become a|made a new) (\w+) on (\w+)/,
    ([name, square], own) => own.some((move) => move.promotion === name[0] && move.to === square),
  ],
  [/(\w+) a few moves later/, ([name], own) => own.slice(1).some((move) => takes(move, name))],
  [
    /(\w+) (?:to|with) a (fork|pin)/,
    ([name, tactic], own) =>
      own.some((move, i) => i > 0 && takes(move, name) && TACTICS[tactic](own[i - 1], move)),
  ],
  [
    /trades \S+ (.+) for (.+)\./,
    (lists, _, all) => {
      const end = all.findIndex(({ to }) => to !== all[0].to);
      const taken = all.slice(0, end < 0 ? undefined : end).map(({ captured }) => captured);
      return lists.every(
        (list, side) =>
          piecesIn(list) ===
          taken
            .filter((__, i) => i % 2 !== side)
            .sort()
            .join(''),
      );
    },
  ],
];

/** "two pawns and a rook" gives "ppr". */
function piecesIn(list: string): string {
  const letters = list.split(' and ').flatMap((part) => {
    const [name, count = 'a'] = part.replace(/s$/, '').split(' ').reverse();
    return Array<string>(numberOf(count)).fill(letterOf(name));
  });
  return letters.sort().join('');
}

const piecesOf = (game: Chess, colour: Color): { square: Square; type: string }[] =>
  game.board().flatMap((rank) => rank.flatMap((piece) => (piece?.color === colour ? piece : [])));

/** Each is asked about the move before the capture, and the capture. */
const TACTICS: Record<string, (before: Move, capture: Move) => boolean> = {
  fork({ after, to, color }, capture) {
    const game = new Chess(after);
    const attacked = piecesOf(game, game.turn())
      .map(({ square }) => square)
      .filter((square) => game.attackers(square, color).includes(to));
    return capture.from === to && attacked.length > 1 && attacked.includes(capture.to);
  },
  pin({ after, color }, capture) {
    const game = new Chess(after);
    const dearer = piecesOf(game, game.turn()).filter(
      ({ type }) => POINTS[type] > POINTS[capture.captured!],
    );
    const attacks = (): number =>
      dearer.flatMap(({ square }) => game.attackers(square, color)).length;
    const shielded = attacks();
    return game.remove(capture.to)?.type === capture.captured && attacks() > shielded;
  },
};

function leadOf(game: Chess, colour: Color): number {
  const pointsOf = (side: Color): number =>
    piecesOf(game, side).reduce((total, { type }) => total + POINTS[type], 0);
  return pointsOf(colour) - pointsOf(colour === 'w' ? 'b' : 'w');
}

function afterMove<Answer>(game: Chess, san: string, ask: () => Answer): Answer {
  game.move(san);
  const answer = ask();
  game.undo();
  return answer;
}

/** The lead of the side to move, once both sides have made the captures that pay. */
function settledLead(game: Chess, alpha: number, beta: number): number {
  let best = leadOf(game, game.turn());
  const prize = (san: string): number =>
    POINTS[game.get(/x(\w\d)/.exec(san)![1] as Square)?.type ?? 'p'];
  const captures = best >= beta ? [] : game.moves().filter((san) => san.includes('x'));
  for (const san of captures.sort((a, b) => prize(b) - prize(a))) {
    if (best >= beta) break;
    const least = Math.max(alpha, best);
    best = Math.max(best, -afterMove(game, san, () => settledLead(game, -beta, -least)));
  }
  return best;
}

/** Whether the side to move is mated now, or within so many of the opponent's moves. */
function isMated(game: Chess, moves: number): boolean {
  const defences = game.moves();
  if (defences.length === 0 || moves === 0) return game.isCheckmate();
  const isCheck = (san: string): number => Number(/[+#]/.test(san));
  const canMate = (): boolean => {
    const tries = game.moves().sort((a, b) => isCheck(b) - isCheck(a));
    if (tries.some((san) => san.endsWith('#'))) return true;
    return moves > 1 && tries.some((san) => afterMove(game, san, () => isMated(game, moves - 1)));
  };
  return defences.every((san) => afterMove(game, san, canMate));
}
