// What has been released, and so must keep working: the exports, the flags, the element ids, and
// each version of each stored format. It sees the product only as users do, through package.json
// and dist/. Add to it with each release, and change nothing in it.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { JSDOM } from 'jsdom';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'parlour-released-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function node(args, input = '', cwd = '.') {
  const env = { PATH: '', CHROME_PATH: 'none', XDG_STATE_HOME: folder };
  return spawnSync(process.execPath, args, { input, cwd, env, encoding: 'utf8' });
}

function program(code) {
  const imports = "import assert from 'node:assert/strict'; const is = assert.deepEqual;";
  const { status, stderr } = node(['--input-type=module'], imports + code);
  return [status, stderr];
}

const COMMAND = resolve(JSON.parse(readFileSync('package.json', 'utf8')).bin.parlour);
const parlour = (line, input?) => node([COMMAND, ...line.split(' ')], input, folder);

function openPage(game, { fragment = '', local = {}, session = {} } = {}) {
  const { window } = new JSDOM(readFileSync(`dist/${game}.html`), {
    url: `https://games.invalid/${game}.html${fragment}`,
    runScripts: 'outside-only',
    pretendToBeVisual: true,
  });
  onTestFinished(() => window.close());
  for (const [key, value] of Object.entries(local)) {
    window.localStorage.setItem(`parlour-games:${key}`, JSON.stringify(value));
  }
  for (const [key, value] of Object.entries(session)) {
    window.sessionStorage.setItem(`parlour-games:${key}`, `parlour-games:${value}`);
  }
  const one = (selector) => window.document.querySelector(selector);
  // jsdom has none of these. No test here needs a worker to answer.
  Object.assign(window, { TextDecoder, Worker: window.EventTarget });
  window.URL.createObjectURL = () => 'blob:none';
  window.eval(readFileSync(`dist/${one('script[src]').getAttribute('src')}`, 'utf8'));
  return { window, one, text: () => one('#message').textContent };
}

const saved = (name, game) => ({
  local: { [`${name}:1-2`]: { version: 1, savedAt: 1_790_000_000_000, title: 'A game', game } },
  session: { [`${name}:current`]: `${name}:1-2` },
});

describe('the released exports', () => {
  it('of parlour-games/chip', () => {
    const code = `import { Chip } from 'parlour-games/chip';
      const printed = [];
      const chip = new Chip(64, 4, 2, (message) => printed.push(message));
      is([chip.move('left'), chip.horizontalRow, chip.verticalRow], ['Hit left edge', 4, 1]);
      is(printed, ['Hit left edge']);`;
    expect(program(code)).toEqual([0, '']);
  });

  it('of parlour-games/dots', () => {
    const code = `import { Dots, chooseMove, perfectWinner } from 'parlour-games/dots';
      const dots = new Dots(2);
      dots.play('a1'); dots.pass(); dots.pass(); dots.undo();
      is([dots.moves, dots.size, dots.turn, dots.ownerOf('a1')], [['a1', 'pass'], 2, 'X', 'X']);
      is([dots.freeSpots(), perfectWinner(dots)], [['c1', 'b2', 'a3', 'c3'], 'X']);
      for (const level of ['easy', 'medium', 'hard']) dots.ownerOf(chooseMove(dots, level));
      dots.play(chooseMove(dots, 'perfect', () => 0));
      is([dots.winner, dots.winningPath, new Dots().size], ['X', ['a1', 'c1'], 5]);`;
    expect(program(code)).toEqual([0, '']);
  });

  it('of parlour-games/chess', () => {
    const code = String.raw`import { Chess, perft, pgnGames, readPgn } from 'parlour-games/chess';
      const chess = new Chess();
      for (const move of ['f3', 'e7e5', 'g4', 'Qh4']) chess.play(move);
      is([chess.outcome, chess.legalMoves()], [{ result: '0-1', reason: 'checkmate' }, []]);
      assert.throws(() => chess.play('a3'));
      chess.undo();
      is([chess.turn, chess.claimableDraw, chess.legalMoves()[0]], ['black', null, 'a7a5']);
      assert.throws(() => chess.claimDraw());
      chess.agreeDraw();
      is(chess.outcome, { result: '1/2-1/2', reason: 'agreement' });
      chess.undo();
      chess.resign('black');
      chess.tags.Event = 'Friendly';
      assert.match(chess.pgn(), /^\[Event "Friendly"\]\n[^]*\n\n1\. f3 e5 2\. g4 1-0\n\n$/);
      chess.tags = { Event: 'Cup' };
      assert.match(chess.pgn(), /^\[Event "Cup"\]/);
      is([readPgn(chess.pgn())[0].fen(), readPgn(chess.pgn())[0].outcome], [chess.fen(), null]);
      is([perft(new Chess().fen(), 3), new Chess('k7/8/8/8/8/8/8/K6R b').turn], [8902, 'black']);
      const [good, bad] = pgnGames('[Event "Cup"]\n1. e4 {best} *\n\n[Event "Bad"]\n1. e5 *');
      is([good.tags, good.line, good.annotated, bad.line], [{ Event: 'Cup' }, 1, true, 4]);
      is(good.load().legalMoves().length, 20);
      assert.throws(() => bad.load(), /e5/);
      assert.throws(() => readPgn('1. e4 e4'), /e4/);`;
    expect(program(code)).toEqual([0, '']);
  });
});

