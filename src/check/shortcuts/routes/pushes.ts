// Which crate goes to which target or plate, as a guess.
import { samePoint } from '../../../level/geometry/plane';
import type { Thing } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import type { Game } from '../../../play';
import { presentOfKind } from '../../../play/places/presence';
import { opposite } from '../../floorPlan';
import { DOWN, LEFT, RIGHT, type Terrain, UP } from './terrain';

/** Pushes are counted up to here, which is also what a spot counts that no crate can come to. */
const MOST_PUSHES = 60;

export interface Push {
  /** A target or a plate that has no crate. */
  readonly spot: Thing;
  readonly count: number;
  /** The cells from which its crate can be pushed nearer. */
  readonly behind: readonly number[];
}

const sidesIn = ({ flight }: Terrain): number[] => (flight ? [LEFT, RIGHT] : [LEFT, RIGHT, UP, DOWN]);

/** By cell, the pushes and falls that take a crate to `spot` if only walls are in the way. */
function countPushes(terrain: Terrain, spot: number): Map<number, number> {
  const counts = new Map([[spot, 0]]);
  for (const [cell, count] of counts) {
    if (count >= MOST_PUSHES) break;
    const pushed = sidesIn(terrain)
      .map((side) => ({ side, from: terrain.through(cell, side) }))
      .filter(({ side, from }) => terrain.through(from, side) >= 0 && terrain.mayHold(from))
      .map(({ from }) => from);
    for (const from of terrain.flight ? [...pushed, terrain.through(cell, UP)] : pushed)
      if (from >= 0 && !counts.has(from)) counts.set(from, count + 1);
  }
  terrain.budget.spend(10 * counts.size);
  return counts;
}

const knownCounts = memoize<Terrain, Map<number, Map<number, number>>>(() => new Map());

export function pushesIn(terrain: Terrain, game: Game): Push[] {
  const { cast, plan } = terrain;
  const spots = [...presentOfKind(cast, game, 'target'), ...presentOfKind(cast, game, 'plate')];
  const loose = game.crates.filter((crate) => !spots.some(({ cell }) => samePoint(cell, crate.cell)));
  const cells = new Set(loose.map(({ cell }) => plan.indexOf(cell)));
  const empty = spots.filter(({ cell }) => !game.crates.some((crate) => samePoint(cell, crate.cell)));
  return (cells.size > 0 ? empty : []).map(({ thing, cell }) => {
    const index = plan.indexOf(cell);
    const counts = knownCounts(terrain).get(index) ?? countPushes(terrain, index);
    knownCounts(terrain).set(index, counts);
    const countAt = (each: number): number => counts.get(each) ?? MOST_PUSHES;
    const [crate = -1] = [...cells].sort((a, b) => countAt(a) - countAt(b));
    if (counts.has(crate)) cells.delete(crate);
    const behind = sidesIn(terrain)
      .filter((side) => countAt(terrain.through(crate, opposite(side))) < countAt(crate))
      .map((side) => terrain.through(crate, side));
    return { spot: thing, count: countAt(crate), behind: behind.filter((each) => each >= 0) };
  });
}
