export { accuracyOf } from '../chess/engine/accuracy.ts';
export { analyse, review } from '../chess/engine/api.ts';
export type { AnalyseOptions, ExplainedMove, ReviewOptions } from '../chess/engine/api.ts';
export type { AnalysisLine, MoveReview, Verdict } from '../chess/engine/jobs.ts';
export type { Evaluation } from '../rules/chess/annotations.ts';
