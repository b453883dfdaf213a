// A tab of Chromium that shows one untrusted page after another. Their files come from memory.
// A new tab costs more than a whole game does, so each hand-in only gets an origin of its own.

import { setTimeout as sleep } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { isCode, mediaType } from '../../shared/media-type.ts';
import { siteFile } from '../../shared/node/site.ts';
import { ROOT, pathOf, urlOf } from '../address.ts';
import type { Files } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import { probeSource } from '../probe/source.ts';
import type { Location, Outcome, Visit } from '../sandbox.ts';

const VIEWPORT = { width: 800, height: 600 };

// The assignment needs inline scripts, and `setTimeout("explode()", 1800)` needs eval.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'unsafe-inline' 'unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  ...['img', 'font', 'media'].map((kind) => `${kind}-src 'self' data: blob:`),
  "base-uri 'self'",
  'sandbox allow-scripts allow-same-origin allow-modals allow-forms',
].join('; ');

const HOST_ROOT = ROOT.replace('//', '//tests.');
/** What nobody sees need not be painted. */
const HOST_PAGE = `<!DOCTYPE html><iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: 0"></iframe>`;
/** The kinds of storage that a probe does not replace, and that so stay with an origin. */
const LASTING_STORAGE = /indexedDB|caches|cookieStore|getDirectory/;

let origins = 0;

export class Tab {
  hasCrashed = false;
  /** Tests need many loads, and a frame loads in a third of a whole page's time. */
  readonly isForTests: boolean;
  readonly #page: Page;
  readonly #session: CDPSession;
  #root = '';
  #files: Files = new Map();
  /** That of the page's own scripts. */
  #contextId?: number;

  static async open(browser: Browser, isForTests: boolean): Promise<Tab> {
    const context = await browser.newContext({
      viewport: VIEWPORT,
      offline: true,
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), isForTests);
    await tab.#listen();
    return tab;
  }

  constructor(page: Page, session: CDPSession, isForTests: boolean) {
    this.isForTests = isForTests;
    this.#page = page.on('crash', () => (this.hasCrashed = true));
    this.#session = session;
  }

  /** It never returns if the page is in an endless loop. */
  async visit({ files, page: file, probe }: Visit, photograph: boolean): Promise<Outcome> {
    // A hand-in's tests share an origin, and with it the cache, unless they could leave data there.
    if (files !== this.#files || mayStore(files, probe)) {
      this.#root = ROOT.replace('//', `//visit-${++origins}.`);
    }
    this.#files = files;
    const meantUrl = `(address) => address.replace('${this.#root}', '${ROOT}')`;
    const script = `(${keepOnPage})(${probeSource(meantUrl, probe)})`;
    const installed = await this.#runInEachPage(script);
    const url = urlOf(file).replace(ROOT, this.#root);
    if (this.isForTests) await this.#evaluate(`(${loadInFrame})(${JSON.stringify(url)})`);
    else await this.#page.goto(url, { timeout: 0 });
    const screenshot = photograph ? await this.#photograph() : undefined;
    const json = await this.#evaluate('parlourRecord()', this.#contextId);
    await this.#session.send('Page.removeScriptToEvaluateOnNewDocument', installed);
    return json
      ? { ending: 'recorded', recording: JSON.parse(json), screenshot }
      : { ending: 'left' };
  }

  /** Settles if the page keeps its thread for too long, which takes an answer that does not come. */
  async stalled(signal: AbortSignal): Promise<void> {
    const wait = (seconds: number): Promise<boolean> => sleep(1000 * seconds, true, { signal });
    const ask = (): Promise<boolean> =>
      this.#session.send('Runtime.evaluate', { expression: '0' }).then(
        () => false,
        () => false,
      );
    do await wait(0.25);
    while (!(await Promise.race([ask(), wait(LIMITS.secondsWithoutBreak)])));
  }

