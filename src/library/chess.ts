export type { Side } from '../rules/chess/board.ts';
export { Chess } from '../rules/chess/game.ts';
export type { Claim, Outcome } from '../rules/chess/outcome.ts';
export { perft } from '../rules/chess/perft.ts';
export { pgnGames, readPgn, type PgnGame } from '../rules/chess/pgn-reader.ts';
