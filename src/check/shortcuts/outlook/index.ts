// Proves that no win is left without trying moves, so that the parts of a level that have no say in it cost nothing.
import { flagsIn } from '../../../level/script/flags';
import { actionsOf } from '../../../level/script/script';
import type { ProjectPath } from '../../../level/paths';
import { isSmooth, type Journey, progress } from '../../../play';
import { neededPickups } from '../../../play/actors/pickup';
import { hasKind, indexBy, thingsOfKind } from '../../../play/places/board';
import { isTaken } from '../../../play/taken';
import type { Budget } from '../../budget';
import { WALL } from '../../floorPlan';
import { allows, anywhere, type LinkedMaps } from '../../linkedMaps';
import type { Reach, Reaches } from '../reach';
import { placedCrates, unfilledTargets } from './crates';
import { type Floor, type Graph, graphOf, type Node, type Part } from './graph';
import { type Jam, jamIn } from './jams';
import { asShortage, countKeys, type Need, placed, spareKeys } from './keyCount';
import { gameIn, spreadFrom } from './outset';
import type { Blockage, Placed, Shortage } from './shortage';
import { type Outset, type Spread, spread } from './spread';

export type * from './shortage';

/** A level of more cells than this gets no graph. */
const MOST_CELLS = 2 ** 20;
/** The work that a thorough look may put into crates, and into the order of doors. */
const JAM_EFFORT = 4_000_000;
const ORDER_EFFORT = 2_000_000;

/** One way in which a level can end. Without a `floor`, it is by an action. */
interface Ending {
  readonly floor?: Floor;
  readonly needs: readonly Need[];
}

const mayWin = ({ thing }: Part): boolean => actionsOf(thing.script).some(({ verb }) => verb === 'win');

function endingsOf(graph: Graph, journey: Journey): Ending[] {
  const floors = [...graph.values()];
  const winners = floors.flatMap(({ parts }) => parts.filter(mayWin));
  const endings = floors.flatMap((floor): Ending[] => {
    const { level, game } = floor.reach;
    const { hasGoal, sandbox } = progress(level, game);
    if (!hasKind(level, 'goal') && (hasGoal || sandbox || game.goalBeyond)) return [];
    const forms = indexBy(floor.parts, ({ thing }) => [thing.key]);
    const { taken } = gameIn(journey, floor);
    const pickups = neededPickups(level).filter(({ key }) => !isTaken(taken, key));
    const last = hasGoal ? floor.parts.filter(({ thing }) => thing.kind === 'goal') : [floor.anywhere];
    return [{ floor, needs: [...pickups.map(({ key }) => forms.get(key) ?? []), last] }];
  });
  return winners.length > 0 ? [...endings, { needs: [winners] }] : endings;
}

function unmet({ floor, needs }: Ending, { reached, winners }: Spread): readonly Need[] {
  if (!floor) return winners.length > 0 ? [] : needs;
  return needs.filter((need) => !need.some((node) => reached.has(node)));
}

function blockage(graph: Graph, missed: readonly Need[], found: Spread, crates: Placed[]): Blockage {
  const obstacles = found.obstacles();
  const flags = obstacles.flatMap((part) => {
    const { script } = part.thing;
    const conditions = [script?.when, ...actionsOf(script).map(({ only }) => only)];
    return conditions.flatMap(flagsIn).map(({ flag }) => [flag, found.rangesAt(part)(flag)] as const);
  });
  return {
    kind: 'blocked',
    missed: missed.flat().flatMap(({ part }) => (part ? placed(part) : [])),
    obstacles: obstacles.map(placed),
    flags: new Map(flags),
    rangeOf: found.rangeOf,
    mayComeTo(path, index) {
      const area = graph.get(path)?.areas[index];
      return !!area && found.reached.has(area);
    },
    crates,
  };
}

/** The cells of some doors. */
const cellsOf = (doors: readonly Part[]): Node[] =>
  doors.flatMap((door) => [...door.previous].filter(({ barriers }) => barriers.includes(door)));

/** A portal may put the player there, and the graph has no place for that. */
const startsInWall = ({ plan, game: { spawn } }: Reach): boolean =>
  !!spawn && plan.has(plan.indexOf(spawn.cell), WALL);

/** Says of any position of one level whether it is lost for certain, short of teleporting or losing a life. */
export class Outlook {
  readonly #applies: boolean;
  #graph: Graph | undefined;

