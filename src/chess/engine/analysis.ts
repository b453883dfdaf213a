// The search's results as people read them: moves by name, and pawns or moves to mate.

import type { Evaluation } from '../../rules/chess/annotations.ts';
import { toUci, type Move } from '../../rules/chess/move.ts';
import type { Position } from '../../rules/chess/position.ts';
import { toSan } from '../../rules/chess/san.ts';
import type { AnalysisLimits, AnalysisLine } from './jobs.ts';
import { isMate, movesToMate } from './score.ts';
import type { Search, SearchResult, Sliced } from './search.ts';

export function evaluationOf(score: number): Evaluation {
  // Adding 0 turns -0 into 0.
  return isMate(score) ? { mate: movesToMate(score) + 0 } : { score: score + 0 };
}

export function sanOf(position: Position, moves: Move[]): string[] {
  const names = moves.map((move) => {
    const san = toSan(position, move);
    position.make(move);
    return san;
  });
  for (const move of moves.toReversed()) position.unmake(move);
  return names;
}

export function* analysePosition(
  search: Search,
  position: Position,
  { lines, depth, nodes, time }: AnalysisLimits,
  onProgress: (lines: AnalysisLine[]) => void,
): Sliced<AnalysisLine[]> {
  // Only whole passes are reported, so that all the lines have the depth that they claim.
  let latest: AnalysisLine[] = [];
  const onDepth = (result: SearchResult): void => {
    latest = result.lines.map(({ moves, score }) => ({
      moves: moves.map(toUci),
      san: sanOf(position, moves),
      ...evaluationOf(score),
      depth: result.depth,
    }));
    onProgress(latest);
  };
  yield* search.inSlices(position, { lines, depth, nodes, moveTime: time, onDepth });
  return latest;
}
