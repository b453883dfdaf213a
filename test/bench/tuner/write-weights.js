import { writeFileSync } from 'node:fs';

const HEAD = `// The evaluation's weights, in hundredths of a pawn. \`npm run tune\` writes this file, fitting them
// to games that the engine plays against itself. evaluation.ts shows what indexes each term.
// A table of squares shows files a to d, with the owner's back rank at the bottom.
`;

function format(name, terms) {
  const lines = Object.entries(terms).map(([term, weights]) => {
    if (!term.endsWith('Squares')) return `  ${term}: [${weights.join(', ')}],`;
    const cells = weights.map((weight) => `${weight},`.padStart(5));
    const ranks = [0, 1, 2, 3, 4, 5, 6, 7].map((rank) => cells.slice(rank * 4, rank * 4 + 4));
    return `  ${term}: [\n${ranks.map((rank) => `   ${rank.join(' ')}\n`).join('')}  ],`;
  });
  return `\n// prettier-ignore\nexport const ${name} = {\n${lines.join('\n')}\n};\n`;
}

export function writeWeights(middlegame, endgame) {
  const text = HEAD + format('MIDDLEGAME', middlegame) + format('ENDGAME', endgame);
  writeFileSync('src/opponents/chess/weights.ts', text);
}
