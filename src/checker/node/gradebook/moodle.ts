// What Moodle's grading worksheet says besides the marks. Its words are in the teacher's language,
// so its columns are found by their order and their form where that is possible.

import { exactTimeIn, timeIn, type StatedTime } from '../../class/dates.ts';
import { STATUS_HEADING, headingsOf, participantIn } from './matching.ts';
import { valueIn, type Row } from './sheet.ts';

export interface Status {
  handedIn?: StatedTime;
  extension?: StatedTime;
  /** The student has not pressed Submit. */
  isDraft: boolean;
}

/** "Draft (not submitted)" has its brackets in other languages too. */
const DRAFT = /^([^\d(（]+[(（][^\d)）]+[)）]|reopened)$/i;
const DATE = /(?<!\d)20\d\d\D.*\d|\d\d?[./]\d\d?[./]\d\d/;

export interface Worksheet {
  /** These columns are -1 in a sheet that does not have them. */
  timeColumn: number;
  commentColumn: number;
  statusOf(row: Row): Status;
}

/** `marks` is the column of the marks. */
export function readWorksheet(header: Row, rows: Row[], marks: number): Worksheet {
  const headings = headingsOf(header);
  const isMoodles = rows.some(participantIn);
  // "Last modified (submission)" and "Last modified (grade)" differ only inside their brackets.
  const starts = headings.map((heading) => /^(.+)\(\D+\)$/.exec(heading)?.[1]);
  const first = starts.findIndex(
    (start, column) => isMoodles && column > marks && start && starts.lastIndexOf(start) > column,
  );
  const second = first < 0 ? -1 : starts.lastIndexOf(starts[first]);
  const named = (heading: string, otherwise: number): number =>
    headings.includes(heading) ? headings.indexOf(heading) : otherwise;
  const timeColumn = named('last modified (submission)', first);
  const afterTimes = first >= 0 && headings[second + 1] ? second + 1 : -1;

  // If no heading is known to mean the status, it may be in any column before the marks.
  const columns = timeColumn < 0 ? [] : [...headings.keys()];
  const status = columns.filter((column) => STATUS_HEADING.test(headings[column]));
  const statusColumns = status.length > 0 ? status : columns.slice(1, marks);
  const times = rows.map((row) => valueIn(row, timeColumn));

  /** A status reads like "Submitted for grading - 2 days late - Extension granted until: DATE". */
  function statusOf(row: Row): Status {
    const statuses = statusColumns.map((column) => valueIn(row, column).split(/\s[-–—]\s/));
    const time = valueIn(row, timeColumn);
    const extension = [
      ...statuses.flatMap((parts) => parts.slice(1)),
      valueIn(row, headings.indexOf('due date')),
    ].find((part) => DATE.test(part));
    return {
      handedIn: /\d/.test(time) ? (exactTimeIn(time, times) ?? time) : undefined,
      extension: extension && (timeIn(extension, times) ?? extension),
      isDraft: statuses.some(([state]) => DRAFT.test(state)),
    };
  }
  return { timeColumn, commentColumn: named('feedback comments', afterTimes), statusOf };
}
