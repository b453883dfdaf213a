// Becomes build/chess-reader.js. Reading, listing and searching other programs' files takes much
// code that a game never needs, so the chess page loads this script for its first import.

import { startReader } from '../view/reader.ts';

declare global {
  var startChessReader: typeof startReader | undefined;
}

globalThis.startChessReader = startReader;
