// A tab of Chromium that shows one untrusted page after another. Their files come from memory.
// A new tab costs more than a whole game does, so each visit only gets an origin of its own.

import { setTimeout as sleep } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { Browser, CDPSession, Page, Route } from 'playwright-core';
import { mediaType } from '../../shared/media-type.ts';
import { siteFile } from '../../shared/node/site.ts';
import { ROOT, pathOf, urlOf } from '../address.ts';
import type { Files } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import { probeSource } from '../probe/source.ts';
import type { Location, Outcome, Visit } from '../sandbox.ts';

declare const parlourRecord: () => Promise<string | null>;

type Shown = { json: string | null; screenshot?: Uint8Array };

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

const HOST_PAGE = ROOT.replace('//', '//tests.');

let visits = 0;

export class Tab {
  hasCrashed = false;
  /** Tests need many loads, and a frame loads in a third of a whole page's time. */
  readonly isForTests: boolean;
  readonly #page: Page;
  readonly #session: CDPSession;
  #root = '';
  #files: Files = new Map();

  static async open(browser: Browser, isForTests: boolean): Promise<Tab> {
    const context = await browser.newContext({
      viewport: VIEWPORT,
      offline: true,
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), isForTests);
    // It is too late to answer if the tab has been closed meanwhile.
    await context.route('**/*', (route) => tab.#answer(route).catch(() => {}));
    if (isForTests) {
      const runner = runInNewContext(`${siteFile('build/check-tests.js')};testRunnerText`);
      await page.addInitScript(`${runner};(${startInFrame})()`);
      await page.route(HOST_PAGE, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
      await page.goto(HOST_PAGE);
    }
    return tab;
  }

  constructor(page: Page, session: CDPSession, isForTests: boolean) {
    this.isForTests = isForTests;
    this.#page = page.on('crash', () => (this.hasCrashed = true));
    this.#session = session;
  }

  /** It never returns if the page is in an endless loop. */
  async visit({ files, page: file, probe }: Visit, photograph: boolean): Promise<Outcome> {
    this.#files = files;
    this.#root = ROOT.replace('//', `//visit-${++visits}.`);
    const meantUrl = `(address) => address.replace('${this.#root}', '${ROOT}')`;
    const script = `(${keepOnPage})(${probeSource(meantUrl, probe)})`;
    const url = urlOf(file).replace(ROOT, this.#root);
    const { json, screenshot }: Shown = this.isForTests
      ? { json: await this.#page.evaluate(showInFrame, { url, script, ...VIEWPORT }) }
      : await this.#show(url, script, photograph);
    this.#files = new Map();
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

  async #show(url: string, script: string, photograph: boolean): Promise<Shown> {
    const installed = await this.#page.addInitScript(script);
    await this.#page.goto(url, { timeout: 0 });
    const screenshot = photograph ? await this.#photograph() : undefined;
    const json = await this.#page.evaluate(() => parlourRecord());
    await installed.dispose();
    return { json, screenshot };
  }

  #answer(route: Route): Promise<void> {
    const url = route.request().url();
    const path = url.startsWith(this.#root) ? (pathOf(url.replace(this.#root, ROOT)) ?? '') : '';
    const bytes = this.#files.get(path);
    if (!bytes) return route.abort();
    const type = mediaType(path).replace(/^text\/.*/, '$&; charset=utf-8');
    const headers = { 'content-security-policy': POLICY, 'content-type': type };
    return route.fulfill({ body: Buffer.from(bytes), headers });
  }

  async #photograph(): Promise<Uint8Array> {
    const { data } = await this.#session.send('Page.captureScreenshot', {
      format: 'jpeg',
      quality: 60,
      optimizeForSpeed: true,
    });
    return Buffer.from(data, 'base64');
  }
}

/**
 * Runs in the page. It stops the page from leaving, which would race with the recording, and
 * answers in text, because Playwright is slow to carry objects across. Null means that it tried to.
 */
function keepOnPage(record: () => Promise<unknown>): void {
  const { stringify } = JSON;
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
    value: () => record().then((recording) => (hasLeft ? null : stringify(recording))),
  });
}

/** Runs in the page that holds the frames. A frame's name is the one thing that it has at once. */
async function showInFrame({
  url,
  script,
  width,
  height,
}: { url: string; script: string } & typeof VIEWPORT): Promise<string | null> {
  const frame = Object.assign(document.createElement('iframe'), {
    src: url,
    name: script,
    width,
    height,
  });
  // What nobody sees need not be painted.
  frame.style.opacity = '0';
  document.body.append(frame);
  const json = await new Promise<string | null>((resolve) => {
    window.onmessage = ({ data }) =>
      data?.parlourRecording !== undefined && resolve(data.parlourRecording);
  });
  frame.remove();
  return json;
}

/** Runs in each such frame, before its scripts. */
function startInFrame(): void {
  const host = parent;
  // A frame starts with an empty document, before its own.
  if (host === window || host !== top || location.protocol === 'about:') return;
  window.eval(window.name);
  void parlourRecord().then((json) => host.postMessage({ parlourRecording: json }, '*'));
}
