// Opens untrusted pages in Chromium. Three things each keep a page from the network: its content
// security policy, the route that answers every request, and a browser that resolves no address.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { messageOf } from '../../rules/words.ts';
import { LIMITS } from '../intake/limits.ts';
import { NoBrowser, type Outcome, type Sandbox, type Visit } from '../sandbox.ts';
import { findPackageFile, installCommand } from './packages.ts';
import { QUIET_CHROMIUM, findChromium } from './programs.ts';
import { Tab } from './tab.ts';

export interface SandboxOptions {
  /** For the browser's own temporary files. */
  folder: string;
  takesScreenshots?: boolean;
  seconds?: number;
}

const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
];
const TIMED_OUT: Outcome = { ending: 'timed-out' };

export class ChromiumSandbox implements Sandbox {
  readonly takesScreenshots: boolean;
  readonly #folder: string;
  readonly #seconds: number;
  #browser?: Promise<Browser>;
  #idleTabs: Tab[] = [];
  #closing?: Promise<void>;
  #visits = 0;
  readonly #running = new Set<Promise<unknown>>();
  /** Settles when no visit has the browser to itself. */
  #shared: Promise<unknown> = Promise.resolve();

  constructor({
    folder,
    takesScreenshots = false,
    seconds = LIMITS.secondsToPlay,
  }: SandboxOptions) {
    this.#folder = folder;
    this.takesScreenshots = takesScreenshots;
    this.#seconds = seconds;
  }

  /** Another student's page may be why this one failed, so it then gets a second try by itself. */
  async visit(visit: Visit): Promise<Outcome> {
    this.#visits++;
    const attempt = this.#shared.then(() => this.#attempt(visit, false));
    this.#running.add(attempt);
    try {
      const outcome = await attempt;
      if (outcome.ending !== 'timed-out' || (this.#visits === 1 && !visit.isTest)) return outcome;
    } catch (error) {
      if (error instanceof NoBrowser) throw error;
    } finally {
      this.#running.delete(attempt);
    }
    const alone = Promise.allSettled([this.#shared, ...this.#running]).then(() =>
      this.#attempt(visit, true),
    );
    this.#shared = alone.catch(() => {});
    return alone;
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.resolve(this.#browser).then(
      (browser) => browser?.close(),
      () => {},
    );
    await this.#closing;
  }

  async #attempt(visit: Visit, isAlone: boolean): Promise<Outcome> {
    const browser = await this.#connect();
    const { isTest = false } = visit;
    const idle = isAlone ? -1 : this.#idleTabs.findIndex(({ isForTests }) => isForTests === isTest);
    const tab = idle < 0 ? await Tab.open(browser, isTest) : this.#idleTabs.splice(idle, 1)[0];
    const ended = new AbortController();
    const { signal } = ended;
    let outcome: Outcome | undefined;
    try {
      const photograph = this.takesScreenshots && visit.wantsScreenshot === true;
      const locate = isAlone && isTest ? await tab.attachDebugger() : undefined;
      // As in the page's frame, a test that is in a loop does not get all its time.
      const looping = async (): Promise<Outcome> => {
        await tab.stalled(signal);
        const at = await locate?.();
        return locate && !at ? new Promise(() => {}) : { ending: 'timed-out', at };
      };
      outcome = await Promise.race([
        tab.visit(visit, photograph),
        sleep(1000 * this.#seconds, TIMED_OUT, { signal }),
        ...(isTest ? [looping()] : []),
      ]);
      return outcome;
    } catch (error) {
      // A page that brings down a second tab is filling the memory in a loop.
      if (isAlone && tab.hasCrashed && browser.isConnected()) return TIMED_OUT;
      throw new Error(`the browser failed. ${firstLineOf(error)}`, { cause: error });
    } finally {
      ended.abort();
      if (outcome?.ending === 'recorded' && !isAlone) this.#idleTabs.push(tab);
      else await tab.close().catch(() => {});
    }
  }

  /** Starts the browser when it is first needed, and again if it has gone down. */
  #connect(): Promise<Browser> {
    if (this.#closing) throw new NoBrowser('The run was stopped.');
    this.#browser = (this.#browser ?? launch(this.#folder)).then((browser) => {
      if (browser.isConnected()) return browser;
      this.#idleTabs = [];
      return launch(this.#folder);
    });
    return this.#browser;
  }
}

async function launch(folder: string): Promise<Browser> {
  if (!findPackageFile('playwright-core')) {
    throw new NoBrowser(
      `playwright-core is not installed. Run: ${installCommand('playwright-core')}`,
    );
  }
  const executablePath = findChromium();
  if (!executablePath) {
    throw new NoBrowser(
      'Chrome, Chromium or Edge was not found. Set CHROME_PATH or, on Debian, run: sudo apt-get install chromium',
    );
  }
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath,
      args: [...QUIET_CHROMIUM, ...NO_NETWORK, '--js-flags=--max-old-space-size=512'],
      chromiumSandbox: process.getuid?.() !== 0,
      env: { ...process.env, TMPDIR: folder },
      // Playwright would close the browser and let the run go on without it.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new NoBrowser(`The browser did not start. ${firstLineOf(error)}`);
  }
}

function firstLineOf(error: unknown): string {
  return messageOf(error).split('\n')[0];
}
