// Finds what stands between the player and a place that is out of reach.
import FlatQueue from 'flatqueue';
import type { Thing } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import { castOf } from '../../../play';
import { isRoaming } from '../../../play/actors/npc';
import { indexBy, thingsAt, thingsOfKind } from '../../../play/places/board';
import { WALL } from '../../floorPlan';
import { farEnd, type LinkedMaps } from '../../linkedMaps';
import type { Place } from '../../problem';
import { type Located, inMap, placeName } from './cause';
import { cellsOf, type Evidence } from './evidence';

/** The search for a way back gives up after so many cells. */
const MOST_CELLS = 50_000;

/** The first cell on the way that the player never comes to, the one before it, and what bars it, if a thing does. */
export interface Obstacle {
  readonly at: Place;
  readonly from: Place;
  readonly thing: Thing | undefined;
  /** The one that leads from there to here, if they are not side by side. */
  readonly portal: Located | undefined;
}

/** The portals that lead to each place. */
const entrances = memoize((linked: LinkedMaps) =>
  indexBy(
    [...linked.places.values()].flatMap(({ path, level }) => inMap(path, thingsOfKind(level, 'portal'))),
    ({ path, thing }) => {
      const end = farEnd(linked, path, thing);
      return end ? [placeName({ path: end.place.path, cell: end.cell })] : [];
    },
  ),
);

/** What is made to be passed costs least, since the author's way most likely leads through it. */
function barrierIn({ linked }: Evidence, { path, cell }: Place): { thing?: Thing; cost: number } {
  const level = linked.levels(path);
  if (!level) return { cost: 0 };
  const cast = castOf(level);
  const fixed = cast.fixedIn(cell);
  const solid = fixed.find((each) => each.kind === 'door' || (each.script && cast.isSolid(each)));
  const lasting =
    fixed.find(({ kind }) => kind === 'hazard') ??
    thingsAt(level, 'npc', cell).find((each) => !isRoaming(level, each));
  if (lasting) return { thing: lasting, cost: lasting.script?.when ? 1 : 8 };
  if (solid) return { thing: solid, cost: solid.kind === 'door' || solid.script?.when ? 1 : 4 };
  const [crate] = thingsAt(level, 'crate', cell);
  return crate ? { thing: crate, cost: 2 } : { cost: 0 };
}

/** On the way with the fewest barriers. Nothing if walls leave no way. */
export function obstacleTo(evidence: Evidence, wanted: Located): Obstacle | undefined {
  const { linked, reaches, budget, mayComeTo } = evidence;
  const [open, met] = [new FlatQueue<{ at: Place; cost: number }>(), new Set<string>()];
  function offer(at: Place, before: number): void {
    if (met.has(placeName(at))) return;
    met.add(placeName(at));
    const cost = before + barrierIn(evidence, at).cost + 1 / MOST_CELLS;
    open.push({ at, cost }, cost);
  }
  const isWall = ({ path, cell }: Place): boolean => {
    const plan = reaches.get(path)?.plan;
    return !plan || plan.has(plan.indexOf(cell), WALL);
  };
  // What hangs on a wall is bumped from beside it.
  for (const at of cellsOf(evidence, wanted))
    if (!isWall(at) || wanted.thing.script?.onBump.length) offer(at, 0);
  for (let next = open.pop(); next && met.size < MOST_CELLS; next = open.pop()) {
    const { at, cost } = next;
    const plan = reaches.get(at.path)?.plan;
    if (!plan) continue;
    budget.spend(100);
    const exits = new Int32Array(plan.ways);
    plan.exits(plan.indexOf(at.cell), exits);
    const portals = entrances(linked).get(placeName(at)) ?? [];
    const sides: Place[] = [
      ...[...exits].flatMap((index) => (index < 0 ? [] : { path: at.path, cell: plan.cellAt(index) })),
      ...portals,
    ];
    const from = sides.find(evidence.mayStandOn) ?? sides.find(mayComeTo);
    if (from)
      return {
        at,
        from,
        thing: barrierIn(evidence, at).thing,
        portal: portals.find((each) => each === from),
      };
    for (const side of sides) if (!isWall(side)) offer(side, cost);
  }
  return undefined;
}
