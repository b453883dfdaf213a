// A tab of Chromium that shows one untrusted page after another, as a web server would. A new tab
// costs more than a whole game does, so a visit only gets an origin with empty storage.

import { setTimeout as sleep } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { siteFile } from '../../shared/node/site.ts';
import { ROOT, urlOf } from '../address.ts';
import type { Files } from '../intake/entry.ts';
import { NO_WEB_RTC, OWN_GLOBALS } from '../probe/globals.ts';
import type { Input, Progress } from '../probe/watcher.ts';
import type { Outcome, Screenshots, Visit } from '../sandbox.ts';
import type { PageMessage, PageSetup } from './in-page.ts';
import inPage from './in-page.ts?bundled';
import { responseOf, type Server } from './server.ts';

const DESK = { width: 800, height: 600 };
const PHONE = { width: 375, height: 600 };
/** More than this many mean that pages send each other round in a circle. */
const MOST_REDIRECTS = 5;

const HOLDER_URL = 'https://holder.hand-in.invalid/';
/** The frame is painted only for a screenshot. */
const HOLDER = `<!DOCTYPE html><iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: 0"></iframe>`;

/** Being the same for every visit, it is compiled only once. */
const START = `${NO_WEB_RTC}
  Object.defineProperty(window, 'parlourStart', { value(setup) {
    ${OWN_GLOBALS}
    ${inPage};
    Object.defineProperty(window, 'parlourAnswer', { value: bundled.start(setup, parlourSend) });
  } });`;

/** The test runner is large, so a plain `page` goes without it. A test in a `frame` loads sooner. */
export type TabKind = 'page' | 'test' | 'frame';

let origins = 0;

export class Tab {
  hasCrashed = false;
  readonly kind: TabKind;
  /** What stands if the page never answers again. */
  lastWord: Outcome = { ending: 'timed-out' };
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #heldKeys = new Set<string>();
  #hasHadInput = false;
  /** The files whose next visit may have the same origin as the last. */
  filesOfOrigin?: Files;
  #server?: Server;
  #onCrash?: (error: Error) => void;
  #onMessage?: (json: string, contextId: number) => Promise<void>;

  static async open(browser: Browser, kind: TabKind): Promise<Tab> {
    const context = await browser.newContext({
      viewport: DESK,
      offline: true,
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), kind);
    await tab.#listen();
    return tab;
  }

