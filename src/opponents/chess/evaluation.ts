// Judges a quiet position without searching. The sum of the terms is blended from its middlegame
// value to its endgame value as the officers leave the board.

import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from '../../rules/chess/board.ts';
import { colourOf, fileOf, forward, onBoard, opponentOf } from '../../rules/chess/board.ts';
import { ownRank, pieceOf, rankOf, roleOf } from '../../rules/chess/board.ts';
import type { Colour, Role, Square } from '../../rules/chess/board.ts';
import { END_STEP, FIRST_STEP, STEPS } from '../../rules/chess/geometry.ts';
import { officerList, pawnList, type Position } from '../../rules/chess/position.ts';
import { TERM, endgameOf, middlegameOf, trace, weigh } from './tally.ts';

export const FULL_PHASE = 24;
const PHASE = Uint8Array.of(0, 0, 1, 1, 2, 4);
/** In pawns: enough to tell whether a side without pawns is far enough ahead to mate. */
const FORCE = Uint8Array.of(0, 0, 3, 3, 5, 9);
const MOBILITY = Int16Array.of(
  0,
  0,
  TERM.knightMoves,
  TERM.bishopMoves,
  TERM.rookMoves,
  TERM.queenMoves,
);
const NO_PAWN = 7;

// What the first pass learns for the second, for each colour.
/** For each file, the own rank of the rearmost pawn. A spare file lies at each side. */
const rearmost = new Uint8Array(2 * 16);
/** For each square: bit `colour` if its pawn guards it, bit NEAR_KING + `colour` if its king does. */
const marks = new Uint8Array(128);
const NEAR_KING = 2;
const force = new Uint8Array(2);

const rearmostPawn = (colour: Colour, file: number): number => rearmost[colour * 16 + file + 1];
const isGuarded = (square: Square, by: Colour): boolean => ((marks[square] >> by) & 1) === 1;
const signOf = (colour: Colour): number => 1 - 2 * colour;
const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
/** The board is taken to be the same on both wings: a is 0, d is 3, and h is 0 again. */
const wingFile = (square: Square): number => Math.min(fileOf(square), 7 - fileOf(square));

/** For the side to move, in hundredths of a pawn. */
export function evaluate(position: Position): number {
  const phase = survey(position);
  const sum = (assets(position, WHITE) - assets(position, BLACK)) | 0;
  const blend = (middlegameOf(sum) * phase + endgameOf(sum) * (FULL_PHASE - phase)) / FULL_PHASE;
  const leader = blend > 0 ? WHITE : BLACK;
  const score = blend * winningChances(position, leader) + matingDrive(position, leader);
  return (score * signOf(position.turn)) | 0;
}

function assets(position: Position, us: Colour): number {
  trace.sign = signOf(us);
  const tempo = position.turn === us ? weigh(TERM.tempo) : 0;
  return (tempo + pawns(position, us) + officers(position, us) + king(position, us)) | 0;
}

/** Fills the tables above, and returns the phase: FULL_PHASE at the start, 0 with only pawns. */
export function survey(position: Position): number {
  const { board, squareIn } = position;
  let phase = 0;
  rearmost.fill(NO_PAWN);
  marks.fill(0);
  for (let colour = WHITE; colour <= BLACK; colour++) {
    for (let slot = pawnList(colour), end = position.endOf(slot); slot < end; slot++) {
      const square = squareIn[slot];
      const file = colour * 16 + fileOf(square) + 1;
      rearmost[file] = Math.min(rearmost[file], ownRank(colour, square));
      marks[(square + forward(colour) - 1) & 127] |= 1 << colour;
      marks[square + forward(colour) + 1] |= 1 << colour;
    }
    for (let i = FIRST_STEP[KING]; i < END_STEP[KING]; i++) {
      const square = position.kings[colour] + STEPS[i];
      if (onBoard(square)) marks[square] |= 1 << (NEAR_KING + colour);
    }
    force[colour] = 0;
    for (let slot = officerList(colour), end = position.endOf(slot); slot < end; slot++) {
      phase += PHASE[roleOf(board[squareIn[slot]])];
      force[colour] += FORCE[roleOf(board[squareIn[slot]])];
    }
  }
  return Math.min(phase, FULL_PHASE);
}

function placement(role: Role, colour: Colour, square: Square): number {
  const cell = (7 - ownRank(colour, square)) * 4 + wingFile(square);
  // The six tables of squares follow one another, from the pawn's to the king's.
  const bonus = weigh(TERM.pawnSquares + (role - PAWN) * 32 + cell);
  return role === KING ? bonus : bonus + weigh(TERM.material + role - PAWN);
}