describe('the released flags', () => {
  writeFileSync(join(folder, 'two.pgn'), '[Event "A"]\n1. e4 *\n\n[Event "B"]\n1. d4 d5 *\n');

  it.each([
    ['--version', '', /^\d+\.\d+\.\d+/],
    ['serve --help', '', /--port N/],
    ['export site --force', '', /Wrote the site/],
    ['pack dots --out mine.zip --force', '', /Wrote mine\.zip/],
    ['chip', 'place 4 2\nleft\nwhere\n', /Hit left edge[^]*Horizontal row 4, vertical row 1/],
    ['chess --fen k7/8/8/8/8/8/8/K6R\tw', 'h1\nh2\nfen\n', /k7\/8\/8\/8\/8\/8\/7R\/K7 b/],
    ['chess --pgn two.pgn --game 2', 'undo\nsave new.pgn\nquit\n', /Saved to new\.pgn[^]*1\. d4/],
    ['chess --level 1 --side black', 'resign\n', /1-0/],
    ['uci', 'uci\nsetoption name Level value 1\ngo depth 1\n', /Hash[^]*Level[^]*bestmove [a-h]/],
  ])('of parlour %s', (line, input, output) => {
    const { status, stdout } = parlour(line, input);
    expect([status, stdout]).toEqual([0, expect.stringMatching(output)]);
  });

  it('of parlour check, with its JSON fields and CSV columns', () => {
    const { status, stdout } = parlour(
      'check no.zip --game turkey --json --csv a.csv --html a.html',
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      [
        {
          path: 'no.zip',
          passed: false,
          findings: [{ rule: 'archive' }],
          notes: expect.any(Array),
        },
      ],
    ]);
    expect(JSON.parse(stdout)[0].notRun).toContain('behaviour');
    expect(readFileSync(join(folder, 'a.html'), 'utf8')).toContain('no.zip');
    expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toMatch(
      /^\uFEFFpath,result,archive,files,inline-style,html,css,behaviour,findings\b/,
    );
  });
});

describe('the released elements', () => {
  it('of the turkey', () => {
    const { window, one, text } = openPage('turkey');
    expect([one('#day').textContent, text()]).toEqual(['Day 1', 'Where will you hide?']);
    window.hideMe(2);
    expect([1, 2, 3, 4].map((place) => /(\w+)\.gif/.exec(one(`#spot${place}`).src)[1])).toEqual(
      'pumpkin hide pumpkin pumpkin'.split(' '),
    );
  });

  it('of Chip', () => {
    const { one, text } = openPage('chip');
    one('[data-direction="up-left"]').click();
    one('#where').click();
    expect(text()).toBe('Horizontal row 3, vertical row 3');
  });

  it('of Dots', () => {
    const { one, text } = openPage('dots');
    for (const control of ['#sound', '#pass', '[data-spot="i9"]']) one(control).click();
    expect([one('[data-spot="i9"]').dataset.owner, text()]).toEqual([
      'O',
      expect.stringContaining('X to move'),
    ]);
    expect(one('#quit').textContent).toBe('QUIT');
  });

  it('of chess', () => {
    const { one, text } = openPage('chess');
    one('[data-square="e2"]').click();
    expect(one('[data-square="e4"]').classList).toContain('target');
    one('#entry').value = 'e4';
    one('#entry').form.requestSubmit();
    expect([one('[data-square="e4"]').dataset.piece, text()]).toEqual([
      'P',
      expect.stringContaining('Black to move'),
    ]);
  });
});

