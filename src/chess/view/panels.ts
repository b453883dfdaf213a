// Study, Share and More are panels, of which at most one is open. Study is also a mode of the page,
// which stays on while one of the other two is open.

import { byId, onClicks, show } from '../../shared/dom.ts';
import { loadFiles } from '../../shared/storage/opened-files.ts';
import { tabMemory } from '../../shared/storage/safe-storage.ts';
import { setStudying } from '../controller/navigation.ts';
import type { Page, Panel } from './page.ts';
import { parts, usePart } from './parts.ts';

const PANELS: Panel[] = ['study', 'share', 'more'];
const studying = tabMemory('chess:studying');
const draft = tabMemory('chess:draft');

export function setUpPanels(page: Page): void {
  for (const panel of PANELS) {
    onClicks({
      [`open-${panel}`]() {
        const beneath = panel !== 'study' && page.chess.state.studying ? 'study' : null;
        const next = byId(panel).hidden ? panel : beneath;
        openPanel(page, next);
        if (next === 'share' || next === 'more') {
          byId(next).focus({ preventScroll: true });
          byId(next).scrollIntoView();
        } else scrollToBoard();
      },
    });
  }
  const inStudy = (action: 'analyse' | 'review') => (): void => {
    if (!page.chess.state.studying || action === 'review') openPanel(page, 'study');
    void usePart(page, 'study', (study) => study[action]());
  };
  onClicks({
    analyse: inStudy('analyse'),
    review: inStudy('review'),
    'set-up': () => page.openEditor(page.chess.state.game.fen()),
  });

  if (studying.get()) openPanel(page, 'study');
  if (draft.get()) page.openEditor(draft.get());
}

/** Closes the panels, and forgets a position that was being set up before the page loaded. */
export function returnToPlay(page: Page): void {
  draft.set('');
  openPanel(page, null);
}

export function openPanel(page: Page, panel: Panel | null): void {
  for (const name of PANELS) {
    show({ [name]: name === panel });
    byId(`open-${name}`).setAttribute('aria-expanded', String(name === panel));
  }
  byId<HTMLDetailsElement>('recent').open = panel === 'more';
  if (panel === 'more') void usePart(page, 'recent');
  if (panel === 'share' || panel === 'more') return;
  studying.set(panel ?? '');
  page.chess.update((state) => setStudying(state, panel === 'study'));
  if (!panel) return;
  parts.editor?.close();
  void usePart(page, 'study');
  if (!parts.reader) void loadFiles().then(([file]) => file && usePart(page, 'reader'));
}

export function scrollToBoard(): void {
  if (byId('table').getBoundingClientRect().top < 0) scrollTo(0, 0);
}
