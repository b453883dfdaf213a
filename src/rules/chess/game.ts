import { quoted } from '../words.ts';
import {
  NO_SQUARE,
  SIDES,
  WHITE,
  checkedSide,
  parseSquare,
  pieceLetter,
  type Piece,
  type Side,
} from './board.ts';
import { Cursor } from './cursor.ts';
import { START_FEN, parseFen, toFen } from './fen.ts';
import { detailsOf, type MoveDetails } from './move-details.ts';
import { toUci, type Move } from './move.ts';
import { legalMoves } from './moves.ts';
import {
  automaticOutcome,
  claimOf,
  declaredOutcome,
  isResult,
  type Claim,
  type Declaration,
  type Outcome,
  type Result,
} from './outcome.ts';
import { checkTags, type Tags } from './pgn/tags.ts';
import { writePgn } from './pgn/writer.ts';
import type { Position } from './position.ts';
import { parseMove, parseRecordedMove, toSan } from './san.ts';
import {
  checkNesting,
  copyTree,
  forksTo,
  isSameLine,
  lastOfLine,
  lineFrom,
  lineTo,
  nestingBelow,
  newRoot,
  nodeAt,
  pathOf,
  placeNode,
  placeOf,
  removeChildren,
  removeNode,
  walk,
  type GameNode,
} from './tree.ts';

const ENDING_TAGS = ['Result', 'Termination', 'CurrentPosition'];

/**
 * The tags of an imported game tell how it ended. They are true only of the main line that came with
 * them, so they are set aside while that line is changed, and come back when it is restored.
 */
interface StatedResult {
  /** The end of the main line that the tags tell of. */
  end: GameNode;
  /** The tags, while they do not hold. */
  aside: Tags | null;
}

/**
 * A game of chess: a tree of moves, one node of which is current, and how the game ended. What is
 * asked about the board is answered for the current node.
 */
export class Chess {
  /** The PGN tags: those that were imported, and any that you set. */
  tags: Tags = {};
  /** What the PGN reader had to repair or doubt. */
  warnings: string[] = [];
  /** @internal */
  readonly startFen: string;
  /** @internal */
  readonly cursor: Cursor;
  /** @internal Null unless the game was imported. */
  stated: StatedResult | null = null;
  #first: GameNode;
  #last: GameNode;
  /** An ending by a player's word or clock. It holds while the main line ends at its node. */
  #ending: { node: GameNode; declaration: Declaration; outcome: Outcome } | null = null;

