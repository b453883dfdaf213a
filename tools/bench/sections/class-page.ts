// How long the class page takes to open, for a large class beside a small one.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';
import { QUIET_CHROMIUM, findChromium } from '../../../src/checker/node/programs.ts';
import type { Program } from '../../programs.ts';
import { median, table, target } from '../report.ts';

export const NEEDS: Program[] = ['chromium', 'default-jre-headless'];

const REPEATS = 5;

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_CHROMIUM });
  try {
    const rows: (string | number)[][] = [
      ['Students', 'Megabytes', `Seconds, median of ${REPEATS}`],
    ];
    let seconds = 0;
    for (const size of [30, 300]) {
      const page = writePage(folder, size);
      const times: number[] = [];
      while (times.length < REPEATS) times.push(await secondsToOpen(browser, page, size));
      seconds = median(times);
      rows.push([size, (statSync(page).size / 2 ** 20).toFixed(1), seconds.toFixed(2)]);
    }
    table(rows);
    target('the page for 300 students opens in under two seconds', seconds < 2);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

/**
 * The class is one group, so that only one turkey has to be played. The page still holds the
 * screenshots and the code once for each student.
 */
function writePage(folder: string, size: number): string {
  const turkey = JSON.parse(readFileSync('src/checker/turkey/assignment.json', 'utf8'));
  const points = { ...turkey.points, 'teacher/Design': 6, 'teacher/Code': 4 };
  const rows = Array.from({ length: size }, (_, id) => `Participant ${id},Student ${id},All,`);
  writeFileSync(join(folder, 'week.json'), JSON.stringify({ ...turkey, points }));
  writeFileSync(join(folder, 'book.csv'), ['Identifier,Full name,Group,Grade', ...rows].join('\n'));
  cpSync('dist/turkey.zip', join(folder, 'class/All_1_assignsubmission_file/a.zip'));
  const line = `check class --assignment week.json --gradebook book.csv --column Grade --out ${size}.csv --html ${size}.html`;
  const command = [resolve('src/cli/launch.js'), ...line.split(' ')];
  assert.equal(spawnSync(process.execPath, command, { cwd: folder }).status, 0);
  return join(folder, `${size}.html`);
}

/** From asking for the page until its script has run and its table has been painted. */
async function secondsToOpen(browser: Browser, path: string, size: number): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  const milliseconds = await page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now();
  });
  assert.equal(await page.locator('tbody tr').count(), size);
  await page.keyboard.press('n');
  assert.ok((await page.locator('#chosen img').count()) > 0);
  await page.close();
  return milliseconds / 1000;
}
