import { describe, expect, it } from 'vitest';
import { Chess } from '../../../src/rules/chess/game.ts';
import { MAX_PGN_SIZE } from '../../../src/rules/chess/pgn/file.ts';
import { pgnGames, readPgn } from '../../../src/rules/chess/pgn/reader.ts';

const MOVES = '1. d4 Nf6 2. Nf3 g6 3. c4 Bg7 4. Nc3 O-O';
const TAGS = '[Event "Winter cup"]\n[Result "*"]\n\n';
const CLEAN = `${TAGS}${MOVES} *\n`;
const FINAL = 'rnbq1rk1/ppppppbp/5np1/8/2PP4/2N2N2/PP2PPPP/R1BQKB1R w KQ - 3 5';
const fens = (text) => readPgn(text).map((game) => game.fen());

describe('reading PGN', () => {
  it.each(
    Object.entries({
      'a clean game': CLEAN,
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'CR alone, and an end-of-file mark': `${CLEAN.replaceAll('\n', '\r')}\u001a`,
      'bare moves': MOVES.replace(/\d\. /g, ''),
      'tight numbers': MOVES.replaceAll('. ', '.'),
      'numbered replies': '1. d4 1...Nf6 2. Nf3 2. ... g6 3. c4 3… Bg7 4 Nc3 O-O',
      'odd spaces': MOVES.replace(/ (?=\d)/g, '\t').replaceAll(' ', '\u00a0'),
      'a move on each line, with gaps': TAGS + MOVES.replaceAll(' ', '\n\n'),
      'zeros and long dashes': MOVES.replace('O-O', '0–0 ½–½'),
      'comments and marks':
        '{a (} 1. d4!? $1 Nf6 {[%clk 0:01]} ; {\n2. Nf3 ± g6 3. c4 Bg7 4. Nc3 O-O',
      'tags in a comment': `${TAGS}{See\n[Event "Another"]\n} ${MOVES}`,
      variations: MOVES.replace('Nf6', 'Nf6(1... d5 {)} (1... f5 2. g3) 2. c4 1-0)'),
      figurines: '1. d4 ♞f6 2. ♘f3 g6 3. c4 ♝g7 4. ♘c3 O-O',
      'long algebraic': '1. d2-d4 Ng8-f6 2. Ng1-f3 g7-g6 3. c2-c4 Bf8-g7 4. Nb1-c3 O-O',
      'UCI moves': 'd2d4 g8f6 g1f3 g7g6 c2c4 f8g7 b1c3 e8g8',
      'needless disambiguation': MOVES.replace('Nf3', 'Ngf3').replace('Bg7', 'B8g7'),
      'a title and a signature': `Our best 1. d4 games\n\n${CLEAN}\nSent from my phone\n`,
      'an escaped line': `% 1. e4\n${CLEAN}`,
      'loosely typed tags': `[ event “Cup” ]\n[Site "The "Crown" [back room]"]\n${MOVES}`,
      'the standard variant': `[Variant "From Position"]\n${CLEAN}`,
      'variations nested 10,000 deep': `${MOVES} ${'(a3 '.repeat(1e4)}${')'.repeat(1e4)}`,
    }),
  )('takes %s', (_, text) => {
    expect(fens(text)).toEqual([FINAL]);
  });

  it.each([
    ['1. d4 -- 2. c4 Z0', 'rnbqkbnr/pppppppp/8/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 1 3'],
    ['[FEN "7k/8/8/8/8/8/p7/2K5 b"] 1... a1N', '7k/8/8/8/8/8/8/n1K5 w - - 0 2'],
    ['[FEN "7k/8/8/1Pp5/8/8/8/K7 w - c6"] 1. bxc6 e.p.', '7k/8/2P5/8/8/8/8/K7 b - - 0 1'],
    ['[FEN "7k/8/8/8/8/2p5/1P1B4/K7 w"] 1. bxc3', '7k/8/8/8/8/2P5/3B4/K7 b - - 0 1'],
    ['[FEN "7k/8/8/8/8/8/8/KN1r1N2 w"] 1. Nd2', '7k/8/8/8/8/8/3N4/KN1r4 b - - 1 1'],
    ['[FEN "7k/8/8/8/8/8/1r6/K7 w"] 1. Kxb2 Kg8', '6k1/8/8/8/8/8/1K6/8 w - - 1 2'],
    ['[Result "0-1"]\n\n0-1', new Chess().fen()],
  ])('replays %j', (text, fen) => {
    expect(fens(text)).toEqual([fen]);
  });

  it('finds each game, with or without tags, results and gaps between them', () => {
    expect(fens(CLEAN + CLEAN)).toEqual([FINAL, FINAL]);
    expect(fens(`${TAGS}${MOVES}\n${CLEAN}`)).toEqual([FINAL, FINAL]);
    expect(fens(`${MOVES}\n\n${MOVES}`)).toEqual([FINAL, FINAL]);
    expect(fens(' \n')).toEqual([]);
  });

  it.each([
    ['1. d4 d5\n2. O-O+', 'Game 2, line 8: "O-O+" is an illegal move here (move 2 for White).'],
    ['1. d4 d5\n2. Qd4+!', 'Game 2, line 8: "Qd4+!" is an illegal move here (move 2 for White).'],
    ['1. d4 d5\n2. Qd4', 'Game 2, line 8: "Qd4" is an illegal move here (move 2 for White).'],
    ['1. e4 e5 2. Nc3 a6 3. Ne2', 'Game 2, line 7: "Ne2" is ambiguous: it could be N'],
    ['1. d4 Zf6', 'Game 2, line 7: "Zf6" is not a move'],
    ['1. e4 f6 2. Qh5 --', '"--" is a null move, which is illegal in check'],
    ['1. d4 {solid d5', 'A comment is opened with { and never closed'],
    ['1. d4 (1. e4 d5', 'A variation is opened with ( and never closed'],
    ['[Variant "Chess960"]\n1. d4', 'Game 2, line 7: The variant "Chess960" is not supported'],
    ['[FEN "8/8/8/8/8/8/8/K7 w"]\n1. Ka2', 'no black king'],
  ])('names the fault in %j, and reads the games round it', (bad, message) => {
    const text = `${CLEAN}${TAGS.replace('\n\n', '\n')}${bad}\n\n${CLEAN.replace('*\n', '{end} *')}`;
    const games = [...pgnGames(text)];
    expect(games).toHaveLength(3);
    expect(() => games[1].load()).toThrow(message);
    expect(() => readPgn(text)).toThrow(message);
    expect([games[0].load().fen(), games[2].load().fen()]).toEqual([FINAL, FINAL]);
  });

  it('does not take other text for an empty file', () => {
    expect(() => readPgn('Dear all, no games today')).toThrow('"Dear" is not a move');
  });

  it('refuses more than 50 MB', () => {
    expect(() => readPgn(' '.repeat(MAX_PGN_SIZE + 1))).toThrow('limit of 50 MB');
  });

  it('takes a file’s bytes, and names anything else', () => {
    const bytes = new TextEncoder().encode(`xx${CLEAN}`).subarray(2);
    expect([fens(bytes), fens(bytes.slice().buffer)]).toEqual([[FINAL], [FINAL]]);
    expect(() => readPgn(null)).toThrow('PGN must be text or bytes, not "null".');
    expect(() => readPgn(new Uint8Array(MAX_PGN_SIZE + 1))).toThrow('limit of 50 MB');
  });

  it('lists each game with its tags, line and text', () => {
    const second = '{Two}\r\n[White "B"]\r\n1. e4 e5 2. Nf3 Nc6 3. Bb5 {Ruy} a6 *';
    expect([...pgnGames(`${CLEAN}\n${second}\n\n1. c4 c5 2. g3 (2. b3)`)]).toMatchObject([
      { tags: { Event: 'Winter cup' }, line: 1, annotated: false, text: CLEAN.trim() },
      { tags: { White: 'B' }, line: 7, annotated: true, text: second },
      { tags: {}, line: 10, annotated: true },
    ]);
    const [late] = pgnGames('[White "B"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 {Ruy} a6 *');
    expect(late.annotated).toBe(true);
  });

  it.each([
    ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP w KQkq - 0 1', 'A FEN has 8 ranks'],
    ['FEN: "7k/8/8/8/8/8/8/KZ6 w"', "The FEN's rank 1 holds an unknown piece"],
    ['[Site "?"]\n[FEN "8/8/8/8/8/8/8/K7 w"]\n*', "line 2: The FEN's position is impossible"],
    ['12. Nf3 Nc6', 'The moves start at "12.", with no FEN tag'],
    ['Dear all', '"Dear" is not a move'],
  ])('cannot recover %j, and says why', (text, message) => {
    expect(() => [...pgnGames(text)][0].recover()).toThrow(message);
  });

  it('takes a lone FEN for a game with no moves', () => {
    expect(fens(`${FINAL}\r\n`)).toEqual([FINAL]);
  });

  it('names each limit that it holds a game to', () => {
    expect(() => readPgn('Nf3 Nf6 Ng1 Ng8 '.repeat(5001))).toThrow('at most 20000 half-moves');
    for (const length of [100_001, 300_000]) {
      const [entry] = pgnGames(`[Event "${'x'.repeat(length)}"]\n${MOVES}`);
      expect(entry.load).toThrow('"Event" is longer than the limit of 100000 characters');
      expect(entry.recover().fen()).toBe(FINAL);
    }
    const nested = (depth) => readPgn(`a3 ${'(a3 '.repeat(depth)}${')'.repeat(depth)}`)[0].warnings;
    expect([nested(200), nested(201)]).toEqual([[], [expect.stringContaining('at most 200 deep')]]);
    expect(readPgn(`e4 ${'} '.repeat(1000)}`)[0].warnings).toHaveLength(21);
  });

  it('keeps a stated result as a tag only, until the game is played on', () => {
    const [game] = readPgn(CLEAN.replaceAll('*', '1-0'));
    expect([game.outcome, game.pgn().trim().slice(-3)]).toEqual([null, '1-0']);
    game.play('e4');
    expect(game.pgn()).toContain('[Result "*"]');
  });
});
