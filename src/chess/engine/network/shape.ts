// The network that judges a quiet position: an "NNUE", in the field's word.
//
// Each side has its own view of the board, turned so that it plays upwards and mirrored so that its
// king is on files a to d. Every piece on its square is one input, and adds its row of weights to
// that view's accumulator. The accumulators are clipped and squared, weighed by the output weights
// for this number of pieces, and added to a plain count of material.
//
// The TypeScript, the WebAssembly and the trainer all take their numbers from this file.

/** Own or enemy, six roles, 64 squares. */
export const INPUTS = 768;
/** The numbers in an accumulator. */
export const WIDTH = 256;
/** The sets of output weights. Each serves a range of piece counts. */
export const BUCKETS = 8;

/** Weights are whole numbers, and these stand for 1. */
export const INPUT_UNIT = 64;
export const OUTPUT_UNIT = 256;
/** An output of 1, in hundredths of a pawn. */
export const SCALE = 200;
/** By role. It keeps a piece worth having even in a game that the network thinks is decided. */
export const MATERIAL = [0, 50, 170, 170, 260, 500, 0];

// weights.bin holds a byte for each input weight and then for each bias. Two bytes follow for each
// output weight, by bucket and with the side to move first, and then for each bucket's bias.
export const BIASES_AT = INPUTS * WIDTH;
export const OUTPUTS_AT = BIASES_AT + WIDTH;
export const OUTPUT_BIASES_AT = OUTPUTS_AT + 2 * BUCKETS * 2 * WIDTH;
export const FILE_SIZE = OUTPUT_BIASES_AT + 2 * BUCKETS;
