// PGN as people and their programs save it: what is kept, what is repaired, and what is said of it.

import { describe, expect, it } from 'vitest';
import { clockOf } from '../../../src/rules/chess/annotations.ts';
import { pgnGames, readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { movetextOf } from '../../helpers/pgn.ts';

const READY = '1. d4 d5 2. e3 e6 3. Bd3 Bd6 4. Ne2 Ne7';
const PROMOTES = '[FEN "2r5/1P6/8/8/8/7k/8/K7 w"]';

const read = (text) => readPgn(text).map((game) => [movetextOf(game), ...game.warnings]);

/** A game that exports as this movetext, with one warning for each of these phrases. */
const oneGame = (movetext, ...phrases) => [
  [movetext, ...phrases.map((phrase) => expect.stringContaining(phrase))],
];

describe('annotations', () => {
  it.each([
    ['{Intro} 1. d4 {one} {two} d5 *', '{Intro} 1. d4 {one} {two} 1... d5 *'],
    ['1. d4 {  a\r\n\n\tb } {} *', '1. d4 {a b} *'],
    [
      '1. d4 ({Or} 1. c4 c5 (1... e5) {flank} 2. b3) (1. g3) d5 *',
      '1. d4 ({Or} 1. c4 c5 {flank} (1... e5) 2. b3) (1. g3) 1... d5 *',
    ],
    ['1. d4 (1. d4 d5) *', '1. d4 (1. d4 d5) *'],
    ['1. d4 ($142 1. c4 1-0) () ({aside}) (!) *', '1. d4 $1 {aside} (1. c4 $142 {1-0}) *'],
    [
      '{Above}\n[Site "?"] {Between}\n[Round "1"]\n{Below} 1. d4 *',
      '{Above} {Between} {Below} 1. d4 *',
    ],
    [
      '1. d4 0-1 {Overslept}\n{Again}\n\n{End of file}',
      '1. d4 {Overslept} {Again} {End of file} 0-1',
    ],
    ['1. d4 ; plain\nd5 ; a } b\n*', '1. d4 {plain} 1... d5 ; a } b *'],
    ['1. d4 {a {b} c} d5 *', '1. d4 ; a {b} c 1... d5 *'],
    ['1. d4 [%clk 0:01:00] *', '1. d4 {[%clk 0:01:00]} *'],
    [
      '1. d4! d5?! 2. c4!?$7 e6 ?? 3. Nc3‼ $255 *',
      '1. d4 $1 d5 $6 2. c4 $5 $7 e6 $4 3. Nc3 $3 $255 *',
    ],
    [
      '1. d4+= d5=/+ 2. c4–+ e6∞ 3. Nc3!± a6 =/∞ *',
      '1. d4 $14 d5 $15 2. c4 $19 e6 $13 3. Nc3 $1 $16 a6 $44 *',
    ],
    [
      '1. d4 D d5 [#] 2. c4 (D) e6N 3. Nc3!N *',
      '1. d4 $201 d5 $201 2. c4 $201 e6 $146 3. Nc3 $1 $146 *',
    ],
    ['1. d4 ☺ --! *', '1. d4 {☺} 1... -- $1 *'],
  ])('are kept from %j', (text, movetext) => {
    expect(read(text)).toEqual(oneGame(movetext));
  });

  it.each(
    Object.entries({
      '+!': '$1',
      '!+': '$1',
      '+=': '$10',
      '+-': '$18',
      '++-': '$18',
      '+/-': '$16',
      '+-+': '$19',
    }),
  )('are told from the sign of a check in Qh5%s', (signs, mark) => {
    expect(read(`1. e4 f6 2. Qh5${signs} *`)).toEqual(oneGame(`1. e4 f6 2. Qh5+ ${mark} *`));
  });

  it('go to the next game after an empty line', () => {
    const games = readPgn('1. d4 * {last}\n\n{first}\n[Site "?"]\n1. c4 *');
    expect(games.map(movetextOf)).toEqual(['1. d4 {last} *', '{first} 1. c4 *']);
  });
});

describe('moves', () => {
  it.each([
    [`${PROMOTES} 1. b8(R)! *`, '1. b8=R $1 *'],
    [`${PROMOTES} 1. b8N *`, '1. b8=N *'],
    [`${PROMOTES} 1. bc=Q+ *`, '1. bxc8=Q+ *'],
    ['1. d4 e5 2. de f5 3. exf e.p. gf: *', '1. d4 e5 2. dxe5 f5 3. exf6 gxf6 *'],
    [`${READY} 5. e1h1 Ke8h8 *`, `${READY} 5. O-O O-O *`],
    ['1) f3 e5 2) g4 Qh4#0-1', '1. f3 e5 2. g4 Qh4# 0-1'],
  ])('are read from %j', (text, movetext) => {
    expect(read(text)).toEqual(oneGame(movetext));
  });

  it.each(
    Object.entries({
      German: 'KDTLS',
      Dutch: 'KDTLP',
      French: 'RDTFC',
      'Spanish and Italian': 'RDTAC',
      Portuguese: 'RDTBC',
    }),
  )('are read with the piece letters of %s', (_, letters) => {
    const inLanguage = (text) => text.replace(/[KQRBN]/g, (one) => letters['KQRBN'.indexOf(one)]);
    const moves = '1. Nf3 d5 2. e4 Qd6 3. Bb5+ (3. Rg1) 3... Kd8 4. Rf1 *';
    expect(read(inLanguage(moves))).toEqual(oneGame(moves));
    expect(read(`${PROMOTES} ${inLanguage('1. bxc8=Q+ *')}`)).toEqual(oneGame('1. bxc8=Q+ *'));
  });

  it('are read in English first, with a warning where the language is in doubt', () => {
    expect(read('1. Pf3 *')).toEqual(oneGame('1. f3 *', 'read as English, but could be Dutch'));
    expect(read('1. E4 C5 2. D4 CXD4 *')).toEqual(oneGame('1. e4 c5 2. d4 cxd4 *'));
    expect(read('1. d4 d5 2. Rd2 *')).toEqual(
      oneGame('1. d4 d5 2. Kd2 *', 'read as Spanish or Italian, but could be English'),
    );
    expect(() => readPgn('1. d4 d5 2. Rd2 d4 *')).toThrow('"Rd2" is an illegal move');
    expect(() => readPgn('1. Nf3 Sf6 *')).toThrow('"Sf6" is not a move');
    expect(() => readPgn('1. Sf3 Sf6 2. Lb5 *')).toThrow('"Lb5" is an illegal move here (move 2');
  });

  it('are read up to a bad one by recover, which keeps the rest as a comment', () => {
    const [entry] = pgnGames(
      '[Result "0-1"]\n1. d4 d5\n2. Qd4 {[%clk 0:01:00]} (2. c4 1-0) e6 0-1 {Sad}',
    );
    const game = entry.recover();
    expect(entry.load).toThrow('Game 1, line 3: "Qd4" is an illegal move here (move 2 for White).');
    expect(movetextOf(game)).toBe(
      '1. d4 d5 {Not read: 2. Qd4 <[%clk 0:01:00]> (2. c4 1-0) e6} {Sad} 0-1',
    );
    expect([game.warnings, clockOf(game.end)]).toEqual([[expect.stringContaining('"Qd4"')], null]);
  });

  it.each([
    ['1. d4 {open d5', '1. d4 {Not read: <open d5} *'],
    ['1. d4 (1. c4 e5', '1. d4 (1. c4 e5) *'],
  ])('are recovered from %j', (text, movetext) => {
    const game = [...pgnGames(text)][0].recover();
    expect([movetextOf(game), game.warnings]).toEqual([
      movetext,
      [expect.stringContaining('never closed')],
    ]);
  });
});

describe('a repair or a doubt is a warning', () => {
  it.each([
    [
      '1. d4 (1. c4 Kd6 (1... a6) 2. g3) d5 *',
      '1. d4 (1. c4 {Not read: 1... Kd6 (1... a6) 2. g3}) 1... d5 *',
      'rest of this variation',
    ],
    ['(1. c4) 1. d4 *', '{Not read: (1. c4)} 1. d4 *', 'before any move'],
    ['1. d4 {a {b} c} d5 } *', '1. d4 ; a {b} c 1... d5 *', 'A stray "}"'],
    ['[White "A"]\n) 1. d4 d5 *', '1. d4 d5 *', 'Line 2: A stray ")" is left out'],
    ['1. d4 } d5 *', '1. d4 d5 *', 'Line 1: A stray "}" is left out'],
    ['1. d4\n) d5 *', '1. d4 d5 *', 'Line 2: A stray ")"'],
    ['1. d4 [1. c4] d5 *', '1. d4 {[1. c4]} 1... d5 *', 'kept as a comment'],
    [
      '1. d4 {solid d5 2. c4 {gambit} e6 *',
      '1. d4 {solid d5 2. c4 {gambit} 1... e6 *',
      'a } may be missing',
    ],
    ['1. d4 d5 3. c4 e6 4. g3 *', '1. d4 d5 2. c4 e6 3. g3 *', 'numbers jump to 3'],
    ['Club night\n[Site "?"]\n1. d4 *', '1. d4 *', 'Line 1: "Club night" is no part of a game'],
    ['1. d4 *\nSent from my phone', '1. d4 *', '"Sent from my phone" is no part'],
    ['[Site "?"] oops\n[Round "1"]\n1. d4 *', '{oops} 1. d4 *', 'stands among the tags'],
    ['[Site "?"]: [Round "1"]\n1. d4 *', '{:} 1. d4 *', 'stands among the tags'],
    ['[Round "1"]\n[Round "2"]\n1. d4 *', '1. d4 *', 'Round comes twice, and "1" is left out'],
    ['[Date "3/4/2020"] 1. d4 *', '1. d4 *', 'The date "3/4/2020" is not clear'],
    [
      '[FEN "4k3/8/8/8/8/8/8/R3K3 w KQ"] 1. O-O-O *',
      '1. O-O-O *',
      'repaired: the castling right K',
    ],
    [
      '[FEN "4k3/8/8/8/8/8/8/R3K3 w - e6"] 1. Ra2 *',
      '1. Ra2 *',
      'repaired: no pawn has just passed',
    ],
  ])('for %j', (text, movetext, warning) => {
    expect(read(text)).toEqual(oneGame(movetext, warning));
  });

  it('of the game on whose line the words stand', () => {
    const games = readPgn('1. d4 1-0 on time\n\n[Site "?"]\n1. c4 *');
    expect(games.map(({ warnings }) => warnings.length)).toEqual([1, 0]);
  });
});

describe('tags', () => {
  it.each([
    ['[Site "Old Inn"]]\n[White "Ann"] ]'],
    ['[[Site "Old Inn"]];\n[White "Ann"],'],
    ['[Site “Old Inn”] [White ‘Ann’]'],
    ['[Site "Old\r\nInn"]\n[White "Ann"]'],
    ['[Site "Old Inn"\n[White "Ann"]', 'Site lacks a quote or a bracket'],
    ['[Site "Old Inn]\n[White Ann]', 'Site lacks', 'White lacks'],
  ])('are read from %j', (tags, ...warnings) => {
    const text = `${tags}\n\n1. d4 *`;
    expect(read(text)).toEqual(oneGame('1. d4 *', ...warnings));
    expect(readPgn(text)[0].tags).toEqual({ Site: 'Old Inn', White: 'Ann', Result: '*' });
  });
});

describe('a result', () => {
  it.each([
    ['0-0', `${READY} 0-0`, `${READY} {Result: 0-0} *`, 'double forfeit'],
    ['0-0', `${READY} 5. O-O 0-0`, `${READY} 5. O-O {Result: 0-0} *`, 'double forfeit'],
    ['0-0', `${READY} 0-0 *`, `${READY} {Result: 0-0} *`, 'double forfeit'],
    ['0-0', `${READY} 5. 0-0 0-0 0-0`, `${READY} 5. O-O O-O {Result: 0-0} *`, 'double forfeit'],
    ['?', `${READY} 0-0`, `${READY} {Result: 0-0} *`, 'double forfeit'],
    ['?', '1. d4 0-0', `1. d4 {Result: 0-0} *`, 'double forfeit'],
    ['-/-', '-/-', '{Result: -/-} *', 'double forfeit'],
    ['*', `${READY} 5. 0-0 0-0 *`, `${READY} 5. O-O O-O *`],
    ['+/-', '1. d4 +/-', '1. d4 {Result: +/-} 1-0'],
    ['*', '--+', '{Result: --+} 0-1'],
    ['1F-0F', '1F-0F', '{Result: 1F-0F} 1-0'],
    ['', '1. d4 0:1', '1. d4 0-1'],
    ['½–½', '1. d4 0.5-0.5', '1. d4 1/2-1/2'],
    ['adj', '1. d4 1-0', '1. d4 {Result: adj} 1-0', '"adj" is unknown'],
    ['1-0', '1. d4 0-1', '1. d4 1-0', 'says "1-0", but the moves end in "0-1"'],
    ['1-0', '1. d4 *', '1. d4 1-0', 'but the moves end in "*"'],
    ['1-0', '1. d4 +-', '1. d4 $18 1-0', 'may have been cut off'],
    ['1-0', '1. g4 e5 2. f3 Qh4 1-0', '1. g4 e5 2. f3 Qh4# 0-1', 'ends in checkmate'],
    ['1-0', '[FEN "k7/8/8/1Q6/8/8/8/7K w"] Qb6 1-0', '1. Qb6 1-0', 'ends in stalemate'],
  ])('of %j in the tag is read with %j', (tag, text, movetext, ...warnings) => {
    expect(read(`[Result "${tag}"]\n\n${text}`)).toEqual(oneGame(movetext, ...warnings));
  });

  it('is not seen in a last 0-0 that castles, though a doubt is told', () => {
    expect(read(`${READY} 5. 0-0`)).toEqual(oneGame(`${READY} 5. O-O *`));
    expect(read(`${READY} 5. 0-0 0-0`)).toEqual(oneGame(`${READY} 5. O-O O-O *`));
    expect(read(`${READY} 5. O-O 0-0`)).toEqual(
      oneGame(`${READY} 5. O-O O-O *`, 'could be a double forfeit'),
    );
  });
});
