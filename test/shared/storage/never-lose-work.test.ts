// Random work in two browsers of two tabs each, in chess and in Dots. A model notes what was written
// and what was deleted, and after every step the stored games are held against it.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ChessController } from '../../../src/chess/controller/controller.ts';
import {
  comment,
  deleteLine,
  redo,
  toggleMark,
  undo,
} from '../../../src/chess/controller/edits.ts';
import { prepareToSend, receiveLink } from '../../../src/chess/controller/format.ts';
import { flip, goTo, toEnd } from '../../../src/chess/controller/navigation.ts';
import { enter, resign } from '../../../src/chess/controller/play.ts';
import { newGame } from '../../../src/chess/controller/setup.ts';
import { textOf } from '../../../src/rules/chess/annotations.ts';
import { lineTo } from '../../../src/rules/chess/tree.ts';
import { Dots } from '../../../src/rules/dots/game.ts';
import { makeBackup, restoreBackup } from '../../../src/shared/storage/backup.ts';
import { storage } from '../../../src/shared/storage/safe-storage.ts';
import { FakeStorage, Tab, setFull, useFakeStorage } from '../../helpers/storage.ts';
import * as chessFormat from '../../../src/chess/controller/format.ts';
import * as dotsFormat from '../../../src/dots/extras/format.ts';
import * as dots from '../../../src/dots/extras/match.ts';

useFakeStorage();

const pick = (items, dice) => items[dice % items.length];
const prefixes = (moves) => moves.map((_, index) => `move ${moves.slice(0, index + 1)}`);

class ChessTab extends Tab {
  static EDITS = ['move', 'move', 'move', 'note', 'note', 'mark', 'undo', 'redo', 'look', 'other'];

  /** Each move, comment and mark of a game, with the moves that lead to it. */
  static workOf = ({ game }) =>
    [...game.nodes()].flatMap((node) => {
      const line = lineTo(node).map(({ san }) => san);
      const notes = [textOf(node), node.marks.join('+')].filter(Boolean);
      return [...prefixes(line).slice(-1), ...notes.map((note) => `note ${line} ${note}`)];
    });

  constructor(browser) {
    super(chessFormat.CHESS_FORMAT, () => newGame(), browser);
  }

  open(state, remark, from) {
    if (from === 'link') receiveLink(state);
    super.open(Object.assign(state, { keepsRecord: true }), remark);
    this.saved.save();
  }

  edit(kind, dice, word) {
    const { game } = this.game;
    const [action, value] = {
      move: [enter, pick(game.legalMoves().slice(0, 3), dice) ?? ''],
      note: [comment, word],
      mark: [toggleMark, 1 + (dice % 2)],
      undo: [undo],
      redo: [redo],
      look: dice % 2 ? [toEnd] : [goTo, pick([...game.nodes()], dice >> 1)],
      other: pick([[flip], [deleteLine], [flip], [resign, 'white']], dice),
    }[kind];
    new ChessController(this.game, null, []).act(action, value);
  }

