export { chooseMove, type Level } from '../dots/extras/computer/levels.ts';
export { perfectWinner } from '../dots/extras/computer/solver.ts';
export { Dots } from '../rules/dots/game.ts';
export type { Player } from '../rules/dots/layout.ts';
