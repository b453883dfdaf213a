import type { Location, Log, PageError } from '../sandbox.ts';

export interface Watcher {
  /** Settles once the page has loaded, and the sandbox lets the probe go on. */
  loaded: Promise<unknown>;
  /** What has gone wrong since the last `takeLog`. */
  log: Log;
  /** More than this many in one log are taken to be endless. */
  mostDialogs: number;
  onAlert?(text: string): void;
  takeLog(): Promise<Log>;
  /** Lets the page's promises run. No fake clock can hold it up. */
  nextTask(): Promise<unknown>;
  /** Turns an address in the sandbox into the URL that the hand-in meant. */
  meantUrl(address: string): string;
  /** The innermost line of an error's stack that is in the hand-in. */
  locate(error: unknown): Location | undefined;
}

/** Gives the page what it would have on a first double-click, whichever sandbox it is in. */
export function installSurroundings(): void {
  // The methods stay on the prototype, where a test may spy on them.
  const methods: object & ThisType<Record<string, string>> = {
    getItem(key: string) {
      return Object.hasOwn(this, key) ? String(this[key]) : null;
    },
    setItem(key: string, value: unknown) {
      this[key] = String(value);
    },
    removeItem(key: string) {
      delete this[key];
    },
    clear() {
      for (const key of Object.keys(this)) delete this[key];
    },
    key(index: number) {
      return Object.keys(this)[index] ?? null;
    },
    get length() {
      return Object.keys(this).length;
    },
  };
  Object.defineProperties(Storage.prototype, Object.getOwnPropertyDescriptors(methods));
  for (const name of ['localStorage', 'sessionStorage']) {
    const value = Object.create(Storage.prototype);
    Object.defineProperty(window, name, { value, configurable: true });
  }
  // A page on a disk keeps no cookies.
  Object.defineProperty(document, 'cookie', { get: () => '', set() {}, configurable: true });

  // It cannot fetch the files beside it either. The web would answer, so here it only never does.
  window.fetch = (resource) => {
    const address = resource instanceof Request ? resource.url : String(resource);
    const isLocal = new URL(address, document.baseURI).hostname.endsWith('.invalid');
    const refusal = Object.assign(new TypeError('Failed to fetch'), { fetched: address });
    return isLocal ? Promise.reject(refusal) : new Promise(() => {});
  };

  // The same files always draw the same numbers (Lehmer's generator).
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 2 ** 31;
}

export function locateIn(error: unknown, meantUrl: Watcher['meantUrl']): Location | undefined {
  const stack = String((error as Error | undefined)?.stack);
  const frames = stack.matchAll(/((?:https|data|about):[^\s>]*):(\d+):\d+\)?$/gm);
  // The frame's own code is on its first line.
  const [[, address, line] = []] = [...frames].filter(([at]) => !at.startsWith('about:srcdoc:1:'));
  return address ? { url: meantUrl(address), line: Number(line) } : undefined;
}

/** Takes over the page's dialogs and errors. */
export function installWatcher(
  meantUrl: Watcher['meantUrl'],
  locate: typeof locateIn,
  go: Promise<unknown>,
): Watcher {
  const MOST_ERRORS = 5;
  const { port1, port2 } = new MessageChannel();
  const waiting: ((value: unknown) => void)[] = [];
  port1.addEventListener('message', (event) => waiting.shift()!(event));
  port1.start();
  let [dialogs, questions] = [0, 0];

  const watcher: Watcher = {
    loaded: Promise.all([go, new Promise((resolve) => addEventListener('load', resolve))]),
    log: { errors: [] },
    mostDialogs: 100,
    meantUrl,
    nextTask: () => new Promise((resolve) => port2.postMessage(waiting.push(resolve))),
    async takeLog() {
      // A rejected promise is reported one task late.
      await watcher.nextTask();
      await watcher.nextTask();
      const { log } = watcher;
      watcher.log = { errors: [] };
      dialogs = questions = 0;
      return log;
    },
    locate: (error) => locate(error, meantUrl),
  };

  const countDialog = (isQuestion: boolean): void => {
    if (isQuestion) questions++;
    if (++dialogs <= watcher.mostDialogs) return;
    watcher.log.endless = questions > 0 ? 'questions' : 'alerts';
    throw new Error('The dialogs never end.');
  };
  window.alert = (text: unknown = '') => {
    countDialog(false);
    watcher.onAlert?.(String(text).slice(0, 200));
  };
  window.confirm = () => {
    countDialog(true);
    return true;
  };
  window.prompt = (_, suggestion) => {
    countDialog(true);
    return suggestion || '1';
  };

  const record = (error: PageError): void => {
    if (watcher.log.errors.length < MOST_ERRORS) watcher.log.errors.push(error);
  };
  const describe = (error: unknown): string =>
    (error instanceof Error ? error.message : String(error)).slice(0, 200);
  addEventListener('error', ({ error, message, filename, lineno }) =>
    record({ message: describe(error ?? message), url: meantUrl(filename), line: lineno }),
  );
  addEventListener('unhandledrejection', ({ reason }) => {
    // Whether a sound may play depends on the browser and on a real click.
    if (['NotAllowedError', 'NotSupportedError', 'AbortError'].includes(reason?.name)) return;
    record({ message: describe(reason), fetched: reason?.fetched, ...watcher.locate(reason) });
  });
  return watcher;
}
