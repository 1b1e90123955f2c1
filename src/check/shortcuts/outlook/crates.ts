// Where crates might come, each as if it were alone.
import type { Thing } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import { castOf, type Game } from '../../../play';
import { scripts } from '../../../play/actors/scripts';
import { formsOfKind, thingsOfKind, usesVerb } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import type { Budget } from '../../budget';
import { opposite, WALL } from '../../floorPlan';
import type { Floor, Node } from './graph';
import type { CrateShortage, Placed } from './shortage';

/** Targets are not matched with crates where that would take more looks at cells than this. */
const MOST_LOOKS = 2 ** 20;

/** Whether the player and the crates move there only cell by cell, and crates and targets have no general parts. */
export const isPushedOnly = memoize(({ reach: { level } }: Floor): boolean => {
  const cast = castOf(level);
  return (
    cast.actors.every((actor) => actor === scripts || actor.shortcuts?.(cast).includes('stepwise')) &&
    !usesVerb(level, 'goto') &&
    !usesVerb(level, 'move') &&
    [...formsOfKind(level, 'crate'), ...formsOfKind(level, 'target')].every(isPlain)
  );
});

export const placedCrates = ({ reach }: Floor, keys: Iterable<string>): Placed[] =>
  [...keys].flatMap((key) => {
    const thing = castOf(reach.level).movers.get(key);
    return thing ? { path: reach.path, thing } : [];
  });

/** The keys of the crates that might be pushed to one of `cells` by a player who keeps to `reached`, nearest first. */
export function cratesFor(
  { reach: { plan }, areas }: Floor,
  { crates }: Game,
  reached: ReadonlySet<Node | undefined>,
  cells: readonly number[],
  most: number,
  budget: Budget,
): string[] {
  const keys = new Map(crates.map(({ key, cell }) => [plan.indexOf(cell), key]));
  const [seen, found] = [new Set(cells), [] as string[]];
  for (const to of seen) {
    const key = keys.get(to);
    if (key !== undefined && found.push(key) >= Math.min(most, keys.size)) break;
    for (let way = 0; way < plan.ways && !plan.has(to, WALL); way++) {
      const from = plan.beside(to, opposite(way));
      if (reached.has(areas[from]) && reached.has(areas[plan.beside(from, opposite(way))])) seen.add(from);
    }
  }
  budget.spend(4 * seen.size + keys.size);
  return found;
}

/** Some targets for which there are too few crates, if there are such. */
export function unfilledTargets(
  floor: Floor,
  game: Game,
  reached: ReadonlySet<Node>,
  budget: Budget,
): CrateShortage | undefined {
  const { level, plan, path } = floor.reach;
  const targets = new Map(thingsOfKind(level, 'target').map((each) => [plan.indexOf(each.cell), each]));
  if (!isPushedOnly(floor) || targets.has(-1) || targets.size * plan.cells.length > MOST_LOOKS)
    return undefined;
  const choices = new Map<Thing, string[]>();
  const owners = new Map<string, Thing>();
  function assign(target: Thing, tried: Set<string>): boolean {
    const keys = choices.get(target) ?? [];
    budget.spend(keys.length);
    const key =
      keys.find((each) => !owners.has(each)) ??
      keys.find((each) => {
        const owner = owners.get(each);
        return owner && !tried.has(each) && assign(owner, tried.add(each));
      });
    if (key !== undefined) owners.set(key, target);
    return key !== undefined;
  }
  for (const [index, target] of targets) {
    choices.set(target, cratesFor(floor, game, reached, [index], targets.size, budget));
    const tried = new Set<string>();
    if (assign(target, tried)) continue;
    const rivals = [...tried].flatMap((key) => owners.get(key) ?? []);
    return {
      kind: 'crates',
      targets: [target, ...rivals].map((thing) => ({ path, thing })),
      crates: placedCrates(floor, tried),
    };
  }
  return undefined;
}
