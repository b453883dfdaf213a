// Play comes first. Study, sharing and the rest are panels, of which at most one is open. Study is a
// way of using the page too, and lasts while another panel lies over it.

import { byId, onClicks, show } from '../../shared/dom.ts';
import { storage, tabMemory } from '../../shared/storage/safe-storage.ts';
import { setStudying } from '../controller/navigation.ts';
import { HAS_FILE } from './files.ts';
import type { Page, Panel } from './page.ts';

const PANELS: Panel[] = ['study', 'share', 'more'];
const studying = tabMemory('chess:studying');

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
    page.use('study', (study) => study[action]());
  };
  const edit = (fen: string): void => page.use('editor', (editor) => editor.open(fen));
  onClicks({
    analyse: inStudy('analyse'),
    review: inStudy('review'),
    'set-up': () => edit(page.chess.state.game.fen()),
  });
  byId('restore-file').addEventListener('change', () => page.use('recent'));

  if (studying.get()) openPanel(page, 'study');
  const draft = tabMemory('chess:draft').get();
  if (draft) edit(draft);
}

export function openPanel(page: Page, panel: Panel | null): void {
  for (const name of PANELS) {
    show({ [name]: name === panel });
    byId(`open-${name}`).setAttribute('aria-expanded', String(name === panel));
  }
  byId<HTMLDetailsElement>('recent').open = panel === 'more';
  if (panel === 'more') page.use('recent');
  if (panel === 'share' || panel === 'more') return;
  studying.set(panel ?? '');
  page.chess.update((state) => setStudying(state, panel === 'study'));
  if (!panel) return;
  page.use('study');
  if (storage.get(HAS_FILE)) page.use('reader');
}

export function scrollToBoard(): void {
  if (byId('table').getBoundingClientRect().top < 0) scrollTo(0, 0);
}
