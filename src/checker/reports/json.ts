import type { Remark, Result } from '../result.ts';
import { scoreOf } from '../score.ts';
import { messageFor } from './words.ts';

export function toJson(results: Result[]): string {
  const json = JSON.stringify(results.map(entryFor), null, 2);
  // JSON leaves some control characters as they are, and a terminal would obey them.
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escape)}\n`;
}

function entryFor(result: Result): object {
  const { path, student, passed, page, penalty, adjustment, findings, notes, notRun } = result;
  const score = scoreOf(result);
  return {
    path,
    student,
    passed,
    score: score?.points ?? null,
    outOf: score?.outOf,
    penalty: penalty || undefined,
    adjusted: adjustment && { ...adjustment, due: adjustment.due && new Date(adjustment.due) },
    page,
    findings: findings.map(remarkFor),
    notes: notes.map(remarkFor),
    notRun,
    requirements: score?.lines,
  };
}

function remarkFor(remark: Remark): object {
  const { rule, problem, file, line } = remark;
  return {
    rule,
    code: problem.code === 'judged' ? problem.kind : problem.code,
    message: messageFor(remark),
    file,
    line,
  };
}
