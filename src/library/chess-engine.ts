export { accuracyOf } from '../chess/engine/accuracy.ts';
export { analyse, review, type AnalyseOptions, type ReviewOptions } from '../chess/engine/api.ts';
export type { AnalysisLine, MoveReview, Verdict } from '../chess/engine/jobs.ts';
export type { Evaluation } from '../rules/chess/annotations.ts';
