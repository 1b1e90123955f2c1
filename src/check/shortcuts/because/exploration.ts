// Plays a level in every way, as the search does, but drops no position and keeps what it sees.
import FlatQueue from 'flatqueue';
import { cellKey } from '../../../level/cells/cellKey';
import { geometryOf } from '../../../level/geometry';
import { neighbour } from '../../../level/geometry/wrap';
import type { ProjectPath } from '../../../level/paths';
import { type Flags, flagValue, holds } from '../../../level/script/flags';
import { type Cast, type Game, type Journey, type Move, startJourney, STRIDES } from '../../../play';
import { neededPickups } from '../../../play/actors/pickup';
import { isGoalOpen } from '../../../play/outcome';
import { stepToExit } from '../../../play/step';
import { isTaken, takenKeys } from '../../../play/taken';
import { Budget } from '../../budget';
import { Explorer, untimed } from '../../explorer';
import type { LinkedMaps } from '../../linkedMaps';
import { positionNamer } from '../../position';
import type { Place } from '../../problem';
import { walksFreely } from '../../roles';
import { plainTargets, type Reach, type Reaches } from '../reach';
import type { Located } from './cause';
import { type Evidence, isWithinReach } from './evidence';

/** No more than goes into shortening a win, so that neither verdict is the slower to come. */
const EFFORT = 12_000_000;

/** The bits of a cell. */
const [CROSSED, STOOD, CRATE, HURT] = [1, 2, 4, 8];

/** Which of a map's needed pickups are taken, and which of its plain targets are filled, in one position. */
export interface Feat {
  readonly taken: readonly boolean[];
  readonly filled: readonly boolean[];
}

/** What was seen in one map. */
export class Sightings {
  readonly cells: Uint8Array;
  readonly gone = new Set<string>();
  /** Each that differs from the others. */
  readonly feats = new Map<string, Feat>();
  wasOpen = false;
  fewestRobots = Infinity;
  #lastTaken: Game['taken'] | undefined;

  constructor(readonly reach: Reach) {
    this.cells = new Uint8Array(reach.cells.length);
  }

  mark(cell: Place['cell'] | undefined, bits: number): void {
    const index = cell ? this.reach.plan.indexOf(cell) : -1;
    if (index >= 0) this.cells[index] = (this.cells[index] ?? 0) | bits;
  }

  /** Gives how much is achieved. */
  note(game: Game, budget: Budget): number {
    const { level } = this.reach;
    if (game.taken !== this.#lastTaken) for (const key of takenKeys(game.taken)) this.gone.add(key);
    this.#lastTaken = game.taken;
    this.fewestRobots = Math.min(this.fewestRobots, game.robots.length);
    for (const { cell } of game.crates) this.mark(cell, CRATE);
    const crates = new Set(game.crates.map(({ cell }) => cellKey(cell)));
    const taken = neededPickups(level).map(({ key }) => isTaken(game.taken, key));
    const filled = plainTargets(level).map(({ cell }) => crates.has(cellKey(cell)));
    const all = [...taken, ...filled];
    this.feats.set(all.map(Number).join(''), { taken, filled });
    budget.spend(10 * (all.length + crates.size));
    return all.filter(Boolean).length;
  }
}

export class Exploration extends Explorer {
  readonly maps: ReadonlyMap<ProjectPath, Sightings>;
  /** `complete` if every position was played on, and none wins. */
  readonly end: 'complete' | 'won' | 'unfinished';
  readonly #flags = new Map<string, Flags>();
  /** A turn has led through a map and out again, by cells that are not known. */
  #hasLostTrack = false;

  /** The player starts with `keys` in hand. */
  constructor(linked: LinkedMaps, reaches: Reaches, shouldStop: () => boolean, keys: readonly string[] = []) {
    super(linked, reaches, new Budget(() => false));
    this.maps = new Map([...reaches].map(([path, reach]) => [path, new Sightings(reach)]));
    for (const seen of this.maps.values()) seen.note(seen.reach.game, this.budget);
    const start = startJourney(linked.levels, linked.start);
    const game = { ...untimed(this.planOf(start).level, start.game), keys };
    this.end = this.#explore({ ...start, game }, shouldStop);
  }

