// Adds and removes the frames of a character's poses and of a tile's animation.
import { FRAME_MS, type PoseName, posesOf } from '../../level/characters/poses';
import type { AnimationFrame, Tileset } from '../../level/tileset';
import { withPoses } from '../characters/writePoses';
import { Refusal } from '../refusal';
import { tileOf, withTilesChanged } from '../tilesets/tiles';
import { type Room, withCopies } from './copies';
import type { Reworked } from './rows';

/** A pose of a character, or the id of a tile. */
export type Animated = PoseName | number;

/** In milliseconds. What stands in one place is calmer than a walk. */
const CALM_MS = 250;

/** A tile that is not animated is its own only frame. */
export function framesOf(tileset: Tileset, animated: Animated): readonly AnimationFrame[] {
  if (typeof animated === 'string') return posesOf(tileset).get(animated) ?? [];
  const { animation } = tileOf(tileset, animated);
  return animation.length > 0 ? animation : [{ tileId: animated, duration: FRAME_MS }];
}

function withFrames(tileset: Tileset, animated: Animated, frames: readonly AnimationFrame[]): Tileset {
  if (typeof animated === 'string')
    return withPoses(tileset, new Map(posesOf(tileset)).set(animated, frames));
  const isStill = frames.length === 1 && frames[0]?.tileId === animated;
  return withTilesChanged(tileset, [animated], (tile) => ({ ...tile, animation: isStill ? [] : frames }));
}

function withCopyOf(tileset: Tileset, frame: AnimationFrame | undefined, room: Room): [Reworked, number] {
  if (!frame) throw new Refusal('That frame is no longer there.');
  const copied = withCopies({ tileset }, [frame.tileId], room);
  return [copied, copied.ids[0] ?? frame.tileId];
}

/** A copy of the frame at `index` comes after it. */
export function withFrameAdded(tileset: Tileset, animated: Animated, index: number, room: Room): Reworked {
  const old = framesOf(tileset, animated);
  const isCalm = old.length === 1 && (typeof animated === 'number' || animated.startsWith('idle'));
  const frames = isCalm ? old.map(({ tileId }) => ({ tileId, duration: CALM_MS })) : old;
  const [work, tileId] = withCopyOf(tileset, frames[index], room);
  const added = frames.toSpliced(index + 1, 0, { tileId, duration: frames[index]?.duration ?? FRAME_MS });
  return { ...work, tileset: withFrames(work.tileset, animated, added) };
}

/** The sheet stays as it is. A pose goes with its last frame. */
export function withoutFrame(tileset: Tileset, animated: Animated, index: number): Reworked {
  const frames = framesOf(tileset, animated).toSpliced(index, 1);
  if (frames.length === 0 && (typeof animated === 'number' || posesOf(tileset).size < 2))
    throw new Refusal('The only frame cannot be removed.');
  return { tileset: withFrames(tileset, animated, frames) };
}

/** The new pose starts as a copy of a frame of another. */
export function withPoseAdded(
  tileset: Tileset,
  pose: PoseName,
  model: AnimationFrame | undefined,
  room: Room,
): Reworked {
  const [work, tileId] = withCopyOf(tileset, model, room);
  return { ...work, tileset: withFrames(work.tileset, pose, [{ tileId, duration: FRAME_MS }]) };
}
