import { messageOf } from '../../rules/words.ts';
import { copyText, hideCopyByHand } from '../../shared/clipboard.ts';
import { byId, onClicks, setText, showMessage, showRemark } from '../../shared/dom.ts';
import { download } from '../../shared/download.ts';
import { isLocal } from '../../shared/storage/links.ts';
import { isBuiltIn } from '../built-in.ts';
import { LIMITS, MEGABYTE } from '../intake/limits.ts';
import { WorkerChecker } from './checker.ts';
import { CheckController, type CheckState } from './controller.ts';
import { fromFragment, toFragment } from './link.ts';
import { messageFor, showResults, subjectOf, zipName } from './results.ts';
import { folderField, onChosen, onDropped } from './selecting.ts';

const controller = new CheckController(new WorkerChecker(), render);
const { state } = controller;

function render({ choice, teachersFile, assignmentFault, check }: CheckState): void {
  const chosen = choice && (typeof choice === 'string' ? choice : 'teachers');
  for (const radio of byId('assignments').querySelectorAll('input')) {
    radio.checked = radio.value === chosen;
  }
  byId('teachers').hidden = !teachersFile;
  setText('teachers-title', teachersFile?.title ?? '');
  setText('assignment-fault', assignmentFault ?? '');
  byId('copy-link').hidden = !choice;
  setText('copied', '');
  hideCopyByHand();
  // A reload keeps the assignment.
  if (choice && (choice !== 'turkey' || location.hash)) {
    history.replaceState(null, '', toFragment(choice));
  }

  const summary = check.phase === 'done' ? check.summary : null;
  byId('verdict').dataset.state = summary?.verdict ?? check.phase;
  showMessage(messageFor(state));
  showRemark(subjectOf(state));
  showResults(summary);
  byId('zipping').hidden = !zipName(state);
  byId('zip').classList.toggle('primary', summary?.verdict === 'passed');
  setText('zip-name', zipName(state) ?? '');
  // On a phone the result is below the fold.
  if (summary || check.phase === 'stopped') byId('verdict').scrollIntoView({ block: 'nearest' });
}

function openLink(): void {
  void controller.openLink(() => fromFragment(location.hash));
}

function saveZip(): void {
  if (state.check.phase !== 'done') return;
  const zip = state.check.summary.zip!.bytes;
  download(zipName(state)!, zip, 'application/zip');
  if (zip.length > LIMITS.zipMegabytes * MEGABYTE) {
    showRemark(`The zip is over the limit of ${LIMITS.zipMegabytes} MB. Leave out large files.`);
  }
}

async function copyLink(): Promise<void> {
  const caveat = isLocal(location)
    ? ' For other people, make it on a hosted copy of this page.'
    : '';
  setText('copied', (await copyText('link', location.href)) + caveat);
}

onChosen(byId('hand-in'), (selection) => void controller.select(selection));
onChosen(folderField, (selection) => void controller.select(selection));
// A browser tells of an empty folder as if nothing had been chosen. The last result must not stay.
for (const type of ['cancel', 'change']) {
  const stop = (): void => controller.stop('No folder was chosen, or the folder holds no files.');
  folderField.addEventListener(type, () => folderField.files!.length === 0 && stop(), true);
}
onChosen(byId('assignment-file'), ({ files }) => void controller.openAssignment(files));
onDropped((listing) =>
  listing.then(
    (selection) => controller.select(selection),
    (error) =>
      controller.stop(`The folder could not be read. Try "Choose a folder". (${messageOf(error)})`),
  ),
);
byId('assignments').addEventListener('change', ({ target }) => {
  const { value } = target as HTMLInputElement;
  void controller.choose(isBuiltIn(value) ? value : state.teachersFile!.texts);
});
onClicks({ folder: () => folderField.click(), zip: saveZip, 'copy-link': copyLink });
addEventListener('hashchange', openLink);

openLink();
render(state);