  sendMove() {
    prepareToSend(this.game);
    const link = this.saved.link(chessFormat.movesToSend(this.game));
    assert.doesNotMatch(new URLSearchParams(link.slice(1)).get('moves'), /[{($]/);
    return { link, work: prefixes(this.game.game.mainLine().map(({ san }) => san)) };
  }

  copyLink() {
    const link = this.saved.link(chessFormat.copyToShare(this.game), { isCopy: true });
    return { link, work: ChessTab.workOf(this.game) };
  }
}

class DotsTab extends Tab {
  static EDITS = ['move', 'move', 'move', 'undo', 'redo'];
  /** A move that Redo can make again has not been deleted. */
  static workOf = (match) => prefixes(dots.allMoves(match));

  constructor(browser) {
    super(dotsFormat.DOTS_FORMAT, () => dots.newMatch(new Dots(3)), browser);
  }

  edit(kind, dice) {
    const match = this.game;
    if (kind === 'undo' && dots.mayUndo(match)) dots.undo(match);
    if (kind === 'redo' && match.undone.length > 0) dots.redo(match);
    if (kind !== 'move' || dots.hasEnded(match)) return;
    match.game.play(pick(match.game.freeSpots().slice(0, 3), dice));
    match.undone = [];
  }

  sendMove() {
    const link = this.saved.link(dotsFormat.movesToSend(this.game));
    return { link, work: prefixes(dots.recordOf(this.game).moves) };
  }
}

class World {
  backups = [];
  links = [];
  written = new Set();
  deleted = new Set();
  /** The tab that has the latest version, while the tabs take turns. */
  latest = null;

  constructor(Game) {
    const browsers = [new FakeStorage(), new FakeStorage()];
    this.workOf = Game.workOf;
    this.tabs = [0, 0, 1, 1].map((index) => new Game(browsers[index]));
    /** For each browser, all that was made there or has arrived there. */
    this.owed = new Map(browsers.map((browser) => [browser, new Set()]));
  }

  owe({ browser }, work) {
    for (const item of work) this.owed.get(browser).add(item);
  }

  /** What the browser has stored, and what those of the tabs hold that show a notice. */
  kept(browser, tabs = this.tabs) {
    const [tab] = this.tabs.filter((one) => one.browser === browser);
    const { unsaved } = tab;
    tab.unsaved = new Map();
    const stored = tab.games();
    tab.unsaved = unsaved;
    const announcing = tabs.filter(
      (one) => one.browser === browser && one.enter() && storage.notice,
    );
    return new Set([...stored, ...announcing.flatMap((one) => one.games())].flatMap(this.workOf));
  }

  edit(tab, kind, dice, word) {
    const before = this.workOf(tab.enter().game);
    tab.edit(kind, dice, word);
    tab.saved.save();
    const after = this.workOf(tab.game);
    const added = after.filter((item) => !before.includes(item));
    for (const item of before) if (!after.includes(item)) this.deleted.add(item);
    for (const item of added) this.written.add(item);
    this.owe(tab, added);
  }

  async backUp(tab) {
    const work = tab.games().flatMap(this.workOf);
    this.backups.push({ text: await makeBackup(), work });
  }

  async restore(tab, dice) {
    const backup = pick(this.backups.toReversed(), dice);
    if (!backup) return;
    await tab.enter().saved.restore('a.json', backup.text);
    this.owe(tab, backup.work);
    assert.match(await restoreBackup(backup.text), /^Restored 0 games/);
  }

  copyLink(tab) {
    if (tab.copyLink && tab.saved.key) this.links.push(tab.copyLink());
  }

  sendMove(tab) {
    if (tab.saved.key) this.links.push(tab.sendMove());
  }

  openLink(tab, dice) {
    const { link, work } = pick(this.links.toReversed(), dice) ?? {};
    if (!link) return;
    // A move that arrives ends Redo, as one that is made here does.
    const redoable = tab.games().filter(({ undone }) => typeof undone[0] === 'string');
    for (const match of redoable) {
      for (const item of this.workOf(match).slice(match.game.moves.length)) this.deleted.add(item);
    }
    tab.saved.openLink(link);
    if (dice % 2) tab.saved.takeBack?.();
    this.owe(tab, work);
  }

  /** What was announced as unsaved may go with the page, unless it is the game in hand. */
  reload(tab) {
    const others = this.tabs.filter((other) => other !== tab);
    const safe = new Set([...this.kept(tab.browser, others), ...this.workOf(tab.game)]);
    const owed = [...this.owed.get(tab.browser)].filter((item) => safe.has(item));
    this.owed.set(tab.browser, new Set(owed));
    tab.reload();
  }

  open(tab, dice) {
    tab.saved.open(pick(tab.saved.list.entries(), dice)?.key ?? '');
  }

  fill(_, dice) {
    setFull(dice % 3 === 0);
  }

  /** Brings the tab the latest version, by a link or a backup, before it goes on. */
  async takeTurn(tab, dice) {
    const { latest } = this;
    if (latest?.saved.key && latest !== tab) {
      const byLink = latest.copyLink && dice % 2;
      await this[byLink ? 'copyLink' : 'backUp'](latest.enter());
      await this[byLink ? 'openLink' : 'restore'](tab.enter(), 0);
      this.open(tab, 0);
    }
    this.latest = tab;
  }

  check() {
    for (const [browser, owed] of this.owed) {
      const kept = this.kept(browser);
      const lost = [...owed].filter((item) => !kept.has(item) && !this.deleted.has(item));
      const madeUp = [...kept].filter((item) => !this.written.has(item));
      assert.deepEqual({ lost, madeUp }, { lost: [], madeUp: [] });
    }
  }
}

describe.each([
  ['chess', ChessTab],
  ['Dots', DotsTab],
])('in %s', (_, Game) => {
  const TRAFFIC = ['backUp', 'restore', 'copyLink', 'openLink', 'openLink', 'fill', 'reload'];

  function holds(actions, takesTurns) {
    const step = fc.record({
      index: fc.nat(3),
      action: fc.constantFrom(...Game.EDITS, ...actions),
      dice: fc.nat(11),
      /** The browser's other tab is asleep, and hears nothing of this step. */
      unheard: fc.nat(3).map((number) => number === 3),
    });
    const run = async (steps) => {
      const world = new World(Game);
      for (const [count, { index, action, dice, unheard }] of steps.entries()) {
        const tab = world.tabs[index];
        const isEdit = Game.EDITS.includes(action);
        if (isEdit && takesTurns) await world.takeTurn(tab, dice);
        if (isEdit) world.edit(tab, action, dice, `Words ${count}`);
        else await world[action](tab.enter(), dice);
        if (!unheard) world.tabs[index ^ 1].enter().saved.follow('tab');
        world.check();
        tab.enter().saved.follow('tab');
        if (takesTurns) assert.ok(tab.games().length < 2, 'The game has two copies.');
      }
    };
    const steps = fc.array(step, { minLength: 5, maxLength: 50, size: 'max' });
    return fc.assert(fc.asyncProperty(steps, run), { seed: 1, numRuns: 40, endOnFailure: true });
  }

  it('each move and note is stored or announced as unsaved, and none is made up', () =>
    expect(holds([...TRAFFIC, 'sendMove', 'open'], false)).resolves.toBeUndefined());

  it('copies that do not diverge stay one game', () =>
    expect(holds(TRAFFIC, true)).resolves.toBeUndefined());
});
