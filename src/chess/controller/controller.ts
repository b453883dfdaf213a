// Runs the player's actions on the state, and keeps the clock and the engine in step with it.
//
// No action starts or stops the engine. Each task reads from the state what the engine should be
// working on, so an answer that is no longer wanted is always cancelled.

import { messageOf } from '../../rules/words.ts';
import type { Engine, Job, Task, Tasks } from '../engine/jobs.ts';
import { checkFlag, runOrStopClock } from './clock.ts';
import type { ChessState } from './state.ts';

export interface EngineTask<Kind extends Task = Task> {
  kind: Kind;
  /** What the work is about, or null if none is wanted. When it changes, the work starts afresh. */
  subject(state: ChessState): object | null;
  request(state: ChessState): Tasks[Kind]['request'];
  onProgress?(state: ChessState, progress: Tasks[Kind]['progress']): void;
  onResult(state: ChessState, result: Tasks[Kind]['result']): void;
  /** Withdraws the request when the engine fails. Without this, the next action tries again. */
  giveUp?(state: ChessState): void;
}

export type Action<Values extends unknown[] = []> = (state: ChessState, ...values: Values) => void;

export class ChessController {
  state: ChessState;
  readonly tasks: EngineTask[];
  onChange: Action = () => {};
  readonly #engine: Engine;
  readonly #jobs = new Map<EngineTask, { subject: object; job: Job; done: boolean }>();
  #waiting: (() => void)[] = [];

  /** Nothing happens until the first `open` or `act`. */
  constructor(state: ChessState, engine: Engine, tasks: EngineTask[]) {
    this.state = state;
    this.#engine = engine;
    this.tasks = [...tasks];
  }

  /** Takes up another game. */
  open(state: ChessState, remark = ''): void {
    const { keepsRecord, studying } = this.state;
    this.state = Object.assign(state, { remark, keepsRecord, studying });
    this.update();
  }

  /** Does what the player asks, and forgets what was said about the action before. */
  act<Values extends unknown[]>(action: Action<Values>, ...values: Values): void {
    this.update((state) => {
      if (state.engineFailed) this.stop();
      Object.assign(state, { answer: '', remark: '', engineFailed: false, following: false });
      try {
        action(state, ...values);
      } catch (error) {
        // The rules refuse by throwing, and change nothing when they do.
        state.answer = messageOf(error);
      }
    });
  }

  /** Makes a change that is not the player's doing, or with none, only looks at the clock. */
  update(change?: Action): void {
    checkFlag(this.state);
    change?.(this.state);
    runOrStopClock(this.state);
    for (const task of this.tasks) this.#follow(task);
    this.onChange(this.state);
    this.#wakeIfIdle();
  }

  /** Says something beside the message. */
  say(remark: string): void {
    this.update((state) => (state.remark = remark));
  }

  /** Says in the message why something could not be done. */
  refuse(reason: string): void {
    this.act((state) => (state.answer = reason));
  }

  /** Resolves when the engine has nothing left to do. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#wakeIfIdle();
    });
  }

  /** Cancels all of the engine's work. */
  stop(): void {
    for (const { job } of this.#jobs.values()) job.cancel();
    this.#jobs.clear();
    this.#wakeIfIdle();
  }

  #follow(task: EngineTask): void {
    const subject = task.subject(this.state);
    const running = this.#jobs.get(task);
    if (running?.subject === subject) return;
    running?.job.cancel();
    this.#jobs.delete(task);
    if (!subject) return;

    // A flag may fall just before the engine is heard, and then its answer comes too late.
    const hear = (change: Action, done: boolean): void => {
      this.#jobs.get(task)!.done = done;
      this.update((state) => task.subject(state) === subject && change(state));
    };
    const job = this.#engine.start(task.kind, task.request(this.state), {
      onProgress: (progress) => hear((state) => task.onProgress?.(state, progress), false),
      onResult: (result) => hear((state) => task.onResult(state, result), true),
      onError: (remark) =>
        hear((state) => {
          task.giveUp?.(state);
          Object.assign(state, { remark, engineFailed: true });
        }, true),
    });
    this.#jobs.set(task, { subject, job, done: false });
  }

  #wakeIfIdle(): void {
    if ([...this.#jobs.values()].some(({ done }) => !done)) return;
    for (const resolve of this.#waiting) resolve();
    this.#waiting = [];
  }
}
