import { LearnController } from '../../src/chess/learn/controller.ts';
import { parseSquare } from '../../src/rules/chess/board.ts';
import { toFen } from '../../src/rules/chess/fen.ts';

/** `play` clicks out moves such as "e2e4 a7a8q", and returns the verdict and the message. */
export function solver(exercise, setting = {}) {
  const controller = new LearnController(exercise, { advice: '', reword: String, ...setting });
  const state = controller;
  return {
    controller,
    state,
    play(moves) {
      for (const [from, to, promotion] of moves.split(' ').map((move) => move.match(/..?/g))) {
        controller.pickUp(parseSquare(from));
        controller.click(parseSquare(to));
        if (promotion) controller.promote(promotion);
      }
      return [state.verdict, state.message];
    },
    /** The pieces, once all that happens by itself has happened. */
    settled() {
      while (state.steps.length > 0) controller.step();
      return toFen(exercise.position).split(' ')[0];
    },
  };
}
