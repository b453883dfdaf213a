// One test's dealings with the page: what it is waiting for, and how it goes on when the page is left.

import type { Input, Progress, Watcher } from '../../probe/watcher.ts';
import type { Failure } from './failures.ts';

type Step = (context: unknown) => unknown;

export class Session {
  readonly watcher: Watcher;
  /** Why this sandbox can give no verdict on the test. */
  notRun?: string;
  #resumed?: Progress;
  #isLeaving = false;
  #actionsUnderWay = 0;
  #hasAssertedEarly = false;
  #hasWaited = false;

  constructor(watcher: Watcher) {
    this.watcher = watcher;
  }

  /** Whether the test began in an earlier page. */
  get isResumed(): boolean {
    return this.#resumed !== undefined;
  }

  resume(progress?: Progress): void {
    this.#resumed = progress;
  }

  begin(): void {
    const { watcher } = this;
    // A later page's loading is part of the test.
    if (this.#resumed) watcher.log = { ...watcher.load!, done: this.#resumed.done };
    // A page that stores its data and then loads anew may look just right to a person.
    const stored = (): string =>
      watcher.host.usesStorage?.() === false
        ? '[{},{},""]'
        : JSON.stringify([localStorage, sessionStorage, watcher.host.input ? document.cookie : '']);
    const atStart = stored();
    watcher.doubtOnLeaving = () => {
      const hasStored = stored() !== atStart;
      const isSound = watcher.log.errors.length + watcher.load!.errors.length === 0;
      const doubt =
        'the page stores something and then loads anew. Only a test with steps can follow it.';
      return hasStored && isSound && !watcher.onLeave ? doubt : undefined;
    };
  }

  /** `steps` from 'parlour-games/test'. The sandbox runs the test anew in each page that is loaded. */
  readonly steps =
    (...steps: Step[]): ((context: unknown) => Promise<void>) =>
    async (context) => {
      const { watcher } = this;
      this.#needCommand('it loads other pages.');
      const first = this.#resumed?.step ?? 0;
      for (let step = first; step < steps.length; step++) {
        watcher.onLeave = () => {
          const isLast = step === steps.length - 1;
          // If the last step began too soon for a page that was slow to leave, it starts again.
          if ((isLast && step === first) || watcher.log.errors.length > 0) return undefined;
          this.#isLeaving = true;
          return {
            step: isLast ? step : step + 1,
            done: [...watcher.log.done, 'The page loaded anew.'],
          };
        };
        try {
          await steps[step](context);
        } finally {
          await this.settle();
        }
      }
      watcher.onLeave = undefined;
    };

  /** Waits for what the last action has set off. A step whose page is being left goes no further. */
  async settle(): Promise<void> {
    await this.watcher.nextTask();
    await this.watcher.nextTask();
    if (this.#isLeaving) await new Promise(() => {});
  }

  /** Runs something that the test has to await, such as a click. */
  async act<Value>(action: () => Promise<Value>): Promise<Value> {
    this.#actionsUnderWay++;
    try {
      const value = await action();
      await this.settle();
      return value;
    } finally {
      this.#actionsUnderWay--;
    }
  }

  /** Notes any real timer that the test or the page sets. A fake clock replaces these. */
  watchTimers(): void {
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'] as const) {
      const apply = (real: object, self: unknown, args: unknown[]): unknown => {
        this.#hasWaited ||= name !== 'setTimeout' || Number(args[1]) > 0;
        return Reflect.apply(real as () => unknown, self, args);
      };
      Reflect.set(window, name, new Proxy(window[name], { apply }));
    }
  }

  /** With no timer, request, real input or timeout, a test does the same on the busiest computer. */
  hasUsedTime(failure = ''): boolean {
    const { load, log } = this.watcher;
    return (
      this.#hasWaited ||
      this.isResumed ||
      Boolean(load?.fetched ?? log.fetched) ||
      failure.startsWith('It waited')
    );
  }

  /** Called when a test has ended, before anything else can run. */
  noteEnd(): void {
    this.#hasAssertedEarly = this.#actionsUnderWay > 0;
  }

  /** A test that fails while its own click is still under way has not waited for that click. */
  faultIn({ message }: Failure): string | undefined {
    const isEarly = this.#hasAssertedEarly && !message.includes('timed out');
    return isEarly ? 'an action was still under way. Put await in front of it.' : undefined;
  }

  /** Has Chromium move the mouse, press keys or resize the window. */
  async give(input: Input): Promise<void> {
    this.#needCommand('it uses a real mouse, keyboard or window.');
    this.#hasWaited = true;
    await this.watcher.host.input!(input);
  }

  #needCommand(why: string): void {
    if (this.watcher.host.input) return;
    this.notRun = `${why} Only the marker's command can run it.`;
    throw new Error(this.notRun);
  }
}