  /** Returns what tells the line that the page is busy with. It slows the page a little. */
  async attachDebugger(): Promise<() => Promise<Location | undefined>> {
    const urls = new Map<string, string>();
    this.#session.on('Debugger.scriptParsed', ({ scriptId, url }) => urls.set(scriptId, url));
    await this.#session.send('Debugger.enable');
    await this.#session.send('Debugger.setBreakpointsActive', { active: false });
    return () =>
      new Promise((resolve) => {
        this.#session.once('Debugger.paused', ({ callFrames }) => {
          const places = callFrames.map(({ location: { scriptId, lineNumber } }) => ({
            url: urls.get(scriptId)?.replace(this.#root, ROOT),
            line: lineNumber + 1,
          }));
          resolve(places.find(({ url }) => url?.startsWith(ROOT)));
        });
        this.#session.send('Debugger.pause').catch(() => {});
      });
  }

  async close(): Promise<void> {
    await this.#page.context().close();
  }

  /** Playwright's own routes would switch the cache off, and its `evaluate` is slow in a new page. */
  async #listen(): Promise<void> {
    const session = this.#session;
    session.on('Fetch.requestPaused', ({ requestId, request }) => {
      // It is too late to answer if the tab has been closed meanwhile.
      this.#answer(requestId, request.url).catch(() => {});
    });
    for (const domain of ['Fetch', 'Page', 'Runtime'] as const) {
      await session.send(`${domain}.enable`);
    }
    if (this.isForTests) {
      await this.#page.goto(HOST_ROOT);
      await this.#runInEachPage(
        runInNewContext(`${siteFile('build/check-tests.js')};testRunnerText`),
      );
    }
    const { frameTree } = await session.send('Page.getFrameTree');
    const { frame } = frameTree.childFrames?.[0] ?? frameTree;
    session.on('Runtime.executionContextCreated', ({ context: { id, auxData } }) => {
      if (auxData?.isDefault && auxData.frameId === frame.id) this.#contextId = id;
    });
  }

  #runInEachPage(source: string): Promise<{ identifier: string }> {
    return this.#session.send('Page.addScriptToEvaluateOnNewDocument', { source });
  }

  /** Without a context, in the tab's top page. */
  async #evaluate(expression: string, contextId?: number): Promise<string | null> {
    const request = { expression, contextId, awaitPromise: true };
    const { result, exceptionDetails } = await this.#session.send('Runtime.evaluate', request);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  #answer(requestId: string, url: string): Promise<unknown> {
    const fulfil = (body: string | Uint8Array, headers: Record<string, string>): Promise<unknown> =>
      this.#session.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders: Object.entries(headers).map(([name, value]) => ({ name, value })),
        body: Buffer.from(body).toString('base64'),
      });
    if (url === HOST_ROOT && !this.#root) return fulfil(HOST_PAGE, { 'content-type': 'text/html' });
    const path = url.startsWith(this.#root) ? (pathOf(url.replace(this.#root, ROOT)) ?? '') : '';
    const bytes = this.#files.get(path);
    if (!bytes) {
      return this.#session.send('Fetch.failRequest', { requestId, errorReason: 'Failed' });
    }
    return fulfil(bytes, {
      'content-security-policy': POLICY,
      'content-type': mediaType(path).replace(/^text\/.*/, '$&; charset=utf-8'),
      'cache-control': 'max-age=3600',
    });
  }

  async #photograph(): Promise<Uint8Array> {
    const fade = async (opacity: number): Promise<unknown> =>
      this.isForTests && this.#evaluate(`document.body.firstChild.style.opacity = ${opacity}`);
    await fade(1);
    const { data } = await this.#session.send('Page.captureScreenshot', {
      format: 'jpeg',
      quality: 60,
      optimizeForSpeed: true,
    });
    await fade(0);
    return Buffer.from(data, 'base64');
  }
}

/**
 * Runs in the page. It stops the page from leaving, which would race with the recording, and
 * answers in text, which is quicker to carry across than objects. Null means that it tried to.
 */
function keepOnPage(record: () => Promise<unknown>): void {
  const { stringify } = JSON;
  // A page that follows at the same address would inherit this one's state and scroll position.
  const giveUpAddress = history.replaceState.bind(history, null, '', `${location.origin}/`);
  let hasLeft = false;
  // WebRTC obeys no content security policy, and a name outlives its page.
  Object.assign(window, {
    RTCPeerConnection: undefined,
    webkitRTCPeerConnection: undefined,
    name: '',
  });
  navigation.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument) return;
    hasLeft = true;
    event.preventDefault();
  });
  Object.defineProperty(window, 'parlourRecord', {
    value: () =>
      record()
        .then((recording) => (hasLeft ? null : stringify(recording)))
        .finally(giveUpAddress),
  });
}

/** Runs in the page that holds the frame. */
function loadInFrame(url: string): Promise<unknown> {
  const frame = document.querySelector('iframe')!;
  frame.contentWindow!.location.replace(url);
  return new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
}

function mayStore(files: Files, probe = ''): boolean {
  const scripts = [...files]
    .filter(([path]) => isCode(path))
    .map(([, bytes]) => Buffer.from(bytes));
  return [probe, ...scripts].some((text) => LASTING_STORAGE.test(String(text)));
}
