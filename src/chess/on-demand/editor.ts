// Becomes build/chess-editor.js: setting up a position, on the page's own board.

import {
  BLACK,
  EMPTY,
  NO_SQUARE,
  ROLE_LETTERS,
  SIDES,
  WHITE,
  parseSquare,
  pieceName,
  pieceOf,
  squareName,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
import { START_FEN } from '../../rules/chess/fen.ts';
import { Chess } from '../../rules/chess/game.ts';
import { capitalised } from '../../rules/words.ts';
import {
  byId,
  enable,
  focusBoard,
  isGameKey,
  make,
  onClicks,
  show,
  showMessage,
} from '../../shared/dom.ts';
import { tabMemory } from '../../shared/storage/safe-storage.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';
import { pauseClock } from '../controller/clock.ts';
import {
  allowedCastling,
  allowedEnPassant,
  draftOf,
  faultOf,
  fenOf,
  place,
  type Draft,
} from '../controller/draft.ts';
import { status } from '../controller/messages.ts';
import { newGame } from '../controller/setup.ts';
import { TWO_PLAYERS } from '../controller/state.ts';
import { showPiece } from '../view/board.ts';
import { squareOf, squareUnder } from '../view/drag.ts';
import type { Page } from '../view/page.ts';

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w';
const HOW = 'Choose a piece, then its square.';

const form = byId('editor');
const fenField = byId<HTMLInputElement>('editor-fen');
const enPassant = byId<HTMLSelectElement>('en-passant');
const inputs = (name: string): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(`[name="${name}"]`),
];
const unfinished = tabMemory('chess:draft');

export class Editor {
  isOpen = false;
  readonly #page: Page;
  #draft: Draft = draftOf(START_FEN);
  #flipped = false;
  /** The square of the piece that is being dragged. */
  #held = NO_SQUARE;
  /** What was wrong with the FEN that was brought in. It is shown until the first change. */
  #fault = '';
  /** The FEN field holds a faulty text, so the board is not the position that was meant. */
  #isMistyped = false;