describe('version 1', () => {
  const CHESS = {
    fen: '4k3/P6p/8/8/8/8/8/4K3 w - - 0 1',
    moves: 'e1e2.0000.a7a8q.e8e7',
    end: 'black-resigned',
    tags: '{"White":"Åsa","Result":"*"}',
  };
  const DOTS = { size: '3', moves: 'a1.pass.c3.e5' };
  const link = (fields) => ({ fragment: `#${new URLSearchParams({ ...fields, v: '1' })}` });

  it.each([
    ['link', link(CHESS)],
    ['saved game', saved('chess', { ...CHESS, level: '3', side: 'white' })],
  ])('of a chess %s opens whole', (_, stored) => {
    const { one, text } = openPage('chess', stored);
    const pieces = ['a8', 'e2', 'e7'].map((name) => one(`[data-square="${name}"]`).dataset.piece);
    expect([pieces, text()]).toEqual([['Q', 'K', 'k'], expect.stringContaining('Black resigns')]);
    expect(one('main').textContent).toContain('Åsa');
  });

  it.each([
    ['link', link(DOTS)],
    ['saved game', saved('dots', DOTS)],
  ])('of a Dots %s opens whole', (_, stored) => {
    const { one, text } = openPage('dots', stored);
    const owners = ['a1', 'c3', 'e5'].map((name) => one(`[data-spot="${name}"]`).dataset.owner);
    expect([owners, one('[data-spot="g1"]')]).toEqual([['X', 'X', 'O'], null]);
    expect(text()).toContain('X to move');
  });

  it('of a saved game keeps its opponent', async () => {
    const { one } = openPage('dots', saved('dots', { ...DOTS, level: 'perfect', side: 'O' }));
    await expect.poll(() => one('#message').textContent).toContain('O to move');
  });

  it('of a setting holds', () => {
    const local = {
      'setting:sound': { version: 1, on: false },
      'setting:letters': { version: 1, on: true },
    };
    expect(openPage('dots', { local }).one('#sound').getAttribute('aria-pressed')).toBe('false');
    expect(openPage('chess', { local }).one('#letters').checked).toBe(true);
  });
});