  constructor(fen: string = START_FEN) {
    const position = parseFen(fen);
    this.startFen = fen === START_FEN ? fen : toFen(position);
    this.#first = this.#last = newRoot(2 * position.fullmoves - (position.turn === WHITE ? 2 : 1));
    this.cursor = new Cursor(position, this.#first);
  }

  // The current position

  /** @internal */
  get position(): Position {
    return this.cursor.position;
  }

  /** @internal The moves from the start to the current node. */
  get line(): Move[] {
    return lineTo(this.node).map(({ move }) => move);
  }

  /** @internal The pieces that those moves took. */
  get captures(): Piece[] {
    return lineTo(this.node).flatMap(({ captured }) => captured || []);
  }

  get turn(): Side {
    return SIDES[this.position.turn];
  }

  get inCheck(): boolean {
    return this.position.inCheck();
  }

  get outcome(): Outcome | null {
    const declared = this.node === this.end && this.declaration;
    return declared ? this.#ending!.outcome : automaticOutcome(this.position);
  }

  get claimableDraw(): Claim | null {
    return this.outcome ? null : claimOf(this.position);
  }

  /** The FEN letter of the piece on a square such as e4, or null. */
  pieceAt(square: string): string | null {
    const index = typeof square === 'string' ? parseSquare(square.toLowerCase()) : NO_SQUARE;
    if (index === NO_SQUARE) throw new Error(`A square is a1 to h8, not ${quoted(square)}.`);
    const piece = this.position.board[index];
    return piece ? pieceLetter(piece) : null;
  }

  /** The legal moves, sorted. */
  legalMoves(notation: 'uci' | 'san' = 'uci'): string[] {
    if (notation !== 'uci' && notation !== 'san') {
      throw new Error(`A notation is uci or san, not ${quoted(notation)}.`);
    }
    const moves = this.outcome ? [] : legalMoves(this.position);
    return moves
      .map((move) => (notation === 'san' ? toSan(this.position, move) : toUci(move)))
      .toSorted();
  }

  /** The moves from the start to the current position. */
  history(): MoveDetails[] {
    return lineTo(this.node).map(detailsOf);
  }

  fen(): string {
    return toFen(this.position);
  }

  // Walking the tree

  /** The node of the starting position. */
  get root(): GameNode {
    return this.#first;
  }

  /** The current node. */
  get node(): GameNode {
    return this.cursor.node;
  }

  /** The last node of the main line. */
  get end(): GameNode {
    return this.#last;
  }

  mainLine(): GameNode[] {
    return lineFrom(this.root);
  }

  /** Every node, the root first, and each line before its variations. */
  nodes(): Generator<GameNode, void> {
    return walk(this.root);
  }

  goTo(node: GameNode): void {
    this.cursor.goTo(node);
  }

  /** Steps to the move before. False if there is none. */
  back(): boolean {
    if (!this.node.parent) return false;
    this.cursor.leave();
    return true;
  }

  /** Steps to the next move of the current line. False if there is none. */
  forward(): boolean {
    if (this.node.children.length === 0) return false;
    this.cursor.enter(this.node.children[0]);
    return true;
  }

  // Changing the tree

  /** Plays a move given in SAN or UCI. Where another move follows already, it is a variation. */
  play(move: string): MoveDetails {
    if (typeof move !== 'string') throw new Error(`A move must be text, not ${quoted(move)}.`);
    this.#requireUnfinished();
    this.#advance(parseMove(this.position, move));
    return detailsOf(this.node);
  }

  /** @internal Plays a move from a record, which may hold null moves and go on past a draw. */
  replay(text: string): void {
    this.#advance(parseRecordedMove(this.position, text));
  }

  /**
   * Withdraws a claim, agreement, resignation or timeout, or else deletes the current move. The
   * variations on that move go with it, so that the next move played takes its place.
   */
  undo(): void {
    const { node } = this;
    if (node === this.end && this.declaration) this.#ending = null;
    else if (!this.back()) return;
    else if (placeOf(node) === 0) removeChildren(this.node);
    else removeNode(node);
    this.#moveEnd(node === this.end ? this.node : lastOfLine(this.root));
  }

  /** Deletes a move and all that follows it. Its first alternative takes its place. */
  remove(node: GameNode): void {
    const [fork] = this.cursor.routeTo(node);
    if (!node.parent) throw new Error('The starting position cannot be removed.');
    if (fork === node) this.goTo(node.parent);
    removeNode(node);
    this.#moveEnd(lastOfLine(this.root));
  }

  /** Lets the variation that holds this node change places with the line that it leaves. */
  promote(node: GameNode): void {
    this.cursor.routeTo(node);
    this.#bringForward(forksTo(node).slice(-1));
  }

  makeMainLine(node: GameNode): void {
    this.cursor.routeTo(node);
    this.#bringForward(forksTo(node));
  }

  /** A game of its own with the same tree, tags, ending and current node. */
  copy(): Chess {
    const copy = new Chess(this.startFen);
    copy.#first = copy.cursor.node = copyTree(this.root);
    copy.#last = lastOfLine(copy.root);
    // A node that was deleted may still be spoken of, and has no twin.
    const twin = (node: GameNode): GameNode => nodeAt(copy.root, pathOf(node)) ?? node;
    copy.goTo(twin(this.node));
    copy.tags = { ...this.tags };
    copy.warnings = [...this.warnings];
    copy.stated = this.stated && { ...this.stated, end: twin(this.stated.end) };
    copy.#ending = this.#ending && { ...this.#ending, node: twin(this.#ending.node) };
    return copy;
  }

  // The ending

  claimDraw(): void {
    this.declare('claimed');
  }

  agreeDraw(): void {
    this.declare('agreed');
  }

  /** A draw if the other side has nothing to mate with. */
  resign(side: Side): void {
    this.declare(`${checkedSide(side)}-resigned`);
  }

  /** That side's time has run out. A draw if the other side has nothing to mate with. */
  timeOut(side: Side): void {
    this.declare(`${checkedSide(side)}-timeout`);
  }

  /** @internal */
  declare(declaration: Declaration): void {
    this.#requireUnfinished();
    const { node } = this;
    if (node !== this.end) throw new Error('A game can be ended only at the end of its main line.');
    this.#ending = { node, declaration, outcome: declaredOutcome(this.position, declaration) };
    this.#moveEnd(node);
  }

  /** @internal */
  get declaration(): Declaration | null {
    return this.#ending?.node === this.end ? this.#ending.declaration : null;
  }

  /** @internal The outcome at the end of the main line. */
  get finalOutcome(): Outcome | null {
    const { node } = this;
    this.goTo(this.end);
    const { outcome } = this;
    this.goTo(node);
    return outcome;
  }

  /** The result as PGN gives it. Unlike `outcome`, it heeds the Result tag. */
  get result(): Result {
    const outcome = this.finalOutcome;
    if (outcome && (this.declaration || outcome.reason === 'checkmate')) return outcome.result;
    // An old game may have been won on time in a position that today's Laws call drawn.
    const stated = this.tags.Result;
    return isResult(stated) && stated !== '*' ? stated : (outcome?.result ?? '*');
  }

  // PGN

  /** The whole game in PGN's export format. */
  pgn(): string {
    return writePgn(this.currentTags(), this.startFen, this.root);
  }

  /** @internal The tags, with those that tell how the game ended brought up to date. */
  currentTags(): Tags {
    checkTags(this.tags);
    const tags: Tags = { ...this.tags, Result: this.result };
    if (tags.PlyCount) tags.PlyCount = String(this.end.ply - this.root.ply);
    if (this.declaration?.endsWith('timeout')) tags.Termination ??= 'time forfeit';
    return tags;
  }

  /** @internal Ends the reading of a record: goes to the end of its main line, and takes its tags. */
  adoptTags(tags: Tags): void {
    this.tags = tags;
    this.#last = lastOfLine(this.root);
    this.stated = { end: this.end, aside: null };
    this.goTo(this.end);
  }

  /** @internal Plays a legal move as a new node, even if the same move follows already. */
  add(move: Move): void {
    const { node } = this;
    if (node.children.length > 0) checkNesting(forksTo(node).length + 1);
    this.cursor.add(move);
    if (node === this.end) this.#moveEnd(this.node);
  }

  #advance(move: Move): void {
    const known = this.node.children.find((child) => child.move === move);
    if (known) this.cursor.enter(known);
    else this.add(move);
  }

