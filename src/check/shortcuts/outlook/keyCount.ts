// Counts keys against the doors that every win opens.
import { lockColour } from '../../../level/meaning/lockColour';
import { indexBy } from '../../../play/places/board';
import type { Budget } from '../../budget';
import { type Node, NODE_EFFORT, type Part } from './graph';
import type { KeyShortage, Placed } from './shortage';
import type { Outset, Spread } from './spread';

/** A win comes to at least one of these nodes. */
export type Need = readonly Node[];

export const placed = ({ path, thing }: Placed): Placed => ({ path, thing });

export interface KeyCount {
  readonly colour: string;
  /** No door is in two of these groups, and a win opens one of each. */
  readonly doors: readonly (readonly Part[])[];
  readonly keys: readonly Part[];
  readonly held: number;
}

export const spareKeys = ({ doors, keys, held }: KeyCount): number => held + keys.length - doors.length;

export const asShortage = ({ colour, doors, keys, held }: KeyCount): KeyShortage => ({
  kind: 'keys',
  colour,
  doors: doors.map((group) => group.map(placed)),
  keys: keys.map(placed),
  held,
});

/** For each colour of door that is in the way, what the `needs` cost. */
export function countKeys(outset: Outset, found: Spread, needs: readonly Need[], budget: Budget): KeyCount[] {
  const { reached } = found;
  const byColour = (parts: Part[], kind: string): Map<string, Part[]> =>
    indexBy(parts, ({ thing }) => (thing.kind === kind ? [lockColour(thing)] : []));
  const allKeys = byColour(
    [...reached].flatMap(({ part }) => part ?? []),
    'key',
  );
  const allDoors = byColour(
    [...outset.standing].filter((part) => !found.mayGo(part)),
    'door',
  );

  return [...allDoors].map(([colour, doors]) => {
    const uncounted = new Set(doors);
    const doorAt = (node: Node): Part | undefined => node.barriers.find((each) => uncounted.has(each));
    /** What the player comes to through no door but those that were counted. */
    const free = new Set<Node>();
    function widen(seeds: Node[]): void {
      for (const node of seeds) {
        if (free.has(node) || !reached.has(node) || doorAt(node)) continue;
        free.add(node);
        for (const next of node.next) seeds.push(next);
      }
      budget.spend(NODE_EFFORT * seeds.length);
    }
    widen([outset.start]);

    /** Counts the nearest doors around `need`, of which every way there opens one. */
    function doorsAround(need: Need): Part[] | undefined {
      if (need.some((node) => free.has(node))) return undefined;
      const [zone, rim] = [new Set(need.filter((node) => reached.has(node))), new Map<Node, Part>()];
      for (const node of zone) {
        const door = doorAt(node);
        if (door) rim.set(node, door);
        else for (const before of node.previous) if (reached.has(before)) zone.add(before);
      }
      budget.spend(NODE_EFFORT * zone.size);
      const group = [...new Set(rim.values())];
      for (const door of group) uncounted.delete(door);
      // A wide door has cells beyond the rim. They all lead to its own node.
      const cells = group.flatMap((door) => [...door.previous]);
      widen(cells.filter((node) => [...node.previous].some((before) => free.has(before))));
      return group.length > 0 ? group : undefined;
    }

    const groups: Part[][] = [];
    for (const need of needs) for (let group; (group = doorsAround(need));) groups.push(group);
    // A key that costs a door of its own gains nothing.
    const keys = (allKeys.get(colour) ?? []).filter((key) => !doorsAround([key]));
    return { colour, doors: groups, keys, held: outset.keys.filter((each) => each === colour).length };
  });
}
