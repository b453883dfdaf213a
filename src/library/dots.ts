export { chooseMove, type Level } from '../dots/computer/levels.ts';
export { perfectWinner } from '../dots/computer/solver.ts';
export { Dots } from '../rules/dots/game.ts';
export type { Player } from '../rules/dots/layout.ts';
