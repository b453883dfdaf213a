// The search's tuned numbers. Change one only if `npm run match` then passes. pruning.ts uses most.
// Margins are in hundredths of a pawn, and reductions in 256ths of a half-move.

export const TUNING = {
  aspirationWindow: 12,

  reverseFutilityPerDepth: 75,
  reverseFutilityIfImproving: 40,
  reverseFutilityAfterSlip: 18,
  slipMargin: 40,
  razoringBase: 100,
  razoringPerDepth: 220,
  nullMoveMargin: 110,
  nullMoveMarginPerDepth: -18,
  nullMoveReduction: 4,

  doubleExtensionMargin: 15,
  rescueMargin: 25,
  deeperMargin: 40,
  shallowerMargin: 8,

  lateMovesBase: 5,
  futilityBase: 135,
  futilityPerDepth: 75,
  badHistoryPerDepth: 4500,
  quietLossBase: 55,
  quietLossPerDepthSquared: 25,
  captureLossPerDepth: 112,
  deltaMargin: 100,
  evenCaptureMargin: 120,

  reductionBase: 300,
  reductionGrowth: 14,
  reductionByHistory: 13,
  reductionOnExpectedLine: -230,
  reductionAtCutNode: 270,
  reductionUnlessImproving: 170,
  reductionIfBestIsCapture: 150,
  reductionAfterCutoffs: 240,
  reductionOfGoodCapture: -300,

  historyBonusBase: -100,
  historyBonusPerDepth: 370,
  historyBonusLimit: 2000,
  historyBlamePercent: 150,
  swingBonusBase: 150,
  swingBonusPerPoint: -5,
  swingBonusLimit: 600,
  rankPerPrize: 24,
  rankForCheck: 13_000,
  rankForEscape: 10_000,
  rankAgainstDanger: 8000,
  goodCaptureLoss: 60,

  correctionRate: 2,
  fadePerHalfmove: 22,
};
