import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { quoted } from '../rules/words.ts';
import { mediaType } from '../shared/media-type.ts';
import { siteFiles } from '../shared/node/site.ts';
import { OFFLINE_TAG } from './site.ts';

const HOST = '127.0.0.1';
// Saved games belong to an address, so the port stays the same whenever it can.
const USUAL_PORT = 8064;

export const HELP = `Usage: parlour serve [--port N]

Serves the games on the loopback address and prints the URL.
The port is ${USUAL_PORT}, or any free one if that is taken. --port 0 picks a free one.`;

export async function run(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: 'string' } } }).values;
  if (port !== undefined && (!/^\d+$/.test(port) || Number(port) > 65_535)) {
    throw new Error(`The port is a whole number from 0 to 65535, not ${quoted(port)}.`);
  }
  const files = onlineOnly(siteFiles());
  const server = createServer((request, response) => respond(files, request, response));
  try {
    await once(server.listen(Number(port ?? USUAL_PORT), HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port) throw new Error(`Port ${port} is in use. Choose another.`, { cause: error });
    await once(server.listen(0, HOST), 'listening');
  }
  console.log(`Parlour Games is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  console.log('Press Ctrl-C to stop.');
}

/** A service worker would outlive this server, and show these pages to the port's next user. */
function onlineOnly(files: Map<string, Buffer>): Map<string, Buffer> {
  for (const [path, bytes] of files) {
    if (path.endsWith('.html')) {
      files.set(path, Buffer.from(String(bytes).replace(OFFLINE_TAG, '')));
    }
    if (path.endsWith('service-worker.js')) files.delete(path);
  }
  return files;
}

/** The request only ever picks from the map, so no address can lead to any other file. */
function respond(
  files: Map<string, Buffer>,
  { method, url = '/' }: IncomingMessage,
  response: ServerResponse,
): void {
  const path = url.split('?')[0].slice(1) || 'index.html';
  const body = files.get(path);
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
  } else if (body) {
    const headers = { 'content-type': mediaType(path), 'x-content-type-options': 'nosniff' };
    response.writeHead(200, headers).end(body);
  } else {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page.\n');
  }
}
