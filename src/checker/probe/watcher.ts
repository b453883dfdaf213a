// Runs inside a hand-in's page, before the page's own scripts, in either sandbox. It takes over the
// page's dialogs and errors, lets a probe watch or drive the page, and tells how the visit ended.

import { messageOf, sentence, shortened } from '../../rules/words.ts';
import type { Ending, Location, Log, Outcome, Visit } from '../sandbox.ts';
import { installClock } from './clock.ts';
import { watchLookups } from './lookups.ts';
import { GUARD, createGuard } from './watchdog.ts';

/** What only a whole browser can do. */
export type Input =
  | { viewport: [width: number, height: number] }
  | { point: [x: number, y: number]; clicks: number }
  | { keys: [action: 'press' | 'down' | 'up' | 'type' | 'insertText', key: string][] };

/** How far a test has come that goes on in another page. */
export interface Progress {
  step: number;
  done: string[];
}

/** What a sandbox gives the watcher. */
export interface Host {
  /** Turns an address in the sandbox into the URL that the hand-in meant. */
  meantUrl(address: string): string;
  /** Called once the page has loaded. It resolves when the probe may go on. */
  ready(): Promise<Progress | undefined>;
  /** `isFinal` is false for the outcome that is to stand if the page never answers again. */
  tell(outcome: Outcome, isFinal: boolean): void;
  /** Loads a module of the hand-in, by the URL that the hand-in meant. */
  importModule(url: string): Promise<Record<string, unknown>>;
  /** False if no script has reached for storage or cookies, which are slow to open. */
  usesStorage?(): boolean;
  /** Only the command has this. */
  input?(input: Input): Promise<unknown>;
  /** Why this failure of a test may be the sandbox's doing. */
  doubtAbout?(failure: string): string | undefined;
}

export type Setup = Pick<Visit, 'probe' | 'names' | 'isFromDisk'> & { secondsWithoutBreak: number };

/** The frame replaces the page's own with one that adds the guard, which a probe must not have. */
const { Function } = window;
const MOST_ERRORS = 5;
/** A fixed day, so that the same files always do the same. */
const EPOCH = Date.UTC(2026, 0, 15, 12);
const emptyLog = (): Log => ({ errors: [], done: [] });

export class Watcher {
  readonly host: Host;
  /** What has happened since the last `takeLog`. */
  log = emptyLog();
  load?: Outcome['load'];
  /** Something that the page asked for, and did not get. */
  doubt?: string;
  /** Set by a test that has not passed. */
  failed?: Outcome['failed'];
  /** More than this many in one log are taken to be endless. */
  mostDialogs = 100;
  onAlert?: (text: string) => void;
  /** Asked when the page is about to leave. If it answers, the probe goes on in the next page. */
  onLeave?: () => Progress | undefined;
  /** Says why leaving the page may be no fault. */
  doubtOnLeaving?: () => string | undefined;
  /** Resolves once the page has loaded and has its own files, and the sandbox is ready. */
  readonly loaded: Promise<Progress | undefined>;
  readonly installClock = installClock;
  /** Adds to a message about null what the page looked for and did not find. */
  readonly withCause = watchLookups();
  readonly #names: string[];
  readonly #waiting: ((value: unknown) => void)[] = [];
  readonly #channel = new MessageChannel();
  readonly #requests = new Set<Promise<unknown>>();
  #dialogs = 0;
  #hasAsked = false;

  constructor(host: Host, { names = [], isFromDisk = false, secondsWithoutBreak }: Setup) {
    this.host = host;
    this.#names = names;
    this.#channel.port1.addEventListener('message', (event) => this.#waiting.shift()!(event));
    this.#channel.port1.start();
    this.loaded = this.#whenLoaded();
    this.#watchErrors(secondsWithoutBreak);
    this.#answerDialogs();
    this.#watchRequests(isFromDisk);
    // The same files always draw the same numbers (Lehmer's generator).
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 2 ** 31;
  }

  async run({ probe }: Setup): Promise<void> {
    const record = probe ? Function(`return ${probe.code}`)() : onlyLoad;
    this.end({ ending: 'recorded', recording: await record(this, probe?.request) });
  }