  constructor(
    readonly linked: LinkedMaps,
    readonly reaches: Reaches,
    readonly budget: Budget,
  ) {
    const cells = [...reaches.values()].reduce((sum, { plan }) => sum + plan.cells.length, 0);
    this.#applies =
      cells <= MOST_CELLS &&
      ![...reaches.values()].some(startsInWall) &&
      !anywhere(linked, isSmooth) &&
      (['reach', 'tally', 'timeless'] as const).every((each) => allows(linked, each));
  }

  /**
   * If no win is left: for each way to end the level, why it is closed. Nothing proves nothing. A `quick` look costs
   * about as much as a few moves. A `thorough` one also pushes crates about and minds the order of doors.
   */
  shortages(journey: Journey, look: 'quick' | 'thorough'): Shortage[] | undefined {
    if (!this.#applies || journey.game.status !== 'playing') return undefined;
    const { linked, reaches, budget } = this;
    const graph = (this.#graph ??= graphOf(linked, reaches, budget));
    // The graph has no place for a player who is in a wall.
    for (const { reach, arrivals } of graph.values())
      if (arrivals.some(({ index }) => reach.plan.has(index, WALL))) return undefined;
    const quick = this.#closed(graph, journey);
    const reached = !quick && look === 'thorough' && spreadFrom(graph, journey, budget)?.found.reached;
    if (!reached) return quick;
    const last = budget.spent + JAM_EFFORT;
    // What is furthest on is the least likely to be settled by the search.
    const jams = new Map(
      [...graph]
        .reverse()
        .map(([path, floor]) => [
          path,
          jamIn(floor, gameIn(journey, floor), path === journey.path, reached, last, budget),
        ]),
    );
    const walls = new Map([...jams].map(([path, jam]) => [path, jam.walls]));
    return this.#closed(graphOf(linked, reaches, budget, walls), journey, jams);
  }

  #closed(graph: Graph, journey: Journey, jams?: ReadonlyMap<ProjectPath, Jam>): Shortage[] | undefined {
    const { budget } = this;
    const isBare = ({ path, thing }: Placed): boolean =>
      !!jams?.get(path)?.bare.includes(graph.get(path)?.reach.plan.indexOf(thing.cell) ?? -1);
    const { outset, found } = spreadFrom(graph, journey, budget, isBare) ?? {};
    if (!outset || !found) return undefined;
    const shortages: Shortage[] = [];
    for (const ending of endingsOf(graph, journey)) {
      const { floor } = ending;
      const missed = unmet(ending, found);
      const jammed = (): Placed[] =>
        [...graph].flatMap(([path, each]) => placedCrates(each, new Set(jams?.get(path)?.crates)));
      const shortage =
        missed.length > 0
          ? blockage(graph, missed, found, jammed())
          : ((floor && this.#tooFewCrates(floor, journey, found, jams?.get(floor.reach.path))) ??
            this.#tooFewKeys(ending, outset, found, jams ? ORDER_EFFORT : 0));
      if (!shortage) return undefined;
      shortages.push(shortage);
    }
    return shortages;
  }

  #tooFewCrates(floor: Floor, journey: Journey, { reached }: Spread, jam?: Jam): Shortage | undefined {
    const [game, { path, level }] = [gameIn(journey, floor), floor.reach];
    const shortage = unfilledTargets(floor, game, reached, this.budget);
    if (shortage || !jam?.isUnfillable) return shortage;
    const keys = game.crates.map(({ key }) => key);
    const targets = thingsOfKind(level, 'target').map((thing) => ({ path, thing }));
    return { kind: 'crates', targets, crates: placedCrates(floor, keys) };
  }

  #tooFewKeys(ending: Ending, outset: Outset, found: Spread, effort: number): Shortage | undefined {
    const { budget } = this;
    const last = budget.spent + effort;
    const needs = [...ending.needs];
    // A door may be needed for what lies behind it: a switch, coins, or a key of another colour.
    for (const door of outset.standing) {
      if (budget.spent >= last) break;
      if (door.thing.kind !== 'door' || found.mayGo(door)) continue;
      if (unmet(ending, spread(outset, budget, new Set([door]))).length > 0) needs.unshift(cellsOf([door]));
    }
    const counts = countKeys(outset, found, needs, budget);
    let short = counts.find((count) => spareKeys(count) < 0);
    // The keys behind a door are of no use in getting to it.
    for (const { colour, group } of counts.flatMap(({ colour, doors }) =>
      doors.map((group) => ({ colour, group })),
    )) {
      if (short || budget.spent >= last) break;
      const before = spread(outset, budget, new Set(group));
      short = countKeys(outset, before, [group], budget)
        .map((count) => (count.colour === colour ? { ...count, doors: [...count.doors, group] } : count))
        .find((count) => spareKeys(count) < 0);
    }
    return short && asShortage(short);
  }
}