describe('release 1.1', () => {
  it('exports the chess tree, its annotations and the engine', () => {
    const code = String.raw`import * as library from 'parlour-games/chess';
      import { accuracyOf, analyse, review } from 'parlour-games/chess/engine';
      const { Chess, pgnGames, readPgn } = library;
      const [chess] = readPgn(Buffer.from('[White "Åsa"] 1. e4! {[%clk 0:09:58] Centre} e5 *', 'latin1'));
      const [e4] = chess.mainLine();
      is([chess.tags.White, e4.marks, e4.ply, e4.parent, chess.end.san], ['Åsa', [1], 1, chess.root, 'e5']);
      is([library.textOf(e4), library.clockOf(e4)], ['Centre', 598]);
      for (const [name, value] of Object.entries({
        Text: 'New', Clock: 5, Evaluation: { mate: 2 }, Shapes: [{ colour: 'red', from: 'a1', to: 'a2' }],
      })) {
        library['set' + name](e4, value);
        is(library[name.toLowerCase() + 'Of'](e4), value);
      }
      library.setCommand(e4, 'emt', '3');
      is(library.commandOf(e4, 'emt'), '3');
      chess.goTo(e4);
      is(chess.play('c5'), { san: 'c5', uci: 'c7c5', from: 'c7', to: 'c5', piece: 'p' });
      chess.promote(chess.node);
      chess.makeMainLine(chess.node);
      chess.remove(e4.children[1]);
      is([chess.back(), chess.forward(), chess.copy().history().length], [true, true, 2]);
      is([chess.pieceAt('c5'), chess.inCheck, chess.result, [...chess.nodes()].at(-1).san], ['p', false, '*', 'c5']);
      is(chess.legalMoves('san')[0], 'Ba6');
      chess.timeOut('white');
      is(chess.outcome, { result: '0-1', reason: 'timeout' });
      const [entry] = pgnGames('1. e4 e4 *');
      is([entry.text.trim(), entry.recover().warnings.length], ['1. e4 e4 *', 1]);
      const [won] = readPgn('1. e4 1-0');
      won.play('e5');
      is([won.mainLine().length, won.result], [2, '*']);
      const [best] = await analyse(new Chess('k7/8/1K6/8/8/8/8/7R w'), { depth: 3, lines: 2 });
      is([best.moves.length, best.mate], [1, 1]);
      const reviews = await review(readPgn('1. f3 e5 2. g4 Qh4#')[0]);
      is([reviews[2].verdict, typeof accuracyOf], ['blunder', 'function']);`;
    expect(program(code)).toEqual([0, '']);
  });

  it.each([
    ['export', '--no-answers --force'],
    ['chess', '--fen --pgn --game --level --side --resume'],
    ['review', '--out --force'],
    ['check', '--assignment --each --due --feedback --gradebook --column --out --force'],
  ])('has the flags of parlour %s', (name, flags) => {
    const { stdout } = parlour(`${name} --help`);
    for (const flag of flags.split(' ')) expect(stdout).toContain(flag);
  });

  it('takes the options of UCI', () => {
    const options = 'MultiPV 2,Ponder true,UCI_LimitStrength true,UCI_Elo 2700,UCI_Elo 600'
      .split(',')
      .map((option) => `setoption name ${option.replace(' ', ' value ')}\n`);
    const { stdout } = parlour('uci', `${options.join('')}go depth 1\n`);
    expect(stdout).toMatch(/bestmove [a-h]/);
    expect(stdout).not.toContain('info string');
  });

  it.each([
    ['chess', 'moves back forward undo new-game start-game comment download'],
    ['chess', 'import-file restore-file back-up'],
    ['check', 'hand-in score'],
  ])('has the elements of %s: %s', (page, ids) => {
    const { one } = openPage(page);
    expect(ids.split(' ').filter((id) => !one(`#${id}`))).toEqual([]);
  });

  const CHESS = {
    fen: '4k3/P6p/8/8/8/8/8/4K3 w - - 0 1',
    moves: 'Ke2 $1 {[%clk 0:05:00] Slowly} (Kd2 {Or here}) h6 a8=Q+ Ke7',
    tags: '{"White":"Åsa"}',
    end: 'black-resigned',
  };
  const PRIVATE = {
    computer: 'black',
    rating: '1500',
    clock: '300+3',
    spent: '0',
    seat: 'white',
    bottom: 'black',
    review: 'Ke2,99.00,60.00,50,blunder,loses material,a8=Q+',
  };
  const DOTS = { size: '3', moves: 'a1.pass.c3.e5' };
  const link = (fields, format) => ({
    fragment: `#${new URLSearchParams({ ...fields, id: '1x-2y', format, v: '2' })}`,
  });
  const entry = (game, format, line) => ({
    version: 2,
    id: '1x-2y',
    name: 'Club night',
    savedAt: 1_790_000_000_000,
    line,
    format,
    game,
  });
  const CHESS_ENTRY = entry(
    { ...CHESS, ...PRIVATE },
    2,
    `${CHESS.fen}|e1e2|h7h6|a7a8q|e8e7|black-resigned|`,
  );
  const DOTS_ENTRY = entry(DOTS, 1, '3|a1|pass|c3|e5|');
  const inTab = (name, stored) => ({
    local: { [`${name}:1-2`]: stored },
    session: { [`${name}:current`]: `${name}:1-2` },
  });

  it.each([
    ['link', link(CHESS, '2')],
    ['saved game', inTab('chess', CHESS_ENTRY)],
  ])('has a chess %s that opens whole', (_, stored) => {
    const { one, text } = openPage('chess', stored);
    const pieces = ['a8', 'e2', 'e7'].map((name) => one(`[data-square="${name}"]`).dataset.piece);
    expect([pieces, text()]).toEqual([['Q', 'K', 'k'], expect.stringContaining('Black resigns')]);
    expect(one('#moves').textContent).toMatch(/Ke2![^]*Slowly[^]*Kd2[^]*Or here/);
    expect(one('main').textContent).toContain('Åsa');
  });

  it('has a saved chess game that keeps its side of the board and its clock', () => {
    const { one } = openPage('chess', inTab('chess', CHESS_ENTRY));
    expect(one('#board').classList).toContain('flipped');
    expect(one('#white-clock').textContent).toBe('5:00');
  });

  it('has a chess link that keeps an offer of a draw', () => {
    const { one, text } = openPage('chess', link({ moves: 'e4 e5', offer: 'black' }, '2'));
    one('#accept-draw').click();
    expect(text()).toMatch(/agree/);
  });

  it('has a chess link whose result was set aside, and comes back', () => {
    const fields = { moves: 'e4 e5', aside: '{"Result":"1-0"}', asideAt: '0' };
    const { window, one } = openPage('chess', link(fields, '2'));
    one('#undo').click();
    expect(JSON.stringify({ ...window.localStorage })).toContain('1-0');
  });

  it.each([
    ['link', link(DOTS, '1')],
    ['saved game', inTab('dots', DOTS_ENTRY)],
  ])('has a Dots %s that opens whole', (_, stored) => {
    const { one } = openPage('dots', stored);
    const owners = ['a1', 'c3', 'e5'].map((name) => one(`[data-spot="${name}"]`).dataset.owner);
    expect(owners).toEqual(['X', 'X', 'O']);
  });

  it('has a link to a Dots puzzle, and progress that is kept', () => {
    const local = { 'progress:dots': { version: 1, reached: [1, 2] } };
    const { one } = openPage('dots', { ...link({ puzzle: '7' }, '1'), local });
    expect(one('#puzzle').selectedIndex).toBe(6);
    expect(one('#puzzle').textContent.match(/✓/g)).toHaveLength(2);
  });

  it('has a best streak that is kept', () => {
    const local = { 'progress:turkey': { version: 1, reached: [3, 9] } };
    expect(openPage('turkey', { local }).one('#best').textContent).toContain('9 days');
  });

  it('has settings that hold', () => {
    const local = {
      'setting:sound': { version: 2, value: false },
      'setting:letters': { version: 2, value: true },
    };
    expect(openPage('dots', { local }).one('#sound').getAttribute('aria-pressed')).toBe('false');
    expect(openPage('chess', { local }).one('#letters').checked).toBe(true);
  });

  it('has a backup file that restores whole', async () => {
    const backup = {
      'parlour-games:chess:1-2': CHESS_ENTRY,
      'parlour-games:dots:3-4': { ...DOTS_ENTRY, id: '3z-4a' },
      'parlour-games:setting:letters': { version: 2, value: true },
      'parlour-games:progress:turkey': { version: 1, reached: [9] },
    };
    const { window, one } = openPage('dots');
    const files = [new window.File([JSON.stringify({ version: 1, backup })], 'games.json')];
    Object.defineProperty(one('#restore-file'), 'files', { value: files });
    one('#restore-file').dispatchEvent(new window.Event('change'));
    await expect.poll(() => one('main').textContent).toContain('Restored 2 games');
    const local = Object.fromEntries(
      Object.entries(window.localStorage).map(([key, text]) => [key.slice(14), JSON.parse(text)]),
    );
    const chess = openPage('chess', { local, session: { 'chess:current': 'chess:1-2' } });
    expect(chess.one('#moves').textContent).toContain('Or here');
    expect(chess.one('#letters').checked).toBe(true);
    expect(JSON.stringify(local)).toContain('Club night');
    expect(openPage('dots', { local }).one('[data-spot="e5"]').dataset.owner).toBe('O');
    expect(openPage('turkey', { local }).one('#best').textContent).toContain('9 days');
  });

  const ASSIGNMENT = JSON.stringify({
    title: 'Week 4',
    rules: ['files', 'inline-style'],
    files: ['index.html'],
    page: 'index.html',
    hosts: ['*.example.org'],
    cssWarnings: 'fail',
    points: { files: 4, 'inline-style': 2 },
    late: [{ hours: 24, penalty: 2 }, { penalty: 5 }],
  });

  it('has an assignment file that marks as it did', () => {
    mkdirSync(join(folder, 'work'));
    writeFileSync(join(folder, 'work/index.html'), '<p style="color: red">Hello</p>');
    writeFileSync(join(folder, 'week4.json'), ASSIGNMENT);
    const { stdout } = parlour('check work --assignment week4.json --json');
    expect(JSON.parse(stdout)).toMatchObject([{ score: 4, findings: [{ rule: 'inline-style' }] }]);
  });

  it('has an assignment file that names the turkey’s judge', () => {
    const turkey = { judge: 'turkey', points: { 'behaviour/news': 4, 'behaviour/reset-first': 3 } };
    writeFileSync(join(folder, 'turkey.json'), JSON.stringify(turkey));
    const { status, stdout } = parlour('check no.zip --assignment turkey.json --json');
    expect([status, JSON.parse(stdout)[0].notRun]).toEqual([
      1,
      expect.arrayContaining(['behaviour']),
    ]);
  });

  it('has a link to an assignment that opens', async () => {
    const fragment = `#${new URLSearchParams({ assignment: ASSIGNMENT, format: '1', v: '2' })}`;
    const { one } = openPage('check', { fragment });
    await expect.poll(() => one('input:checked').parentElement.textContent).toContain('Week 4');
  });

  it('has an autosave that the terminal resumes whole', () => {
    const header = { version: 1, declaration: 'white-resigned', algebraic: true, home: null };
    const kept = join(folder, 'state/parlour-games/chess');
    mkdirSync(kept, { recursive: true });
    writeFileSync(
      join(kept, '2026.10.01-0a1b2c3d.pgn'),
      `% parlour-games ${JSON.stringify(header)}\n[Result "0-1"]\n\n1. e4 {Kept} e5 0-1\n\n`,
    );
    const { stdout } = spawnSync(process.execPath, [COMMAND, 'chess', '--resume'], {
      input: 'undo\nd4\nfen\n',
      env: { XDG_STATE_HOME: join(folder, 'state') },
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/White resigns[^]*4p3\/3PP3[^]*\{Kept\}/);
  });
});

describe('release 1.3', () => {
  const entry = (format, game, view) => ({
    version: 3,
    id: '1x2y',
    name: 'Club night',
    copy: 2,
    savedAt: 1_790_000_000_000,
    revisions: ['k3f9-12', 'a1b2-0'],
    format,
    game,
    view,
  });
  const CHESS_ENTRY = entry(
    2,
    { moves: 'e4 $1 {[%clk 0:05:00] Best} (d4 {Or here}) e5 {[%clk 0:04:00]}', clock: '300' },
    { bottom: 'black', spent: '30000' },
  );
  const DOTS_ENTRY = entry(1, { size: '3', moves: 'a1.pass.c3.e5', undone: '1' }, {});

  it('has a saved chess game that opens whole, with its side of the board and its clocks', () => {
    const { one } = openPage('chess', { local: { 'chess:1x2y': CHESS_ENTRY } });
    expect(one('#moves').textContent).toMatch(/e4![^]*Best[^]*d4[^]*Or here[^]*e5/);
    expect(one('#board').classList).toContain('flipped');
    expect([one('#white-clock').textContent, one('#black-clock').textContent]).toEqual([
      expect.stringMatching(/^4:[23]\d$/),
      '4:00',
    ]);
  });

  it('has a saved Dots game that opens whole, with the move that was undone', () => {
    const { one } = openPage('dots', { local: { 'dots:1x2y': DOTS_ENTRY } });
    const owners = () => ['c3', 'e5'].map((name) => one(`[data-spot="${name}"]`).dataset.owner);
    expect(owners()).toEqual(['X', undefined]);
    one('#redo').click();
    expect(owners()).toEqual(['X', 'O']);
  });

  it('has a backup file that restores whole, and brings its opened file', async () => {
    const backup = {
      'parlour-games:chess:1x2y': { ...CHESS_ENTRY, copy: 1, fromLink: true },
      'parlour-games:dots:1x2y': { ...DOTS_ENTRY, copy: 1 },
      'parlour-games:setting:letters': { version: 2, value: true },
      'parlour-games:progress:chess-lessons': { version: 1, reached: [11, 52] },
    };
    const opened = [{ version: 1, name: 'club.pgn', text: '1. e4 *\n\n1. d4 *\n' }];
    const { window, one } = openPage('dots');
    const text = JSON.stringify({ version: 2, backup, files: opened });
    Object.defineProperty(one('#restore-file'), 'files', {
      value: [new window.File([text], 'games.json')],
    });
    one('#restore-file').dispatchEvent(new window.Event('change'));
    // jsdom has no IndexedDB, so the page can only name the file that it has read.
    await expect.poll(() => one('#remark').textContent).toMatch(/Restored 2 games.*club\.pgn/);
    for (const [key, item] of Object.entries(backup)) {
      expect(JSON.parse(window.localStorage.getItem(key))).toEqual(item);
    }
  });
});
