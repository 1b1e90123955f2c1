import type { Level } from './level';
import { choiceProperty, numberProperty } from './properties';

export const WRAPS = ['none', 'x', 'y', 'both'] as const;
export const MOVEMENTS = ['grid', 'grid8', 'free', 'platformer'] as const;

export type Wrap = (typeof WRAPS)[number];
export type Movement = (typeof MOVEMENTS)[number];

export const wrapOf = (level: Level): Wrap => choiceProperty(level.properties, 'wrap', WRAPS) ?? 'none';

export const movementOf = (level: Level): Movement =>
  choiceProperty(level.properties, 'movement', MOVEMENTS) ?? 'grid';

export const seedOf = (level: Level): number => numberProperty(level.properties, 'seed') ?? 0;

export const opensAsSchematic = (level: Level): boolean =>
  choiceProperty(level.properties, 'view', ['schematic']) !== undefined;
