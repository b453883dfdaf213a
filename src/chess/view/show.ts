import { byId } from '../../shared/dom.ts';
import { focusGrid } from '../../shared/grid.ts';

/** Shows or hides each element, by id. If the keyboard's focus would be lost, the board takes it. */
export function show(elements: Record<string, boolean>): void {
  for (const [id, shown] of Object.entries(elements)) {
    if (!shown && byId(id).contains(document.activeElement)) focusGrid(byId('board'));
    byId(id).hidden = !shown;
  }
}

/** On a phone, the control that was used may be a long way below the board. */
export function scrollToBoard(): void {
  if (byId('table').getBoundingClientRect().top < 0) scrollTo(0, 0);
}
