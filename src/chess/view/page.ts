// What the whole chess page shares: the controller, the saved games, the parts that load on demand,
// and the panels.

import { messageOf } from '../../rules/words.ts';
import { byId, onClicks, show } from '../../shared/dom.ts';
import { loadScript } from '../../shared/load-script.ts';
import { loadFiles } from '../../shared/storage/opened-files.ts';
import { tabMemory } from '../../shared/storage/safe-storage.ts';
import { SavedGames } from '../../shared/storage/saved-games.ts';
import { PLAY_TASKS } from '../controller/computer.ts';
import { ChessController } from '../controller/controller.ts';
import { CHESS_FORMAT, receiveLink } from '../controller/format.ts';
import { followTab, setStudying } from '../controller/navigation.ts';
import { newGame } from '../controller/setup.ts';
import { isComputersTurn, type ChessState } from '../controller/state.ts';
import type { Editor } from '../on-demand/editor.ts';
import type { Reader } from '../on-demand/reader.ts';
import type { Study } from '../on-demand/study.ts';
import { WorkerEngine } from './worker-engine.ts';

/** In milliseconds. If the other tab's computer has not moved after so long, that tab is closed. */
const OTHER_TAB_PAUSE = 15_000;
const PANELS = ['study', 'share', 'more'] as const;

const studying = tabMemory('chess:studying');
const draft = tabMemory('chess:draft');

const firstGame = { ...newGame(), keepsRecord: true };
export const chess = new ChessController(firstGame, new WorkerEngine(), PLAY_TASKS);

export const savedGames: SavedGames<ChessState> = new SavedGames(CHESS_FORMAT, {
  game: () => chess.state,
  open(state, remark, from) {
    if (from === 'link') receiveLink(state);
    if (from === 'tab') followTab(state, chess.state);
    if (from === 'tab' && isComputersTurn(state)) {
      setTimeout(() => chess.update(() => (state.following = false)), OTHER_TAB_PAUSE);
    }
    chess.open(state, `${remark} ${state.remark}`.trim());
    if (from !== 'tab') parts.editor?.close();
    if (from !== 'link') return;
    // A link also ends the setting up of a position that began before the page loaded.
    draft.set('');
    openPanel(null);
  },
  remark: (text) => chess.say(text),
  onRestored: () => void parts.reader?.reopen(),
});

/** Each part is a script of its own, made from that module of on-demand/. It adds itself here. */
export const parts: { study?: Study; editor?: Editor; reader?: Reader; recent?: true } = {};

/** Runs an action once that part has loaded, or says that it could not be loaded. */
export async function withPart(name: keyof typeof parts, action?: () => void): Promise<void> {
  try {
    if (!parts[name]) await loadScript(`chess-${name}.js`, name === 'recent' ? 'list' : name);
    action?.();
    chess.update();
  } catch (error) {
    chess.refuse(messageOf(error));
  }
}

export function openEditor(fen: string): void {
  void withPart('editor', () => parts.editor!.open(fen));
}

/**
 * At most one panel is open, and null goes back to play. Study is also a mode of the page, which
 * stays on while one of the other two is open.
 */
export function openPanel(panel: (typeof PANELS)[number] | null): void {
  for (const name of PANELS) {
    show({ [name]: name === panel });
    byId(`open-${name}`).setAttribute('aria-expanded', String(name === panel));
  }
  byId<HTMLDetailsElement>('recent').open = panel === 'more';
  if (panel === 'more') void withPart('recent');
  if (panel === 'share' || panel === 'more') return;
  studying.set(panel ?? '');
  chess.update((state) => setStudying(state, panel === 'study'));
  if (!panel) return;
  parts.editor?.close();
  void withPart('study');
  if (!parts.reader) void loadFiles().then(([file]) => file && withPart('reader'));
}

/** On a phone, the control that was used may be a long way below the board. */
export function scrollToBoard(): void {
  if (byId('table').getBoundingClientRect().top < 0) scrollTo(0, 0);
}

/** Opens what this tab had open before a reload. */
export function reopenPanels(): void {
  if (studying.get()) openPanel('study');
  if (draft.get()) openEditor(draft.get());
}

function inStudy(action: 'analyse' | 'review'): void {
  if (!chess.state.studying || action === 'review') openPanel('study');
  void withPart('study', () => parts.study![action]());
}

for (const panel of PANELS) {
  byId(`open-${panel}`).addEventListener('click', () => {
    const beneath = panel !== 'study' && chess.state.studying ? 'study' : null;
    const next = byId(panel).hidden ? panel : beneath;
    openPanel(next);
    if (next === 'share' || next === 'more') {
      byId(next).focus({ preventScroll: true });
      byId(next).scrollIntoView();
    } else scrollToBoard();
  });
}
onClicks({
  analyse: () => inStudy('analyse'),
  review: () => inStudy('review'),
  'set-up': () => openEditor(chess.state.game.fen()),
});
