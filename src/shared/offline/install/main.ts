// Becomes build/install.js, which only Safari loads: the advice to install the site.

import { byId, make } from '../../dom.ts';

const SAVED_GAME = /^parlour-games:(chess|dots):/;
const TOLD = 'parlour-games:told-to-install';

/** Below the game, so that nothing moves. It counts as told once it has been in view. */
function suggestInstalling(): void {
  if (document.getElementById('install') || localStorage.getItem(TOLD)) return;
  if (!Object.keys(localStorage).some((key) => SAVED_GAME.test(key))) return;
  const note = make(
    'aside',
    { id: 'install' },
    'Safari clears your saved games if you stay away for a week. To keep them, save a backup, add this site to your home screen, and restore the backup there.',
    make('button', { onclick: () => byId('back-up').click() }, 'Save a backup'),
  );
  document.body.append(note);
  new IntersectionObserver(
    ([{ isIntersecting }]) => isIntersecting && localStorage.setItem(TOLD, '1'),
    { threshold: 0.9 },
  ).observe(note);
}

if (!matchMedia('(display-mode: standalone)').matches && navigator.cookieEnabled) {
  document.head.append(make('link', { rel: 'stylesheet', href: 'styles/install.css' }));
  for (const type of ['click', 'keyup']) addEventListener(type, suggestInstalling);
  suggestInstalling();
}
