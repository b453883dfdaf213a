import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { run } from '../../src/cli/export.ts';
import { parlour, scratchFolder } from '../helpers/command.ts';

const { path, write } = scratchFolder();
const zipsIn = (folder) => readdirSync(path(folder)).filter((name) => name.endsWith('.zip'));
const said = vi.spyOn(console, 'log').mockImplementation(() => {});

describe('parlour export', () => {
  it('takes no empty name for the current folder', async () => {
    write('here/mine.txt', '');
    const { status, stderr } = await parlour(['export', ''], { cwd: path('here') });
    expect([status, stderr, readdirSync(path('here'))]).toEqual([
      2,
      'parlour: The name of the folder is empty.\n',
      ['mine.txt'],
    ]);
  });

  it('leaves off the answers and the links to them, and takes away those of an earlier export', () => {
    run([path('site')]);
    expect(zipsIn('site')).toHaveLength(4);
    write('site/chip.zip', 'the teacher’s own');
    run([path('site'), '--no-answers']);
    const menu = readFileSync(path('site/index.html'), 'utf8');
    expect(menu).toMatch(/turkey\.html[^]*<\/html>/);
    expect(menu).not.toMatch(/\.zip|Model answers/);
    expect(zipsIn('site')).toEqual(['chip.zip']);
    const worker = readFileSync(path('site/service-worker.js'), 'utf8');
    expect(worker).toContain(
      `"index.html","revision":"sha256-${createHash('sha256').update(menu).digest('base64')}"`,
    );
    expect(worker).not.toContain('.zip');
    expect(said).toHaveBeenCalledWith(expect.stringContaining('chip.zip is still there'));
  });
});
