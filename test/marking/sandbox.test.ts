// A hand-in is untrusted. These ones reach only for a server and a file that the test sets up.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { ChromiumSandbox } from '../../src/checker/node/sandbox.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withMarkup, withPage } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

let connections = 0;
const server = createServer((_, response) => response.end()).on('connection', () => connections++);
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;
const { folder, write } = scratchFolder();
const sandbox = new ChromiumSandbox({ folder });
afterAll(() => Promise.all([server.close(), sandbox.close()]));

const running = (script) => withMarkup(`<script>${script}</script>`);
const onClick = (script) => withPage('hidingPlace = location;', script);
const findingsOf = async (handIn) => wordsOf((await check(handIn, TURKEY, { sandbox })).findings);

describe('an untrusted hand-in', () => {
  it('loses to an endless loop only the lines that it hides, and the one beside it passes', async () => {
    const hasty = new ChromiumSandbox({ folder, secondsWithoutBreak: 1 });
    const handIns = [
      withPage('dayCounter++;', 'while (true)\n for (let i = 0; i < 9; i++);'),
      CLASSIC,
    ];
    const [loop, other] = await Promise.all(
      handIns.map((one) => check(one, TURKEY, { sandbox: hasty })),
    );
    await hasty.close();
    expect([loop.findings.map(({ source }) => source), other.verdict]).toEqual([
      [expect.stringContaining('while (true)')],
      'passed',
    ]);
    expect(loop.linesMet).toContain('behaviour/alert');
    expect(loop.linesMet).not.toContain('behaviour/next-day');
  });

  it('is cut off in endless alerts', async () => {
    expect(await findingsOf(onClick('for (;;) alert(1);'))).toEqual([
      expect.stringContaining('The alerts never end.'),
    ]);
  });

  it('reaches no network', async () => {
    const calling = running(`
      new Image().src = "${url}";
      navigator.sendBeacon("${url}");
      window.open("${url}");
      new WebSocket("${url.replace('http', 'ws')}");`);
    expect(await findingsOf(calling)).toEqual([]);
    expect(await findingsOf(onClick(`window.location = "${url}";`))).toEqual([
      expect.stringContaining('sent it to another address'),
    ]);
    expect(connections).toBe(0);
    await fetch(url);
    expect(connections).toBe(1);
  });

  // A browser keeps file: from any page on the web. Only the policy keeps data: from it as well.
  it('runs no script but its own files, under a content security policy', async () => {
    const code = 'throw Error("It ran")';
    const loading = (address) =>
      findingsOf({
        ...running(`document.write('<script src="${address}"><\\/script>')`),
        'own.js': code,
      });
    expect(await loading('own.js')).toEqual([expect.stringContaining('It ran')]);
    expect(await loading(pathToFileURL(write('outside.js', code)))).toEqual([]);
    expect(await loading(`data:text/javascript,${encodeURI(code)}`)).toEqual([]);
  });

  it('finds nothing that the one before has left', async () => {
    const leaving = running(`
      if (localStorage.a || sessionStorage.a || name || document.cookie) throw Error("It is there");
      localStorage.a = sessionStorage.a = name = document.cookie = "a=1";`);
    expect([await findingsOf(leaving), await findingsOf(leaving)]).toEqual([[], []]);
  });
});
