// Opens untrusted pages in Chromium. Three things each keep a page from the network: its content
// security policy, the server that answers every request, and a browser that resolves no address.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { messageOf } from '../../rules/words.ts';
import { LIMITS } from '../intake/limits.ts';
import { guardedVisit } from '../probe/guarded-visit.ts';
import { NoBrowser, type Outcome, type Sandbox, type Visit } from '../sandbox.ts';
import { Libraries } from './libraries.ts';
import { findPackageFile, installCommand } from './packages.ts';
import { QUIET_CHROMIUM, findChromium } from './programs.ts';
import { NoLibrary, Server } from './server.ts';
import { Tab, type TabKind } from './tab.ts';
import { Turns } from './turns.ts';

export interface SandboxOptions {
  /** For the browser's own temporary files. */
  folder: string;
  takesScreenshots?: boolean;
  secondsWithoutBreak?: number;
}

const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
];

export class ChromiumSandbox implements Sandbox {
  readonly takesScreenshots: boolean;
  readonly #folder: string;
  readonly #secondsWithoutBreak: number;
  readonly #libraries = new Libraries();
  #browser?: Promise<Browser>;
  #idleTabs: Tab[] = [];
  #closing?: Promise<void>;
  readonly #turns = new Turns();

  constructor(options: SandboxOptions) {
    this.#folder = options.folder;
    this.takesScreenshots = options.takesScreenshots ?? false;
    this.#secondsWithoutBreak = options.secondsWithoutBreak ?? LIMITS.secondsWithoutBreak;
  }

  /**
   * A test is first tried in a frame, which is quick, but only a pass is taken from there. A page
   * that hangs, or fails for what may be lack of time, is tried again alone, since another student's
   * work may be the cause. One that hung is then guarded, to find its loop.
   */
  async visit(request: Visit): Promise<Outcome> {
    const { probe, wantsScreenshots } = request;
    const visit = { ...request, wantsScreenshots: wantsScreenshots && this.takesScreenshots };
    const whole = probe?.test ? 'test' : 'page';
    const beside = (kind: TabKind): Promise<Outcome | void> =>
      this.#turns
        .beside(() => this.#attempt(visit, kind, 'first'))
        .catch((error) => {
          if (error instanceof NoBrowser || error instanceof NoLibrary) throw error;
        });
    const isFramed = probe?.test?.name;
    let outcome = await beside(isFramed ? 'frame' : whole);
    if (isFramed && outcome && mayBeFramesFault(outcome)) outcome = await beside(whole);
    if (outcome?.failed === 'maybe for time') {
      return this.#turns.alone(() => this.#attempt(visit, whole, 'again'));
    }
    if (outcome && outcome.ending !== 'timed-out') return outcome;
    const hasHung = outcome !== undefined;
    return this.#turns.alone(() =>
      this.#attempt(hasHung ? guardedVisit(visit) : visit, whole, 'last'),
    );
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.resolve(this.#browser).then(
      (browser) => browser?.close(),
      () => {},
    );
    await this.#closing;
  }

  async #attempt(visit: Visit, kind: TabKind, turn: 'first' | 'again' | 'last'): Promise<Outcome> {
    const browser = await this.#connect();
    const test = visit.probe?.test;
    // What an earlier page left running in a tab could be why this one hung.
    const idle = turn === 'last' ? [] : this.#idleTabs.filter((one) => one.kind === kind);
    const known = idle.find(({ filesOfOrigin }) => filesOfOrigin === visit.files) ?? idle.at(-1);
    this.#idleTabs = this.#idleTabs.filter((one) => one !== known);
    const tab = known ?? (await Tab.open(browser, kind));
    const server = new Server(visit, this.#libraries);
    const ended = new AbortController();
    const { signal } = ended;
    const seconds = this.#secondsWithoutBreak;
    // The first try is given up early. In the last, the guard must have the time to end a loop.
    const patience = turn === 'first' ? seconds / 2 : LIMITS.secondsToPlay;
    let outcome: Outcome | void = undefined;
    try {
      outcome = await Promise.race([
        tab.visit(visit, server, seconds),
        tab.stalled(patience, signal),
        sleep(1000 * (LIMITS.secondsToPlay + seconds + (test?.seconds ?? 0)), undefined, {
          signal,
        }),
      ]);
    } catch (error) {
      // A page that brings down a second tab is filling the memory in a loop.
      const isLoop = turn !== 'first' && tab.hasCrashed && browser.isConnected();
      if (!isLoop) throw new Error(`the browser failed. ${firstLineOf(error)}`, { cause: error });
    } finally {
      ended.abort();
      if (outcome && turn !== 'last') this.#idleTabs.push(tab);
      else await tab.close().catch(() => {});
    }
    await server.checkLibraries();
    return outcome ?? tab.lastWord;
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

/** A failure that time could have caused is left out, since it is tried again in any case. */
function mayBeFramesFault({ failed, ending, load }: Outcome): boolean {
  if (failed) return failed === 'for sure';
  return ending === 'left' || (ending === 'recorded' && Boolean(load?.errors.length));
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
