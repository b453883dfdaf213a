import {
  GOAL,
  START,
  otherPlayer,
  type Graph,
  type Layout,
  type Owners,
  type Player,
} from './layout.ts';

export interface Route {
  /** The spots from one side to the other. */
  spots: number[];
  /** How many of them the player has yet to take: 0 for a win, Infinity if there is no way. */
  missing: number;
}

/** The player's way across that needs the fewest more spots. */
export function shortestRoute(layout: Layout, owners: Owners, player: Player): Route {
  const { cost, reachedBy } = explore(layout, owners, player, START);
  if (cost[GOAL] === Infinity) return { spots: [], missing: Infinity };
  // Walk back from the goal, by the spot that reached each dot.
  const spots: number[] = [];
  let dot = GOAL;
  while (dot !== START) {
    spots.unshift(reachedBy[dot]);
    dot = otherEnd(layout[player], reachedBy[dot], dot);
  }
  return { spots, missing: cost[GOAL] };
}

/** How many more spots it takes to reach each dot from one side, and the last spot on the way. */
export function explore(
  layout: Layout,
  owners: Owners,
  player: Player,
  side: number,
): { cost: number[]; reachedBy: number[] } {
  const graph = layout[player];
  const cost = graph.around.map((_, dot) => (dot === side ? 0 : Infinity));
  const reachedBy = graph.around.map(() => -1);

  // Each wave holds the dots that cost one more spot. It grows along the player's own lines.
  let wave = [side];
  while (wave.length > 0) {
    const nextWave: number[] = [];
    for (const dot of wave) {
      for (const spot of graph.around[dot]) {
        if (owners[spot] === otherPlayer(player)) continue;
        const price = owners[spot] === player ? 0 : 1;
        const next = otherEnd(graph, spot, dot);
        if (cost[dot] + price >= cost[next]) continue;
        cost[next] = cost[dot] + price;
        reachedBy[next] = spot;
        if (price === 0) wave.push(next);
        else nextWave.push(next);
      }
    }
    wave = nextWave;
  }
  return { cost, reachedBy };
}

function otherEnd(graph: Graph, spot: number, dot: number): number {
  const [one, other] = graph.ends[spot];
  return dot === one ? other : one;
}
