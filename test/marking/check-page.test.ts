import { mkdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage, resultOn } from '../helpers/check-page.ts';
import { scratchFolder } from '../helpers/command.ts';
import { unzipped, withPage, zipped } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const open = useChromium();
const { path, write } = scratchFolder();
/** With no script it needs no frame, so it is quick to check. */
const STILL = withPage(/<script>.*<\/script>| onclick="[^"]*"/gs, '');

it('takes a folder, dropped or chosen, and zips only the work', async () => {
  mkdirSync(path('my work/.git'), { recursive: true });
  for (const [name, content] of Object.entries({
    ...CLASSIC,
    '.git/HEAD': 'a',
    '.DS_Store': 'b',
    'passport.gif': CLASSIC['hide.gif'],
    'diary.txt': 'Private',
  })) {
    write(`my work/${name}`, content);
  }
  const page = await open('check');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path('my work')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 20, data });
  }
  expect((await resultOn(page)).message).toMatch(/^Passed/);
  const [saved] = await Promise.all([page.waitForEvent('download'), page.click('#zip')]);
  const zip = readFileSync(await saved.path());
  expect(saved.suggestedFilename()).toBe('my work.zip');
  expect(Object.keys(await unzipped(zip))).toEqual(Object.keys(CLASSIC).toSorted());
  expect(await page.textContent('#left-out')).toBe('diary.txt, passport.gif');

  write('my work/turkey.css', 'td { colour: red }');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#folder')]);
  await chooser.setFiles(path('my work'));
  await expect.poll(() => page.innerText('.results')).toMatch(/the folder my work.*"colour"/s);

  mkdirSync(path('empty'));
  const [again] = await Promise.all([page.waitForEvent('filechooser'), page.click('#folder')]);
  await again.setFiles(path('empty'));
  await expect.poll(() => page.textContent('#message')).toContain('holds no files');
});

it('refuses what the command refuses', async () => {
  const page = await open('check');
  const damaged = await zipped(CLASSIC);
  damaged[200] ^= 1;
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.txt`, '']));
  for (const [bytes, words] of [
    [damaged, /damaged/],
    [await zipped(many), /2,?000/],
    [await zipped(CLASSIC, (name) => `../${name}`), /outside/],
    ['Rar!\x1a\x07\0', /rar/],
  ]) {
    const { findings, verdicts } = await checkOnPage(page, { 'work.zip': bytes });
    expect(findings).toEqual([expect.stringMatching(words)]);
    expect(verdicts).toMatchObject({ archive: 'failed', html: 'not-run' });
  }
});

it('takes a teacher’s assignment from a file or a link, and checks again when it changes', async () => {
  const page = await open('check', { permissions: ['clipboard-read', 'clipboard-write'] });
  await checkOnPage(page, STILL);
  const assignment = {
    title: 'Week <2>',
    rules: ['files', 'html'],
    points: { html: 7, 'teacher/Design': 3 },
  };
  await page.getByText('Another assignment').click();
  await page.setInputFiles('#assignment-file', write('week2.json', JSON.stringify(assignment)));
  await expect.poll(() => page.textContent('#message')).toContain('Score so far: 7 of 7');
  expect(await page.textContent('#score-lines')).toContain('Design3, marked by your teacher');
  expect(Object.keys((await resultOn(page)).verdicts)).toEqual(['archive', 'files', 'html']);
  await page.click('#copy-link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.check('[value="none"]');
  expect((await resultOn(page)).message).toBe('Passed. Nothing to fix.');

  await page.goto(link.slice(0, -20));
  await expect.poll(() => page.textContent('#assignment-fault')).toContain('Copy the whole link');
  await page.goto(link);
  await page.reload();
  expect(await page.getByLabel('Week <2>').isChecked()).toBe(true);
});

it('ships the licence of each library that it holds', () => {
  const licences = readFileSync('dist/build/check-licences.txt', 'utf8');
  for (const name of ['acorn', 'css-tree', 'html-validate', 'parse5', '@zip.js/zip.js']) {
    expect(licences).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^=]*copyright`, 'im'));
  }
});
