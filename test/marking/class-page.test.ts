import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { violations } from '../helpers/axe.ts';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import { parlour, scratchFolder } from '../helpers/command.ts';

const open = useChromium();
const { folder, path, write } = scratchFolder();

const NAMES = ['Ed Xi', 'Ann Lée', 'Bo Ng', 'Cy Oh', 'Di Wu'];
const worksheet = (marks = [], comments = []) =>
  [
    'Identifier,Full name,Grade,Maximum Grade,Last modified (submission),Feedback comments',
    ...NAMES.map(
      (name, i) =>
        `Participant ${i + 1},${name},${marks[i] ?? ''},20,2026-11-${i > 2 ? 21 : 20} 10:00,${comments[i] ?? ''}`,
    ),
  ].join('\n');
const testFor = (word) => `import { expect, test } from 'vitest';
  test('greets', () => expect(document.body).toHaveTextContent(${word}));`;

function mark(...more) {
  const line =
    'check class --assignment week.json --due 2026-11-20 --gradebook book.csv --column Grade --out marked.csv --html class.html';
  return parlour([...line.split(' '), ...more], { cwd: folder });
}

it('takes a class from the download to the grade book, and through a remark', async () => {
  const points = { 'behaviour/greets': 10, 'teacher/Design': 6, 'teacher/Code': 4 };
  write(
    'week.json',
    JSON.stringify({ rules: [], tests: 'a.test.js', points, late: [{ penalty: 5 }] }),
  );
  write('a.test.js', testFor('/Hello/'));
  write('book.csv', worksheet());
  for (const [i, name] of NAMES.entries()) {
    const page = `<p>${i === 2 ? 'hello' : 'Hello'} ${name}</p><script>window.ran = 1</script></pre></template>`;
    write(`class/${name}_${i + 1}_assignsubmission_file/index.html`, page);
  }
  expect((await mark()).stdout).toContain('Entered 0 marks');

  const page = await open(fileUrl(path('class.html')));
  const names = () => page.locator('tbody th').allTextContents();
  expect(await page.textContent('#failures')).toContain('1 of 5 greets');
  expect(await names()).toEqual(NAMES.toSorted());
  await page.click('thead :text("greets")');
  expect((await names())[0]).toBe('Bo Ng');
  expect(await violations(page)).toEqual([]);

  await page.click('tbody :text("Bo Ng")');
  expect(await page.textContent('#chosen')).toMatch(/greets[^]*<script>window.ran/);
  expect(await page.evaluate(() => [window.ran, document.images[0].naturalWidth > 0])).toEqual([
    undefined,
    true,
  ]);
  expect(await violations(page)).toEqual([]);
  for (const design of '54327') {
    for (const key of [design, 'Tab', '4', 'Enter']) await page.keyboard.press(key);
  }
  await page.click('#save-marks');
  expect(await page.textContent('#status')).toContain('Design for Ed Xi must be from 0 to 6');
  await page.fill('[data-student="1"] [name="Design"]', '6');
  await page.keyboard.press('p');
  await page.fill('[data-student="5"] [name="comment"]', '- Neat, "well" done');
  await page.fill('[data-student="5"] [name="due"]', '2026-11-22T12:00');

  await page.reload();
  const totals = () => page.locator('output').allTextContents();
  expect(await totals()).toEqual(['18', '9', '12', 'next run', '20']);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save-marks')]);
  await download.saveAs(path('marks.csv'));
  const comments = { 4: '"&#45; Neat, ""well"" done"' };
  await mark('--adjust', 'marks.csv');
  expect(readFileSync(path('marked.csv'), 'utf8')).toBe(worksheet([20, 18, 9, 12, 16], comments));

  write('a.test.js', testFor('/hello/i'));
  const { stdout } = await mark('--adjust', 'marks.csv', '--force');
  expect(stdout).toContain('Changed: Bo Ng (3), from 9 to 19.');
  expect(readFileSync(path('marked.csv'), 'utf8')).toBe(worksheet([20, 18, 19, 12, 16], comments));
  // The old page is still open, and what is typed there now is not in the sheet.
  await page.fill('[data-student="2"] [name="Code"]', '1');
  await page.reload();
  expect((await totals())[0]).toBe('15');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await totals()).toEqual(['18', '19', '12', '16', '20']);
});
