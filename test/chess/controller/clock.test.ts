import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { formatTime, pauseClock, timeShown } from '../../../src/chess/controller/clock.ts';
import { undo } from '../../../src/chess/controller/edits.ts';
import { CHESS_FORMAT } from '../../../src/chess/controller/format.ts';
import { back, toStart } from '../../../src/chess/controller/navigation.ts';
import { resign } from '../../../src/chess/controller/play.ts';
import { COMPUTER, drive, imported, start } from '../../helpers/chess-controller.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const timed = (options?) => start({ timeControl: { base: 60, increment: 2 }, ...options });
/** No timer runs meanwhile, as in a background tab. */
const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const clocks = ({ state }) => ['white', 'black'].map((side) => timeShown(state, side) / 1000);

it('starts with the first move, adds the increment, and goes into the PGN', () => {
  const chess = timed();
  pass(100);
  chess.type('e2e4');
  pass(10.5);
  expect(clocks(chess)).toEqual([60, 49.5]);
  chess.type('e7e5');
  pass(1);
  expect(clocks(chess)).toEqual([59, 51.5]);
  expect(chess.state.game.pgn().replaceAll('\n', ' ')).toMatch(
    /\[TimeControl "60\+2"\].*1\. e4 \{\[%clk 0:01:00\]\} 1\.\.\. e5 \{\[%clk 0:00:51\.5\]\}/,
  );
});

it('ends the game when a flag falls, and takes no move after that', () => {
  const chess = timed().type('e2e4');
  pass(60);
  expect(chess.type('e7e5').message()).toBe('The game is over. Black is out of time. White wins.');
  expect(clocks(chess)).toEqual([60, 0]);
  expect(chess.state.game.pgn()).toMatch(/\[Result "1-0"\][^]*\[Termination "time forfeit"\]/);
});

it('gives a draw when the other side cannot mate', () => {
  const chess = timed({ fen: '7k/8/8/8/8/8/8/KQ6 b' }).type('Kg8');
  pass(61);
  chess.controller.update();
  expect(chess.message()).toContain('White is out of time, but Black cannot mate. Draw.');
});

it('runs on while an earlier move or a variation is viewed', () => {
  const chess = timed().type('e2e4').act(toStart);
  pass(20);
  chess.type('d2d4');
  pass(20);
  expect(clocks(chess)).toEqual([60, 20]);
  pass(20);
  chess.controller.update();
  expect([chess.state.game.result, chess.state.game.node.san]).toEqual(['1-0', 'd4']);
});

it('stands still while the page is closed', () => {
  const chess = timed().type('e2e4');
  pass(15);
  chess.controller.update((state) => pauseClock(state, true));
  pass(3600);
  const { read, write, view } = CHESS_FORMAT;
  const reopened = drive(read({ ...write(chess.state), ...view(chess.state) }));
  pass(5);
  expect(clocks(reopened)).toEqual([60, 40]);
});

it('stops at the end, and then shows the time at each move', () => {
  const chess = timed().type('e2e4');
  pass(12);
  chess.type('e7e5');
  pass(7);
  chess.act(resign, 'white');
  pass(600);
  expect([clocks(chess), clocks(chess.act(back))]).toEqual([
    [53, 50],
    [60, 60],
  ]);
});

it('gives the time back with a move that is taken back', () => {
  const chess = timed().type('e2e4');
  pass(30);
  expect(clocks(chess.type('e7e5').act(undo))).toEqual([60, 60]);
});

it('does not let Undo reopen a loss on time', () => {
  const chess = timed().type('e2e4');
  pass(61);
  expect(chess.act(undo).message()).toBe('Running out of time cannot be undone.');
  expect([chess.state.game.result, clocks(chess)]).toEqual(['1-0', [60, 0]]);
});

it('tells the computer its time, and drops a move that comes too late', () => {
  const chess = timed({ computer: COMPUTER }).type('e2e4');
  expect(chess.engine.jobs[0].request.clock).toEqual({ timeLeft: 60_000, increment: 2000 });
  pass(61);
  expect(chess.reply('e5').message()).toMatch(/^White: .* Black is out of time/);
});

it('does not beat a computer whose engine has failed', () => {
  const chess = timed({ computer: COMPUTER }).type('e2e4');
  chess.engine.finish('move').onError('No engine.');
  pass(600);
  chess.controller.update();
  expect([chess.state.game.result, clocks(chess)]).toEqual(['*', [60, 60]]);
});

it('shows an imported game’s times, and none for a game without', () => {
  const chess = imported('1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:58]} 2. Nf3 {[%clk 0:02:50]} *');
  pass(600);
  expect([clocks(chess), clocks(chess.act(back))]).toEqual([
    [170, 178],
    [180, 178],
  ]);
  expect(timeShown(start().type('e2e4').state, 'white')).toBeNull();
});

it('is written with hours, minutes or tenths as needed', () => {
  expect([3_900_000, 247_900, 10_000, 9970, 0].map(formatTime)).toEqual(
    '1:05:00 4:07 0:10 0:09.9 0:00.0'.split(' '),
  );
});
