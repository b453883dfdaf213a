import { describe, expect, it } from 'vitest';
import { candidatesOf } from '../../src/checker/command/candidates.ts';
import { Gradebook } from '../../src/checker/node/gradebook/gradebook.ts';

const ANN = { student: { id: '11', name: 'Ann Lée' }, score: 87.5 };
const BO = { student: { id: '12', name: 'Bo Ng' }, score: 0 };

function fill(sheet, column = 'Mark', marks = [ANN, BO]) {
  const gradebook = new Gradebook(Buffer.from(sheet), column);
  const submissions = marks.map((mark) => ({ path: mark.student.id, ...mark }));
  const all = candidatesOf(submissions, { gradebook }).filter(({ submission }) => submission);
  const sure = all.filter(({ holds }) => holds.length === 0);
  return {
    gradebook,
    bytes: gradebook.fill(sure.map(({ row, submission }) => ({ row, ...submission }))),
    held: all.flatMap(({ holds }) => holds.map(({ reason }) => reason)),
  };
}

/** In each sheet, what stands in ‹ › is what filling adds, and « » what it takes away. */
const SHEETS = {
  Canvas: [
    'Week 3',
    'Student,ID,SIS User ID,Week 3 (77),Week 30 (78)\n    Points Possible,,,100.00,5.00\n"Lée, Ann",11,12,‹87.5›,12\n"Ng, Bo",12,x,‹0›,11\n',
  ],
  'Moodle in German': [
    'Bewertung',
    '\uFEFFID,"Vollständiger Name",Bewertung,Bestwertung,"Geändert (Abgabe)","Geändert (Bewertung)"\nTeilnehmer/in11,"Ann Lée",‹"87,5"›,"100,00"\nTeilnehmer/in12,"Bo Ng",‹0›,"100,00"\n',
  ],
  Blackboard: [
    'week 3',
    '"Last Name"\t"Username"\t"Week 3 [Total Pts: 100 Score] |9"\r\n"Lée"\t"11"\t"‹87.5›"\r\n"Ng"\t"12"\t"‹0›"\r\n',
  ],
  'Brightspace, by name': [
    'Week 3',
    'OrgDefinedId,Last Name,First Name,Week 3 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\r\n#A7,Lée,Ann,‹87.5›,#\r\n#A8,Ng,Bo,‹0›,#',
  ],
  'Sakai, with title rows': [
    'grade',
    '"Week 3","grade"\n""\n"Display ID","ID","Last Name","grade"\n"11","11","Lée","‹87.5›"\n"12","12","Ng","‹0›"\n',
  ],
  'semicolons, and rows cut short': [
    'Mark',
    'sep=;\nID;Note;Mark\n0011;a, b;‹87,5›\r\n\n 12 ‹;;0›\n',
  ],
  'quotes and line breaks in cells': [
    'Mark',
    'Note,ID,Mark\r\n"a ""b"",\r\nc",11,‹87.5›\r\n5" disk,12,‹0›\r\n',
  ],
  'cells that stand for no mark': ['Mark', 'ID,Mark\n11,«-»‹87.5›\n12,«Needs Grading»‹0›\n'],
  'ids that became decimals': ['Mark', 'ID,Mark\n11.0,‹87.5›\n12.00,‹0›\n'],
  'a stray zero byte': ['Mark', 'ID,Name,Mark\n11,Ann\0,‹87.5›\n12,Bo,‹0›\n'],
  'old Mac line ends, and unknown headings': ['Mark', 'Nr|Mark\r11|‹87.5›\r12|‹0›\r'],
};
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16': (text) => Buffer.from(text.replace(/^\uFEFF?/, '\uFEFF'), 'utf16le'),
  'UTF-16, big-endian': (text) =>
    Buffer.from(text.replace(/^\uFEFF?/, '\uFEFF'), 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replace('\uFEFF', ''), 'latin1'),
};

