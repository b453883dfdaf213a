/** A readers-writer lock: most work runs side by side, and some must have the computer to itself. */
export class Turns {
  readonly #running = new Set<Promise<unknown>>();
  /** Settles when no work is running alone, or waiting to. */
  #shared: Promise<unknown> = Promise.resolve();

  /** Runs work beside other such work, but never beside work that runs alone. */
  beside<Value>(work: () => Promise<Value>): Promise<Value> {
    const running = this.#shared.then(work);
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** Runs work once all other work has ended. What comes later waits for it. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    const running = Promise.allSettled([this.#shared, ...this.#running]).then(work);
    this.#shared = running.catch(() => {});
    return running;
  }
}
