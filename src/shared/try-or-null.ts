/** For what may fail and needs no reason. Where storage is blocked, even naming it throws. */
export function tryOrNull<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}
