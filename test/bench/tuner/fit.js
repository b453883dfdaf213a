// Logistic regression: finds the weights whose evaluation best predicts a mix of each game's
// result and the search's score. The evaluation is linear in them, so the gradient is exact.
import * as engine from '../../../build/bench/internals.js';

const SCALE = 170;
const RESULT_SHARE = 0.4;
const PASSES = 12;
const BATCH = 8192;
/** Draws neighbouring weights of a table together, so that a rare square is not fitted to noise. */
const SMOOTHING = 1.5e-9;
/** Holds each weight to the value that it starts from, which matters only for a rare term. */
const ANCHOR = 1e-9;
const sigmoid = (score) => 1 / (1 + Math.exp(-score / SCALE));
const count = engine.WEIGHTS.length;

function toSample(line, counts) {
  const [fen, score, points] = line.split(';');
  const position = engine.parseFen(fen);
  counts.fill(0);
  const leader = engine.evaluate(position) > 0 ? position.turn : 1 - position.turn;
  const phase = engine.survey(position) / engine.FULL_PHASE;
  const chances = engine.winningChances(position, leader);
  const [white, black] = [/[PNBRQ]/, /[pnbrq]/].map((men) => men.test(fen.split(' ')[0]));
  if (!white || !black) return null; // The mating drive is not a tuned term.
  const uses = [];
  for (let i = 0; i < count; i++) if (counts[i]) uses.push(i, counts[i]);
  const target = RESULT_SHARE * points + (1 - RESULT_SHARE) * sigmoid(score);
  return { uses, early: phase * chances, late: (1 - phase) * chances, target };
}

function neighbours() {
  return Object.entries(engine.MIDDLEGAME).flatMap(([term, { length }]) => {
    const steps = term.endsWith('Squares') ? [1, 4] : term.endsWith('Moves') ? [1] : [];
    const cells = Array.from({ length }, (_, cell) => cell);
    return steps.flatMap((step) =>
      cells
        .filter((cell) => cell + step < length && (length !== 32 || step === 4 || cell % 4 < 3))
        .map((cell) => [engine.TERM[term] + cell, engine.TERM[term] + cell + step]),
    );
  });
}

function addGradient({ uses, early, late, target }, weights, gradient) {
  let score = 0;
  for (let i = 0; i < uses.length; i += 2) {
    score += uses[i + 1] * (weights[uses[i]] * early + weights[count + uses[i]] * late);
  }
  const predicted = sigmoid(score);
  const slope = ((predicted - target) * predicted * (1 - predicted)) / SCALE / BATCH;
  for (let i = 0; i < uses.length; i += 2) {
    gradient[uses[i]] += slope * uses[i + 1] * early;
    gradient[count + uses[i]] += slope * uses[i + 1] * late;
  }
  return (predicted - target) ** 2;
}

export function fit(lines) {
  const counts = (engine.trace.counts = new Int16Array(count));
  const samples = lines.map((line) => toSample(line, counts)).filter(Boolean);
  const random = engine.seeded(1);
  const phases = [engine.MIDDLEGAME, engine.ENDGAME];
  const weights = Float64Array.from(phases.flatMap((terms) => Object.values(terms).flat()));
  const start = weights.slice();
  const [gradient, mean, spread] = [0, 0, 0].map(() => new Float64Array(2 * count));
  const pairs = neighbours().flatMap(([a, b]) => [
    [a, b],
    [count + a, count + b],
  ]);

  // Adam: each weight steps by its recent mean gradient, over the recent size of that gradient.
  const steps = Math.max(3000, Math.ceil((PASSES * samples.length) / BATCH));
  let error = 0;
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let i = 0; i < BATCH; i++) {
      error += addGradient(engine.pick(samples, random), weights, gradient);
    }
    for (const [a, b] of pairs) {
      const pull = SMOOTHING * (weights[a] - weights[b]);
      gradient[a] += pull;
      gradient[b] -= pull;
    }
    for (let i = 0; i < weights.length; i++) {
      gradient[i] += ANCHOR * (weights[i] - start[i]);
      mean[i] += 0.1 * (gradient[i] - mean[i]);
      spread[i] += Math.max(0.005, 1 / step) * (gradient[i] ** 2 - spread[i]);
      weights[i] -= ((1 - step / steps) * mean[i]) / (Math.sqrt(spread[i]) + 1e-8);
    }
    if (step % 500 === 0) {
      console.log(
        `${samples.length} positions, step ${step}: error ${(error / 500 / BATCH).toFixed(6)}`,
      );
      error = 0;
    }
  }
  let next = 0;
  return phases.map((terms) =>
    Object.fromEntries(
      Object.entries(terms).map(([term, old]) => [
        term,
        old.map(() => Math.round(weights[next++])),
      ]),
    ),
  );
}
