// Says in one sentence why a move was marked. It replays the review's two lines, the opponent's answer
// and the better line, and names only a mate or a loss of material that happens in them.

import {
  PAWN,
  ROLE_NAMES,
  SIDES,
  SQUARES,
  colourOf,
  opponentOf,
  roleOf,
  squareName,
  type Role,
  type Side,
  type Square,
} from '../../rules/chess/board.ts';
import { spokenMove } from '../../rules/chess/describe.ts';
import { parseFen } from '../../rules/chess/fen.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { attacks, firstObstacle, reaches } from '../../rules/chess/geometry.ts';
import { NULL_MOVE, fromSquare, promotionOf, toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Tags } from '../../rules/chess/pgn/tags.ts';
import type { Position } from '../../rules/chess/position.ts';
import { matchingMoves } from '../../rules/chess/san.ts';
import { lineTo, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised } from '../../rules/words.ts';
import { WORTH } from './exchange.ts';
import type { MoveReview } from './jobs.ts';
import { after, materialAfter, materialLead } from './material.ts';

export type Arrow = [from: Square, to: Square];

interface Reason {
  text: string;
  /** For the board: what the opponent can now do, and what the better move would have done. */
  threats: Arrow[];
  chances: Arrow[];
}

/** With the better move, as in "knight g8 to f6 (Nf6)". */
export type Explanation = Reason & { better: string };

const COUNTS = 'no one two three four five six seven eight nine'.split(' ');
const countWord = (count: number): string => COUNTS[count] ?? String(count);
const arrowOf = (move: Move): Arrow => [fromSquare(move), toSquare(move)];

/** The side that a program plays against a person, if the tags name one. */
export function programIn({ WhiteType, BlackType }: Tags): Side | undefined {
  if (WhiteType === BlackType) return undefined;
  return SIDES[[WhiteType, BlackType].indexOf('program')];
}

/** Explains the marked move at `node`. The opponent of a `computer` is called "you". */
export function explain(
  game: Chess,
  node: GameNode,
  { side, line, refutation }: MoveReview,
  computer = programIn(game.tags),
): Explanation {
  const position = parseFen(game.startFen);
  for (const { move } of lineTo(node.parent!)) position.make(move);
  const [played, better] = [[node.san, ...refutation], line].map((one) => movesOf(position, one));
  const reason = reasonFor(position, played, better, computer !== undefined && computer !== side);
  return { ...reason, better: `${spokenMove(position, better[0] ?? NULL_MOVE)} (${line[0]})` };
}

/** As far as they are legal, since a saved review may have been damaged. */
function movesOf(position: Position, [san, ...rest]: string[]): Move[] {
  const [move] = san ? matchingMoves(position, san, legalMoves(position)) : [];
  return move ? [move, ...after(position, [move], () => movesOf(position, rest))] : [];
}

/** Both lines start in `position`. `played` is the marked move and the opponent's answer to it. */
function reasonFor(position: Position, played: Move[], better: Move[], isYours: boolean): Reason {
  const [move, ...answer] = played;
  const side = capitalised(SIDES[position.turn]);
  const [you, your] = isYours ? ['You', 'your'] : [side, `${side}’s`];
  const [reply, remedy] = [answer, better].map((line) => line.slice(0, 1).map(arrowOf));
  const allowed = (text: string, threats = reply): Reason => ({ text, threats, chances: remedy });
  const missed = (what: string, chances = remedy): Reason => ({
    text: `${you} could have ${what}.`,
    threats: [],
    chances,
  });

  const ends = (line: Move[]): boolean =>
    after(position, line, () => legalMoves(position).length === 0);
  const mates = (line: Move[]): boolean =>
    ends(line) && after(position, line, () => position.inCheck());
  if (played.length % 2 === 0 && mates(played)) {
    return allowed(`This allows mate in ${countWord(played.length / 2)}.`);
  }
  if (ends([move])) return allowed('This is stalemate, so the game is a draw.');
  if (better.length % 2 === 1 && mates(better)) {
    return missed(`given mate in ${countWord((better.length + 1) / 2)}`);
  }

  const [ifPlayed, ifBetter] = [played, better].map((line) => gainOf(position, line));
  if (ifBetter - ifPlayed >= WORTH[PAWN]) {
    const trade = ifPlayed <= -WORTH[PAWN] && badTrade(position, played);
    const loss = after(position, [move], () => winIn(position, answer));
    const gain = winIn(position, better);
    // A move that takes the same piece in a worse way has not missed it.
    const isMissed = gain && gain.square !== toSquare(move);
    if (ifBetter <= -ifPlayed || !isMissed) {
      if (trade) return allowed(`This trades ${your} ${trade}.`);
      if (loss && ifPlayed <= -WORTH[PAWN]) return allowed(lossInWords(loss, your), loss.arrows);
    }
    if (isMissed) return missed(gainInWords(gain), gain.arrows);
  }
  return allowed(`This makes ${your} position worse.`, []);
}

/**
 * What the side to move gains by a line. The captures that could follow it may settle an exchange, but
 * they do not count as a gain or a loss that the line itself has not shown.
 */
function gainOf(position: Position, line: Move[]): number {
  const start = materialLead(position);
  const shown = [line, line.slice(0, -1)].map(
    (moves) => (-1) ** moves.length * after(position, moves, () => materialLead(position)) - start,
  );
  const gain = materialAfter(position, line) - start;
  return shown.some((amount) => amount * Math.sign(gain) >= WORTH[PAWN]) ? gain : 0;
}

