import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { describe, expect, it } from 'vitest';
import { parlour, scratchFolder, serve } from '../helpers/command.ts';

const { folder, path, write } = scratchFolder();

describe('parlour', () => {
  it.each(['serve', 'export', 'chip', 'chess', 'review', 'uci', 'pack', 'check'])(
    'has %s --help',
    async (name) => {
      const { status, stdout } = await parlour([name, '--help']);
      expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: parlour ${name}`)]);
    },
  );

  it.each([
    ['', 'Usage'],
    ['draughts', '"draughts" is not a command'],
    ['chess --colour', '--colour'],
    ['chess --level 9', 'from 1 to 8, not "9"'],
    ['chess --fen 8/8', 'A FEN has 8 ranks'],
    ['chess --pgn none.pgn', 'Cannot read none.pgn: there is no such file'],
    ['serve --port x', 'not "x"'],
    ['serve --port -1', 'from 0 to 65535, not "-1"'],
    ['chess --level -2', 'from 1 to 8, not "-2"'],
    ['serve --port --x', 'is ambiguous. Did you forget'],
    ['review', 'Name one PGN file'],
    ['pack go', '"go" is not a game'],
    ['export', 'Name one folder'],
    ['check', 'Name at least one'],
    ['check a.zip --json --csv', 'Only one report'],
  ])('exits with 2 and the cause for "%s"', async (line, cause) => {
    const { status, stderr } = await parlour(line.split(' ').filter(Boolean), { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });

  it('plays Chip', async () => {
    const { stdout } = await parlour(['chip'], { input: 'place 4 2\nleft\nwhere\nquit\nup\n' });
    expect(stdout).toMatch(
      /left\nHit left edge\nChip> where\nHorizontal row 4, vertical row 1\nChip> quit\n$/,
    );
  });

  it('serves the site’s own files and no others, on the loopback address', async () => {
    const url = await serve();
    // Unlike fetch, this sends the path as it is written.
    const statusOf = (file) =>
      new Promise((resolve) =>
        get(url, { path: file }, (reply) => resolve(reply.resume().statusCode)),
      );
    const files = [
      '/',
      '/assets/hide.gif?1',
      '/../package.json',
      '/%2e%2e/package.json',
      '/assets',
    ];
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await Promise.all(files.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
    expect((await parlour(['serve', '--port', new URL(url).port])).stderr).toContain('is in use');
  });

  it('serves no service worker, which would outlive it on its port', async () => {
    const url = await serve();
    for (const page of readdirSync('pages')) {
      expect(readFileSync(`dist/${page}`, 'utf8')).toContain('offline.js');
      expect(readFileSync(`pages/${page}`, 'utf8')).not.toContain('offline.js');
      expect(await (await fetch(url + page)).text()).toMatch(/^(?![^]*offline\.js)[^]*<\/html>/);
    }
    expect((await fetch(`${url}service-worker.js`)).status).toBe(404);
  });

  it('exports the site, and replaces a different file only when forced', async () => {
    write('site/index.html', 'mine');
    expect((await parlour(['export', path('site')])).stderr).toContain('--force');
    expect(existsSync(path('site/chess.html'))).toBe(false);
    await parlour(['export', path('site'), '--force']);
    expect(readFileSync(path('site/index.html'))).toEqual(readFileSync('dist/index.html'));
  });
});
