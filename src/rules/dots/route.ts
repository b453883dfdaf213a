import { GOAL, START, type Layout, type Owners, type Player } from './layout.ts';

export interface Route {
  /** The spots from one side to the other. */
  spots: number[];
  /** How many of them the player has yet to take: 0 for a win, Infinity if there is no way. */
  missing: number;
}

/** The player's way across that needs the fewest more spots. */
export function shortestRoute(layout: Layout, owners: Owners, player: Player): Route {
  const { ends, around } = layout[player];
  const beyond = (spot: number, dot: number): number => ends[spot][0] + ends[spot][1] - dot;
  const reachedBy = new Int16Array(around.length);
  const cost = around.map((_, dot) => (dot === START ? 0 : Infinity));

  // Each wave holds the dots that cost one more spot. It grows along the player's own lines.
  for (let wave = [START], missing = 0; wave.length > 0 && cost[GOAL] >= missing; missing++) {
    const nextWave: number[] = [];
    for (const dot of wave) {
      for (const spot of around[dot]) {
        const price = owners[spot] === player ? 0 : owners[spot] ? Infinity : 1;
        const next = beyond(spot, dot);
        if (cost[dot] + price >= cost[next]) continue;
        cost[next] = cost[dot] + price;
        reachedBy[next] = spot;
        (price === 0 ? wave : nextWave).push(next);
      }
    }
    wave = nextWave;
  }

  const spots: number[] = [];
  for (let dot = GOAL; dot !== START && cost[GOAL] < Infinity; dot = beyond(reachedBy[dot], dot)) {
    spots.unshift(reachedBy[dot]);
  }
  return { spots, missing: cost[GOAL] };
}
