import { levelProperties } from '../properties/inheritance';
import type { Level } from '../level';
import { memoize, memoizeHot } from '../memoize';
import { clamp } from '../geometry/plane';
import { choiceProperty, flagProperty, numberProperty } from '../properties/properties';

export const WRAPS = ['none', 'x', 'y', 'both'] as const;
export const MOVEMENTS = ['grid', 'grid8', 'free', 'platformer'] as const;

export type Wrap = (typeof WRAPS)[number];
export type Movement = (typeof MOVEMENTS)[number];

export const wrapOf = (level: Level): Wrap => choiceProperty(levelProperties(level), 'wrap', WRAPS) ?? 'none';

export const movementOf = (level: Level): Movement =>
  choiceProperty(levelProperties(level), 'movement', MOVEMENTS) ?? 'grid';

/** How a smoothly moving player runs and jumps: in tiles a second, tiles, and seconds to the top of a jump. */
export const PACE = {
  runSpeed: { fallback: 8, least: 0.5, most: 60 },
  jumpHeight: { fallback: 3.25, least: 0, most: 64 },
  jumpTime: { fallback: 0.4, least: 0.05, most: 3 },
} as const;

export type Pace = Readonly<Record<keyof typeof PACE, number>>;

export const paceOf = memoizeHot((level: Level): Pace => {
  function read(name: keyof Pace): number {
    const { fallback, least, most } = PACE[name];
    return clamp(numberProperty(levelProperties(level), name) ?? fallback, least, most);
  }
  return { runSpeed: read('runSpeed'), jumpHeight: read('jumpHeight'), jumpTime: read('jumpTime') };
});

export const seedOf = (level: Level): number => numberProperty(levelProperties(level), 'seed') ?? 0;

export const opensAsSchematic = (level: Level): boolean =>
  choiceProperty(levelProperties(level), 'view', ['schematic']) !== undefined;

export const allowsTeleport = (level: Level): boolean =>
  flagProperty(levelProperties(level), 'teleport') ?? true;

/** Whether it is a problem if the player can get stuck in the level that starts in this map. */
export const forbidsDeadEnds = (level: Level): boolean =>
  flagProperty(levelProperties(level), 'noDeadEnds') ?? false;

/** Whether crates and characters fall. */
export const hasGravity = memoize(
  (level: Level): boolean =>
    movementOf(level) === 'platformer' && (flagProperty(levelProperties(level), 'falls') ?? true),
);

/** Whether a body meets polygons along their slanted edges, and not as boxes. */
export const hasSlopes = (level: Level): boolean => flagProperty(levelProperties(level), 'slopes') ?? true;

/** The map property that holds a winning run. */
export const WINNING_RUN = 'winningRun';
