import type { ThingKind } from './things';

/** A property that the game reads, and the value that it has when it is not set. */
export type KnownProperty = { readonly name: string; readonly about: string } & (
  | { readonly type: 'int' | 'float'; readonly fallback: number; readonly least?: number }
  | { readonly type: 'bool'; readonly fallback: boolean }
);

const POINTS: KnownProperty = { name: 'points', type: 'int', fallback: 1, about: 'Added to the score' };

export const THING_PROPERTIES: Readonly<Record<ThingKind, readonly KnownProperty[]>> = {
  player: [],
  goal: [],
  pickup: [POINTS, { name: 'optional', type: 'bool', fallback: false, about: 'The goal opens without it' }],
  robot: [],
  hazard: [],
  bear: [
    { name: 'speed', type: 'float', fallback: 2, least: 0, about: 'Pixels along each axis every 10 ms' },
    { name: 'spin', type: 'float', fallback: 2, about: 'Degrees every 10 ms' },
    {
      name: 'overshoot',
      type: 'int',
      fallback: 0,
      least: 0,
      about: 'Pixels that it may pass the left edge by',
    },
  ],
  paddle: [],
  prize: [POINTS],
};