  constructor(page: Page, session: CDPSession, kind: TabKind) {
    this.kind = kind;
    this.#page = page;
    page.on('crash', () => {
      this.hasCrashed = true;
      this.#onCrash?.(new Error('The tab crashed.'));
    });
    page.on('close', () => this.#onCrash?.(new Error('The tab was closed.')));
    this.#session = session;
  }

  /** It never returns if the page is in an endless loop. */
  async visit(visit: Visit, server: Server, secondsWithoutBreak: number): Promise<Outcome> {
    if (this.#hasHadInput) await this.#resetInput();
    // A hand-in's tests share an origin, and with it a cache, for as long as none uses storage.
    const isReused = this.kind === 'frame' && visit.files === this.filesOfOrigin;
    const root = isReused ? this.#server!.root : `https://visit-${++origins}.hand-in.invalid/`;
    this.filesOfOrigin = visit.files;
    const { probe, names, isFromDisk } = visit;
    const setup: PageSetup = { root, probe, names, isFromDisk, secondsWithoutBreak };
    const installed = await this.#runInEachPage(
      `if (window === ${this.kind === 'frame' ? 'top[0]' : 'top'}) parlourStart(${JSON.stringify(setup)})`,
    );
    this.lastWord = { ending: 'timed-out' };
    this.#server = Object.assign(server, { root });
    const url = urlOf(visit.page).replace(ROOT, root);
    const [outcome] = await Promise.all([
      this.#follow(visit),
      this.kind === 'frame'
        ? this.#session.send('Runtime.evaluate', {
            expression: `top[0].location.replace(${JSON.stringify(url)})`,
          })
        : this.#session.send('Page.navigate', { url }),
    ]);
    this.#session.send('Page.removeScriptToEvaluateOnNewDocument', installed).catch(() => {});
    return outcome;
  }

  /** Resolves if the page keeps its thread for so long, which shows as an answer that does not come. */
  async stalled(seconds: number, signal: AbortSignal): Promise<void> {
    const ask = (): Promise<boolean> =>
      this.#session.send('Runtime.evaluate', { expression: '0' }).then(
        () => false,
        () => false,
      );
    do await sleep(250, null, { signal });
    while (!(await Promise.race([ask(), sleep(1000 * seconds, true, { ref: false })])));
  }

  async close(): Promise<void> {
    await this.#page.context().close();
  }

  /** Answers the page, and the pages that it leads to, until one of them ends the visit. */
  #follow({ wantsScreenshots }: Visit): Promise<Outcome> {
    let progress: Progress | undefined;
    let load: Outcome['load'];
    let screenshots: Screenshots | undefined;
    let redirects = 0;
    return new Promise((resolve, reject) => {
      this.#onCrash = reject;
      const end = (outcome: Outcome): void => {
        this.#onMessage = undefined;
        resolve({ ...outcome, load: load ?? outcome.load, screenshots });
      };
      const handle = async (json: string, contextId: number): Promise<void> => {
        const message: PageMessage = JSON.parse(json);
        if ('outcome' in message) {
          this.lastWord = { ...message.outcome, screenshots };
          if (message.isFinal) end(message.outcome);
        } else if ('usesStorage' in message) {
          this.filesOfOrigin = undefined;
        } else if ('fault' in message) {
          throw new Error(message.fault);
        } else if ('leaves' in message) {
          progress = message.goesOn ?? progress;
          load ??= message.load;
          if (!message.goesOn && ++redirects > MOST_REDIRECTS) {
            end({ ending: 'left', by: 'script' });
          }
        } else {
          if ('input' in message) await this.#give(message.input);
          else if (wantsScreenshots) screenshots ??= await this.#photograph();
          const expression = `parlourAnswer(${JSON.stringify(progress)})`;
          // The input may have led to another page.
          await this.#session.send('Runtime.evaluate', { expression, contextId }).catch(() => {});
        }
      };
      this.#onMessage = (json, contextId) => handle(json, contextId).catch(reject);
    });
  }

  /** Playwright's own routes and its `evaluate` are slow in a new page, so this speaks to Chromium. */
  async #listen(): Promise<void> {
    const session = this.#session;
    session.on('Fetch.requestPaused', async ({ requestId, request, resourceType }) => {
      const response = this.#server
        ? await this.#server.answer(request, resourceType)
        : responseOf(200, { 'content-type': 'text/html' }, HOLDER);
      const answered = response
        ? session.send('Fetch.fulfillRequest', { requestId, ...response })
        : session.send('Fetch.failRequest', { requestId, errorReason: 'Failed' });
      // It is too late to answer if the tab has been closed meanwhile.
      answered.catch(() => {});
    });
    const contextOrigins = new Map<number, string>();
    session.on('Runtime.executionContextCreated', ({ context }) =>
      contextOrigins.set(context.id, context.origin),
    );
    session.on('Runtime.executionContextsCleared', () => contextOrigins.clear());
    session.on('Runtime.bindingCalled', ({ payload, executionContextId: id }) => {
      // The page of the visit before may still be talking.
      if (`${contextOrigins.get(id)}/` !== this.#server?.root) return;
      void this.#onMessage?.(payload, id);
    });
    for (const domain of ['Fetch', 'Page', 'Runtime'] as const) {
      await session.send(`${domain}.enable`);
    }
    await session.send('Runtime.addBinding', { name: 'parlourSend' });
    if (this.kind === 'frame') await this.#page.goto(HOLDER_URL);
    await this.#runInEachPage(START);
    if (this.kind !== 'page') {
      await this.#runInEachPage(
        runInNewContext(`${siteFile('build/check-tests.js')};testRunnerText`),
      );
    }
  }

  #runInEachPage(source: string): Promise<{ identifier: string }> {
    return this.#session.send('Page.addScriptToEvaluateOnNewDocument', { source });
  }

  async #give(input: Input): Promise<void> {
    const { mouse, keyboard } = this.#page;
    this.#hasHadInput = true;
    if ('viewport' in input) {
      const [width, height] = input.viewport;
      await this.#page.setViewportSize({ width, height });
    } else if ('point' in input) {
      const { point, clicks } = input;
      await (clicks > 0 ? mouse.click(...point, { clickCount: clicks }) : mouse.move(...point));
    } else {
      for (const [action, key] of input.keys) {
        if (action === 'down') this.#heldKeys.add(key);
        await keyboard[action](key);
      }
    }
  }

  async #resetInput(): Promise<void> {
    await this.#give({ keys: [...this.#heldKeys].map((key) => ['up', key]) });
    await this.#give({ point: [-1, -1], clicks: 0 });
    await this.#page.setViewportSize(DESK);
    this.#heldKeys.clear();
    this.#hasHadInput = false;
  }

  async #photograph(): Promise<Screenshots> {
    const take = async (): Promise<Uint8Array> => {
      const options = { format: 'jpeg', quality: 60, optimizeForSpeed: true } as const;
      return Buffer.from(
        (await this.#session.send('Page.captureScreenshot', options)).data,
        'base64',
      );
    };
    const setOpacity = async (opacity: number): Promise<void> => {
      const expression = `document.querySelector('iframe').style.opacity = ${opacity}`;
      if (this.kind === 'frame') await this.#session.send('Runtime.evaluate', { expression });
    };
    await setOpacity(1);
    const desk = await take();
    await this.#page.setViewportSize(PHONE);
    const phone = await take();
    await setOpacity(0);
    await this.#page.setViewportSize(DESK);
    return { desk, phone };
  }
}