function pawns(position: Position, us: Colour): number {
  const { board, squareIn, kings } = position;
  const them = opponentOf(us);
  let sum = 0;
  for (let slot = pawnList(us), end = position.endOf(slot); slot < end; slot++) {
    const square = squareIn[slot];
    const file = fileOf(square);
    const rank = ownRank(us, square);
    const ahead = square + forward(us);
    const support = Math.min(rearmostPawn(us, file - 1), rearmostPawn(us, file + 1));
    const open = rearmostPawn(them, file) >= 7 - rank ? 1 : 0;
    sum += placement(PAWN, us, square);
    if (rearmostPawn(us, file) < rank) sum += weigh(TERM.doubled);
    if (support === NO_PAWN) sum += weigh(TERM.isolated + open);
    else if (support > rank) sum += weigh(TERM.backward + open);
    if (isGuarded(square, us)) sum += weigh(TERM.defended + rank);
    if (board[square + 1] === board[square]) sum += weigh(TERM.abreast + rank);

    const stopper = Math.min(rearmostPawn(them, file - 1), rearmostPawn(them, file + 1));
    if (!open || stopper < 7 - rank) continue;
    sum += weigh((board[ahead] ? TERM.passedBlocked : TERM.passed) + rank);
    sum += weigh(TERM.passedOwnKing + rank, distance(ahead, kings[us]));
    sum += weigh(TERM.passedOtherKing + rank, distance(ahead, kings[them]));
    const goal = square + (7 - rank) * forward(us);
    const lead = distance(goal, kings[them]) - (position.turn === them ? 1 : 0) - (7 - rank);
    if (force[them] === 0 && lead > 0) sum += weigh(TERM.unstoppable);
  }
  return sum;
}

function officers(position: Position, us: Colour): number {
  const { board, squareIn } = position;
  const them = opponentOf(us);
  const theirKing = position.kings[them];
  let sum = 0;
  const ownPawn = pieceOf(us, PAWN);
  let bishops = 0;
  let attackers = 0;
  let hasQueen = 0;
  for (let slot = officerList(us), end = position.endOf(slot); slot < end; slot++) {
    const from = squareIn[slot];
    const role = roleOf(board[from]);
    const officer = role - KNIGHT;
    let moves = 0;
    let nearKing = 0;
    for (let i = FIRST_STEP[role], lastStep = END_STEP[role]; i < lastStep; i++) {
      const step = STEPS[i];
      for (let to = from + step; onBoard(to); to += step) {
        const occupant = board[to];
        const mark = marks[to];
        const safe = (~mark >> them) & 1;
        nearKing += (mark >> (NEAR_KING + them)) & 1;
        if (occupant !== ownPawn) moves += safe;
        if (occupant && colourOf(occupant) === them) {
          if (roleOf(occupant) > role) sum += weigh(TERM.threat + officer);
          else sum += weigh(TERM.pressure + officer, safe);
        }
        if (occupant || role === KNIGHT) break;
      }
    }
    sum += placement(role, us, from);
    sum += weigh(MOBILITY[role] + (role === QUEEN ? moves >> 1 : moves));
    sum += weigh(TERM.kingDistance + officer, distance(from, theirKing));
    if (nearKing > 0) sum += weigh(TERM.kingAttack + officer, nearKing);
    if (nearKing > 0) attackers++;
    if (isGuarded(from, them)) sum += weigh(TERM.hitByPawn + officer);
    if (role === BISHOP) bishops++;
    if (role === QUEEN) hasQueen = 1;
    if (role === ROOK && rearmostPawn(us, fileOf(from)) === NO_PAWN) {
      sum += weigh(TERM.rookFile + (rearmostPawn(them, fileOf(from)) === NO_PAWN ? 1 : 0));
    }
    if (role <= BISHOP && isOutpost(from, us)) sum += weigh(TERM.outpost + officer);
  }
  if (bishops >= 2) sum += weigh(TERM.bishopPair);
  return sum + weigh(TERM.kingAttackers + hasQueen * 5 + Math.min(attackers, 4));
}

/** Guarded by a pawn, and past every pawn that could drive it away. */
function isOutpost(square: Square, us: Colour): boolean {
  const them = opponentOf(us);
  const file = fileOf(square);
  const chaser = Math.min(rearmostPawn(them, file - 1), rearmostPawn(them, file + 1));
  return isGuarded(square, us) && chaser >= ownRank(them, square);
}

function king(position: Position, us: Colour): number {
  const square = position.kings[us];
  const centre = Math.max(1, Math.min(6, fileOf(square)));
  let sum = placement(KING, us, square);
  for (let file = centre - 1; file <= centre + 1; file++) {
    sum += weigh(TERM.shelter + (file === fileOf(square) ? 8 : 0) + rearmostPawn(us, file));
    sum += weigh(TERM.storm + rearmostPawn(opponentOf(us), file));
  }
  return sum;
}

/** From 1 down to 0. Without pawns, a lead of one minor piece seldom wins. */
export function winningChances(position: Position, leader: Colour): number {
  const pawnCount = position.endOf(pawnList(leader)) - pawnList(leader);
  const lead = force[leader] - force[opponentOf(leader)];
  if (lead > 3) return 1;
  if (pawnCount > 0) return Math.min(1, 0.625 + pawnCount / 8);
  return force[leader] <= 3 ? 0 : 0.125;
}

/** Against a bare king: drive it to the edge, and bring the other king up. For White. */
function matingDrive(position: Position, leader: Colour): number {
  const loser = opponentOf(leader);
  const bare = force[loser] === 0 && position.endOf(pawnList(loser)) === pawnList(loser);
  if (!bare || force[leader] < 5) return 0;
  const hunted = position.kings[loser];
  const fromCorner = wingFile(hunted) + Math.min(rankOf(hunted), 7 - rankOf(hunted));
  return signOf(leader) * (500 - 30 * fromCorner - 20 * distance(hunted, position.kings[leader]));
}
