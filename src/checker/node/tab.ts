// A tab of Chromium that shows one untrusted page after another. Their files come from memory.
// A new tab costs more than a whole game does, so each visit only gets an origin of its own.

import type { Browser, CDPSession, Page, Route } from 'playwright-core';
import { mediaType } from '../../shared/media-type.ts';
import { ROOT, pathOf, urlOf } from '../address.ts';
import type { Files } from '../intake/entry.ts';
import { probeSource } from '../probe/source.ts';
import type { Outcome, Visit } from '../sandbox.ts';

declare const parlourRecord: () => Promise<string | null>;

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

let visits = 0;

export class Tab {
  hasCrashed = false;
  private readonly page: Page;
  private readonly session: CDPSession;
  private root = '';
  private files: Files = new Map();

  static async open(browser: Browser): Promise<Tab> {
    const context = await browser.newContext({
      viewport: VIEWPORT,
      offline: true,
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page));
    // It is too late to answer if the tab has been closed meanwhile.
    await context.route('**/*', (route) => tab.answer(route).catch(() => {}));
    return tab;
  }

  private constructor(page: Page, session: CDPSession) {
    this.page = page.on('crash', () => (this.hasCrashed = true));
    this.session = session;
  }

  /** It never returns if the page is in an endless loop. */
  async visit({ files, page: file, plan }: Visit, photograph: boolean): Promise<Outcome> {
    const { page } = this;
    this.files = files;
    this.root = ROOT.replace('//', `//visit-${++visits}.`);
    const nameOf = `(address) => address.replace('${this.root}', '${ROOT}')`;
    const script = await page.addInitScript(`(${keepOnPage})(${probeSource(plan, nameOf)})`);
    await page.goto(urlOf(file).replace(ROOT, this.root), { timeout: 0 });
    const screenshot = photograph ? await this.photograph() : undefined;
    const json = await page.evaluate(() => parlourRecord());
    await script.dispose();
    this.files = new Map();
    return json
      ? { ending: 'recorded', recording: JSON.parse(json), screenshot }
      : { ending: 'left' };
  }

  async close(): Promise<void> {
    await this.page.context().close();
  }

  private answer(route: Route): Promise<void> {
    const url = route.request().url();
    const path = url.startsWith(this.root) ? (pathOf(url.replace(this.root, ROOT)) ?? '') : '';
    const bytes = this.files.get(path);
    if (!bytes) return route.abort();
    const type = mediaType(path).replace(/^text\/.*/, '$&; charset=utf-8');
    const headers = { 'content-security-policy': POLICY, 'content-type': type };
    return route.fulfill({ body: Buffer.from(bytes), headers });
  }

  private async photograph(): Promise<Uint8Array> {
    const { data } = await this.session.send('Page.captureScreenshot', {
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