  end(ending: Ending, isFinal = true): void {
    if (ending.ending === 'left') this.doubt ??= this.doubtOnLeaving?.();
    const { load, doubt, failed } = this;
    this.host.tell({ ...ending, load, log: this.#explained(this.log), doubt, failed }, isFinal);
  }

  /** Lets the page's promises run. No fake clock can hold it up. */
  nextTask(): Promise<unknown> {
    return new Promise((resolve) => this.#channel.port2.postMessage(this.#waiting.push(resolve)));
  }

  /** The first log that is taken is that of the page's loading. */
  async takeLog(): Promise<Log> {
    // A rejected promise is reported one task late.
    await this.nextTask();
    await this.nextTask();
    const log = this.#explained(this.log);
    this.load ??= { ...log, lackedNames: this.#names.filter(isLacked) };
    [this.log, this.#dialogs, this.#hasAsked] = [emptyLog(), 0, false];
    return log;
  }

  /**
   * Stops the page's clock. The function that it returns jumps from timer to timer for so many
   * milliseconds, and calls `onStep` before the first timer and after each.
   */
  stopClock(): (duration: number, onStep?: () => void) => Promise<Log> {
    const clock = installClock({ now: EPOCH });
    return async (duration, onStep) => {
      const start = clock.now;
      let isOver = false;
      clock.setTimeout(() => (isOver = true), duration);
      while (!isOver) {
        await this.nextTask();
        onStep?.();
        if (this.log.endless || clock.now > start + duration || clock.countTimers() === 0) break;
        try {
          clock.next();
        } catch (error) {
          reportError(error);
        }
      }
      return this.takeLog();
    };
  }

  /** The innermost line of an error's stack that is in the hand-in. */
  locate(error: unknown): Location | undefined {
    const stack = String((error as Error | undefined)?.stack);
    const [, address, line] = /((?:https|data|about):[^\s>]*):(\d+):\d+\)?$/m.exec(stack) ?? [];
    return address ? { url: this.host.meantUrl(address), line: Number(line) } : undefined;
  }

  recordError(error: unknown, place = this.locate(error)): void {
    if (this.log.errors.length >= MOST_ERRORS) return;
    this.log.errors.push({ message: sentence(shortened(messageOf(error), 200)), ...place });
  }

  #explained(log: Log): Log {
    const errors = log.errors.map((one) => ({ ...one, message: this.withCause(one.message) }));
    return { ...log, errors };
  }

  async #whenLoaded(): Promise<Progress | undefined> {
    await new Promise((resolve) => addEventListener('load', resolve));
    // A person starts once the page has its data. A page that never stops asking is not waited for.
    for (let round = 0; round < 20; round++) {
      await this.nextTask();
      if (this.#requests.size === 0) break;
      await Promise.allSettled(this.#requests);
    }
    return this.host.ready();
  }

  #watchErrors(seconds: number): void {
    addEventListener('error', ({ error, message, filename, lineno }) => {
      const thrownAt = { url: this.host.meantUrl(filename), line: lineno };
      this.recordError(error ?? message, this.locate(error) ?? thrownAt);
    });
    addEventListener('unhandledrejection', ({ reason }) => {
      // Whether a sound may play depends on the browser and on a real click.
      if (['NotAllowedError', 'NotSupportedError', 'AbortError'].includes(reason?.name)) return;
      this.recordError(reason);
    });
    const value = createGuard(seconds, (place, isTimeUp) => {
      const at = this.locate(place);
      if (isTimeUp) this.log.endless = { what: 'loop', ...at };
      this.end({ ending: 'timed-out', at }, false);
    });
    Object.defineProperty(window, GUARD, { value });
  }

  #answerDialogs(): void {
    const count = (isQuestion: boolean): void => {
      this.#hasAsked ||= isQuestion;
      if (++this.#dialogs <= this.mostDialogs) return;
      const error = new Error('The dialogs never end.');
      this.log.endless ??= { what: this.#hasAsked ? 'questions' : 'alerts', ...this.locate(error) };
      throw error;
    };
    window.alert = (text: unknown = '') => {
      count(false);
      this.onAlert?.(String(text).slice(0, 200));
    };
    window.confirm = () => {
      count(true);
      return true;
    };
    window.prompt = (_, suggestion) => {
      count(true);
      return suggestion || '1';
    };
  }

  #watchRequests(isFromDisk: boolean): void {
    const pending = async <Value>(request: Promise<Value>): Promise<Value> => {
      this.#requests.add(request);
      try {
        return await request;
      } catch (error) {
        // Chromium reports an unhandled error only if a script has made it.
        throw error instanceof SyntaxError ? new SyntaxError(error.message) : error;
      } finally {
        this.#requests.delete(request);
      }
    };
    /** The web would answer. Here it only never does, so that the page gets no error. */
    const isAnswered = (address: string): boolean => {
      const { hostname, protocol } = new URL(address, document.baseURI);
      if (!protocol.startsWith('http')) return true;
      if (!hostname.endsWith('.invalid')) {
        this.doubt ??= `the page asks ${shortened(hostname, 60)} for data, and the checker has no network.`;
        return false;
      }
      this.log.fetched ??= { address: shortened(address, 120), ...this.locate(new Error()) };
      if (isFromDisk) throw new TypeError('Failed to fetch');
      return true;
    };

    const { fetch } = window;
    window.fetch = async (resource, options) => {
      const address = resource instanceof Request ? resource.url : String(resource);
      if (!isAnswered(address)) return new Promise(() => {});
      const place = this.locate(new Error());
      const target = this.host.meantUrl(new URL(address, document.baseURI).href);
      const response = await pending(fetch(resource, options));
      if (response.status === 404) this.log.missing ??= { address, target, ...place };
      return response;
    };
    for (const name of ['json', 'text'] as const) {
      const read = Response.prototype[name];
      Response.prototype[name] = function () {
        return pending(read.call(this));
      };
    }
    const { open, send } = XMLHttpRequest.prototype;
    const unanswered = new WeakSet<XMLHttpRequest>();
    XMLHttpRequest.prototype.open = function (...args: [method: string, address: string | URL]) {
      if (!isAnswered(String(args[1]))) unanswered.add(this);
      Reflect.apply(open, this, args);
    };
    XMLHttpRequest.prototype.send = function (body) {
      if (unanswered.has(this)) return;
      void pending(new Promise((resolve) => this.addEventListener('loadend', resolve)));
      send.call(this, body);
    };
    // A page on a disk keeps no cookies.
    if (isFromDisk) Object.defineProperty(document, 'cookie', { get: () => '', set() {} });
  }
}

async function onlyLoad(watcher: Watcher): Promise<void> {
  const runClock = watcher.stopClock();
  await watcher.loaded;
  await runClock(1000);
}

/** A handler finds names on its element, its form, the document and the window. */
function isLacked(name: string): boolean {
  const owners = [document, HTMLFormElement.prototype, ...document.querySelectorAll('*')];
  // The value may be one that is not set yet, so only an error shows that the name is unknown.
  const isDeclared = Function(`try { ${name}; return true } catch { return false }`)();
  return !isDeclared && !owners.some((owner) => name in owner);
}
