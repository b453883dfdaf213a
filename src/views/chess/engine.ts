import type { Chess } from '../../rules/chess/game.ts';
import { showMessage } from '../dom.ts';
import type { Answers, Job } from './worker.ts';
// Inlined, because a page opened from file:// may not load a worker's file.
import EngineWorker from './worker.ts?worker&inline';

/** The page's end of the line to the engine's thread. */
export class Engine {
  private worker: Worker | null = null;
  private awaited = 0;
  private onAnswer: (answer: never) => void = () => {};

  /** Cancels any job in hand, and starts this one. */
  ask<Task extends keyof Answers>(
    task: Task,
    game: Chess,
    onAnswer: (answer: Answers[Task]) => void,
    level = 0,
  ): void {
    this.cancel();
    this.awaited = task === 'review' ? game.line.length : 1;
    this.onAnswer = onAnswer;
    this.worker ??= this.startWorker();
    this.worker.postMessage({ task, fen: game.startFen, line: game.line, level } satisfies Job);
  }

  cancel(): void {
    if (this.awaited === 0) return;
    this.awaited = 0;
    this.worker?.terminate();
    this.worker = null;
  }

  private startWorker(): Worker {
    const worker = new EngineWorker();
    worker.addEventListener('message', ({ data }) => {
      if (worker !== this.worker) return;
      this.awaited--;
      this.onAnswer(data as never);
    });
    worker.addEventListener('error', () => {
      if (worker !== this.worker) return;
      this.cancel();
      showMessage('The computer player could not run here. Two people can still play.');
    });
    return worker;
  }
}
