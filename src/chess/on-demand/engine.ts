// Becomes build/chess-engine.js. A page opened from file:// may not load a worker's file, but it may
// load a script, and this one carries the worker inside it.

import ChessEngineWorker from '../view/engine-worker.ts?worker&inline';

globalThis.ChessEngineWorker = ChessEngineWorker;
