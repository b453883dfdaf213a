import { describe, expect, it } from 'vitest';
import { Gradebook } from '../../src/checker/node/gradebook/gradebook.ts';

const ANN = { student: { id: '11', name: 'Ann Lée' }, score: 87.5 };
const BO = { student: { id: '12', name: 'Bo Ng' }, score: 0 };
const fill = (sheet, column = 'Mark', marks = [ANN, BO]) =>
  new Gradebook(Buffer.from(sheet), column).fill(marks);

/** In each sheet, what stands in ‹ › is what filling adds. */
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
  'ids that became decimals': ['Mark', 'ID,Mark\n11.0,‹87.5›\n12.00,‹0›\n'],
  'a stray zero byte': ['Mark', 'ID,Name,Mark\n11,Ann\0,‹87.5›\n12,Bob,‹0›\n'],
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
      const book = new Gradebook(encode(sheet.replace(/‹.*?›/g, '')), column);
      const { bytes, omissions } = book.fill([ANN, BO]);
      expect(bytes.toString('latin1')).toBe(encode(sheet.replace(/[‹›]/g, '')).toString('latin1'));
      expect([omissions, book.isFilledCopy(bytes)]).toEqual([[], true]);
    }
  });

  it.each([
    ['UTF-8', Buffer.from('Name,Mark\nŠárka Nová,\n')],
    ['Windows-1252', Buffer.from('Name,Mark\n\x8aárka Nová,\n', 'latin1')],
  ])('has a name with a letter beyond Latin-1 found in %s', (_, sheet) => {
    const marks = [{ student: { id: '13', name: 'Šárka Nová' }, score: 1 }];
    expect(fill(sheet, 'Mark', marks).omissions).toEqual([]);
  });

  it.each([
    ['no-row', 'ID,Name,Mark\n11,Ann Lée,\n13,Bo Ng,\n', []],
    ['several-rows', 'ID,Mark\n11,\n12,\n12,\n', [3, 4]],
    ['several-rows', 'Name,Mark\nAnn Lée,\nBo Ng,\n"Ng, Bo",\n', [3, 4]],
    ['uneven-row', 'ID,Name,Mark\n11,Ann,\n12,Ng, Bo,\n', [3]],
  ])('lists a student, and guesses nothing: %s', (reason, sheet, rows) => {
    const { bytes, omissions } = fill(sheet);
    expect(omissions).toEqual([{ student: BO.student, reason, rows }]);
    expect(String(bytes).replace('87.5', '')).toBe(sheet);
  });

  it('leaves a row alone that two hand-ins claim, or whose hand-in has no score', () => {
    const sheet = 'ID,Mark\n11,5\n12,6\n';
    const { bytes, omissions } = fill(sheet, 'Mark', [ANN, ANN, { ...BO, score: null }]);
    expect([String(bytes), omissions.map(({ reason }) => reason)]).toEqual([
      sheet,
      ['shared-row', 'shared-row', 'no-score'],
    ]);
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
    expect(books[0].enrolled([ANN.student]).map(({ name, student }) => [name, student])).toEqual([
      ['Lée, Ann', ANN.student],
      ['Ng, Bo', undefined],
    ]);
  });

  it('tells of a mark that it replaces', () => {
    expect(fill('ID,Mark\n11,87.50\n12,6\n').replaced).toEqual([3]);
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
