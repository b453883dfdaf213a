import { cpSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { NO_PROGRAMS } from '../helpers/check.ts';
import { run, scratchFolder, serve } from '../helpers/command.ts';

const { folder, path, write } = scratchFolder();
const NOT_COMMITTED = /^(\.git|build|dist|node_modules|test|training)$/;

async function succeed(program, args, cwd) {
  const { status, stdout, stderr } = await run(program, args, { cwd });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout.trim();
}

const npm = (args, cwd) => succeed(process.execPath, [process.env.npm_execpath, ...args], cwd);

/** With each package's address in it, npm need not first read the list of all its versions. */
async function lockFileWithAddresses() {
  const registry = (await npm(['config', 'get', 'registry'])).replace(/\/$/, '');
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const [place, entry] of Object.entries(lock.packages).filter(([key]) => key)) {
    const name = entry.name ?? place.split('node_modules/').at(-1);
    entry.resolved = `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  return JSON.stringify(lock);
}

/** Each gives what to install. The repository is made anew, so that it holds the working files. */
const SOURCES = {
  tarball: async () => path(await npm(['pack', '--silent', '--pack-destination', folder])),
  async git() {
    for (const name of readdirSync('.').filter((entry) => !NOT_COMMITTED.test(entry))) {
      cpSync(name, path(`repository/${name}`), { recursive: true });
    }
    write('repository/package-lock.json', await lockFileWithAddresses());
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) {
      await succeed('git', args, path('repository'));
    }
    return `git+${pathToFileURL(path('repository'))}`;
  },
};

describe.each(Object.keys(SOURCES))(
  'the package, installed in an empty folder from %s',
  (source) => {
    const cwd = path(source);
    const command = `${cwd}/node_modules/parlour-games/src/cli/launch.js`;
    const parlour = (args, options) =>
      run(process.execPath, [command, ...args], { cwd, ...options });

    beforeAll(async () => {
      write(`${source}/package.json`, '{ "type": "module" }');
      await npm(['install', '--prefer-offline', '--no-audit', await SOURCES[source]()], cwd);
    });

    it('serves the pages', async () => {
      const page = await fetch(`${await serve(command)}chess.html`);
      expect(await page.text()).toContain('<script defer src="build/chess.js">');
    });

    it('plays chess in the terminal, and has the command', async () => {
      expect((await parlour(['chess'], { input: 'f3\nf2f3\ne7e5\ng2g4\nQh4\n' })).stdout).toContain(
        'Black wins',
      );
      expect(await npm(['exec', '--no', '--', 'parlour-games', '--version'], cwd)).toMatch(
        /^\d+\.\d+\.\d+$/,
      );
      expect(existsSync(`${cwd}/node_modules/.bin/parlour`)).toBe(true);
    });

    it('imports with types, and analyses', async () => {
      const file = write(
        `${source}/use.ts`,
        `import { Chess, perft, pgnGames, readPgn } from 'parlour-games/chess';
      import { analyse } from 'parlour-games/chess/engine';
      import { Chip } from 'parlour-games/chip';
      import { Dots, chooseMove, perfectWinner } from 'parlour-games/dots';
      const winner: 'X' | 'O' = perfectWinner(new Dots(3));
      console.log(winner, perft(new Chess().fen(), 2), new Chip(64, 4, 2).verticalRow);
      console.log(readPgn('e4')[0].turn, [...pgnGames('e4')][0].line);
      const signal = new AbortController().signal;
      console.log((await analyse(new Chess('6k1/5ppp/8/8/8/8/8/K2R4 w'), { signal }))[0].san);
      // @ts-expect-error
      export const bad = () => chooseMove(new Dots(), 'best');`,
      );
      const tsc = resolve('node_modules/typescript/bin/tsc');
      await succeed(process.execPath, [tsc, '--strict', '--module', 'nodenext', file], cwd);
      expect(await succeed(process.execPath, ['use.js'], cwd)).toBe("X 400 2\nblack 1\n[ 'Rd8#' ]");
    });

    it('comes without the checker’s tools, validates by itself, and names the command for each', async () => {
      await parlour(['pack', 'turkey']);
      const check = async () => {
        const { stdout } = await parlour(['check', 'turkey.zip', '--game', 'turkey', '--json'], {
          env: NO_PROGRAMS,
        });
        return JSON.parse(stdout)[0];
      };
      const { notRun, notes } = await check();
      expect(existsSync(`${cwd}/node_modules/playwright-core`)).toBe(false);
      expect(notRun).toEqual(['behaviour']);
      expect(JSON.stringify(notes)).toMatch(
        /npm install --ignore-scripts vnu-jar@.*playwright-core@/,
      );
      expect(existsSync(`${cwd}/node_modules/html-validate`)).toBe(false);
    });
  },
);
