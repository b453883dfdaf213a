import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromFields, toFields } from '../../../src/rules/chess/fields.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { pgnGames, readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { pick, seeded } from '../../../src/rules/random.ts';
import { asChessopsSeesIt } from '../../helpers/chessops-tree.ts';

const STARTS = [
  undefined,
  'r3k2r/1P4p1/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 30',
  'k7/8/8/8/1n1n4/8/QQ5p/2K5 b - - 0 9',
];
const WORDS = [
  'good',
  'é♞',
  '1-0',
  '(',
  ')',
  ';',
  '%',
  '"',
  '\\',
  '$1',
  '1.',
  '[Event "x"]',
  '[%clk 0:01:00]',
  'x'.repeat(70),
];

/** A game made by random play, looking back, annotating, promoting and deleting. */
function randomGame(seed, words) {
  const random = seeded(seed);
  const some = (make) => Array.from({ length: pick([1, 1, 2, 3], random) }, make);
  const comments = () => some(() => some(() => pick(words, random)).join(' '));
  const game = new Chess(pick(STARTS, random));
  const anyNode = () => pick([...game.nodes()], random);
  const play = () => game.outcome || game.play(pick(game.legalMoves(), random));
  const actions = [
    ...Array(9).fill(play),
    () => game.goTo(anyNode()),
    () => game.goTo(anyNode()),
    () => (game.node.comments = comments()),
    () => game.node.parent && (game.node.commentsBefore = comments()),
    () => game.node.parent && (game.node.marks = some(() => Math.floor(random() * 255) + 1)),
    () => game.promote(anyNode()),
    () => game.node.parent && random() < 0.3 && game.remove(game.node),
  ];
  for (let step = 0; step < 90; step++) pick(actions, random)();
  game.goTo(game.end);
  if (!game.outcome && random() < 0.5) game[pick(['resign', 'timeOut'], random)]('black');
  return game;
}

const shapeOf = ({ san, marks, comments, commentsBefore, children }) => ({
  san,
  marks,
  comments,
  commentsBefore,
  children: children.map(shapeOf),
});

/** In PGN, a comment before a move that starts no variation is one on the move before. */
function asPgnHoldsIt(game) {
  const copy = game.copy();
  for (const node of copy.nodes()) {
    const [next] = node.children;
    if (!next) continue;
    node.comments = [...node.comments, ...next.commentsBefore];
    next.commentsBefore = [];
  }
  return shapeOf(copy.root);
}

/** The same shape from the tree alone, written as plainly as PGN allows. */
function plainMovetext(node) {
  const braced = (comments) => comments.map((text) => `{${text}}`).join('');
  const move = (one) =>
    `${braced(one.commentsBefore)} ${one.san} ${one.marks.map((mark) => `$${mark} `).join('')}${braced(one.comments)}`;
  const [next, ...others] = node.children;
  const variations = others.map((other) => `(${move(other)} ${plainMovetext(other)})`);
  return (
    (node.parent ? '' : braced(node.comments)) +
    (next ? `${move(next)} ${variations.join(' ')} ${plainMovetext(next)}` : '')
  );
}

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);

describe('a random tree', () => {
  const games = SEEDS.map((seed) => randomGame(seed, [...WORDS, '{', '}']));

  it('comes back whole from its PGN', () => {
    const read = readPgn(games.map((game) => game.pgn()).join(''));
    expect(read.map(({ root }) => shapeOf(root))).toEqual(games.map(asPgnHoldsIt));
    expect(read.map((game) => [game.result, game.fen()])).toEqual(
      games.map((game) => [game.result, game.fen()]),
    );
    expect(games.filter((game) => /\([^)]*\(/.test(game.pgn())).length).toBeGreaterThan(100);
  });

  it('comes back exactly from its stored fields', () => {
    const whole = (game) => [shapeOf(game.root), game.fen(), game.outcome, game.tags];
    expect(games.map((game) => whole(fromFields(toFields(game))))).toEqual(games.map(whole));
  });

  it('is found whole in its PGN by chessops', () => {
    for (const game of SEEDS.slice(0, 60).map((seed) => randomGame(seed, WORDS))) {
      const plain = `[FEN "${game.startFen}"]\n\n${plainMovetext(game.root)} *`;
      expect(asChessopsSeesIt(game.pgn())).toEqual(asChessopsSeesIt(plain));
    }
  });
});

describe('the stored fields', () => {
  const WON = '[Result "1-0"] [Termination "normal"] 1. e4 {a} e5 (1... c5) 1-0';

  it.each([
    ['a move', (game) => game.play('Nf3'), (game) => game.undo()],
    ['a resignation', (game) => game.resign('white'), (game) => game.undo()],
    [
      'a promotion',
      (game) => game.promote(game.end.parent.children[1]),
      (game) => game.remove(game.end),
    ],
  ])('keep an imported result that %s has set aside', (_, change, changeBack) => {
    const [game] = readPgn(WON);
    change(game);
    const stored = fromFields(toFields(game));
    expect(stored.pgn()).toBe(game.pgn());
    changeBack(stored);
    expect(stored.tags).toEqual({ Result: '1-0', Termination: 'normal' });
  });

  it('hold the main line alone when bare', () => {
    const [game] = readPgn(WON);
    game.promote(game.end.parent.children[1]);
    expect(toFields(game, { bare: true })).toEqual({ moves: 'e4 c5', tags: '{"Result":"*"}' });
  });

  it.each([
    [{}, 'It holds no moves.'],
    [{ moves: 'e4 e4' }, '"e4" is an illegal move'],
    [{ moves: '', end: 'fled' }, '"fled" is not an ending.'],
    [{ moves: '', tags: 'null' }, 'Its tags are damaged.'],
    [{ moves: '', tags: '["a"]' }, 'Its tags are damaged.'],
    [{ moves: '', aside: '{}', asideAt: '0' }, 'Its result belongs to no move.'],
  ])('are refused with the cause if damaged: %j', (fields, cause) => {
    expect(() => fromFields(fields)).toThrow(cause);
  });
});

it('any text gives games that export and read back, or a clear error', () => {
  const scraps = [
    ...'[]{}()";%$*\n\\ !+-',
    '[Event "x"]',
    '[FEN "',
    '1.',
    ' e4 ',
    ' e5 ',
    ' Sf3 ',
    '1-0',
    '0-0',
    '--',
  ];
  const texts = fc
    .array(fc.constantFrom(...scraps), { maxLength: 40, size: 'max' })
    .map((t) => t.join(''));
  let opened = 0;
  const outcomeOf = (entry) => {
    try {
      return entry.recover();
    } catch (error) {
      return /^Game \d+, line \d+: /.test(error.message) ? null : error;
    }
  };
  const property = fc.property(texts, (text) => {
    for (const game of Array.from(pgnGames(text), outcomeOf).filter(Boolean)) {
      opened++;
      expect(readPgn(game.pgn()).map((again) => again.pgn().split(/\s+/))).toEqual([
        game.pgn().split(/\s+/),
      ]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(opened).toBeGreaterThan(500);
});
