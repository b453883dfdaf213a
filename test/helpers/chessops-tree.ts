import { makePgn, parsePgn, startingPosition, transform } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';

/**
 * Every move, comment and mark of a PGN text as chessops reads it, one string for each game. Two
 * texts that differ only in layout and tags give the same strings.
 */
export function asChessopsSeesIt(pgn: string): string[] {
  const tidy = (comments: string[] = []): string[] =>
    comments.map((comment) => comment.replace(/\s+/g, ' ').trim()).filter(Boolean);
  return parsePgn(pgn).map(({ headers, comments, moves }) => {
    const tree = transform(moves, startingPosition(headers).unwrap(), (position, node) => {
      const move = parseSan(position, node.san);
      if (!move) throw new Error(`chessops cannot play ${node.san}.`);
      return {
        san: makeSanAndPlay(position, move),
        nags: node.nags,
        comments: tidy(node.comments),
        startingComments: tidy(node.startingComments),
      };
    });
    return makePgn({ headers: new Map(), comments: tidy(comments), moves: tree });
  });
}