  #explore(start: Journey, shouldStop: () => boolean): Exploration['end'] {
    const [nameOf, names, open] = [positionNamer(this.linked), new Set<string>(), new FlatQueue<Journey>()];
    const offer = (journey: Journey): void => {
      const name = nameOf(this.castOf(journey), journey);
      if (names.has(name)) return;
      names.add(name);
      open.push(journey, names.size / EFFORT - this.#note(journey));
    };
    offer(start);
    for (let journey = open.pop(); journey; journey = open.pop()) {
      if (this.budget.spent > EFFORT || shouldStop()) return 'unfinished';
      const legs = this.legs(journey, true);
      if (legs.some((leg) => leg.journey.game.status === 'won')) return 'won';
      if (walksFreely(this.castOf(journey), journey.game)) this.#noteWalk(journey);
      for (const leg of legs) offer(leg.journey);
    }
    return 'complete';
  }

  #note(journey: Journey): number {
    const { path, game, left } = journey;
    const seen = this.maps.get(path);
    if (seen) seen.wasOpen ||= isGoalOpen(this.castOf(journey), game);
    seen?.mark(game.player?.cell, CROSSED | STOOD);
    this.#flags.set([...game.flags].join(), game.flags);
    let achieved = game.taken.size + (seen?.note(game, this.budget) ?? 0);
    for (const [other, visit] of left)
      achieved += visit.game.taken.size + (this.maps.get(other)?.note(visit.game, this.budget) ?? 0);
    return achieved;
  }

  #noteWalk(journey: Journey): void {
    const [{ came }, cells] = [this.floodOf(journey), this.maps.get(journey.path)?.cells];
    for (let index = 0; cells && index < came.length; index++)
      if (came[index]) cells[index] = (cells[index] ?? 0) | CROSSED | STOOD;
    this.budget.spend(came.length / 16);
  }

  /** Notes the cells that the turn leads across as well. */
  override turn(before: Journey, move: Move): Journey | undefined {
    const after = super.turn(before, move);
    const [seen, cast, from] = [this.maps.get(before.path), this.castOf(before), before.game.player?.cell];
    const isStride = from && move !== '.' && move !== 't';
    const ahead = isStride ? neighbour(this.planOf(before).field, from, STRIDES[move]) : undefined;
    if (!after) seen?.mark(ahead, HURT);
    if (!after || after === before) return after;
    const hasLeft = after.left !== before.left;
    const here = hasLeft ? stepToExit(cast, before.game, { kind: 'move', move }) : after.game;
    const isSent = this.#noteTrip(before.path, cast, here) || hasLeft;
    if (isSent) seen?.mark(ahead, CROSSED);
    if (hasLeft) this.#noteTrip(after.path, this.castOf(after), after.game);
    this.maps.get(after.path)?.mark(after.game.player?.cell, CROSSED | STOOD);
    for (const [path, visit] of hasLeft ? after.left : [])
      this.#hasLostTrack ||= path !== before.path && visit !== before.left.get(path);
    return after;
  }

  /** Gives whether the player slid or leapt. */
  #noteTrip(path: ProjectPath, { level }: Cast, { events }: Game): boolean {
    const cells = events.flatMap((event) => {
      if (event.kind === 'slide' && event.key === undefined) return event.cell;
      return event.kind === 'portal' ? geometryOf(level).cellAt(event.at) : [];
    });
    for (const cell of cells) this.maps.get(path)?.mark(cell, CROSSED);
    return cells.length > 0;
  }

  /** What a complete exploration shows, on top of what the flood does. */
  evidence(flood: Evidence): Evidence {
    const has =
      (bits: number) =>
      ({ path, cell }: Place): boolean => {
        const seen = this.maps.get(path);
        return ((seen?.cells[seen.reach.plan.indexOf(cell)] ?? 0) & bits) !== 0;
      };
    const mayComeTo = this.#hasLostTrack ? flood.mayComeTo : has(CROSSED);
    const flags = [...this.#flags.values()];
    const hasGone = ({ path, thing }: Located): boolean => !!this.maps.get(path)?.gone.has(thing.key);
    return {
      ...flood,
      isExact: true,
      mayComeTo,
      mayStandOn: has(STOOD),
      mayHaveCrate: has(CRATE),
      hasHurt: has(HURT),
      hasGone,
      mayUse: (at) => hasGone(at) || isWithinReach(flood, mayComeTo, at),
      mayHold: (condition, unset = '') => flags.some((each) => !each.has(unset) && holds(condition, each)),
      rangeOf(flag) {
        const values = flags.map((each) => flagValue(each, flag));
        return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
      },
    };
  }
}