  constructor(page: Page) {
    this.#page = page;
    this.#fillPalette();
    form.addEventListener('change', ({ target }) => {
      if (target === fenField) this.#readFenField();
      else if (!byId('palette').contains(target as Node)) this.#readForm();
    });
    byId('board').addEventListener('keydown', (event) => this.#placeByKey(event));
    onClicks({
      'editor-clear': () => this.#load(EMPTY_FEN),
      'editor-reset': () => this.#load(START_FEN),
      'editor-flip': () => {
        this.#flipped = !this.#flipped;
        this.draw();
      },
      'editor-done': () => this.#finish(),
      'editor-play': () => page.playComputer(fenOf(this.#draft)),
      'editor-cancel': () => {
        this.close();
        page.chess.say('');
        page.scrollToBoard();
      },
    });
  }

  open(fen: string): void {
    const { chess, openPanel } = this.#page;
    openPanel(null);
    this.#flipped = chess.state.flipped;
    this.#setOpen(true);
    this.#load(fen);
    focusBoard();
    scrollTo(0, 0);
  }

  close(): void {
    if (this.isOpen) this.#setOpen(false);
  }

  /** Puts the chosen piece there, or takes it away if it is there already. */
  click(square: Square): void {
    const piece = Number(inputs('piece').find(({ checked }) => checked)!.value);
    this.#place(this.#draft.board[square] === piece ? EMPTY : piece, square);
  }

  pickUp(square: Square): void {
    this.#held = square;
    this.draw();
  }

  /** A piece that is dropped off the board is taken away. */
  drop(square: Square | null): void {
    const from = this.#held;
    const { board } = this.#draft;
    const piece = board[from];
    this.#held = NO_SQUARE;
    board[from] = EMPTY;
    this.#place(square === null ? EMPTY : piece, square ?? from);
  }

  draw(): void {
    const draft = this.#draft;
    const fen = fenOf(draft);
    const fault = faultOf(fen);
    this.#page.board.draw({
      pieces: draft.board,
      flipped: this.#flipped,
      movable: [WHITE, BLACK],
      highlights: [['selected', 'selected', [this.#held]]],
    });
    const game = fault ? null : new Chess(fen);
    const standing = game?.outcome
      ? `This position is already over. ${status(game)}`
      : `${capitalised(SIDES[draft.turn ?? WHITE])} to move. This can be played.`;
    const isUsable = !fault && !this.#isMistyped;
    showMessage(this.#fault || fault || standing);
    enable({ 'editor-done': isUsable, 'editor-play': isUsable && !game!.outcome });
    inputs('turn').forEach((radio, colour) => (radio.checked = colour === draft.turn));
    inputs('castling').forEach((box, way) => {
      box.disabled = !(allowedCastling(draft) & (1 << way));
      box.checked = !box.disabled && (draft.castling & (1 << way)) > 0;
    });
    const passed = allowedEnPassant(draft).map((square) => {
      return new Option(squareName(square), squareName(square), false, square === draft.enPassant);
    });
    enPassant.replaceChildren(enPassant.options[0], ...passed);
    enPassant.disabled = passed.length === 0;
    if (document.activeElement !== fenField && !this.#isMistyped) fenField.value = fen;
  }

  #setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    unfinished.set('');
    document.body.classList.toggle('editing', isOpen);
    show({ editor: isOpen });
    this.#page.chess.update((state) => pauseClock(state, isOpen));
  }

  #fillPalette(): void {
    const pieces = [WHITE, BLACK].flatMap((colour) =>
      [6, 5, 4, 3, 2, 1].map((role) => pieceOf(colour, role)),
    );
    const labels = pieces.map((piece, index) => {
      const radio = make('input', {
        type: 'radio',
        name: 'piece',
        value: String(piece),
        checked: index === 0,
      });
      radio.setAttribute('aria-label', capitalised(pieceName(piece)));
      const label = showPiece(make('label', {}, radio), piece);
      // A piece can also be dragged from here to its square.
      label.addEventListener('pointerdown', ({ pointerId }) => {
        radio.checked = true;
        radio.setPointerCapture(pointerId);
      });
      label.addEventListener('pointerup', (event) => {
        const square = squareUnder(event);
        if (square !== null) this.#place(piece, square);
      });
      return label;
    });
    byId('eraser').before(...labels);
  }

  /** A piece's letter as in FEN, with a capital for White, or Delete. */
  #placeByKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const role = /^[pnbrqk]$/i.test(key) ? ROLE_LETTERS.indexOf(key.toUpperCase()) : EMPTY;
    if (!this.isOpen || !isGameKey(event) || !(role || key === 'Delete' || key === 'Backspace')) {
      return;
    }
    event.preventDefault();
    const piece = role && pieceOf(key === key.toUpperCase() ? WHITE : BLACK, role);
    this.#place(piece, squareOf(target as Element)!);
  }

  #place(piece: Piece, square: Square): void {
    const name = squareName(square);
    const done = piece ? `${capitalised(pieceName(piece))} on ${name}.` : `Nothing on ${name}.`;
    place(this.#draft, piece, square);
    this.#changed(done);
  }

  #readForm(): void {
    const turn = inputs('turn').findIndex(({ checked }) => checked);
    const rights = inputs('castling').map((box, way) => (box.checked ? 1 << way : 0));
    this.#draft.turn = turn < 0 ? null : turn;
    this.#draft.enPassant = parseSquare(enPassant.value);
    this.#draft.castling = rights.reduce((all, right) => all | right);
    this.#changed(HOW);
  }

  #readFenField(): void {
    const fault = faultOf(fenField.value);
    this.#draft = tryOrNull(() => draftOf(fenField.value)) ?? this.#draft;
    this.#changed(fault ? 'Correct the FEN, or change the board.' : HOW, fault, fault !== '');
  }

  #load(fen: string): void {
    this.#draft = draftOf(fen);
    const fault = faultOf(fen);
    const isMended = fault && !faultOf(fenOf(this.#draft));
    this.#changed(isMended ? 'That is left out here, so the rest can be used.' : HOW, fault);
  }

  #changed(remark: string, fault = '', isMistyped = false): void {
    this.#fault = fault;
    this.#isMistyped = isMistyped;
    unfinished.set(fenOf(this.#draft));
    this.#page.chess.act((state) => (state.remark = remark));
  }

  #finish(): void {
    const state = newGame(TWO_PLAYERS, {}, fenOf(this.#draft));
    this.#page.savedGames.openNew({ ...state, flipped: this.#flipped }, 'Position set.');
    this.#page.scrollToBoard();
  }
}

chessParts.editor = Editor;
