export { chooseMove, type Level } from '../opponents/dots/levels.ts';
export { perfectWinner } from '../opponents/dots/solver.ts';
export { Dots } from '../rules/dots/game.ts';
export type { Player } from '../rules/dots/layout.ts';
