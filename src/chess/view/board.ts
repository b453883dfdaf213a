// The board of the chess page, its position editor and the lessons. It knows no game: it draws a
// diagram, and reports what the player does by pointer or keyboard. styles/board.css gives its look.

import {
  BLACK,
  DIAGRAM,
  ROLE_LETTERS,
  SQUARES,
  colourOf,
  fileOf,
  isLight,
  parseSquare,
  pieceLetter,
  pieceName,
  pieceOf,
  rankOf,
  squareName,
  type Colour,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
import {
  byId,
  focusBoard,
  isGameKey,
  makeButton,
  setOrRemove,
  setPosition,
} from '../../shared/dom.ts';
import { fillGrid } from '../../shared/grid.ts';

export interface Diagram {
  /** The piece on each square, as in a position's `board`. */
  pieces: Uint8Array;
  /** What it is a diagram of, such as a game. Pieces slide only while that stays the same. */
  subject?: unknown;
  /** Whether Black is at the bottom. */
  flipped: boolean;
  /** The colours whose pieces can be dragged. */
  movable: Colour[];
  /** Each class for the style sheet, with a screen reader's words for it, and its squares. */
  highlights: [name: string, spoken: string, squares: Square[]][];
  /** The colour of the pawn whose promotion is being asked for. */
  promoting?: Colour | null;
}

export interface BoardActions {
  /** By pointer, or by Enter or Space. */
  click(square: Square): void;
  /** A drag starts. The piece follows the pointer while its square is highlighted as `selected`. */
  pickUp(square: Square): void;
  /** On a square, or with null off the board. */
  drop(square: Square | null): void;
  /** Given a piece's letter, or '' to cancel, as if it had been typed. */
  promote(letter: string): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The style sheet draws a piece on any element that names one. */
export function showPiece(element: HTMLElement, piece: Piece): HTMLElement {
  setOrRemove(element, 'data-piece', piece ? pieceLetter(piece) : null);
  element.classList.toggle('yellow', colourOf(piece) === BLACK);
  return element;
}

const distance = (from: Square, to: Square): number =>
  Math.hypot(fileOf(from) - fileOf(to), rankOf(from) - rankOf(to));

export class Board {
  readonly #actions: BoardActions;
  readonly #grid = byId('board');
  readonly #chooser = byId('promotion');
  readonly #choices = [...this.#chooser.querySelectorAll<HTMLButtonElement>('.buttons button')];
  readonly #buttons: HTMLButtonElement[] = [];
  #drawn: Diagram | undefined;

  constructor(actions: BoardActions) {
    this.#actions = actions;
    for (const square of SQUARES) {
      const button = (this.#buttons[square] = makeButton('', () => actions.click(square)));
      button.dataset.square = squareName(square);
      button.dataset.file = squareName(square)[0];
      button.classList.toggle('light', isLight(square));
    }
    fillGrid(
      this.#grid,
      DIAGRAM.map((rank) => rank.map((square) => this.#buttons[square])),
    );
    onDrag((square, { button }) =>
      button === 0 && this.#buttons[square].matches('.movable') ? this.#carry(square) : null,
    );
    for (const button of this.#chooser.querySelectorAll('button')) {
      button.addEventListener('click', () => actions.promote(button.value));
    }
    // Before any other listener, so that the keys work wherever a tap has left the focus.
    document.addEventListener('keydown', (event) => this.#chooseByKey(event), true);
  }

  draw(diagram: Diagram): void {
    const { pieces, flipped, movable, highlights, promoting = null } = diagram;
    const stale = this.#drawn?.highlights.map(([name]) => name) ?? [];
    const gone = stale.filter((name) => !highlights.some(([other]) => other === name));
    for (const square of SQUARES) {
      const button = this.#buttons[square];
      const piece = pieces[square];
      const words = [squareName(square), piece ? pieceName(piece) : 'empty'];
      for (const name of gone) button.classList.toggle(name, false);
      for (const [name, spoken, squares] of highlights) {
        if (button.classList.toggle(name, squares.includes(square))) words.push(spoken);
      }
      button.classList.toggle('movable', piece > 0 && movable.includes(colourOf(piece)));
      button.setAttribute('aria-label', words.join(', '));
      showPiece(button, piece);
    }
    this.#grid.classList.toggle('flipped', flipped);
    this.#slide(diagram);
    this.#drawChooser(promoting);
    this.#drawn = { ...diagram, pieces: pieces.slice() };
  }

  /**
   * Each piece that has arrived on a square slides in from the nearest square that such a piece has
   * left. That one rule serves a move, castling, a step back and a jump across the game.
   */
  #slide({ pieces, subject, flipped }: Diagram): void {
    const before = subject && this.#drawn?.subject === subject ? this.#drawn.pieces : pieces;
    const changed = SQUARES.filter((square) => pieces[square] !== before[square]);
    const way = flipped ? -1 : 1;

    for (const to of changed) {
      const button = this.#buttons[to];
      const wasSliding = button.classList.contains('sliding');
      button.classList.remove('sliding');
      const [from] = changed
        .filter((square) => pieces[to] && before[square] === pieces[to])
        .sort((a, b) => distance(a, to) - distance(b, to));
      // A dragged piece is already there.
      if (from === undefined || this.#buttons[from].classList.contains('dragged')) continue;
      // An animation starts again only if the browser has seen the square without it.
      if (wasSliding) button.getAnimations?.({ subtree: true });
      setPosition(button, {
        'slide-x': way * (fileOf(from) - fileOf(to)),
        'slide-y': way * (rankOf(to) - rankOf(from)),
      });
      button.classList.add('sliding');
      button.onanimationend = () => button.classList.remove('sliding');
    }
  }

  #carry(square: Square): Gesture {
    const button = this.#buttons[square];
    return {
      start: () => this.#actions.pickUp(square),
      move: (_, { clientX, clientY }) => {
        // The piece stays over the board, and is let go if the other side takes it.
        const bounds = this.#grid.getBoundingClientRect();
        const { x, y, width } = button.getBoundingClientRect();
        const offset = (pointer: number, start: number, from: number): string =>
          `${Math.max(start, Math.min(start + bounds.width - width, pointer - width / 2)) - from}px`;
        setPosition(button, {
          'drag-x': offset(clientX, bounds.x, x),
          'drag-y': offset(clientY, bounds.y, y),
        });
        button.classList.toggle('dragged', button.matches('.selected'));
      },
      end: (target) => {
        if (button.matches('.selected')) this.#actions.drop(target);
        button.classList.remove('dragged');
      },
    };
  }

  #drawChooser(colour: Colour | null): void {
    const wanted = colour !== null;
    const focused = document.activeElement;
    if (!wanted && this.#chooser.contains(focused)) focusBoard();
    this.#chooser.hidden = !wanted;
    for (const choice of this.#choices) {
      showPiece(choice, wanted ? pieceOf(colour, ROLE_LETTERS.indexOf(choice.value)) : 0);
    }
    // Somebody who types their moves stays in the text field.
    if (wanted && !focused?.closest('input, textarea, #promotion')) this.#choices[0].focus();
  }

  #chooseByKey(event: KeyboardEvent): void {
    if (this.#chooser.hidden || !isGameKey(event)) return;
    const step = STEPS[event.key];
    const at = this.#choices.findIndex((choice) => choice === document.activeElement);
    if (step) this.#choices.at((at + step) % this.#choices.length)!.focus();
    else if (/^[qrbnl]$/i.test(event.key)) this.#actions.promote(event.key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

// Dragging across the board, by mouse, finger or pen.

/** A press of the main button that moves fewer pixels than this is a click. */
const SLACK = 6;

/** A square is null off the board. */
export interface Gesture {
  start?(): void;
  move(square: Square | null, event: PointerEvent): void;
  end(square: Square | null): void;
}

/** `begin` is asked at each press on a square whether a drag from there means anything. */
export function onDrag(begin: (square: Square, event: PointerEvent) => Gesture | null): void {
  const board = byId('board');
  let held: { gesture: Gesture; x: number; y: number; started: boolean } | null = null;
  let justDropped = false;

  board.addEventListener('pointerdown', (event) => {
    const square = squareOf(event.target as Element);
    if (square === null || !event.isPrimary) return;
    const gesture = begin(square, event);
    held = gesture && { gesture, x: event.clientX, y: event.clientY, started: event.button > 0 };
  });

  document.addEventListener('pointermove', (event) => {
    if (!held || !event.isPrimary) return;
    if (!held.started && Math.hypot(event.clientX - held.x, event.clientY - held.y) >= SLACK) {
      held.started = true;
      held.gesture.start?.();
    }
    if (held.started) held.gesture.move(squareUnder(event), event);
  });

  const release = (event: PointerEvent): void => {
    if (!held || !event.isPrimary) return;
    const { gesture, started } = held;
    held = null;
    if (!started) return;
    justDropped = true;
    setTimeout(() => (justDropped = false));
    gesture.end(event.type === 'pointerup' ? squareUnder(event) : null);
  };
  document.addEventListener('pointerup', release);
  document.addEventListener('pointercancel', release);

  // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
  board.addEventListener('touchmove', (event) => held?.started && event.preventDefault(), {
    passive: false,
  });
  // The browser follows a drop with a click, which would let go of the piece again.
  board.addEventListener('click', (event) => justDropped && event.stopPropagation(), true);
  board.addEventListener('contextmenu', (event) => event.preventDefault());
}

export function squareOf(element: Element | null): Square | null {
  const name = element?.closest<HTMLElement>('[data-square]')?.dataset.square;
  return name ? parseSquare(name) : null;
}

export const squareUnder = ({ clientX, clientY }: PointerEvent): Square | null =>
  squareOf(document.elementFromPoint(clientX, clientY));
