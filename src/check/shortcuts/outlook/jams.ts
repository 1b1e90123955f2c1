// Tries every way to push a few crates of one map, with the other crates gone and all else in the player's favour.
import type { Game, Walker } from '../../../play';
import { stepsBetween, thingsOfKind } from '../../../play/places/board';
import type { Budget } from '../../budget';
import { cratesFor, isPushedOnly } from './crates';
import type { Floor, Node } from './graph';

/** The work for all of a map's crates together, and for each heap of them. */
const MAP_EFFORT = 400_000;
const HEAP_EFFORT = 40_000;
const PUSH_EFFORT = 30;

/** What one map's crates rule out. */
export interface Jam {
  /** The cells to which the player never comes, and the keys of the crates that see to it. */
  readonly walls: number[];
  readonly crates: string[];
  /** The plates and targets to which no crate comes, by their cells. */
  readonly bare: number[];
  /** The targets are never all filled at once. */
  isUnfillable: boolean;
}

interface Room {
  readonly floor: Floor;
  readonly open: ReadonlySet<number>;
  /** The player may turn up in these at any time. */
  readonly entries: readonly number[];
  readonly player: number | undefined;
}

interface Outcome {
  readonly unvisited: Set<number>;
  readonly bare: Set<number>;
  isFilled: boolean;
}

/** Nothing if it takes too much `effort`, or once it is clear that nothing is ruled out. */
function pushAbout(
  { floor, open, entries, player }: Room,
  first: readonly number[],
  wanted: { readonly plates: readonly number[]; readonly targets: readonly number[] },
  effort: number,
  budget: Budget,
): Outcome | undefined {
  const { plan } = floor.reach;
  const last = budget.spent + effort;
  const outcome = { unvisited: new Set(open), bare: new Set(wanted.plates), isFilled: false };
  const [exits, beyond] = [new Int32Array(plan.ways), new Int32Array(plan.ways)];
  const positions = [{ crates: first.toSorted((a, b) => a - b), at: player }];
  const seen = new Set<string>();
  for (const { crates, at } of positions) {
    if (budget.spent > last) return undefined;
    const zone = new Set<number>();
    const pushes: { from: number; to: number }[] = [];
    function flood(seed: number): number {
      const cells = zone.has(seed) || crates.includes(seed) ? [] : [seed];
      for (const from of cells) {
        zone.add(from);
        plan.exits(from, exits);
        for (const [way, index] of exits.entries()) {
          if (!open.has(index) || zone.has(index)) continue;
          if (crates.includes(index)) {
            plan.exits(index, beyond);
            const to = beyond[way] ?? -1;
            if (open.has(to) && !crates.includes(to)) pushes.push({ from: index, to });
          } else {
            zone.add(index);
            cells.push(index);
          }
        }
      }
      budget.spend(4 * cells.length);
      return cells.reduce((a, b) => Math.min(a, b), Infinity);
    }
    for (const entry of entries) flood(entry);
    const name = `${at === undefined ? Infinity : flood(at)};${crates.join()}`;
    if (seen.has(name)) continue;
    seen.add(name);
    for (const index of zone) outcome.unvisited.delete(index);
    for (const index of crates) outcome.bare.delete(index);
    outcome.isFilled ||= wanted.targets.every((index) => crates.includes(index));
    if (outcome.isFilled && outcome.bare.size + outcome.unvisited.size === 0) return undefined;
    for (const { from, to } of pushes)
      positions.push({
        crates: crates.map((each) => (each === from ? to : each)).sort((a, b) => a - b),
        at: from,
      });
    budget.spend(PUSH_EFFORT * pushes.length);
  }
  return outcome;
}

/** Those that touch belong together. */
function heapsOf({ reach }: Floor, crates: readonly Walker[], budget: Budget): Walker[][] {
  const loose = new Set(crates);
  return crates.flatMap((seed) => {
    const heap = loose.delete(seed) ? [seed] : [];
    for (const { cell } of heap) {
      budget.spend(loose.size);
      for (const other of loose)
        if (stepsBetween(reach.level, cell, other.cell) <= 1 && loose.delete(other)) heap.push(other);
    }
    return heap.length > 0 ? [heap] : [];
  });
}

/** What the crates of a map rule out for a player who keeps to `reached`. It stops once the budget has come to `last`. */
export function jamIn(
  floor: Floor,
  game: Game,
  isHere: boolean,
  reached: ReadonlySet<Node | undefined>,
  last: number,
  budget: Budget,
): Jam {
  const jam: Jam = { walls: [], crates: [], bare: [], isUnfillable: false };
  const { plan, level } = floor.reach;
  if (game.crates.length === 0 || !isPushedOnly(floor) || !reached.has(floor.anywhere)) return jam;
  const open = new Set([...floor.areas.keys()].filter((index) => reached.has(floor.areas[index])));
  budget.spend(floor.areas.length);
  const room = {
    floor,
    open,
    entries: floor.arrivals.flatMap(({ index, by }) => (reached.has(by) && open.has(index) ? index : [])),
    player: isHere && game.player ? plan.indexOf(game.player.cell) : undefined,
  };
  const cellsOf = (kind: 'plate' | 'target'): number[] =>
    thingsOfKind(level, kind).map(({ cell }) => plan.indexOf(cell));
  const [plates, targets] = [cellsOf('plate'), cellsOf('target')];

  function attempt(crates: readonly Walker[], isForGood: boolean, effort: number): void {
    const cells = crates.map(({ cell }) => plan.indexOf(cell));
    const wanted = isForGood ? { plates, targets } : { plates: [], targets: [] };
    const outcome = pushAbout(room, cells, wanted, Math.min(effort, last - budget.spent), budget);
    if (!outcome) return;
    for (const index of outcome.unvisited) jam.walls.push(index);
    if (outcome.unvisited.size > 0) jam.crates.push(...crates.map(({ key }) => key));
    jam.bare.push(...outcome.bare);
    jam.isUnfillable ||= !outcome.isFilled;
  }

  for (const heap of heapsOf(floor, game.crates, budget))
    if (budget.spent < last) attempt(heap, false, HEAP_EFFORT);
  // The others can only be in the way.
  const useful = new Set(cratesFor(floor, game, reached, [...plates, ...targets], Infinity, budget));
  const chosen = game.crates.filter(({ key }) => useful.has(key));
  if (chosen.length < game.crates.length && chosen.length > 0) attempt(chosen, true, MAP_EFFORT);
  attempt(game.crates, true, MAP_EFFORT);
  return jam;
}
