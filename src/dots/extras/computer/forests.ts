// Packs edges into two forests with no edge in common, by the pebble game of Lee and Streinu (2008).
//
// Each vertex has two pebbles. An accepted edge is an arrow that uses up a pebble of its tail.
// Turning a path of arrows round carries a pebble from its head to its tail. Another edge fits
// between two vertices exactly when three pebbles can be gathered on them. If they cannot, the two
// lie in a piece of the graph that both forests already span.

const PEBBLE = -1;

export class Forests {
  /** Two slots for each vertex, each holding a PEBBLE or the head of an arrow. */
  readonly #slots: Int16Array;
  /** The vertices that are known to be spanned together lead to the same root. */
  readonly #parents: Int16Array;
  readonly #queue: Int16Array;
  readonly #cameBy: Int16Array;
  readonly #seenIn: Int32Array;
  #searches = 0;

  constructor(vertices: number) {
    this.#slots = new Int16Array(2 * vertices).fill(PEBBLE);
    this.#parents = new Int16Array(vertices).map((_, vertex) => vertex);
    this.#queue = new Int16Array(vertices);
    this.#cameBy = new Int16Array(vertices);
    this.#seenIn = new Int32Array(vertices);
  }

  /** Offers an edge. It is dropped if it fits neither forest. */
  add(a: number, b: number): void {
    if (this.spans(a, b)) return;
    const slots = this.#slots;
    // Of three pebbles on two vertices, at least one is on `a`.
    slots[slots[2 * a] === PEBBLE ? 2 * a : 2 * a + 1] = b;
  }

  /** Whether some piece of the graph holds both vertices and two spanning trees. */
  spans(a: number, b: number): boolean {
    if (this.#rootOf(a) === this.#rootOf(b)) return true;
    for (let pebbles = this.#pebblesOn(a) + this.#pebblesOn(b); pebbles < 3; pebbles++) {
      if (!this.#fetchPebble(a, b)) return true;
    }
    return false;
  }

  #pebblesOn(vertex: number): number {
    return (
      Number(this.#slots[2 * vertex] === PEBBLE) + Number(this.#slots[2 * vertex + 1] === PEBBLE)
    );
  }

  /** Follows the arrows, breadth first, to the nearest other pebble, and brings it to a or b. */
  #fetchPebble(a: number, b: number): boolean {
    const [slots, queue, cameBy, seenIn] = [this.#slots, this.#queue, this.#cameBy, this.#seenIn];
    const search = ++this.#searches;
    queue[0] = a;
    queue[1] = b;
    seenIn[a] = seenIn[b] = search;
    let length = 2;
    for (let next = 0; next < length; next++) {
      for (let slot = 2 * queue[next]; slot < 2 * queue[next] + 2; slot++) {
        const head = slots[slot];
        if (head === PEBBLE && next >= 2) {
          this.#carryPebble(slot, a, b);
          return true;
        }
        if (head === PEBBLE || seenIn[head] === search) continue;
        seenIn[head] = search;
        cameBy[head] = slot;
        queue[length++] = head;
      }
    }
    // All that the search reached is one spanned piece. Remembering that saves searching it again.
    for (let i = 1; i < length; i++) this.#parents[this.#rootOf(queue[i])] = this.#rootOf(a);
    return false;
  }

  #carryPebble(slot: number, a: number, b: number): void {
    for (let vertex = slot >> 1; vertex !== a && vertex !== b; vertex = slot >> 1) {
      const arrow = this.#cameBy[vertex];
      this.#slots[slot] = arrow >> 1;
      slot = arrow;
    }
    this.#slots[slot] = PEBBLE;
  }

  #rootOf(vertex: number): number {
    const parents = this.#parents;
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  }
}
