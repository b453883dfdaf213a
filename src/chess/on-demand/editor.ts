// Becomes build/chess-editor.js: setting up a position, on the page's own board.

import {
  BLACK,
  EMPTY,
  NO_SQUARE,
  SIDES,
  WHITE,
  parseSquare,
  pieceName,
  pieceOf,
  squareName,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
import { START_FEN, pieceOfLetter } from '../../rules/chess/fen.ts';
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
} from '../controller/draft.ts';
import { status } from '../controller/messages.ts';
import { newGame } from '../controller/setup.ts';
import { TWO_PLAYERS } from '../controller/state.ts';
import { showPiece, squareOf, squareUnder } from '../view/board.ts';

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w';
const HOW = 'Choose a piece, then its square.';

const form = byId('editor');
const fenField = byId<HTMLInputElement>('editor-fen');
const enPassant = byId<HTMLSelectElement>('en-passant');
const inputs = (name: string): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(`[name="${name}"]`),
];
const unfinished = tabMemory('chess:draft');
const { chess, savedGames, parts, openPanel, playComputer, scrollToBoard } = chessPage;

let isOpen = false;
let draft = draftOf(START_FEN);
let flipped = false;
/** The square of the piece that is being dragged. */
let held = NO_SQUARE;
/** What was wrong with the FEN that was brought in. It is shown until the first change. */
let givenFault = '';
/** The FEN field holds a faulty text, so the board is not the position that was meant. */
let isMistyped = false;

function open(fen: string): void {
  openPanel(null);
  flipped = chess.state.flipped;
  setOpen(true);
  load(fen);
  focusBoard();
  scrollTo(0, 0);
}

function close(): void {
  if (isOpen) setOpen(false);
}

/** Puts the chosen piece there, or takes it away if it is there already. */
function click(square: Square): void {
  const piece = Number(inputs('piece').find(({ checked }) => checked)!.value);
  put(draft.board[square] === piece ? EMPTY : piece, square);
}

function pickUp(square: Square): void {
  held = square;
  draw();
}

/** A piece that is dropped off the board is taken away. */
function drop(square: Square | null): void {
  const from = held;
  const { board } = draft;
  const piece = board[from];
  held = NO_SQUARE;
  board[from] = EMPTY;
  put(square === null ? EMPTY : piece, square ?? from);
}

function draw(): void {
  const fen = fenOf(draft);
  const fault = faultOf(fen);
  chessPage.board.draw({
    pieces: draft.board,
    flipped,
    movable: [WHITE, BLACK],
    highlights: [['selected', 'selected', [held]]],
  });
  const game = fault ? null : new Chess(fen);
  const standing = game?.outcome
    ? `This position is already over. ${status(game)}`
    : `${capitalised(SIDES[draft.turn ?? WHITE])} to move. This can be played.`;
  const isUsable = !fault && !isMistyped;
  showMessage(givenFault || fault || standing);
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
  if (document.activeElement !== fenField && !isMistyped) fenField.value = fen;
}

function setOpen(wanted: boolean): void {
  isOpen = wanted;
  unfinished.set('');
  document.body.classList.toggle('editing', isOpen);
  show({ editor: isOpen });
  chess.update((state) => pauseClock(state, isOpen));
}

function fillPalette(): void {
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
      if (square !== null) put(piece, square);
    });
    return label;
  });
  byId('eraser').before(...labels);
}

/** A piece's letter as in FEN, with a capital for White, or Delete. */
function placeByKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const piece = pieceOfLetter(key);
  if (!isOpen || !isGameKey(event) || !(piece || key === 'Delete' || key === 'Backspace')) return;
  event.preventDefault();
  put(piece, squareOf(target as Element)!);
}

function put(piece: Piece, square: Square): void {
  const name = squareName(square);
  const done = piece ? `${capitalised(pieceName(piece))} on ${name}.` : `Nothing on ${name}.`;
  place(draft, piece, square);
  changed(done);
}

function readForm(): void {
  const turn = inputs('turn').findIndex(({ checked }) => checked);
  const rights = inputs('castling').map((box, way) => (box.checked ? 1 << way : 0));
  draft.turn = turn < 0 ? null : turn;
  draft.enPassant = parseSquare(enPassant.value);
  draft.castling = rights.reduce((all, right) => all | right);
  changed(HOW);
}

function readFenField(): void {
  const fault = faultOf(fenField.value);
  draft = tryOrNull(() => draftOf(fenField.value)) ?? draft;
  changed(fault ? 'Correct the FEN, or change the board.' : HOW, fault, fault !== '');
}

function load(fen: string): void {
  draft = draftOf(fen);
  const fault = faultOf(fen);
  const isMended = fault && !faultOf(fenOf(draft));
  changed(isMended ? 'That is left out here, so the rest can be used.' : HOW, fault);
}

function changed(remark: string, fault = '', mistyped = false): void {
  givenFault = fault;
  isMistyped = mistyped;
  unfinished.set(fenOf(draft));
  chess.act((state) => (state.remark = remark));
}

function finish(): void {
  const state = newGame(TWO_PLAYERS, {}, fenOf(draft));
  savedGames.openNew({ ...state, flipped }, 'Position set.');
  scrollToBoard();
}

fillPalette();
form.addEventListener('change', ({ target }) => {
  if (target === fenField) readFenField();
  else if (!byId('palette').contains(target as Node)) readForm();
});
byId('board').addEventListener('keydown', (event) => placeByKey(event));
onClicks({
  'editor-clear': () => load(EMPTY_FEN),
  'editor-reset': () => load(START_FEN),
  'editor-flip': () => {
    flipped = !flipped;
    draw();
  },
  'editor-done': () => finish(),
  'editor-play': () => playComputer(fenOf(draft)),
  'editor-cancel': () => {
    close();
    chess.say('');
    scrollToBoard();
  },
});

const editor = { isOpen: (): boolean => isOpen, open, close, draw, click, pickUp, drop };
export type Editor = typeof editor;
parts.editor = editor;
