import { describe, expect, it } from 'vitest';
import { CheckController } from '../../../src/checker/page/controller.ts';
import { fromFragment, toFragment } from '../../../src/checker/page/link.ts';
import { messageFor, zipName } from '../../../src/checker/page/results.ts';

const WEEK_2 = '{\n"title": "Week 2 & 3: 100% café",\n"points": { "html": 5 }\n}';
const file = (name, text = '') => ({ name, isFolder: false, files: [[name, new Blob([text])]] });
const summary = (page) => ({ verdict: 'passed', page, rules: [], zip: new Uint8Array() });

/** Each check waits in `jobs` until the test answers it. */
function start() {
  const jobs = [];
  const checker = {
    check: (job) => new Promise((resolve, reject) => jobs.push({ ...job, resolve, reject })),
    cancel: () => jobs.forEach((job) => (job.isCancelled = true)),
  };
  const controller = new CheckController(checker, () => {});
  return { controller, state: controller.state, jobs };
}

describe('the checking page', () => {
  it('ends a check that a newer one overtakes, and never shows its answer', async () => {
    const { controller, state, jobs } = start();
    const first = controller.select(file('a.zip'));
    await expect.poll(() => jobs).toHaveLength(1);
    const both = Promise.all([first, controller.choose('none')]);
    expect(jobs.map(({ choice, isCancelled = false }) => [choice, isCancelled])).toEqual([
      ['turkey', true],
      ['none', false],
    ]);
    jobs[1].resolve({ summary: summary('new.html') });
    jobs[0].resolve({ summary: summary('old.html') });
    await both;
    expect(state.check.summary.page).toBe('new.html');
  });

  it('gives no verdict when its own tools fail', async () => {
    const { controller, state, jobs } = start();
    const checking = controller.select(file('a.zip'));
    await expect.poll(() => jobs).toHaveLength(1);
    jobs[0].reject(new Error('Out of memory.'));
    await checking;
    expect(messageFor(state)).toBe('Not checked. Out of memory.');
  });

  it('takes a lone JSON file as the assignment, and keeps it on offer', async () => {
    const { controller, state } = start();
    await controller.select(file('week2.json', `\uFEFF${WEEK_2}`));
    expect([state.choice, state.selection]).toEqual([{ text: WEEK_2 }, undefined]);
    await controller.choose('turkey');
    expect(state.teachersFile.title).toBe('Week 2 & 3: 100% café');
  });

  it('tells an assignment and its tests from the hand-in, together or one by one', async () => {
    const { controller, state, jobs } = start();
    const text = '{ "tests": "week 2/checks.js" }';
    const parts = [file('a.json', text), file('checks.js', 'old'), file('Chip.js')];
    void controller.select({ isFolder: false, files: parts.flatMap(({ files }) => files) });
    await expect.poll(() => state.choice).toEqual({ text, tests: 'old' });
    expect(state.selection).toMatchObject({ name: 'Chip.js', files: { length: 1 } });

    void controller.select(file('checks.test (1).js', 'new'));
    await expect.poll(() => state.choice).toEqual({ text, tests: 'new' });
    jobs.at(-1).resolve({ assignmentFault: 'Bad.' });
    await expect.poll(() => state.assignmentFault).toContain('Bad.');
    expect([state.choice, state.selection.name]).toEqual([null, 'Chip.js']);
  });

  it.each([
    ['{ "pionts": {} }', 'cannot have "pionts"'],
    [' '.repeat(200_000), 'limit of 100 KB'],
  ])('names the fault in an assignment, and checks against no other', async (text, fault) => {
    const { controller, state, jobs } = start();
    await controller.select(file('week2.json', text));
    await controller.select(file('a.zip'));
    expect(state.assignmentFault).toContain(fault);
    expect([messageFor(state), jobs]).toEqual(['Choose an assignment to check against.', []]);
  });

  it.each([
    [{ isFolder: false }, 'turkey.zip'],
    [{ name: 'turkey.html', isFolder: false }, 'turkey.zip'],
    [{ name: 'my work', isFolder: true }, 'my work.zip'],
  ])('names the zip of %o', (selection, name) => {
    const check = { phase: 'done', summary: summary('turkey.html') };
    expect(zipName({ selection, check })).toBe(name);
  });
});

describe('a link', () => {
  it.each(['turkey', 'chip', 'none', { text: WEEK_2 }, { text: WEEK_2, tests: '  a + `\n  b`;' }])(
    'carries %o',
    (choice) => {
      expect(fromFragment(toFragment(choice))).toEqual(choice);
      expect(fromFragment(`${toFragment(choice)}).`)).toEqual(choice);
    },
  );

  it('of format 1 opens', () => {
    expect(fromFragment('#assignment=%7B%22title%22%3A+%22A%22%7D&format=1&v=2')).toEqual({
      text: '{"title": "A"}',
    });
  });

  it('is refused, with the cause, if it is cut short, too new or faulty', async () => {
    expect(() => fromFragment('#assignment=%7B%22tit')).toThrow('Its end is missing');
    expect(() => fromFragment('#assignment=none&format=2&v=2')).toThrow(
      'needs a newer Parlour Games',
    );
    const { controller, state } = start();
    await controller.openLink(() => fromFragment(toFragment({ text: '[]' })));
    expect(state.assignmentFault).toContain('must be an object');
    expect(fromFragment('#top')).toBeNull();
  });
});
