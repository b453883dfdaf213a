// Random actions in two browsers with two tabs each, with reloads, missed changes and backups. No
// comment, variation, name or stated result may go unless the player deleted it.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { followTab } from '../../src/chess/controller/copies.ts';
import { resign } from '../../src/chess/controller/endings.ts';
import { CHESS_FORMAT } from '../../src/chess/controller/format.ts';
import { flip, goTo, setStudying, toEnd } from '../../src/chess/controller/navigation.ts';
import { ChessController } from '../../src/chess/controller/controller.ts';
import { enter } from '../../src/chess/controller/play.ts';
import { newGame } from '../../src/chess/controller/setup.ts';
import { importedState } from '../../src/chess/controller/state.ts';
import { comment, deleteLine, toggleMark } from '../../src/chess/controller/study.ts';
import { canRedo, latestEdit, redo, undo } from '../../src/chess/controller/undo.ts';
import { textOf } from '../../src/rules/chess/annotations.ts';
import { readPgn } from '../../src/rules/chess/pgn/reader.ts';
import { isMainLine, lineTo, walk } from '../../src/rules/chess/tree.ts';
import { makeBackup, restoreBackup } from '../../src/shared/storage/backup.ts';
import { CurrentGame } from '../../src/shared/storage/current-game.ts';
import { GameList } from '../../src/shared/storage/game-list.ts';
import { followLink, toFragment } from '../../src/shared/storage/links.ts';
import { FakeStorage } from '../helpers/storage.ts';

const FILES = [
  '[Result "1-0"][Termination "Normal"] {wStart} 1. e4 e5 (1... c5 {wSide}) 2. Nf3 {wLast} 1-0',
  '1. d4 d5 2. c4 {wOpen} *',
  '[Result "0-1"] 0-1',
];
// A game that was set aside as damaged would show as lost work.
const list = new GameList(CHESS_FORMAT, () => {});
const pick = (items, dice) => items[dice % items.length];

/** What the page does with its controller and its storage. */
class Tab {
  constructor(browser, session = {}) {
    this.session = Object.assign(new FakeStorage(), session);
    this.browser = browser;
    this.enter().load();
  }

  enter() {
    vi.stubGlobal('localStorage', this.browser);
    vi.stubGlobal('sessionStorage', this.session);
    return this;
  }

  load() {
    const first = { ...newGame(), keepsRecord: true };
    this.current = new CurrentGame(list, first);
    this.chess = new ChessController(first, null, [], (state) => this.current.save(state));
    const latest = () => this.current.open(list.latestUnfinished()?.key ?? '');
    this.chess.open(this.current.resume() ?? latest() ?? first);
  }

  follow() {
    const state = this.current.follow();
    if (!state) return;
    followTab(state, this.chess.state);
    this.chess.open(state);
  }
}

const lineOf = (node) => lineTo(node).map(({ san }) => san);

function workIn(nodes) {
  return [...nodes].flatMap((node) => [
    ...textOf(node).split(' ').filter(Boolean),
    ...node.marks.map((mark) => `mark ${mark} on ${lineOf(node)}`),
    ...(isMainLine(node) ? [] : [`line ${lineOf(node)}`]),
  ]);
}

/** A variation that has become the main line is still there, so `lines` counts every move. */
function workOf(id, { game, imported }, lines = false) {
  const moves = lines ? [...game.nodes()] : game.mainLine().slice(0, imported);
  const { Result = '*', Termination } = game.tags;
  return [
    ...workIn(game.nodes()),
    ...moves.map((node) => `line ${lineOf(node)}`),
    ...(Result === '*' ? [] : [`result ${Result} ${Termination}`]),
  ].map((work) => `${id}: ${work}`);
}

function stored(lines = false) {
  return list
    .entries()
    .flatMap(([key, { id, name }]) => [
      ...workOf(id, list.game(key), lines),
      ...(name.match(/w\d+/g) ?? []).map((word) => `${id}: ${word}`),
    ]);
}

