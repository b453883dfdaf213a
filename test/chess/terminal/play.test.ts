import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseOptions } from '../../../src/chess/terminal/play.ts';
import { Position } from '../../../src/rules/chess/position.ts';
import { PARLOUR, parlour, scratchFolder } from '../../helpers/command.ts';
import { terminal } from '../../helpers/terminal.ts';

const { path, write } = scratchFolder();
const SHUFFLE = 'Nf3,Nf6,Ng1,Ng8';
const after = async (typed, args?) => (await terminal(args)).type(typed);

describe('parlour chess', () => {
  it('plays a whole game through a pipe, and prints it at the end of the input', async () => {
    const input = 'e2,e4,e7,e5,Bc4,a1,Nc6,Qh5,Nf6,h5,f7'.replaceAll(',', '\n');
    const env = { XDG_STATE_HOME: path('state') };
    const { stdout, status } = await parlour(['chess'], { input, env });
    expect(stdout).toContain(`4  .  .  .  . (.) .  .  . 
3  .  .  .  . (.) .  .  . 
2  P  P  P  P [P] P  P  P 
1  R  N  B  Q  K  B  N  R 
   a  b  c  d  e  f  g  h`);
    expect(stdout).toMatch(/Source: e2[^]*Target: e4[^]*not your piece/);
    expect(stdout).toMatch(/Captured black: p\n.*Checkmate! White wins\./);
    expect(stdout).toMatch(/1\. e4 e5 2\. Bc4 Nc6 3\. Qh5 Nf6 4\. Qxf7# 1-0\n$/);
    expect([status, stdout.includes('\u001b'), existsSync(path('state'))]).toEqual([
      0,
      false,
      false,
    ]);
  });

  it('reads no further than quit', async () => {
    expect((await parlour(['chess'], { input: 'e2e4\nquit\ne7e5\n' })).stdout).toMatch(
      /1\. e4 \*\n$/,
    );
  });

  it('prints the game so far on Ctrl-C', async () => {
    const game = spawn(process.execPath, [PARLOUR, 'chess']);
    let output = '';
    game.stdout.on('data', (text) => (output += text));
    game.stdin.write('d2d4\n');
    await expect.poll(() => output, { timeout: 20_000 }).toContain('Black to move');
    game.kill('SIGINT');
    await once(game, 'close');
    expect(output).toMatch(/1\. d4 \*\n$/);
  });

  it('shows white and yellow letters on its own background, unless NO_COLOR is set', async () => {
    vi.stubEnv('FORCE_COLOR', '1');
    vi.stubEnv('NO_COLOR', '1');
    expect((await terminal()).opening).not.toContain('\u001b');
    vi.stubEnv('NO_COLOR', '');
    const { opening } = await terminal();
    expect(opening).toContain('[1;97;48;5;236m K ');
    expect(opening).toContain('[1;93;48;5;240m K ');
  });

  it.each([
    ['help', 'save FILE'],
    ['e2e4,undo,fen', 'RNBQKBNR w KQkq - 0 1'],
    ['undo', 'There is nothing to undo.'],
    ['e2e4,undo,redo,fen', '4P3/8/PPPP1PPP'],
    ['redo', 'There is nothing to redo.'],
    ['e2,,e5', 'There is no piece on e5.'],
    ['draw,no,draw,yes', 'Draw by agreement.'],
    [`${SHUFFLE},${SHUFFLE},draw`, 'Draw by threefold repetition.'],
    ['e2e4,RESIGN', 'Black resigns. White wins.\nGame over (undo, save FILE or quit): '],
    ['flip', '1  R  N  B  K  Q  B  N  R \n2 '],
    ['e4', 'White: pawn e2 to e4.'],
    ['resign now', 'Type resign by itself.'],
    ['back', 'This is the first position'],
    ['e2e4,forward', 'This is the last position'],
    ['e2e4,back two', 'not "two"'],
    ['promote', 'This is the main line already.'],
    ['delete', 'There is no move to delete here.'],
    ['moves', 'No move has been played.'],
    ['Bc4', 'The white pawn on e2 is in the way.'],
    ['Nf3,l', 'Black to move.\nWhite: knight g1 to f3.\nSource: '],
    ['e2,p N', 'White knights: b1, g1.\nTarget: '],
    ['draw,s 4', 'Rank 4 is empty.\nAccept the draw?'],
    ['resign,p k', 'Black king: e8.'],
    ['games', 'No file is open.'],
    ['constructor', '"constructor" is not a square.'],
  ])('obeys %s', async (typed, output) => {
    expect(await after(typed)).toContain(output);
  });

  it('takes l at a promotion for the knight, and then for the last move', async () => {
    const output = await after('a7a8,l,l', ['--fen', '8/P6k/7p/8/8/8/8/K7 w']);
    expect(output).toMatch(/\nWhite: pawn a7 to a8, becomes a knight\.\nSource: $/);
  });

  it('gives a hint', async () => {
    const output = await after('hint', ['--fen', 'k7/8/1K6/8/8/8/8/7R w']);
    expect(output).toContain('Hint: rook h1 to h8.');
  });

  it('steps back and forward without changing the game, and shows each position’s captures', async () => {
    const { type, game } = await terminal();
    await type('e2e4,d7d5,exd5,Qxd5');
    expect(await type('back')).toMatch(/Captured white: none\nCaptured black: p\nEarlier position/);
    expect(await type('back 99,forward 2,fen')).toContain('3p4/4P3/8/PPPP1PPP');
    expect(await type('start,end')).toMatch(/Captured white: P\nCaptured black: p\nBlack: queen/);
    expect(game().pgn()).toContain('1. e4 d5 2. exd5 Qxd5 *');
  });

  it('starts a variation in an earlier position, which can be promoted or deleted', async () => {
    const { type, game } = await terminal();
    await type('e2e4,e7e5,back,c7c5');
    expect(await type('back')).toContain('Next: 1... e5, or 1... c5.');
    await type('c7c5,promote');
    expect(game().pgn()).toContain('1. e4 c5 (1... e5) *');
    await type('delete');
    expect(game().pgn()).toContain('1. e4 e5 *');
  });

  it('lists the moves with their marks, comments and variations', async () => {
    const pgn =
      '{Lesson} 1. e4! {[%clk 0:01:00] Centre} e5 $14 ({Or} 1... c5 2. Nf3 (2. c3) d6) 2. Nf3 1-0';
    const { type } = await terminal(['--pgn', write('lesson.pgn', pgn)]);
    expect(await type('moves')).toBe(`{Lesson}
1. e4!
   {Centre}
1... e5 ⩲
  ({Or}
   1... c5 2. Nf3
     (2. c3)
   2... d6)
2. [Nf3] 1-0
Source: `);
    expect(await type('back 2')).toContain('{Centre}\nNext: ');
  });

  it('keeps the draw question open while the game is saved or looked at', async () => {
    const { type, game } = await terminal();
    const output = await type(`e2e4,draw,save ${path('offer.pgn')},fen,help`);
    expect(output).toMatch(
      /Black offers a draw[^]*Saved to [^]*Accept the draw\? \(yes or no\): $/,
    );
    await type('yes');
    expect([game().result, existsSync(path('offer.pgn'))]).toEqual(['1/2-1/2', true]);
  });

  it('takes a move at the draw question for a no, and plays it', async () => {
    expect(await after('draw,e2e4')).toMatch(/declined[^]*e2 to e4[^]*Source: $/);
  });

  it('prints an unsaved game that new leaves, and keeps the opponent', async () => {
    const { type, game, setup } = await terminal(['--rating', '700']);
    expect(await type('e2e4,new')).toMatch(/The game that you leave:[^]*1\. e4 \S+ \*/);
    expect([game().history(), setup().computer]).toEqual([[], { side: 'black', rating: 700 }]);
    expect(await type('new')).not.toContain('you leave');
  });

  it('plays the computer with either colour, and undoes to the player’s turn', async () => {
    const { opening, type, game } = await terminal(['--level', '1', '--side', 'black']);
    expect(opening).toMatch(/h {2}g {2}f/);
    await type('Nh6');
    expect(game().history()).toHaveLength(3);
    await type('undo,resign');
    expect([game().history().length, game().result]).toEqual([1, '1-0']);
  });

  it('lets the computer answer an offer of a draw', async () => {
    const output = await after('draw', ['--level', '1', '--fen', 'qq5k/8/8/8/8/8/8/2K5 w']);
    expect(output).toBe('The computer declines the draw.\nSource: ');
  });

  it('asks about a claim before the computer replies to the move that allows it', async () => {
    const args = ['--level', '1', '--fen', '6k1/8/8/8/8/8/8/KQ6 w - - 99 90'];
    expect(await after('Qb2', args)).toMatch(/Claim the draw\? \(yes or no\): $/);
    expect(await after('Qb2,back,yes', args)).toContain('Draw by fifty-move rule.');
    expect(await after('Qb2,no', args)).toContain('Black: king g8');
    expect(await after('Qb2,undo', args)).not.toContain('Black: king g8');
  });

  it('does no more work for a move late in a long game than for an early one', async () => {
    const movesMade = async (repeats) => {
      const file = write('long.pgn', `${'Nf3 Nf6 Ng1 Ng8 '.repeat(repeats)} e4 *`);
      const { type } = await terminal(['--pgn', file]);
      const make = vi.spyOn(Position.prototype, 'make');
      onTestFinished(() => make.mockRestore());
      make.mockClear();
      expect(await type('e7,e5,back,forward,Nf3')).toContain('knight g1 to f3');
      return make.mock.calls.length;
    };
    expect(await movesMade(500)).toBe(await movesMade(1));
  });

  it.each([
    ['--fen x --pgn y', 'Give --fen or --pgn, not both.'],
    ['--resume --pgn y', 'Give --pgn or --resume, not both.'],
    ['--resume --level 2', 'Give --resume or --level, not both.'],
    ['--level 2 --rating 900', 'Give --level or --rating, not both.'],
    ['--game 2', '--game goes with --pgn FILE.'],
    ['--side black', '--side goes with --level N'],
    ['--level 2 --side red', 'white or black, not "red"'],
    ['--level 0', 'The level is a whole number'],
    ['--rating 5', 'The rating is a whole number'],
  ])('refuses %s', (args, message) => {
    expect(() => parseOptions(args.split(' '))).toThrow(message);
  });
});
