// How far crates are from where they are wanted.
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import type { Game } from '../../play';
import { stepsBetween, thingsOfKind } from '../../play/places/board';
import { opposite, WALL } from '../floorPlan';
import { cellCount, type Reach } from './reach';

/** Tables of distances are kept for so many cells in all, and not made for a larger map. */
export const MOST_TABLE_CELLS = 2 ** 23;
export const FAR = 2 ** 24;
/** In pushes: what it counts for that a plate has lost its crate. It outweighs an achievement. */
const LOST_PLATE = 2 ** 14;

/**
 * For each cell, how many pushes at least bring a crate from there to one of `things`. Only walls are reckoned with,
 * and the player may stand wherever it might ever come, so this holds with wrapping, doors and portals too.
 */
function pushTable({ plan, cells }: Reach, things: readonly Thing[]): Int32Array {
  const pushes = new Int32Array(plan.cells.length).fill(FAR);
  const queue = things.map(({ cell }) => plan.indexOf(cell)).filter((index) => index >= 0);
  for (const index of queue) pushes[index] = 0;
  for (const to of queue) {
    for (let way = 0; way < plan.ways && !plan.has(to, WALL); way++) {
      const from = plan.beside(to, opposite(way));
      if (pushes[from] !== FAR || plan.has(from, WALL) || !cells[plan.beside(from, opposite(way))]) continue;
      pushes[from] = (pushes[to] ?? 0) + 1;
      queue.push(from);
    }
  }
  return pushes;
}

const targetTable = memoize((reach: Reach) => pushTable(reach, thingsOfKind(reach.level, 'target')));

/** A lower bound on the pushes that fill a map's targets; `FAR` or more if they never can be filled. */
export const pushCounter = memoize((reach: Reach) => {
  const targets = cellCount(thingsOfKind(reach.level, 'target'));
  return memoize((crates: Game['crates']): number => {
    if (targets === 0 || reach.cells.length > MOST_TABLE_CELLS) return 0;
    const needs = Int32Array.from(crates, ({ cell }) => targetTable(reach)[reach.plan.indexOf(cell)] ?? 0);
    return needs
      .sort()
      .subarray(0, targets)
      .reduce((sum, need) => sum + need, 0);
  });
});

/** A guess at the pushes that fill a map's targets. Each also draws its nearest crate, so that they part ways. */
export const targetPushes = memoize((reach: Reach) =>
  memoize((crates: Game['crates']): number => {
    let sum = pushCounter(reach)(crates);
    for (const target of thingsOfKind(reach.level, 'target'))
      sum += crates.reduce(
        (least, { cell }) => Math.min(least, stepsBetween(reach.level, cell, target.cell)),
        FAR,
      );
    return Math.min(FAR, sum);
  }),
);

/** A guess at the pushes that put a crate on each of a map's plates. The nearest pairs are made first. */
export const platePushes = memoize((reach: Reach) => {
  const { level, plan } = reach;
  const all = thingsOfKind(level, 'plate');
  const isMany =
    all.length * Math.max(plan.cells.length, reach.game.crates.length ** 2) > MOST_TABLE_CELLS / 8;
  const tables = isMany ? [] : all.map((plate) => pushTable(reach, [plate]));
  const pairing = memoize((crates: Game['crates']) => {
    const cells = crates.map(({ cell }) => plan.indexOf(cell));
    const [free, bare] = [new Set(cells), new Set(tables)];
    const nearest = (table: Int32Array): number => {
      let best = -1;
      for (const index of free) if ((table[index] ?? FAR) < (table[best] ?? FAR)) best = index;
      return best;
    };
    const order = tables.map((table) => ({ table, pushes: table[nearest(table)] ?? FAR }));
    let pushes = 0;
    for (const { table } of order.sort((a, b) => a.pushes - b.pushes)) {
      const index = nearest(table);
      if (free.delete(index) && bare.delete(table)) pushes += table[index] ?? 0;
    }
    return { pushes, bare: bare.size };
  });
  return (crates: Game['crates']): number => {
    const { pushes, bare } = pairing(crates);
    // A plate that had no crate from the start may be meant for the player.
    return pushes + LOST_PLATE * Math.max(0, bare - pairing(reach.game.crates).bare);
  };
});
