// Starts Chromium, Firefox or WebKit with one tab, which has these of Puppeteer's calls: goto,
// reload, evaluate, click, type and screenshot; and upload(selector, ...paths) and close().

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { QUIET_CHROMIUM } from '../../src/checker/node/programs.ts';
import { FIND } from '../../tools/programs.ts';

/** No processes that no page asks for, and fewer frames to paint without a graphics card. */
const THRIFTY_FIREFOX = {
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.tabs.remote.separatePrivilegedContentProcess': false,
  'extensions.webextensions.remote': false,
  'network.process.enabled': false,
  'layout.frame_rate': 20,
};
/** As root, as in a container, neither Chromium's sandbox nor WebKit's can start. */
const IS_ROOT = process.getuid?.() === 0;

export const START = {
  chromium: () =>
    withPuppeteer({
      executablePath: FIND.chromium(),
      args: [...QUIET_CHROMIUM, ...(IS_ROOT ? ['--no-sandbox'] : [])],
    }),
  firefox: () =>
    withPuppeteer({
      browser: 'firefox',
      executablePath: FIND['firefox-esr'](),
      extraPrefsFirefox: THRIFTY_FIREFOX,
    }),
  webkit,
};

async function withPuppeteer(options) {
  const browser = await launch(options);
  const [page] = await browser.pages();
  return Object.assign(page, {
    upload: async (selector, ...paths) => (await page.$(selector)).uploadFile(...paths),
    close: () => browser.close(),
  });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks plain WebDriver, and needs a screen. */
async function webkit() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-screen-'));
  const screen = spawn(FIND.xvfb(), [
    '-displayfd',
    '1',
    '-fbdir',
    folder,
    '-screen',
    '0',
    '1280x900x24',
  ]);
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${parseInt(display)}`,
    GDK_BACKEND: 'x11',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    ...(IS_ROOT && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
  };
  const driver = spawn(FIND['webkit2gtk-driver'](), [`--port=${port}`], { env, stdio: 'ignore' });
  function stop() {
    for (const program of [driver, screen]) program.kill();
    rmSync(folder, { recursive: true, force: true });
  }
  process.once('exit', stop);

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  async function sendTo(selector, action, body = {}) {
    const element = await send('/element', { using: 'css selector', value: selector });
    return send(`/element/${Object.values(element)[0]}/${action}`, body);
  }

  await vi.waitFor(() => send('/status'), 30_000);
  base += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    evaluate: (task, ...args) =>
      send('/execute/sync', { script: `return (${task})(...arguments)`, args }),
    click: (selector) => sendTo(selector, 'click'),
    type: (selector, text) => sendTo(selector, 'value', { text: text.replaceAll('\n', '\uE007') }),
    upload: (selector, ...paths) => sendTo(selector, 'value', { text: paths.join('\n') }),
    // The driver's own waits for the next paint, which on a still page never comes.
    screenshot: () => readFileSync(join(folder, 'Xvfb_screen0')),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