describe('a grade book', () => {
  it.each(Object.keys(SHEETS))('has one column filled and no other byte changed: %s', (name) => {
    const [column, sheet] = SHEETS[name];
    for (const encode of Object.values(ENCODINGS)) {
      const { gradebook, bytes, held } = fill(encode(sheet.replace(/‹.*?›|[«»]/g, '')), column);
      expect(bytes.toString('latin1')).toBe(
        encode(sheet.replace(/«.*?»|[‹›]/g, '')).toString('latin1'),
      );
      expect([held, gradebook.isFilledCopy(bytes)]).toEqual([[], true]);
    }
  });

  it.each([
    ['UTF-8', Buffer.from('Name,Mark\nŠárka Nová,\n')],
    ['Windows-1252', Buffer.from('Name,Mark\n\x8aárka Nová,\n', 'latin1')],
  ])('has a name with a letter beyond Latin-1 found in %s', (_, sheet) => {
    const marks = [{ student: { id: '13', name: 'Šárka Nová' }, score: 1 }];
    expect(fill(sheet, 'Mark', marks).held).toEqual([]);
  });

  it.each([
    ['no row', 'ID,Name,Mark\n11,Ann Lée,\n13,Bo Ng,\n'],
    ['more than one row: 3, 4', 'ID,Mark\n11,\n12,\n12,\n'],
    ['more than one row: 3, 4', 'Name,Mark\nAnn Lée,\nBo Ng,\n"Ng, Bo",\n'],
    ['more cells', 'ID,Name,Mark\n11,Ann,\n12,Ng, Bo,\n'],
    ['that of Cy Ng in row 3', 'ID,Name,Mark\n11,Ann Lée,\n12,Cy Ng,\n'],
    ['that of Cy in row 3', 'Id,Imię,Stan,Mark\nUczestnik 11,Ann Lée,,\nUczestnik 12,Cy,,\n'],
    ['"EX"', 'ID,Mark\n11,\n12,EX\n'],
  ])('holds a mark, and guesses nothing: %s', (reason, sheet) => {
    const { bytes, held } = fill(sheet);
    expect(held).toEqual([expect.stringContaining(reason)]);
    expect(String(bytes).replace('87.5', '')).toBe(sheet);
  });

  it('leaves a row alone that two hand-ins claim', () => {
    const { bytes, held } = fill('ID,Mark\n11,5\n', 'Mark', [ANN, ANN]);
    expect([String(bytes), held.length]).toEqual(['ID,Mark\n11,5\n', 2]);
  });

  it.each([
    'Identifier,Status,Mark,Last modified (submission)\nParticipant 11,STATUS,,-',
    'Mark,Last modified (submission),Status,Identifier\n,-,STATUS,Participant 11',
    'ID,Imię,Stan,Mark,Zmiana (praca),Zmiana (ocena)\nUczestnik 11,Ann,STATUS,,-,-',
  ])('has Moodle’s extensions and drafts found, wherever they stand (%#)', (sheet) => {
    const status = '"Draft (not submitted) – Extension granted until: 23 November 2026, 12:00 PM"';
    const [row] = new Gradebook(Buffer.from(sheet.replace('STATUS', status)), 'Mark').enrolled();
    expect([row.isDraft, row.extension]).toEqual([true, new Date(2026, 10, 23, 12).getTime()]);
  });

  it('takes comments as text, if it is Moodle’s in any language and encoding', () => {
    const head = 'ID;Mark;Geändert (Abgabe);Geändert (Bewertung);Kommentar\nTeilnehmer/in11;';
    const { bytes } = fill(Buffer.from(`${head};;;`, 'latin1'), 'Mark', [
      { ...ANN, comment: '=<b>✓' },
    ]);
    expect(bytes.toString('latin1')).toBe(`${head}87,5;;;"&#61;&#60;b&#62;&#10003;"`);
  });

  it('gives the maximum that its system states, and lists who is in it', () => {
    const books = Object.values(SHEETS).map(
      ([column, sheet]) => new Gradebook(Buffer.from(sheet.replace(/‹.*?›/g, '')), column),
    );
    expect(books.slice(0, 5).map(({ maximum }) => maximum)).toEqual([
      100,
      100,
      100,
      100,
      undefined,
    ]);
    expect(books[0].enrolled().map(({ name }) => name)).toEqual(['Lée, Ann', 'Ng, Bo']);
  });

  it('tells of a mark that it replaces', () => {
    const { gradebook, bytes } = fill('ID,Mark\n11,87.50\n12,6\n');
    expect(gradebook.changes(bytes)).toMatchObject([
      { student: { ids: ['12'] }, before: '6', now: '0' },
    ]);
  });

  it('does not take another sheet for a copy of itself', () => {
    const book = new Gradebook(Buffer.from('ID,Mark,Quiz\n11,,4\n'), 'Mark');
    expect(book.isFilledCopy(Buffer.from('ID,Mark,Quiz\n11,9,5\n'))).toBe(false);
  });

  it.each([
    ['Title\nID;Grade\n11;', 'no column "Mark". Row 2 has: "ID", "Grade"'],
    ['ID,Mark (1),Mark (2)\n', 'More than one column'],
    ['ID,Mark\n"11,\n12,\n', 'Row 2 has a quote that is not closed'],
    ['PK\x03\x04', 'save it as CSV'],
    ['', 'no row of headings'],
  ])('has its fault named: %j', (sheet, words) => {
    expect(() => fill(sheet)).toThrow(words);
  });
});
