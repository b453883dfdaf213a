import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { finding, skipped } from '../../src/checker/remarks.ts';
import { toCsv, toJson, toLines } from '../../src/checker/reports/text.ts';
import { Result } from '../../src/checker/result.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { marked, pagesOf } from '../helpers/marks.ts';

const PLAYED = { page: 'a.html', linesMet: [...TURKEY.judge.lines.keys()] };
const resultOf = (path) => Object.assign(new Result(path, TURKEY), PLAYED);
const played = (path, student) => marked(resultOf(path), student);

function failed(path, message, student, unplayed?) {
  const result = resultOf(path).with([
    finding('html', { code: 'validator', message }, { file: 'a.html', line: 3 }),
    ...(unplayed ? [skipped('behaviour', unplayed)] : []),
  ]);
  return marked(result, student);
}

const ANN = { id: '11', name: 'Ann' };

describe('the reports', () => {
  it('give a spreadsheet one row for each hand-in', () => {
    const marks = [played('a.zip', ANN), failed('b.zip', 'A "b", c\nd', undefined, 'why')];
    expect(toCsv(marks, TURKEY).split('\r\n')).toEqual([
      expect.stringMatching(
        /^\uFEFFpath,result,archive,files,inline-style,html,css,behaviour,findings,script,score,student id,student name,page,notes,files points,.*,behaviour\/restart,late penalty,total,held$/,
      ),
      expect.stringMatching(/^a.zip,passed,0,0,0,0,0,0,,0,100,11,Ann,a.html,,10,.*,3,0,100,$/),
      expect.stringMatching(
        /^b.zip,failed,0,0,0,1,0,not run,"html: a.html:3: A ""b"", c d",0,,,,a.html,behaviour: Not run: why,+0,,The checks could not/,
      ),
      '',
    ]);
  });

  it.each(['=1+1', '+1', '-1', '@A1', ' =1'])('keep %j from being a formula', (name) => {
    const [, row] = Papa.parse(toCsv([played(name, { id: `a;${name}`, name })], TURKEY)).data;
    expect([row[0], row[11], row[12]]).toEqual([`'${name}`, `a;'${name}`, `'${name}`]);
  });

  it('name the student, the score and the page that was played', () => {
    const results = [failed('a.zip', 'Bad.', ANN)];
    expect(toLines(results)).toEqual([
      'FAILED  a.zip',
      '  Ann (11); 92 of 100 points; played a.html',
      '  html: a.html:3: Bad.',
      '',
      '0 of 1 hand-in passed.',
    ]);
    expect(JSON.parse(toJson(results))).toMatchObject([
      {
        path: 'a.zip',
        student: ANN,
        passed: false,
        score: 92,
        page: 'a.html',
        findings: [{ rule: 'html', message: 'Bad.', file: 'a.html', line: 3 }],
        notes: [],
        notRun: [],
      },
    ]);
    expect(pagesOf(results[0])[1]).toMatch(/The HTML is valid<\/td><td>0 of 8[^]*92 of 100/);
  });

  it('keep markup as text in a page', () => {
    const result = failed('<b>.zip', '<script>', { id: '1', name: '<i>' });
    for (const page of pagesOf(result, [['<b>.js', '</pre><i>']])) {
      expect(page).toMatch(/&#60;i&#62;[^]*&#60;script&#62;/);
      expect(page).not.toMatch(/<(i|b)>(?!\d)|<script>(?!\(function|var|"use)/);
    }
  });

  it('keep a name from turning its line round', () => {
    const results = [played('a.zip', { id: '1', name: 'Ann\u202Edessap' })];
    for (const report of [...pagesOf(results[0]), toCsv(results, TURKEY)]) {
      expect(report).toContain('Ann\uFFFDdessap');
    }
    expect(toJson(results)).toContain('Ann\\u202edessap');
  });
});
