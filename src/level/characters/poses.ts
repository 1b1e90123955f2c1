// A character is a tileset in which tiles name poses in their property `pose`. A tile's animation is its pose's.
import { memoize } from '../memoize';
import { numberProperty, textProperty } from '../properties/properties';
import type { AnimationFrame, Tile, Tileset } from '../tileset';

export const ACTIONS = ['idle', 'walk', 'jump'] as const;
export const DIRECTIONS = ['down', 'left', 'right', 'up'] as const;

export type Action = (typeof ACTIONS)[number];
export type Direction = (typeof DIRECTIONS)[number];
export type Side = 'left' | 'right';
export type PoseName = `${Action} ${Direction}`;

/** Each has at least one frame. */
export type Poses = ReadonlyMap<PoseName, readonly AnimationFrame[]>;

/** Runs of frames by the names that an artist gave them. Each has at least one frame. */
export type Animations = ReadonlyMap<string, readonly AnimationFrame[]>;

export const POSE_NAMES: readonly PoseName[] = ACTIONS.flatMap((action) =>
  DIRECTIONS.map((direction) => `${action} ${direction}` as const),
);

/** In milliseconds, for a frame of a pose that states none. */
export const FRAME_MS = 120;

/** The entries of its `pose`, which has commas between them. */
export const poseEntries = ({ properties }: Tile): string[] =>
  (textProperty(properties, 'pose') ?? '').split(',').flatMap((entry) => entry.trim() || []);

/** Capitals and punctuation do not count, and an action alone faces right. */
export function poseNamed(entry: string): PoseName | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  return POSE_NAMES.find((name) => [bare(entry), `${bare(entry)}right`].includes(bare(name)));
}

export const posesOf = memoize(
  ({ tiles }: Tileset): Poses =>
    new Map(
      [...tiles.values()].flatMap((tile) => {
        const frames = tile.animation.length > 0 ? tile.animation : [{ tileId: tile.id, duration: FRAME_MS }];
        return poseEntries(tile).flatMap((entry) => {
          const name = poseNamed(entry);
          return name ? [[name, frames] as const] : [];
        });
      }),
    ),
);

/** How many of its pixels span a cell, if it does not simply go by the map's pixels. */
export function pixelsPerCell({ properties }: Tileset): number | undefined {
  const pixels = numberProperty(properties, 'pixelsPerCell') ?? 0;
  return pixels >= 1 ? pixels : undefined;
}

/** What a character is doing. */
export interface Gait {
  readonly action: Action;
  readonly facing: Direction;
  /** The side that it last faced, which one that has only sides keeps while it goes up or down. */
  readonly side: Side;
}

export interface ShownPose {
  readonly name: PoseName;
  readonly frames: readonly AnimationFrame[];
  readonly isMirrored: boolean;
}

const STAND_INS: Record<Action, readonly Action[]> = {
  idle: ['idle', 'walk', 'jump'],
  walk: ['walk', 'idle', 'jump'],
  jump: ['jump', 'walk', 'idle'],
};

export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left');

/** The pose for a gait, or else the other side mirrored, another action that way, or another direction. */
export function poseFor(poses: Poses, { action, facing, side }: Gait): ShownPose | undefined {
  for (const way of [facing, side, 'down', 'up'] as const) {
    for (const standIn of STAND_INS[action]) {
      for (const direction of way === 'left' || way === 'right' ? [way, otherSide(way)] : [way]) {
        const name = `${standIn} ${direction}` as const;
        const frames = poses.get(name);
        // Nobody walks on the spot.
        const isHeld = standIn !== action && standIn !== 'idle';
        if (frames)
          return { name, frames: isHeld ? frames.slice(0, 1) : frames, isMirrored: direction !== way };
      }
    }
  }
  return undefined;
}