  #bringForward(forks: GameNode[]): void {
    const places = forks.map(placeOf);
    for (const fork of forks) placeNode(fork, 0);
    try {
      // The line that gives way lies one level deeper now, with all its variations.
      checkNesting(nestingBelow(this.root));
    } catch (error) {
      forks.forEach((fork, i) => placeNode(fork, places[i]));
      throw error;
    }
    this.#moveEnd(lastOfLine(this.root));
  }

  #moveEnd(end: GameNode): void {
    this.#last = end;
    const { stated } = this;
    if (!stated) return;
    if (isSameLine(stated.end, end)) stated.end = end;
    if (stated.end === end && !this.declaration) restore(stated, this.tags);
    else setAside(stated, this.tags);
  }

  #requireUnfinished(): void {
    const { outcome } = this;
    if (outcome) throw new Error(`The game is over (${outcome.reason}).`);
  }
}

function setAside(stated: StatedResult, tags: Tags): void {
  if (stated.aside) return;
  stated.aside = {};
  for (const name of ENDING_TAGS.filter((one) => one in tags)) {
    stated.aside[name] = tags[name];
    if (name === 'Result') tags.Result = '*';
    else delete tags[name];
  }
}

/** A tag that was set in the meantime stays. */
function restore(stated: StatedResult, tags: Tags): void {
  for (const [name, value] of Object.entries(stated.aside ?? {})) {
    if ((tags[name] ?? '*') === '*') tags[name] = value;
  }
  stated.aside = null;
}
