import { expect, it } from 'vitest';
import { findGames } from '../../../src/rules/chess/pgn/search.ts';

const GAMES = [
  { White: 'Carlsen, Magnus', Black: 'Polgár, Judit', Date: '2012.11.25' },
  { White: 'Høi, C.', Black: 'O’Kelly', Event: 'Großer Preis', Result: '1-0' },
  { White: 'Vachier-Lagrave, M', Black: 'Carlsen,M', Annotator: 'Polgar' },
].map((tags) => ({ tags }));

it.each([
  ['Magnus Carlsen', [0]],
  ['polgar', [0]],
  ['Cärlsen', [0, 2]],
  ['M.Vachier Lagrave – "carlsen"', [2]],
  ["hoi o'kelly grosser 1-0", [1]],
  ['2012.11', [0]],
  ['carlsen hoi', []],
  [' ', [0, 1, 2]],
])('finds games by the words %j, in any order and whatever the accents', (words, found) => {
  expect(findGames(GAMES, words)).toEqual(found.map((index) => GAMES[index]));
});

it.each([
  ['tal', [1, 2, 0]],
  ['Tal vs Botvinnik', [2, 1, 0]],
  ['botvinnik v. tal', [1, 2, 0]],
  ['tal vs', [2, 1, 0]],
])('lists the players’ games first for %j', (words, found) => {
  const games = [
    { White: 'Botvinnik', Black: 'Euwe', Site: 'Tallinn' },
    { White: 'Botvinnik', Black: 'Tal' },
    { White: 'Tal', Black: 'Botvinnik' },
  ].map((tags) => ({ tags }));
  expect(findGames(games, words)).toEqual(found.map((index) => games[index]));
});
