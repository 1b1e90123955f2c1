// A journey as a place in the graph.
import { formsOfKind, indexBy, scriptedForms, stepsBetween } from '../../../play/places/board';
import { flagOf } from '../../../level/meaning/presets';
import { footprintOf } from '../../../level/meaning/footprint';
import { memoize } from '../../../level/memoize';
import { flagValue } from '../../../level/script/flags';
import { actionsOf } from '../../../level/script/script';
import { castOf, type Game, type Journey } from '../../../play';
import { formIn, isPlain } from '../../../play/places/presence';
import { isTaken } from '../../../play/taken';
import type { Budget } from '../../budget';
import { cratesFor, isPushedOnly } from './crates';
import { type Floor, type Graph, NODE_EFFORT, type Part } from './graph';
import type { Placed } from './shortage';
import { type Outset, type Spread, spread } from './spread';

/** From a plate, the player can push a crate into a gate that is so many cells away. */
const PLATE_REACH = 2;

/** The game of one map, as the journey has it or will find it. */
export const gameIn = ({ path, game, left }: Journey, { reach }: Floor): Game =>
  path === reach.path ? game : (left.get(reach.path) ?? reach).game;

const platesOf = memoize((graph: Graph) =>
  indexBy(
    [...graph].flatMap(([path, floor]) =>
      formsOfKind(floor.reach.level, 'plate').map((thing) => ({ path, floor, thing })),
    ),
    ({ thing }) => [flagOf(thing.properties)],
  ),
);

/** The flags that are 1 only while the player or a crate is on a plate, and whose plates do nothing else. */
const weighedFlags = memoize((graph: Graph): string[] => {
  const forms = [...graph.values()].flatMap(({ reach }) => scriptedForms(reach.level));
  const actions = [...new Set(forms.map(({ script }) => script))].flatMap(actionsOf);
  const written = new Set(actions.flatMap((action) => ('flag' in action ? action.flag : [])));
  const isBare = ({ floor, thing }: Placed & { floor: Floor }): boolean =>
    isPushedOnly(floor) &&
    isPlain(thing) &&
    !footprintOf(floor.reach.level, thing) &&
    castOf(floor.reach.level).fixedIn(thing.cell).length === 1;
  return [...platesOf(graph)].flatMap(([flag, plates]) =>
    !written.has(flag) && plates.every(isBare) ? flag : [],
  );
});

function standingIn(floor: Floor, journey: Journey): Part[] {
  const cast = castOf(floor.reach.level);
  // A crate that appears inside a gate keeps it away.
  const hasOddCrates = !formsOfKind(cast.level, 'crate').every(isPlain);
  const own = gameIn(journey, floor);
  const game = own === journey.game ? own : { ...own, flags: journey.game.flags, player: undefined };
  return floor.barriers.filter(
    ({ thing }) => !(hasOddCrates && thing.script?.when) && formIn(cast, game, thing, thing.cell) === thing,
  );
}

/**
 * How far the player might get. Nothing if it is where the graph has no place for it. No crate comes to a plate
 * that is `unheld`.
 */
export function spreadFrom(
  graph: Graph,
  journey: Journey,
  budget: Budget,
  unheld?: (plate: Placed) => boolean,
): { outset: Outset; found: Spread } | undefined {
  const { path, game } = journey;
  const here = graph.get(path);
  const start = game.player && here?.areas[here.reach.plan.indexOf(game.player.cell)];
  const standing = new Set([...graph.values()].flatMap((floor) => standingIn(floor, journey)));
  for (const { barriers } of graph.values()) budget.spend(NODE_EFFORT * barriers.length);
  if (!start || start.barriers.some((each) => standing.has(each))) return undefined;

  const plates = platesOf(graph);
  const idle = new Set(weighedFlags(graph).filter((flag) => flagValue(game.flags, flag) === 0));
  const isNear = (barrier: Part, flag: string): boolean =>
    !!plates.get(flag)?.some(({ floor: { reach }, thing }) => {
      if (reach.path !== barrier.path) return false;
      const cells = reach.plan.indexesOf(barrier.thing, barrier.thing.cell, budget);
      return cells.some(
        (index) => stepsBetween(reach.level, reach.plan.cellAt(index), thing.cell) <= PLATE_REACH,
      );
    });
  const outset: Outset = {
    start,
    flags: game.flags,
    keys: game.keys,
    standing,
    plateFlags: [...plates.keys()],
    isGone(part) {
      const floor = graph.get(part.path);
      return !!floor && isTaken(gameIn(journey, floor).taken, part.thing.key);
    },
    isIdle: (flag, barrier) => idle.has(flag) && !isNear(barrier, flag),
  };
  for (;;) {
    const found = spread(outset, budget);
    const held = [...idle].filter((flag) =>
      plates.get(flag)?.some((plate) => {
        const { floor, thing } = plate;
        const cells = [floor.reach.plan.indexOf(thing.cell)];
        return (
          !unheld?.(plate) &&
          cratesFor(floor, gameIn(journey, floor), found.reached, cells, 1, budget).length > 0
        );
      }),
    );
    if (held.length === 0) return { outset, found };
    for (const flag of held) idle.delete(flag);
  }
}
