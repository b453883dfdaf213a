import { describe, expect, it } from 'vitest';
import { Chess } from '../../../src/rules/chess/game.ts';
import { readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { chessAfter } from '../../helpers/games.ts';
import { movetextOf } from '../../helpers/pgn.ts';

const TREE = '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Bc4 *';

function open(text = TREE) {
  const [game] = readPgn(text);
  return { game, find: (san) => [...game.nodes()].find((node) => node.san === san) };
}

describe('a game’s tree', () => {
  it('gives its nodes, each line before its variations', () => {
    const { game } = open();
    expect([...game.nodes()].map(({ san }) => san).join(' ')).toBe(' e4 e5 Bc4 c5 Nf3 d6 c3 d5 e6');
    expect(game.mainLine().map(({ san, ply }) => ply + san)).toEqual(['1e4', '2e5', '3Bc4']);
  });

  it('is walked by steps and jumps, which change nothing', () => {
    const { game, find } = open();
    game.goTo(find('d5'));
    expect([game.fen(), game.forward()]).toEqual([chessAfter('e4 c5 c3 d5').fen(), false]);
    game.goTo(find('c5'));
    expect([game.forward(), game.history().map(({ san }) => san)]).toEqual([
      true,
      ['e4', 'c5', 'Nf3'],
    ]);
    game.goTo(game.root);
    expect([game.back(), game.fen(), movetextOf(game)]).toEqual([false, new Chess().fen(), TREE]);
  });

  it('follows a move that it has, and takes another for a variation', () => {
    const game = chessAfter('e4 e5');
    game.goTo(game.root);
    for (const move of ['e4', 'c5', 'Nf3']) game.play(move);
    expect([movetextOf(game), game.end.san]).toEqual(['1. e4 e5 (1... c5 2. Nf3) *', 'e5']);
  });

  it.each([
    ['promote', 'd5', '1. e4 e5 (1... c5 2. c3 (2. Nf3 d6) 2... d5) (1... e6) 2. Bc4 *', 'Bc4'],
    ['promote', 'e5', TREE, 'Bc4'],
    ['makeMainLine', 'd5', '1. e4 c5 (1... e5 2. Bc4) (1... e6) 2. c3 (2. Nf3 d6) 2... d5 *', 'd5'],
    ['remove', 'c5', '1. e4 e5 (1... e6) 2. Bc4 *', 'Bc4'],
    ['remove', 'e5', '1. e4 c5 (1... e6) 2. Nf3 (2. c3 d5) 2... d6 *', 'd6'],
  ])('is changed by %s at %s', (method, san, movetext, end) => {
    const { game, find } = open();
    game[method](find(san));
    expect([movetextOf(game), game.end.san]).toEqual([movetext, end]);
    expect([...game.nodes()]).toContain(game.node);
  });

  it('leaves no variation behind at an undo, so the next move is the game’s own', () => {
    const { game, find } = open();
    game.goTo(find('e6'));
    game.undo();
    expect([movetextOf(game), game.end.san]).toEqual([TREE.replace(' (1... e6)', ''), 'Bc4']);
    game.goTo(find('e5'));
    game.undo();
    game.play('d5');
    expect(movetextOf(game)).toBe('1. e4 d5 *');
  });

  it('has a null move as 0000 in UCI', () => {
    const { game } = open('1. e4 -- *');
    expect(game.history().map(({ uci }) => uci)).toEqual(['e2e4', '0000']);
  });

  it('ends by a player’s word only at the end of its main line, and only there is over', () => {
    const { game, find } = open();
    game.back();
    expect(() => game.resign('white')).toThrow('only at the end of its main line');
    game.forward();
    game.resign('black');
    game.back();
    game.play('Nc3');
    expect([game.outcome, game.result]).toEqual([null, '1-0']);
    game.promote(find('Nc3'));
    expect(game.result).toBe('*');
    game.promote(find('Bc4'));
    expect(game.result).toBe('1-0');
  });

  it('is copied with its place, tags, warnings and ending, and the copy goes its own way', () => {
    const { game, find } = open(`[Result "0-1"] ${TREE}`);
    game.agreeDraw();
    game.goTo(find('c3'));
    const [copy, before] = [game.copy(), game.pgn()];
    expect([copy.pgn(), copy.fen(), copy.warnings.length]).toEqual([before, game.fen(), 1]);
    copy.node.comments = ['new'];
    copy.play('a6');
    copy.goTo(copy.end);
    copy.undo();
    expect([copy.result, game.pgn(), game.node.san]).toEqual(['0-1', before, 'c3']);
    expect(game.tags.Result).toBe('*');
  });

  it.each(['goTo', 'promote', 'makeMainLine', 'remove'])(
    'refuses in %s what is not its node',
    (method) => {
      const { game, find } = open();
      const removed = find('d5');
      game.remove(find('c3'));
      const before = [game.pgn(), game.fen()];
      for (const stranger of [
        undefined,
        null,
        'e4',
        {},
        removed,
        open().game.end,
        new Chess().root,
      ]) {
        expect(() => game[method](stranger)).toThrow('That is not a node of this game.');
      }
      expect([game.pgn(), game.fen()]).toEqual(before);
    },
  );

  it('starts from the whole FEN of a position that is given in short', () => {
    expect(new Chess(' 7k/8/8/8/8/8/8/KR6 w').startFen).toBe('7k/8/8/8/8/8/8/KR6 w - - 0 1');
  });

  it('keeps its root', () => {
    const game = new Chess();
    expect(() => game.remove(game.root)).toThrow('The starting position cannot be removed.');
  });

  it('grows no deeper than can be read again', () => {
    const shuffle = (ply) => ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4];
    const forks = Array.from(
      { length: 200 },
      (_, ply) => `${ply % 2 ? 'a6' : 'a3'} (${shuffle(ply)}`,
    );
    const { game } = open(`${forks.join(' ')} h3 ${')'.repeat(200)}`);
    const deepest = [...game.nodes()].at(-1);
    game.goTo(game.root);
    game.play('e4');
    const before = game.pgn();
    game.goTo(deepest.parent);
    expect(() => game.replay('b3')).toThrow('at most 200 deep');
    expect([game.pgn(), readPgn(before)[0].warnings]).toEqual([before, []]);

    game.promote(game.root.children[1]);
    game.goTo(deepest.parent);
    game.replay('b3');
    const full = game.pgn();
    expect(() => game.promote(game.root.children[2])).toThrow('at most 200 deep');
    expect(game.pgn()).toBe(full);
  });
});
