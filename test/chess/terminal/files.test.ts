import {
  existsSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { scratchFolder } from '../../helpers/command.ts';
import { terminal } from '../../helpers/terminal.ts';

const { path, write } = scratchFolder();
const open = (file, ...args) => terminal(['--pgn', file, ...args]);
const read = (file) => readFileSync(file, 'utf8');
const sans = (game) =>
  game
    .history()
    .map(({ san }) => san)
    .join(' ');

describe('opening a file', () => {
  const round = (n) =>
    `[White "${n === 44 ? 'Polgár, Judit' : 'Other'}"]\n[Black "B${n}"]\n\n1. e4 *\n\n`;
  const many = write('many.pgn', Array.from({ length: 45 }, (_, i) => round(i + 1)).join(''));

  it('lists its games a page at a time, and finds and opens any of them', async () => {
    const { opening, type, game } = await open(many);
    expect(opening).toMatch(/holds 45 games[^]* 20\. Other – B20\nType more for the other 25/);
    expect(await type('more,more')).toMatch(/^ {2}21\. [^]* 45\. Other – B45\nType open N/);
    expect(await type('more')).toContain('There is no more');
    expect(await type('games judit POLGAR')).toMatch(/^ {2}44\. Polgár, Judit – B44\nType open/);
    expect(await type('games nobody')).toContain('No game matches "nobody".');
    expect(await type('open 46')).toContain('holds 45 games, so there is no game "46"');
    expect(await type('open 44')).toContain('Opened game 44. Polgár');
    expect(game().tags.Black).toBe('B44');
  });

  it('opens a game up to its bad move, and shows the warnings', async () => {
    const { opening, game } = await open(write('bad.pgn', '1. e4 } e5 2. Ke3 Nc6 *'));
    expect(opening).toMatch(/Warning: Line 1: "Ke3" is an illegal move here \(move 2 for White\)/);
    expect(opening).toContain('Warning: Line 1: A stray "}"');
    expect(sans(game())).toBe('e4 e5');
  });

  it('names a game that cannot be opened, and offers the others', async () => {
    const file = write('variant.pgn', `[Variant "Atomic"]\n\n1. e4 *\n\n${round(2)}`);
    await expect(open(file, '--game', '1')).rejects.toThrow('Game 1, line 1: The variant "Atomic"');
    const { opening, type } = await open(file);
    expect(opening).toMatch(/Atomic.*A new game is set up instead/);
    expect(await type('save,open 2')).toMatch(/Name a file[^]*Opened game 2/);
  });

  it('lets no escape code through from a tag, a comment or a file name', async () => {
    const game = '[Event "\u001b[2J\u009b"]\n1. e4 {\u001b[2J\u202e} *\n';
    const { opening, type } = await open(write('red\u001b[31m.pgn', game.repeat(2)));
    expect(opening).toContain('holds 2 games');
    expect(opening + (await type('moves,save'))).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });

  it('refuses a file that is empty, or of more than 50 MB', async () => {
    await expect(open(write('huge.pgn', ''))).rejects.toThrow('holds no game');
    truncateSync(path('huge.pgn'), 51 * 2 ** 20);
    await expect(open(path('huge.pgn'))).rejects.toThrow('limit of 50 MB');
  });
});

describe('save', () => {
  const ABOVE = 'Club  games ♞\n\n[White  "Åsa"]\n1.c4   c5 {kept as is} ½-½\n\n\n';
  const MIDDLE = '{Über}\n[White "Zoë"]\n\n1. e4 {best} ½-½';
  const BELOW = '\n\n%escape\n[White "José"]\n1.d4 Ke3 *';
  const latin1 = (text) => Buffer.from(text.replace('♞', ''), 'latin1');
  const wide = (text) => Buffer.from(text, 'utf16le');
  const same = (encode, mark = '') => [encode(mark + ABOVE), encode(MIDDLE), encode(BELOW)];

  it.each(
    Object.entries({
      'UTF-8': same(Buffer.from),
      'UTF-8 with a mark and CRLF': same(
        (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
        '\uFEFF',
      ),
      'Latin-1 with CR': same((text) => latin1(text.replaceAll('\n', '\r'))),
      'UTF-16 with a mark': same(wide, '\uFEFF'),
      'big-endian UTF-16': same((text) => wide(text).swap16(), '\uFEFF'),
      'one line': [
        '[White "Å"] c4 * ',
        '[White "Zoë"] {Über} e4 {best} * ',
        '[White "é"] d4 *',
      ].map((text) => Buffer.from(text)),
    }),
  )(
    'writes back to the opened file, and leaves its other games byte for byte: %s',
    async (name, parts) => {
      const [above, , below] = parts;
      const file = write(`${name}.pgn`, Buffer.concat(parts));
      const { type } = await open(file, '--game', '2');
      expect(await type('e7e5,save,Nf3,save')).not.toContain('Not saved');

      const bytes = readFileSync(file);
      expect([bytes.subarray(0, above.length), bytes.subarray(-below.length)]).toEqual([
        above,
        below,
      ]);
      const saved = (await open(file, '--game', '2')).game().pgn();
      expect(saved).toMatch(/\[White "Zoë"\][^]*\n\{Über\} 1\. e4 \{best\} 1\.\.\. e5 2\. Nf3 \*/);
    },
  );

  it('keeps the file’s own encoding and line ends', async () => {
    const file = write('dos.pgn', latin1('[White "Zoë"]\r\n\r\n1. e4 *\r\n'));
    await (await open(file)).type('save');
    expect(readFileSync(file, 'latin1')).toContain('[White "Zoë"]\r\n[Black "?"]\r\n');
  });

  it('keeps every byte of Windows-1252, and UTF-8 that was pasted into such a file', async () => {
    const high = Buffer.from(Array.from({ length: 128 }, (_, i) => 128 + i));
    const other = Buffer.concat([Buffer.from('\n\n[White "Zoë"]\n1. d4 {'), high, latin1('} *')]);
    const file = write('mixed.pgn', Buffer.concat([latin1('1. e4 {\x80 5} *'), other]));
    await (await open(file)).type('e7e5,save');
    expect(readFileSync(file).subarray(-other.length)).toEqual(other);
    expect(readFileSync(file, 'latin1')).toContain('{\x80 5} 1... e5');
  });

  it('turns to UTF-8, and says so, where Windows-1252 cannot hold the game', async () => {
    const file = write('narrow.pgn', latin1('[White "A"]\n1. e4 *\n\n[White "Zoë"]\n1. d4 *\n'));
    const { type } = await open(file, '--white', 'Łukasz');
    expect(await type('save')).toContain('The file is now UTF-8');
    expect(await type('e7e5,save')).toMatch(/Saved to \S+\nSource/);
    expect(readPgn(read(file)).map(({ tags }) => tags.White)).toEqual(['Łukasz', 'Zoë']);
  });

  it('keeps every name of a file that mixes two encodings', async () => {
    const games = ['[White "Åsa"]\n1. e4 *\n\n', '[White "Zoë"]\n1. d4 *\n'];
    const file = write('joined.pgn', Buffer.concat([Buffer.from(games[0]), latin1(games[1])]));
    expect(await (await open(file)).type('e7e5,save')).toContain('The file is now UTF-8');
    expect(readPgn(read(file)).map(({ tags }) => tags.White)).toEqual(['Åsa', 'Zoë']);
  });

  it('leaves alone a file that is marked as UTF-16, but holds other bytes', async () => {
    const bytes = wide('\uFEFF1. e4 *\n\n[White "\uD800"]\n1. d4 *\n');
    const file = write('damaged.pgn', bytes);
    expect(await (await open(file)).type('e7e5,save')).toContain('it holds damaged characters');
    expect(readFileSync(file)).toEqual(bytes);
  });

  it('follows its game when others are added, but never replaces one that has changed', async () => {
    const file = write('shared.pgn', '[Event "Ours"]\n\n1. e4 *\n');
    const { type } = await open(file);
    write('shared.pgn', `[Event "New"]\n\n1. d4 *\n\n${read(file)}`);
    await type('e7e5,save');
    expect(readPgn(read(file)).map(sans)).toEqual(['d4', 'e4 e5']);

    const edited = read(write('shared.pgn', read(file).replace('e5', 'c5')));
    expect(await type('save')).toContain('has been changed there by something else');
    expect(read(file)).toBe(edited);
  });

  it('refuses where the saved game would change how its neighbours read', async () => {
    const text = 'We opened with e4 *\n1. d4 d5 *\n';
    const file = write('bare.pgn', text);
    expect(await (await open(file, '--game', '2')).type('save')).toContain(
      'would not read as before',
    );
    expect(read(file)).toBe(text);
  });

  it('opens a game as it was saved, not as it was first read', async () => {
    const { type, game } = await open(
      write('again.pgn', '[Event "A"]\n1. e4 *\n[Event "B"]\n1. d4 *'),
    );
    await type('e7e5,save,open 2,d7d5,save,open 1');
    expect(sans(game())).toBe('e4 e5');
    expect(readPgn(read(path('again.pgn'))).map(sans)).toEqual(['e4 e5', 'd4 d5']);
  });

  it('knows the opened file by another name, and keeps a bare save for it', async () => {
    const file = write('real.pgn', '[Event "A"]\n1. e4 *\n\n[Event "B"]\n1. d4 *\n');
    symlinkSync(file, path('link.pgn'));
    await (
      await open(file)
    ).type(`e7e5,save "${path('link.pgn')}",save ${path('copy.pgn')},Nf3,save`);
    expect(readPgn(read(file)).map(sans)).toEqual(['e4 e5 Nf3', 'd4']);
    expect(readPgn(read(path('copy.pgn'))).map(sans)).toEqual(['e4 e5']);
  });

  it('saves again to its own file, but never over another, nor over an earlier game', async () => {
    const [ours, theirs] = [path('ours.pgn'), write('theirs.pgn', 'precious')];
    const { type } = await terminal();
    expect(await type('save')).toContain('Name a file');
    expect(await type(`save ${ours},e2e4,save,save ${theirs}`)).toContain(
      'a file of that name exists.',
    );
    expect(await type(`new,d2d4,save,save ${ours}`)).toMatch(/Name a file[^]*that name exists/);
    expect([read(theirs), read(ours)]).toEqual(['precious', expect.stringContaining('1. e4 *')]);
  });

  it('carries the date, the players and the level, and reopens with the same opponent', async () => {
    const file = path('match.pgn');
    await (
      await terminal(['--level', '2', '--side', 'black', '--black', 'Ann'])
    ).type(`save ${file}`);
    expect(read(file)).toMatch(
      /\[Date "2\d{3}\.\d\d\.\d\d"\][^]*"Computer level 2"\]\n\[Black "Ann"\]/,
    );
    const { type, game, setup } = await open(file);
    await type('Nh6');
    expect(setup().computer).toEqual({ side: 'white', rating: ratingOfLevel(2) });
    expect(game().history()).toHaveLength(3);
  });

  it('keeps on record a player whose seat the computer takes, but not an earlier computer', async () => {
    const file = write('seat.pgn', '[White "Ann"]\n[Black "Ben"]\n[BlackElo "1500"]\n\n1. e4 e5 *');
    await (await open(file, '--level', '1')).type('save');
    const { game } = await open(file, '--level', '2', '--side', 'black');
    expect(game().tags).toMatchObject({ White: 'Computer level 2', Black: 'Player' });
    expect(game().tags).toMatchObject({
      OriginalWhite: 'Ann',
      OriginalBlack: 'Ben',
      OriginalBlackElo: '1500',
    });
    expect(Object.keys(game().tags)).not.toContain('BlackType');
  });

  it('does not let the computer move in a finished game', async () => {
    const file = path('claimed.pgn');
    const fen = '6k1/8/8/8/8/8/8/KQ6 w - - 99 90';
    await (await terminal(['--level', '1', '--fen', fen])).type(`Qb2,yes,save ${file}`);
    expect((await open(file)).game().pgn()).toContain('90. Qb2 1/2-1/2');
  });
});

describe('--resume', () => {
  let state = 0;
  const play = (args?) => terminal(args, { interactive: true });
  const resume = () => terminal(['--resume']);
  const kept = () => {
    const folder = `${state}/parlour-games/chess`;
    return readdirSync(path(folder)).map((name) => path(`${folder}/${name}`));
  };
  beforeEach(() => void vi.stubEnv('XDG_STATE_HOME', path(String(++state))));

  it('continues a game that was never quit, with its opponent', async () => {
    const first = await play(['--rating', '650']);
    await first.type('e4');
    const second = await resume();
    expect([second.game().pgn(), second.setup()]).toEqual([first.game().pgn(), first.setup()]);
    await second.type('a3');
    expect([(await resume()).game().history().length, kept().length]).toEqual([4, 1]);
  });

  it('keeps both games when two terminals go on with one, and says so', async () => {
    await (await play()).type('e4');
    const [first, second] = [await resume(), await resume()];
    await first.type('e5');
    expect(await second.type('c5')).toContain('Another terminal has changed this game.');
    expect(await first.type('Nf3')).not.toContain('Another terminal');
    const games = kept().map((file) => sans(readPgn(readFileSync(file))[0]));
    expect(games.toSorted()).toEqual(['e4 c5', 'e4 e5 Nf3']);
  });

  it('keeps a resignation as one, which can be undone', async () => {
    await (await play()).type('e2e4,resign');
    const { opening, type, game } = await resume();
    expect(opening).toContain('Black resigns.');
    await type('undo');
    expect(game().pgn()).toContain('1. e4 *');
  });

  it('still saves back to the file that the game came from', async () => {
    const file = write('home.pgn', '[Event "A"]\n1. d4 *\n\n[Event "B"]\n1. e4 {best} *\n');
    await (await play(['--pgn', file, '--game', '2'])).type('e7e5,save');
    await (await resume()).type('Nf3,save');
    expect(readPgn(read(file)).map(sans)).toEqual(['d4', 'e4 e5 Nf3']);
  });

  it('takes the latest game, and leaves the earlier ones as PGN', async () => {
    const { type } = await play();
    await type('e2e4,new');
    const [earlier] = kept();
    utimesSync(earlier, 1, 1);
    await type('d2d4');
    await (await play()).type('e2,help');
    expect([sans((await resume()).game()), kept().length]).toEqual(['d4', 2]);
    expect(sans((await open(earlier)).game())).toBe('e4');
  });

  it('keeps the newest 20, and of the older ones all that hold something unsaved', async () => {
    const home = (name) => write(`${name}.pgn`, `[Event "${name}"]\r\n\r\n1. e4 *\r\n`);
    const session = async (typed, file?) => {
      const before = existsSync(path(String(state))) ? kept() : [];
      await (await play(file ? ['--pgn', file] : [])).type(typed);
      return kept().find((one) => !before.includes(one));
    };
    const spare = [await session('e7e5,save', home('saved')), await session('e2e4,undo')];
    const needed = [
      await session('e2e4,resign'),
      await session('e7e5,save,Nf3', home('played on')),
      await session('e7e5,save', home('deleted')),
      await session('e7e5,save', home('overwritten')),
      write(`${state}/parlour-games/chess/own.pgn`, '[Event "Mine"]\n\n*\n'),
      write(`${state}/parlour-games/chess/new.pgn`, '% parlour-games {"version":2}\n[A "b"]\n\n*'),
    ];
    rmSync(path('deleted.pgn'));
    home('overwritten');
    for (const old of kept()) utimesSync(old, 1, 1);
    const recent = Array.from({ length: 19 }, (_, i) =>
      write(`${state}/parlour-games/chess/${i}.pgn`, read(spare[0])),
    );
    const newest = await session('d2d4');
    expect(kept().toSorted()).toEqual([...needed, ...recent, newest].toSorted());
  });

  it('opens version 1', async () => {
    const header = '{"version":1,"declaration":"agreed","algebraic":true,"home":null}';
    const text = `% parlour-games ${header}\n[Result "1/2-1/2"]\n\n1. e4 1/2-1/2\n\n`;
    write(`${state}/parlour-games/chess/a.pgn`, text);
    const { opening, type } = await resume();
    expect(opening + (await type('undo,e5'))).toMatch(/Draw by agreement[^]*e7 to e5/);
  });

  it.each([
    [null, 'There is no game to resume'],
    ['% parlour-games {"version":2}\n1. e4 *', 'needs a newer Parlour Games'],
    ['% parlour-games {"vers', 'its first line is damaged'],
    ['% parlour-games {"version":1,"declaration":7}\n1. e4 *', 'its first line is damaged'],
    ['% parlour-games {"version":1,"declaration":null}\n', 'it holds no game'],
  ])('names the cause when it cannot (%#)', async (text, cause) => {
    if (text) write(`${state}/parlour-games/chess/a.pgn`, text);
    await expect(resume()).rejects.toThrow(cause);
  });

  it('says once that a game cannot be kept, and plays on', async () => {
    write(String(state), 'a file where the folder should be');
    const output = await (await play()).type('e2e4,e7e5');
    expect(output.match(/cannot be kept for --resume/g)).toHaveLength(1);
    expect(output).toContain('Black: pawn e7 to e5.');
  });
});
