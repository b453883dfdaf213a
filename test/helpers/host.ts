import { once } from 'node:events';
import { createServer } from 'node:http';
import { vi } from 'vitest';
import { mediaType } from '../../src/shared/media-type.ts';
import { siteFiles } from '../../src/shared/node/site.ts';

/**
 * Serves `files`, at first those of dist/, as any static host might: under a sub-path, and with a
 * port, and so a storage, of its own. `stop()` drops the network.
 */
export async function host() {
  const server = createServer(({ url }, response) => {
    site.requests.push(url);
    const path = /^\/class\/games\/([^?]*)/.exec(url)?.[1].replace(/^$/, 'index.html');
    if (!site.files.has(path)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': mediaType(path) }).end(site.files.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    url: `http://127.0.0.1:${server.address().port}/class/games/`,
    files: siteFiles(),
    requests: [],
    stop: () => void server.close().closeAllConnections(),
  };
  return site;
}

/** Waits until the page's own service worker has fetched its files and taken charge. */
export async function keptForOffline(page) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL ?? '');
  const isCheck = await page.evaluate(() => location.pathname.endsWith('/check.html'));
  await vi.waitUntil(
    async () => (await worker()).endsWith(`/${isCheck ? 'check-' : ''}service-worker.js`),
    30_000,
  );
}
