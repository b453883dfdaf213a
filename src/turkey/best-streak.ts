// The turkey's best streak is stored as version 1 of progress.ts, so a backup carries it. It is read
// and written here, because all that the turkey imports ends up in its hand-in.

const STREAK_KEY = 'parlour-games:progress:turkey';
let bestStreak = 0;

/** Returns the best of this streak and all before it. Without storage, that lasts for the visit. */
export function keepBestStreak(days: number): number {
  bestStreak = Math.max(bestStreak, days);
  try {
    const { version = 1, reached = [] } = JSON.parse(localStorage.getItem(STREAK_KEY) ?? '{}');
    const stored = Math.max(0, ...reached.filter(Number.isInteger));
    if (version === 1 && bestStreak > stored) {
      localStorage.setItem(STREAK_KEY, JSON.stringify({ version, reached: [bestStreak] }));
    }
    return Math.max(bestStreak, stored);
  } catch {
    return bestStreak;
  }
}