/** One that deletes returns a test of what it may take from the game on the board. */
const ACTIONS = {
  move({ chess }, dice) {
    const moves = chess.state.game.legalMoves();
    chess.act(enter, pick([...moves.slice(0, 3), 'a7a6', 'a2a3'], dice));
  },
  look: ({ chess }, dice) => chess.act(goTo, pick([...chess.state.game.nodes()], dice)),
  end: ({ chess }) => chess.act(toEnd),
  flip: ({ chess }) => chess.act(flip),
  study: ({ chess }, dice) => chess.act(setStudying, dice % 2 === 0),
  resign: ({ chess }) => chess.state.game.result === '*' && chess.act(resign, 'white'),
  comment: ({ chess }, _, { word }) =>
    chess.act(comment, `${textOf(chess.state.game.node)} ${word}`),
  mark: ({ chess }) => chess.state.game.node.marks.length === 0 && chess.act(toggleMark, 1),
  undo({ chess }) {
    const [before, edit] = [chess.state.game.pgn(), latestEdit(chess.state)];
    chess.act(undo);
    if (!chess.state.answer) chess.act(redo);
    expect(chess.state.game.pgn()).toBe(before);
    chess.act(undo);
    return edit && (() => true);
  },
  redo({ chess }) {
    const deletes = canRedo(chess.state) && chess.state.undone.at(-1).edit?.name === 'the deletion';
    chess.act(redo);
    return deletes && (() => true);
  },
  delete({ chess }) {
    const { node } = chess.state.game;
    const doomed = [...walk(node)].flatMap((one) => [...workIn([one]), `line ${lineOf(one)}`]);
    const endsGame = isMainLine(node);
    chess.act(deleteLine);
    return (work) => doomed.includes(work) || (endsGame && /^(result|line)/.test(work));
  },
  import({ chess, current }, dice) {
    const state = importedState(readPgn(pick(FILES, dice))[0]);
    current.look(state);
    current.keep();
    chess.open(state);
  },
  open({ chess, current }, dice) {
    const state = current.open(pick(list.entries(), dice)?.[0] ?? '');
    if (state) chess.open(state);
  },
  name({ current }, _, { word }) {
    list.rename(current.key, `${list.entry(current.key)?.name} ${word}`);
  },
  reload: (tab) => tab.load(),
  backUp(_, __, { backups }) {
    backups.push({ text: makeBackup(), work: stored() });
  },
  restore(tab, dice, { backups }) {
    if (backups.length === 0) return;
    const { text, work } = pick(backups.slice(-2), dice);
    restoreBackup(text, list);
    tab.follow();
    expect(stored(true)).toEqual(expect.arrayContaining(work));
    expect(restoreBackup(text, list)).toMatch(/^Restored 0 games/);
  },
  send({ chess, current }, _, { links }) {
    links.push(toFragment(CHESS_FORMAT, chess.state, current.identify()).fragment);
  },
  receive({ chess, current }, _, { links }) {
    if (links.length > 0) chess.open(followLink(links.at(-1), list, current).game);
  },
};
const OFTEN = 'move move move comment comment undo undo look backUp restore'.split(' ');
const STEP = fc.record({
  tab: fc.nat(3),
  action: fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN),
  dice: fc.nat(50),
  /** The browser's other tab is asleep, and hears nothing of this step. */
  unheard: fc.nat(4).map((number) => number === 4),
});

function run(file, steps) {
  const browsers = [new FakeStorage(), new FakeStorage()];
  const first = new Tab(browsers[0]);
  ACTIONS.import(first, file);
  Object.assign(browsers[1], browsers[0]);
  const tabs = [first, ...[0, 1, 1].map((index) => new Tab(browsers[index], first.session))];
  const world = { backups: [], links: [], word: '' };

  steps.forEach(({ tab: index, action, dice, unheard }, count) => {
    const tab = tabs[index].enter();
    const { id } = tab.current;
    const [before, shown] = [stored(), workOf(id, tab.chess.state)];
    const mayDelete = ACTIONS[action](tab, dice, Object.assign(world, { word: `w${count}` }));
    const after = stored(true);
    const isDeleted = (work) =>
      typeof mayDelete === 'function' && shown.includes(work) && mayDelete(work.split(': ')[1]);
    expect(before.filter((work) => !after.includes(work) && !isDeleted(work))).toEqual([]);
    expect(after.includes(`${id}: ${world.word}`) || action !== 'comment').toBe(true);

    const rows = list.entries().map(([, entry]) => `${entry.id} ${entry.copy ?? 1}`);
    expect(rows).toEqual([...new Set(rows)]);
    if (unheard) return;
    const contents = { ...tab.browser };
    tabs[index ^ 1].enter().follow();
    expect({ ...tab.browser }).toEqual(contents);
  });
}

it('loses no comment, variation, name or result that the player did not delete', () => {
  const steps = fc.array(STEP, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(fc.nat(2), steps, run), { seed: 1, numRuns: 60 });
});
