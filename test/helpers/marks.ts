import { markOf } from '../../src/checker/class/mark.ts';
import { candidatesOf } from '../../src/checker/command/candidates.ts';
import { classPage } from '../../src/checker/command/class-page.ts';
import { toFeedback } from '../../src/checker/command/feedback-page.ts';

/** The mark of a result by itself. `facts` are those of its candidate, such as `timing`. */
export function marked(result, student?, facts = {}) {
  const [candidate] = candidatesOf([{ path: result.path, source: [], student }], {});
  return markOf({ ...candidate, ...facts }, result);
}

/** The class page and the feedback page for one mark. */
export function pagesOf(mark, sources = []) {
  const all = { marks: [mark], absentees: [], sources: new Map([[mark.submission, sources]]) };
  return [classPage(all, mark.result.assignment), toFeedback(mark)];
}
