export {
  clockOf,
  commandOf,
  evaluationOf,
  setClock,
  setCommand,
  setEvaluation,
  setShapes,
  setText,
  shapesOf,
  textOf,
  type Evaluation,
  type Shape,
} from '../rules/chess/annotations.ts';
export type { Side } from '../rules/chess/board.ts';
export { Chess } from '../rules/chess/game.ts';
export type { MoveDetails } from '../rules/chess/move-details.ts';
export type { Claim, Outcome, Result } from '../rules/chess/outcome.ts';
export { perft } from '../rules/chess/perft.ts';
export { pgnGames, readPgn, type PgnGame } from '../rules/chess/pgn/reader.ts';
export type { Tags } from '../rules/chess/pgn/tags.ts';
export type { GameNode } from '../rules/chess/tree.ts';