/** How a line wins material. */
interface Win {
  by: 'capture' | 'fork' | 'pin' | 'combination' | 'promotion';
  /** The piece that is won, or that a pawn becomes, and where. */
  role: Role;
  square: Square;
  taker: Role;
  arrows: Arrow[];
}

function lossInWords({ by, role, square, taker }: Win, your: string): string {
  const piece = `${your} ${ROLE_NAMES[role]}`;
  const name = squareName(square);
  if (by === 'capture') return `This leaves ${piece} on ${name} to the ${ROLE_NAMES[taker]}.`;
  if (by === 'promotion') return `This lets a pawn become a ${ROLE_NAMES[role]} on ${name}.`;
  return `This loses ${piece} ${by === 'combination' ? 'a few moves later' : `to a ${by}`}.`;
}

function gainInWords({ by, role, square }: Win): string {
  const piece = ROLE_NAMES[role];
  if (by === 'capture') return `taken the ${piece} on ${squareName(square)}`;
  if (by === 'promotion') return `made a new ${piece} on ${squareName(square)}`;
  const article = role === PAWN ? 'a' : 'the';
  return `won ${article} ${piece} ${by === 'combination' ? 'a few moves later' : `with a ${by}`}`;
}

/** If the side to move ends a line with more material, finds the move that won most of it. */
function winIn(position: Position, line: Move[]): Win | null {
  const gainAfter = (plies: number): number =>
    materialAfter(position, line.slice(0, plies)) - materialLead(position);
  const total = gainOf(position, line);
  if (total < WORTH[PAWN]) return null;

  for (let ply = 0; ply < line.length; ply += 2) {
    const move = line[ply];
    const [from, square] = arrowOf(move);
    const [taker, victim] = after(position, line.slice(0, ply), () =>
      [from, square].map((at) => roleOf(position.board[at])),
    );
    const role = promotionOf(move) > victim ? promotionOf(move) : victim;
    // A piece that is simply taken back was traded, whatever else the line goes on to win.
    const [reply, next] = line.slice(ply + 1).map(toSquare);
    if (reply === square && next !== square && WORTH[taker] >= WORTH[role]) continue;
    if (Math.min(WORTH[role], gainAfter(ply + 1)) < Math.max(WORTH[PAWN], total / 2)) continue;
    const win = { role, square, taker, arrows: [arrowOf(line[0])] };
    if (role !== victim) return { ...win, by: 'promotion' };
    if (ply === 0) return { ...win, by: 'capture' };
    const tactic = after(position, line.slice(0, ply - 1), () =>
      tacticOf(position, toSquare(line[ply - 2]), move, victim),
    );
    // A tactic that comes later would be drawn on a board where it is not yet possible.
    const arrows = [...win.arrows, ...(tactic && ply === 2 ? tactic.arrows : [])];
    return { ...win, by: tactic?.by ?? 'combination', arrows };
  }
  return null;
}

/** A piece has just moved to `attacker`, and its side's next move is `capture`. */
function tacticOf(
  position: Position,
  attacker: Square,
  capture: Move,
  victim: Role,
): Pick<Win, 'by' | 'arrows'> | null {
  const { board, turn } = position;
  const [from, square] = arrowOf(capture);
  const worthOn = (at: Square): number => WORTH[roleOf(board[at])];
  const own = SQUARES.filter((at) => board[at] && colourOf(board[at]) === turn);
  if (!own.includes(square) || roleOf(board[square]) !== victim) return null;

  const targets = own.filter(
    (at) =>
      attacks(board, attacker, at) &&
      (at === square || worthOn(at) > worthOn(attacker) || !position.isAttacked(at, turn)),
  );
  if (from === attacker && targets.includes(square) && targets.length > 1) {
    return { by: 'fork', arrows: targets.map((at) => [attacker, at]) };
  }

  // In check, it is the check that keeps the piece from getting away.
  if (position.inCheck()) return null;
  // A pinned piece stands between an enemy and a piece that is worth more than either.
  const enemies = SQUARES.filter((at) => board[at] && colourOf(board[at]) === opponentOf(turn));
  for (const pinner of enemies) {
    const behind = own.find(
      (at) =>
        worthOn(at) > Math.max(worthOn(square), worthOn(pinner)) &&
        reaches(board[pinner], pinner, at) &&
        firstObstacle(board, pinner, at) === square &&
        firstObstacle(board, square, at) === at,
    );
    if (behind !== undefined) return { by: 'pin', arrows: [[pinner, behind]] };
  }
  return null;
}

/** As in "rook for a knight and a pawn", if the line starts with captures that lose on one square. */
function badTrade(position: Position, line: Move[]): string | null {
  const square = toSquare(line[0]);
  const taken: Role[][] = [[], []];
  for (const [ply, move] of line.entries()) {
    if (toSquare(move) !== square || promotionOf(move)) break;
    taken[ply % 2].push(after(position, line.slice(0, ply), () => roleOf(position.board[square])));
  }
  const [got, given] = taken;
  const worthOf = (roles: Role[]): number => roles.reduce((sum, role) => sum + WORTH[role], 0);
  if (!got[0] || worthOf(given) - worthOf(got) < WORTH[PAWN]) return null;
  return `${piecesInWords(given, '')} for ${piecesInWords(got, 'a ')}`;
}

function piecesInWords(roles: Role[], article: string): string {
  const words = [...new Set(roles)].map((role) => {
    const { length } = roles.filter((other) => other === role);
    return length > 1 ? `${countWord(length)} ${ROLE_NAMES[role]}s` : article + ROLE_NAMES[role];
  });
  return words.join(' and ');
}
