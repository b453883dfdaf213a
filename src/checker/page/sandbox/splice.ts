/** A text to put in place of a range, which may be empty. */
export type Splice = [start: number, end: number, text: string];

/** Splices at one place keep their order. */
export function spliced(text: string, splices: Splice[]): string {
  let [result, done] = ['', 0];
  for (const [start, end, insert] of splices.toSorted(([a], [b]) => a - b)) {
    result += text.slice(done, start) + insert;
    done = end;
  }
  return result + text.slice(done);
}
