// A search for dead ends need not tell apart the positions that differ only in the loot that the player has.
import { cellKey } from '../../level/cells/cellKey';
import { fieldOf, neighbour } from '../../level/geometry/wrap';
import { type Point, samePoint } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { lockColour } from '../../level/meaning/lockColour';
import { movementOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { actionsOf } from '../../level/script/script';
import { castOf, type Game, type Journey, STRIDES, stridesOf } from '../../play';
import { objectCell, portalsOf } from '../../play/links';
import { formsOfKind, hasKind, scriptedForms, thingByKey, usesVerb } from '../../play/places/board';
import { anyAt } from '../../play/places/occupants';
import { isPlain } from '../../play/places/presence';
import { isTaken, NOTHING_TAKEN, takenKeys, withTaken } from '../../play/taken';
import type { Explorer } from '../explorer';
import { allowedIn, allows, farEnd, type LinkedMaps, type PlayableMap } from '../linkedMaps';

/** The things that never move, in a cell and a step from it. */
export function thingsAround(level: Level, cell: Point): Thing[] {
  const beside = stridesOf(level).flatMap((stride) => neighbour(fieldOf(level), cell, STRIDES[stride]) ?? []);
  return [cell, ...beside].flatMap((each) => castOf(level).fixedIn(each));
}

/** Loot is in the way of crates. That can be seen coming only if they go a step at a time, when pushed. */
const mayLoseLoot = (level: Level): boolean => !hasKind(level, 'crate') || allowedIn(castOf(level), 'gather');

/** The cells to which a portal or an action brings the player. */
export function arrivalsIn(linked: LinkedMaps): (place: PlayableMap, cell: Point) => boolean {
  const ends = [...linked.places.values()].flatMap((place) => {
    const { path, level } = place;
    const leaps = scriptedForms(level)
      .flatMap(({ script }) => actionsOf(script))
      .flatMap((action) => (action.verb === 'goto' && objectCell(level, action.name)) || []);
    return [
      ...portalsOf(level).flatMap((portal) => farEnd(linked, path, portal) ?? []),
      ...leaps.map((cell) => ({ place, cell })),
    ];
  });
  const names = new Set(ends.map(({ place, cell }) => `${cellKey(cell)} ${place.path}`));
  return ({ path }, cell) => names.has(`${cellKey(cell)} ${path}`);
}

/** Whether a door keeps nothing out but a player who walks into it. */
function onlyStopsWalking(level: Level, door: Thing): boolean {
  const cast = castOf(level);
  return (
    movementOf(level) === 'grid' &&
    allowedIn(cast, 'gather') &&
    !hasKind(level, 'robot') &&
    !usesVerb(level, 'move') &&
    cast.fixedIn(door.cell).length === 1 &&
    thingsAround(level, door.cell).every((thing) => !cast.actorOf(thing).slide && !mayBecome(thing))
  );
}

export const mayBecome = ({ script }: Thing): boolean =>
  actionsOf(script).some(({ verb }) => verb === 'become');

/** The pickups, keys and doors that do nothing but what their kind does. A colour's are loose together or not at all. */
function looseThings(linked: LinkedMaps): Set<Thing> {
  if (!allows(linked, 'reach') || linked.actors.some(({ position }) => !position)) return new Set();
  const isArrival = arrivalsIn(linked);
  const [loose, tight] = [[] as Thing[], new Set<string>()];
  for (const place of linked.places.values()) {
    const { level } = place;
    // A key or two cost less to track than the ways of the crates, which come sooner if no key has to be fetched.
    const tracksDoors = hasKind(level, 'crate') && formsOfKind(level, 'door').length <= 2;
    const isLoose = (thing: Thing): boolean =>
      isPlain(thing) &&
      mayLoseLoot(level) &&
      (thing.kind !== 'door' ||
        (!tracksDoors && onlyStopsWalking(level, thing) && !isArrival(place, thing.cell)));
    for (const thing of (['pickup', 'key', 'door'] as const).flatMap((kind) => formsOfKind(level, kind))) {
      if (isLoose(thing)) loose.push(thing);
      else if (isLock(thing)) tight.add(lockColour(thing));
    }
  }
  return new Set(loose.filter((thing) => !isLock(thing) || !tight.has(lockColour(thing))));
}

export interface Clearing {
  readonly things: readonly Thing[];
  readonly journey: Journey;
  /** Whether a crate has come there. */
  readonly isUsedBy: (game: Game) => boolean;
}

const isLock = ({ kind }: Thing): boolean => kind === 'key' || kind === 'door';
const isDoor = ({ kind }: Thing): boolean => kind === 'door';

/**
 * Loose loot is put back whenever it is taken, but gives way to a crate, and a loose door opens without its key. One position then stands for
 * all that have more loot or more doors open: it has all their moves, and if it can be won, so can they.
 * If it cannot, that may be for want of loot, which must then be tracked like everything else.
 */
export class LooseLoot {
  readonly #things: ReadonlySet<Thing>;
  /** For each loose colour, how many doors it has. */
  readonly #doors = new Map<string, number>();

  constructor(
    readonly linked: LinkedMaps,
    things: ReadonlySet<Thing> = looseThings(linked),
  ) {
    this.#things = things;
    for (const thing of [...things].filter(isLock))
      this.#doors.set(lockColour(thing), (this.#doors.get(lockColour(thing)) ?? 0) + Number(isDoor(thing)));
  }

  get hasDoors(): boolean {
    return this.#doors.size > 0;
  }

  /** Whether the player walks over it as if it were floor. */
  readonly overlooks = (thing: Thing): boolean => this.#things.has(thing) && !isDoor(thing);

  /** With these tracked, and all of their colours. Locks go first, since pickups are often met only by the way. */
  tracking(things: readonly Thing[]): LooseLoot {
    const colours = new Set(things.filter(isLock).map(lockColour));
    const isTracked = (thing: Thing): boolean =>
      colours.size > 0 ? isLock(thing) && colours.has(lockColour(thing)) : things.includes(thing);
    return new LooseLoot(this.linked, new Set([...this.#things].filter((thing) => !isTracked(thing))));
  }

  /** The loose things that are gone, in all maps. */
  takenIn({ path, game, left }: Journey): Thing[] {
    return [...left, [path, { game }] as const].flatMap(([each, visit]) =>
      takenKeys(visit.game.taken).flatMap((key) => this.#looseBy(each, key) ?? []),
    );
  }

  /** For each cell beside a crate in which loose things lie: the journey without them, so that it can be pushed there. */
  clearings(journey: Journey): Clearing[] {
    const { path, game } = journey;
    const level = this.#things.size > 0 && this.linked.levels(path);
    if (!level) return [];
    const near = new Set(game.crates.flatMap(({ cell }) => thingsAround(level, cell)));
    const lying = [...near].filter((thing) => this.#things.has(thing) && !isTaken(game.taken, thing.key));
    return lying.map(({ cell }) => {
      const things = lying.filter((each) => samePoint(each.cell, cell));
      const taken = withTaken(
        game.taken,
        things.map(({ key }) => key),
      );
      return {
        things,
        journey: { ...journey, game: { ...game, taken } },
        isUsedBy: ({ crates }) => anyAt(crates, cell),
      };
    });
  }

  /** With a key to each loose door. */
  armed(journey: Journey): Journey {
    const { game } = journey;
    return this.hasDoors
      ? { ...journey, game: { ...game, keys: [...game.keys, ...this.#doors.keys()] } }
      : journey;
  }

  /** Whether a loose door was opened between an `armed` journey and the next, which may not be possible in truth. */
  forces(before: Journey, after: Journey): boolean {
    return this.#spent(before.game, after.game) !== undefined;
  }

  /**
   * A loose door that this step of a win opens, if the win fails where keys were spent on other doors before. That
   * cannot be once the player has had a key to each. `settled` are the colours for which that was seen.
   */
  risk(explorer: Explorer, before: Journey, after: Journey, settled: Set<string>): Thing | undefined {
    const colour = this.#spent(before.game, after.game);
    if (colour === undefined || settled.has(colour)) return undefined;
    settled.add(colour);
    if (this.#affordsAll(explorer, before, colour)) return undefined;
    return [...this.#things].find((thing) => isDoor(thing) && lockColour(thing) === colour);
  }

  /** With all loose loot back in its place, unless a crate is there. It is the very same object if it was there. */
  readonly putBack = this.#restorer((thing) => !isDoor(thing));

  /** With the loose doors shut again too. */
  readonly shut = this.#restorer(() => true);

  /**
   * Whether the keys in hand and those that can be walked to open every door of a colour, in whatever order. A door
   * that can be walked to, with a key of its own just behind, costs nothing so long as there is one to lay out.
   */
  #affordsAll(explorer: Explorer, journey: Journey, colour: string): boolean {
    const doors = this.#doors.get(colour) ?? 0;
    if (held(journey.game, colour) >= doors) return true;
    const base = explorer.gathered(journey);
    if (!base) return false;
    if (base.game.status === 'won' || held(base.game, colour) >= doors) return true;
    const counted = new Set(this.takenIn(base));
    let refunds = 0;
    for (const { journey: opened } of explorer.legs(base, false)) {
      const isDoorway = opened.path === base.path && this.#spent(base.game, opened.game) === colour;
      const beyond = isDoorway && opened.game.status === 'playing' && explorer.gathered(opened);
      const key = (beyond ? this.takenIn(beyond) : []).find(
        (thing) => thing.kind === 'key' && lockColour(thing) === colour && !counted.has(thing),
      );
      const door = this.takenIn(opened).find((thing) => isDoor(thing) && !counted.has(thing));
      if (!key || !door) continue;
      counted.add(key).add(door);
      refunds++;
    }
    return held(base.game, colour) > doors - refunds;
  }

  #spent(before: Game, after: Game): string | undefined {
    if (before.keys === after.keys) return undefined;
    return [...this.#doors.keys()].find((colour) => held(after, colour) < held(before, colour));
  }

  #looseBy(path: ProjectPath, key: string): Thing | undefined {
    const level = this.linked.levels(path);
    const thing = level && thingByKey(level, key);
    return thing && this.#things.has(thing) ? thing : undefined;
  }

  #restorer(returns: (thing: Thing) => boolean): (journey: Journey) => Journey {
    const rests = new WeakMap<Game['taken'], Game['taken']>();
    const restored = (path: ProjectPath, game: Game): Game => {
      let taken = rests.get(game.taken);
      if (!taken) {
        const gone = takenKeys(game.taken).filter((key) => {
          const thing = this.#looseBy(path, key);
          return !thing || !returns(thing);
        });
        taken = gone.length === game.taken.size ? game.taken : withTaken(NOTHING_TAKEN, gone);
        rests.set(game.taken, taken);
      }
      if (taken === game.taken) return game;
      const [level, rest] = [this.linked.levels(path), taken];
      const under = new Set(level ? game.crates.flatMap(({ cell }) => castOf(level).fixedIn(cell)) : []);
      const kept = [...under].flatMap(({ key }) =>
        isTaken(game.taken, key) && !isTaken(rest, key) ? key : [],
      );
      if (rest.size + kept.length === game.taken.size) return game;
      return { ...game, taken: kept.length > 0 ? withTaken(rest, kept) : rest };
    };
    const restoredMaps = memoize((left: Journey['left']): Journey['left'] => {
      const visits = [...left].map(
        ([path, { level, game }]) => [path, { level, game: restored(path, game) }] as const,
      );
      return visits.every(([path, { game }]) => game === left.get(path)?.game) ? left : new Map(visits);
    });
    return (journey) => {
      if (this.#things.size === 0) return journey;
      const [own, left] = [restored(journey.path, journey.game), restoredMaps(journey.left)];
      const keys = own.keys.filter((colour) => !this.#doors.has(colour));
      const game = keys.length === own.keys.length ? own : { ...own, keys };
      return game === journey.game && left === journey.left ? journey : { path: journey.path, game, left };
    };
  }
}

const held = ({ keys }: Game, colour: string): number => keys.filter((each) => each === colour).length;
