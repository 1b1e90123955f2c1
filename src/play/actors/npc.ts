import { cellCentre } from '../../level/geometry';
import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { movementOf, seedOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { flagProperty, numberProperty, textProperty } from '../../level/properties/properties';
import { hash } from '../../level/random';
import { withValues } from '../../level/script/flags';
import { cellBeyond, formsOfKind, stepsBetween, thingByKey, thingsAt } from '../places/board';
import { type Game, TICK_MS, type Walker } from '../game';
import { STRIDE_FACING, STRIDES, stridesOf } from '../moves';
import { isBareFloor } from '../places/occupants';
import { patrol } from '../places/patrol';
import { isPlain, thingsIn } from '../places/presence';
import { type Route, routeOf } from '../places/route';
import { moveLoose } from '../smooth/loose';
import { say, saysTheSame } from '../turns/speech';
import { listName, stepEach } from '../places/walkers';
import type { Actor, Cast } from './actor';
import { allBut, always } from './shortcuts';

declare module '../game' {
  interface Game {
    readonly npcs: readonly Walker[];
  }
}

const STEP_TICKS = 500 / TICK_MS;
/** How far a wanderer strays from where it began. */
export const ROAMING_CELLS = 3;
/** A wanderer draws one of twice as many numbers as there are ways, and so rests half the time. */
const WAYS = [STRIDES.l, STRIDES.r, STRIDES.u, STRIDES.d];

export const routesIn = memoize((level: Level) =>
  memoize(({ properties }: Thing): Route | undefined =>
    routeOf(level, numberProperty(properties, 'path') ?? NaN),
  ),
);

const wanders = ({ properties }: Thing): boolean => flagProperty(properties, 'wander') ?? false;

/** Whether a character wanders or patrols. */
export const isRoaming = (level: Level, thing: Thing): boolean =>
  wanders(thing) || routesIn(level)(thing) !== undefined;

export const roamersOf = memoize((level: Level): readonly Thing[] =>
  formsOfKind(level, 'npc').filter((thing) => isRoaming(level, thing)),
);

/** Where a step takes a character, if it can be taken. */
function stride(cast: Cast, game: Game, from: Point, step: Point): Point | undefined {
  const { level } = cast;
  const cell = cellBeyond(level, from, step);
  if (!cell || !isBareFloor(cast, game, cell)) return undefined;
  // A body that moves smoothly reaches into the cells round its own.
  const body = game.player?.body && game.player.cell;
  return body && stepsBetween(level, body, cell) <= 1 && stepsBetween(level, body, from) > 1
    ? undefined
    : cell;
}

function wander(cast: Cast, game: Game, self: Walker, home: Point): Walker {
  const { level } = cast;
  const step = WAYS[hash(seedOf(level), game.tick, home.x, home.y) % (2 * WAYS.length)];
  const cell = step && stride(cast, game, self.cell, step);
  if (!cell) return self;
  const leash = Math.max(ROAMING_CELLS, stepsBetween(level, home, self.cell));
  if (stepsBetween(level, home, cell) > leash) return self;
  if (movementOf(level) === 'platformer') {
    const below = cellBeyond(level, cell, STRIDES.d);
    if (step.y !== 0 || (below && thingsAt(level, 'oneway', below).length === 0)) return self;
  }
  return { ...self, cell };
}

function tick(cast: Cast, game: Game): Game {
  if (game.tick % STEP_TICKS !== 0) return game;
  return stepEach(cast, game, 'npcs', (now, self, thing) => {
    if (game.speech?.speaker === self.key || self.at) return self;
    const route = routesIn(cast.level)(thing);
    if (route) return patrol(cast.level, self, route, (step) => stride(cast, now, self.cell, step));
    return wanders(thing) ? wander(cast, now, self, thing.cell) : self;
  });
}

/** The first character in `cell` who has something to say says it. */
function talk(cast: Cast, game: Game, cell: Point): Game {
  for (const { kind, key, properties } of thingsIn(cast, game, cell)) {
    const words = kind === 'npc' && textProperty(properties, 'text')?.trim();
    if (!words) continue;
    // Where there are no flags, braces are only braces.
    const text = cast.isScripted || game.flags.size > 0 ? withValues(words, game.flags) : words;
    return say(game, 'talk', { text, at: cellCentre(cast.level, cell), speaker: key });
  }
  return game;
}

/** Speaks to a character who is a step from the player, and first to one whom the player faces. */
export function speakTo(cast: Cast, game: Game): Game {
  const { player } = game;
  if (!player || game.npcs.length === 0) return game;
  for (const way of [STRIDE_FACING[player.facing], ...stridesOf(cast.level)]) {
    const cell = cellBeyond(cast.level, player.cell, STRIDES[way]);
    const spoken = cell ? talk(cast, game, cell) : game;
    if (spoken !== game) return saysTheSame(game, spoken) ? game : spoken;
  }
  return game;
}

const plainRoamers = memoize(
  (level: Level) =>
    new Set(
      roamersOf(level)
        .filter(isPlain)
        .map(({ key }) => key),
    ),
);

export const npc: Actor = {
  state: { npcs: [] },
  list: 'npcs',
  revise({ before, after }, game) {
    const npcs = game.npcs.map((self) => {
      const { key, cell } = self;
      const [old, thing] = [thingByKey(before, key), thingByKey(after, key)];
      if (!old || !thing) return self;
      if (isRoaming(before, old) && !isRoaming(after, thing)) return { key, cell: thing.cell };
      return JSON.stringify(routesIn(before)(old)) === JSON.stringify(routesIn(after)(thing))
        ? self
        : { key, cell };
    });
    return { ...game, npcs };
  },
  bars: always,
  bump: (cast, game, { cell }) => talk(cast, game, cell),
  glide: (cast, game) => moveLoose(cast, game, 'npcs', (thing) => !routesIn(cast.level)(thing)),
  tick,
  still: ({ level }) => roamersOf(level).length === 0,
  // Only actions move one while no time passes.
  position: (cast, game) => (cast.isScripted ? listName(cast, game, 'npcs') : ''),
  // One with general parts is searched where it begins, but may be met elsewhere.
  shortcuts: ({ level }) => allBut(!roamersOf(level).every(isPlain) && 'timeless'),
  role: () => 'closed',
  untimed({ level }, game) {
    const npcs = game.npcs.filter(({ key }) => !plainRoamers(level).has(key));
    return npcs.length < game.npcs.length ? { ...game, npcs } : game;
  },
};
