// Works out who is to get a mark, from the download, the grade book and the --adjust sheet.

import { quoted } from '../../rules/words.ts';
import type { Hold } from '../class/hold.ts';
import type { Student } from '../class/layouts.ts';
import type { Adjustment, Candidate } from '../class/mark.ts';
import { studentNamedBy, type Submission } from '../class/submissions.ts';
import type { AdjustmentRow } from '../node/gradebook/adjustments.ts';
import type { Enrolled, Gradebook } from '../node/gradebook/gradebook.ts';
import { isIdOf, isSameName, plainId, type Identity } from '../node/gradebook/matching.ts';
import type { Row } from '../node/gradebook/sheet.ts';

export interface Sheets {
  gradebook?: Gradebook;
  adjustments?: AdjustmentRow[];
  due?: number;
}

/** A hand-in with its row of the grade book, or one of these without the other. */
interface Person {
  student: Student;
  submission?: Submission;
  enrolled?: Enrolled;
  group?: Student;
  hold?: Hold;
}

const DRAFT: Hold = {
  about: 'work',
  reason: 'Moodle has it as a draft, which the student has not submitted.',
  settle: ['handed in'],
};

/** Those with a hand-in come first. An error names each row of `adjustments` that fits nobody. */
export function candidatesOf(
  submissions: Submission[],
  { gradebook, adjustments = [], due }: Sheets,
): Candidate[] {
  let people = submissions.map((submission): Person => {
    return { student: submission.student ?? studentNamedBy(submission.path), submission };
  });
  if (gradebook) people = withRows(people, gradebook, adjustments);
  const adjusted = assign(adjustments, people);
  const ids = people.map(({ student }) => plainId(student.id));

  return people.map((person, index) => {
    const { student, submission, enrolled, group, hold } = person;
    const adjustment = adjusted.get(person);
    const isIdShared = ids.indexOf(ids[index]) !== ids.lastIndexOf(ids[index]);
    const isDraft = submission && enrolled?.isDraft && !adjustment?.handedIn;
    return {
      student,
      // Canvas runs a name together, so the grade book's is better.
      name: student.name?.includes(' ')
        ? student.name
        : enrolled?.name || student.name || student.id,
      key: isIdShared && submission && !group ? submission.path : student.id,
      submission,
      group: group && (group.name ?? group.id),
      row: enrolled?.row.number,
      timing: {
        due: adjustment?.due ?? due,
        extension: adjustment?.due ? undefined : enrolled?.extension,
        handedIn: adjustment?.handedIn ?? submission?.time ?? enrolled?.handedIn,
        isLate: submission?.isLate,
        hasEarlierAttempts: Boolean(submission?.earlierAttempts),
      },
      adjustment,
      holds: [hold, enrolled?.hold, isDraft ? DRAFT : undefined].filter((one) => one !== undefined),
    };
  });
}

/** Gives each hand-in its row, or a row for each member of its group. Then adds the rows that are left. */
function withRows(handIns: Person[], gradebook: Gradebook, adjustments: AdjustmentRow[]): Person[] {
  const rows = gradebook.enrolled().map((enrolled): Person => {
    const { ids, name } = enrolled;
    return { student: ids[0] ? { id: ids[0], name } : { id: name }, enrolled };
  });
  const settled = new Map<Student, Row>();
  for (const row of adjustments) {
    const owner = row.adjustment.cells['belongs to'];
    if (!owner) continue;
    const [{ enrolled }] = peopleIn({ number: row.number, student: owner }, rows);
    settled.set(peopleIn({ ...row, name: undefined }, handIns)[0].student, enrolled!.row);
  }
  const matches = gradebook.students.match(
    handIns.map(({ student }) => student),
    settled,
  );
  const people = handIns.flatMap((handIn, index): Person[] => {
    const { hold, isGroup, rows: own } = matches[index];
    const members = rows.filter(({ enrolled }) => own.includes(enrolled!.row));
    if (isGroup) return members.map((member) => ({ ...handIn, ...member, group: handIn.student }));
    return [{ ...handIn, enrolled: members[0]?.enrolled, hold }];
  });
  const taken = new Set(people.map(({ enrolled }) => enrolled));
  return [...people, ...rows.filter(({ enrolled }) => !taken.has(enrolled))];
}

/** A member's own row adds to the row of their group, and wins where both have a value. */
function assign(rows: AdjustmentRow[], people: Person[]): Map<Person, Adjustment> {
  const [own, ofGroup] = [new Map<Person, AdjustmentRow>(), new Map<Person, AdjustmentRow>()];
  const mistakes: string[] = [];
  for (const row of rows) {
    try {
      const named = peopleIn(row, people);
      const assigned = named.length > 1 ? ofGroup : own;
      const earlier = assigned.get(named[0]);
      if (earlier) throw mistakeIn(row, `has row ${earlier.number} too. Keep one.`);
      for (const person of named) assigned.set(person, row);
    } catch (error) {
      mistakes.push((error as Error).message);
    }
  }
  if (mistakes.length > 0) throw new Error(mistakes.join(' '));

  const adjusted = new Map<Person, Adjustment>();
  for (const [person, { adjustment }] of [...ofGroup, ...own]) {
    if (Object.keys(adjustment.cells).length === 0) continue;
    const earlier = adjusted.get(person);
    const cells = { ...earlier?.cells, ...adjustment.cells };
    const lines = earlier?.lines ? { ...earlier.lines, ...adjustment.lines } : adjustment.lines;
    adjusted.set(person, { ...earlier, ...adjustment, cells, lines });
  }
  return adjusted;
}

type Naming = Pick<AdjustmentRow, 'number' | 'student' | 'name'>;

/** The one student that a row names, or the members of the one group. Throws if there is none. */
function peopleIn(row: Naming, people: Person[]): Person[] {
  const { student: text, name } = row;
  const identityOf = (one: Student): Identity => ({ ids: [one.id], name: one.name || one.id });
  const fits = (all: Identity[]): boolean =>
    all.some((one) => isIdOf(text, one) || isSameName(text, one.name));
  const hasName = (all: Identity[]): boolean =>
    !name || all.some((one) => isSameName(name, one.name));
  const identities = ({ student, enrolled }: Person): Identity[] =>
    enrolled ? [identityOf(student), enrolled] : [identityOf(student)];

  // The download's own id goes before any other id or name.
  const tests: ((person: Person) => boolean)[] = [
    (person) => isIdOf(text, identityOf(person.student)) && hasName(identities(person)),
    (person) => fits(identities(person)) && hasName(identities(person)),
    ({ submission }) => submission?.path === text,
    ({ group }) => group !== undefined && fits([identityOf(group)]) && hasName([identityOf(group)]),
  ];
  for (const [index, test] of tests.entries()) {
    const found = people.filter(test);
    const isOneGroup = index > 1 && found.every(({ group }) => group && group === found[0].group);
    if (found.length === 1 || (found.length > 1 && isOneGroup)) return found;
    if (found.length > 1) {
      throw mistakeIn(
        row,
        'matches more than one student. Give the id, or the path of the hand-in.',
      );
    }
  }
  throw mistakeIn(row, `matches no student${name ? ` called ${quoted(name)}` : ''}.`);
}

function mistakeIn({ number, student }: Naming, mistake: string): Error {
  return new Error(`Row ${number}: ${quoted(student)} ${mistake}`);
}
