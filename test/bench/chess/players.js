// Each makes a player: `move(moves, fen, times)` gives a move in UCI notation.
import { FIND } from '../../../.ci/programs.js';
import { Chess, Search, optionsFor, pick, seeded, toUci } from '../../../build/bench/internals.js';
import { UciClient } from '../../helpers/uci-client.js';

/** As in a tournament, an engine's process lasts from game to game. It ends with this thread. */
const clients = new Map();

async function overUci(program, options) {
  if (!clients.has(program)) clients.set(program, new UciClient(program, program && []));
  const client = clients.get(program);
  await client.ask('uci', /^uciok/);
  for (const [name, value] of Object.entries(options)) {
    client.send(`setoption name ${name} value ${value}`);
  }
  await client.ask('ucinewgame\nisready', /^readyok/);
  return {
    async move(moves, _, times) {
      const { w, b, increment } = times ?? {};
      const limit = times
        ? `wtime ${Math.floor(w)} btime ${Math.floor(b)} winc ${increment} binc ${increment}`
        : 'movetime 100';
      client.send(`position startpos moves ${moves.join(' ')}`);
      return (await client.ask(`go ${limit}`, /^bestmove/)).at(-1).split(' ')[1];
    },
  };
}

function inProcess(choose) {
  const game = new Chess();
  return {
    move(moves) {
      for (const move of moves.slice(game.line.length)) game.replay(move);
      return choose(game);
    },
  };
}

export const PLAYERS = {
  parlour: () => overUci(undefined, {}),

  stockfish: (elo) => overUci(FIND.stockfish(), { UCI_LimitStrength: true, UCI_Elo: elo }),

  async jsChessEngine(level) {
    const { ai } = await import('js-chess-engine');
    return {
      move(_, fen) {
        const [squares] = Object.entries(ai(fen, { level, play: false }).move);
        const move = squares.join('').toLowerCase();
        // It always promotes to a queen, and does not say so.
        return new Chess(fen).legalMoves().includes(`${move}q`) ? `${move}q` : move;
      },
    };
  },

  /** Level 0 moves at random. */
  level(level, seed) {
    const [search, random] = [new Search(), seeded(seed)];
    return inProcess((game) => {
      if (level === 0) return pick(game.legalMoves(), random);
      return toUci(search.run(game.position, optionsFor(game.position, level, random)).move);
    });
  },

  /** The search at a fixed number of nodes, with one technique switched off, or none. */
  without([technique, nodes]) {
    const search = new Search(2);
    if (technique) search.memory.uses[technique] = false;
    return inProcess(({ position }) => toUci(search.run(position, { nodes }).move));
  },
};
