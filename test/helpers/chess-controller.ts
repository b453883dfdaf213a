import { PLAY_TASKS } from '../../src/chess/controller/computer.ts';
import { ChessController } from '../../src/chess/controller/controller.ts';
import { message, remark } from '../../src/chess/controller/messages.ts';
import { enter } from '../../src/chess/controller/play.ts';
import { newGame } from '../../src/chess/controller/setup.ts';
import { ChessState } from '../../src/chess/controller/state.ts';
import { STUDY_TASKS, reviewRemark } from '../../src/chess/controller/study.ts';
import { toFields } from '../../src/rules/chess/fields.ts';
import { readPgn } from '../../src/rules/chess/pgn/reader.ts';
import { parseMove } from '../../src/rules/chess/san.ts';

export const COMPUTER = { side: 'black', rating: 1200 };

/** An engine whose answers the test gives. `jobs` holds those that are neither done nor cancelled. */
class PuppetEngine {
  jobs = [];

  start(task, request, listener) {
    const job = { task, request, ...listener };
    this.jobs.push(job);
    return { cancel: () => (this.jobs = this.jobs.filter((other) => other !== job)) };
  }

  finish(task) {
    const index = this.jobs.findIndex((job) => job.task === task);
    if (index < 0) throw new Error(`The engine was not asked for a ${task}.`);
    return this.jobs.splice(index, 1)[0];
  }
}

export function drive(state, engine = new PuppetEngine()) {
  const tasks = [...PLAY_TASKS, ...STUDY_TASKS];
  const controller = new ChessController(state, engine, tasks);
  controller.open(state);
  const chess = {
    controller,
    engine,
    state,
    act(action, ...values) {
      controller.act(action, ...values);
      return chess;
    },
    /** Types entries, which are parted by spaces. */
    type(entries) {
      for (const entry of entries.split(' ')) controller.act(enter, entry);
      return chess;
    },
    /** Lets the computer make this move. */
    reply(san) {
      const game = state.game.copy();
      game.goTo(game.end);
      engine.finish('move').onResult(parseMove(game.position, san));
      return chess;
    },
    /** The whole tree, as movetext without numbers. */
    moves: () => toFields(state.game).moves,
    message: () => message(state),
    remark: () => remark(state) || reviewRemark(state),
  };
  return chess;
}

export function start({ computer = null, timeControl = null, names, fen } = {}) {
  return drive(newGame({ computer, timeControl }, names, fen));
}

export const imported = (pgn, engine?) => drive(new ChessState(readPgn(pgn)[0]), engine);
