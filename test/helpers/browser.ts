import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { QUIET_CHROMIUM, findChromium } from '../../src/checker/node/programs.ts';
import { host } from './host.ts';

export const fileUrl = (path) => pathToFileURL(path).href;

/** The test files of a worker share it. It ends with the worker. */
let launched;

/**
 * `open` takes a game's name or a URL, and the options of a
 * new context or else `beside`, a page whose storage it shares. `init` runs before the page's
 * scripts. Any console error or failed request fails the test, unless it `expectsErrors`.
 * A hosted page starts its service worker only if the test `keeps` the site.
 */
export function useChromium() {
  const args = [...QUIET_CHROMIUM, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return async function open(where, { beside, init, expectsErrors, keeps, ...options } = {}) {
    const browser = await (launched ??= chromium.launch({ executablePath: findChromium(), args }));
    const context = beside?.context() ?? (await browser.newContext(options));
    const page = await context.newPage();
    const problems = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && problems.push(entry.text()));
    page.on('requestfailed', (request) => {
      // A reload, or a picture's next source, withdraws a request that is still on its way.
      if (request.failure().errorText !== 'net::ERR_ABORTED') problems.push(request.url());
    });
    page.on('request', (request) => {
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        problems.push(request.url());
      }
    });
    onTestFinished(async () => {
      const seen = [...problems];
      await context.close();
      if (!expectsErrors) expect(seen).toEqual([]);
    });
    if (!keeps) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    if (init) await page.addInitScript(init);
    await page.goto(where.includes(':') ? where : fileUrl(`pages/${where}.html`));
    return page;
  };
}

/** Serves dist/ for the length of the test file, and returns its URL. */
export async function hostUnderSubPath(requests = []) {
  const site = Object.assign(await host(), { requests });
  afterAll(site.stop);
  return site.url;
}
