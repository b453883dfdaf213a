// The search's tuned numbers. Change one only if `npm run match` then passes. pruning.ts uses most.
// Margins are in hundredths of a pawn, and reductions in 256ths of a half-move.

export const TUNING = {
  aspirationWindow: 12,

  reverseFutilityPerDepth: 75,
  reverseFutilityIfImproving: 40,
  razoringBase: 100,
  razoringPerDepth: 220,
  nullMoveReduction: 4,
  doubleExtensionMargin: 15,

  lateMovesBase: 5,
  futilityBase: 170,
  futilityPerDepth: 85,
  badHistoryPerDepth: 4500,
  quietLossBase: 100,
  quietLossPerDepthSquared: 25,
  captureLossPerDepth: 100,
  deltaMargin: 100,
  evenCaptureMargin: 120,

  reductionBase: 330,
  reductionGrowth: 14,
  reductionByHistory: 8,
  reductionOnExpectedLine: -230,
  reductionAtCutNode: 270,
  reductionUnlessImproving: 170,
  reductionIfBestIsCapture: 150,
  reductionAfterCutoffs: 240,

  historyBonusBase: -100,
  historyBonusPerDepth: 320,
  historyBonusLimit: 2000,
  rankPerPrize: 24,
  rankForCheck: 10_000,
  rankForEscape: 10_000,
  rankAgainstDanger: 8000,
  goodCaptureLoss: 60,
  correctionRate: 2,
};
