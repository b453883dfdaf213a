// What every part of the chess page is given.

import type { SavedGames } from '../../shared/storage/saved-games.ts';
import type { ChessController } from '../controller/controller.ts';
import type { ChessState } from '../controller/state.ts';
import type { Board } from './board.ts';

export type Panel = 'study' | 'share' | 'more';

export interface Page {
  chess: ChessController;
  savedGames: SavedGames<ChessState>;
  board: Board;
  /** With null it goes back to play. */
  openPanel(panel: Panel | null): void;
  openEditor(fen: string): void;
  /** Starts a game against the last computer opponent. The player has the side to move. */
  playComputer(fen: string): void;
  /** On a phone, the control that was used may be a long way below the board. */
  scrollToBoard(): void;
}
