// The search's numbers. Change one only if `npm run match` then passes.
// Margins are in hundredths of a pawn, and reductions in 256ths of a half-move.

export const TUNING = {
  aspirationWindow: 12,

  reverseFutilityPerDepth: 60,
  reverseFutilityIfImproving: 40,
  razoringBase: 100,
  razoringPerDepth: 200,
  nullMoveReduction: 4,
  singularMarginPerDepth: 1,
  doubleExtensionMargin: 15,

  lateMovesBase: 5,
  futilityBase: 70,
  futilityPerDepth: 60,
  badHistoryPerDepth: 3000,
  quietLossBase: 20,
  quietLossPerDepthSquared: 25,
  captureLossPerDepth: 100,
  deltaMargin: 100,
  evenCaptureMargin: 120,

  reductionBase: 260,
  reductionGrowth: 16,
  reductionByHistory: 13,
  reductionOnExpectedLine: -256,
  reductionAtCutNode: 300,
  reductionUnlessImproving: 150,
  reductionIfBestIsCapture: 150,

  historyBonusBase: -100,
  historyBonusPerDepth: 360,
  historyBonusLimit: 2000,
  rankPerPrize: 24,
  rankForCheck: 12_000,
  rankForEscape: 7000,
  rankAgainstDanger: 8000,
  goodCaptureLoss: 30,
};
