// What the benchmarks and the tuner need beyond the package's exports. They run on a bundle of
// this file, as users run a bundle, because calls between unbundled modules are slower.
export { winningChances } from '../../src/opponents/chess/endings.ts';
export { evaluate } from '../../src/opponents/chess/evaluation.ts';
export { optionsFor } from '../../src/opponents/chess/levels.ts';
export { TECHNIQUES } from '../../src/opponents/chess/memory.ts';
export { isQuiet } from '../../src/opponents/chess/ordering.ts';
export { Search } from '../../src/opponents/chess/search.ts';
export { FULL_PHASE, survey } from '../../src/opponents/chess/survey.ts';
export { TERM, WEIGHTS, trace } from '../../src/opponents/chess/tally.ts';
export { ENDGAME, MIDDLEGAME } from '../../src/opponents/chess/weights.ts';
export { parseFen } from '../../src/rules/chess/fen.ts';
export { Chess } from '../../src/rules/chess/game.ts';
export { toUci } from '../../src/rules/chess/move.ts';
export { pick, seeded } from '../../src/rules/random.ts';
