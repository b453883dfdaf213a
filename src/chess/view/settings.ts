import type { ChessController } from '../controller/controller.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { byId } from '../../shared/dom.ts';

export function setUpSettings(chess: ChessController): void {
  setUpSwitch('sound', 'chess-sound');
  setUpSwitch('letters', 'letters', (on) => document.body.classList.toggle('letters', on));
  setUpSwitch('algebraic', 'algebraic', (on) => (chess.state.algebraic = on));
}

function setUpSwitch(id: string, setting: string, apply?: (on: boolean) => void): void {
  const box = byId<HTMLInputElement>(id);
  box.checked = loadSetting(setting, box.defaultChecked);
  apply?.(box.checked);
  box.addEventListener('change', () => {
    saveSetting(setting, box.checked);
    apply?.(box.checked);
  });
}
