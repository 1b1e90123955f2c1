// Draws a thing that has a character for its look.
import { type Gait, pixelsPerCell, poseFor, posesOf, type ShownPose } from '../../level/characters/poses';
import type { Rect } from '../../level/geometry/plane';
import { memoize } from '../../level/memoize';
import { type Tileset, tileSource } from '../../level/tileset';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import type { Context } from '../platform';

export interface PosedCharacter {
  readonly tileset: Tileset;
  readonly pose: ShownPose;
  /** So many of its pixels span the box that it stands in. */
  readonly span: number;
  /** Milliseconds into the pose. Without it, it goes by the clock, as an animated tile does. */
  readonly time?: number;
}

const durationsOf = memoize((frames: ShownPose['frames']) => frames.map(({ duration }) => duration));

/** `cell` is the side of a cell in the map's pixels. A jump plays once, and stays on its last frame. */
export function inGait(
  tileset: Tileset,
  cell: number,
  gait: Gait,
  time?: number,
): PosedCharacter | undefined {
  const pose = poseFor(posesOf(tileset), gait);
  if (!pose) return undefined;
  const end = gait.action === 'jump' ? durationsOf(pose.frames).reduce((sum, ms) => sum + ms, -1) : Infinity;
  return { tileset, pose, span: pixelsPerCell(tileset) ?? cell, time: time && Math.min(time, end) };
}

/** Where a frame goes: its tileset's offset puts its feet on the middle of the bottom of `box`. */
export function placeOf({ tileset, span }: PosedCharacter, width: number, height: number, box: Rect): Rect {
  const [scale, { x, y }] = [box.width / span, tileset.tileOffset];
  return {
    x: box.x + box.width / 2 + (x - Math.floor(width / 2)) * scale,
    y: box.y + box.height + (y - height) * scale,
    width: width * scale,
    height: height * scale,
  };
}

const largestFrame = memoize(({ image, tiles, tileWidth, tileHeight }: Tileset) => {
  const sizes = [...tiles.values()].flatMap((tile) => tile.imageRect ?? tile.image ?? []);
  const most = (side: 'width' | 'height'): number =>
    sizes.reduce((max, size) => Math.max(max, size[side]), 0);
  return image ? { width: tileWidth, height: tileHeight } : { width: most('width'), height: most('height') };
});

/** How far any frame, mirrored or not, can reach out of `box`. */
export function overhangOf({ tileset, span }: PosedCharacter, box: Rect): number {
  const [{ width, height }, { x, y }] = [largestFrame(tileset), tileset.tileOffset];
  return (Math.max(width / 2 + Math.abs(x), height + Math.abs(y)) * box.width) / span;
}

/** Where the pixels of the frame that shows are. */
export function frameOfCharacter(
  { tileset, pose, time }: PosedCharacter,
  clock: FrameClock,
): ReturnType<typeof tileSource> {
  const at = (time === undefined ? clock : new FrameClock(time)).frameOf(durationsOf(pose.frames));
  return tileSource(tileset, pose.frames[at]?.tileId ?? -1);
}

/** `box` is on the canvas. */
export function drawCharacter(
  context: Context,
  art: Art,
  clock: FrameClock,
  character: PosedCharacter,
  box: Rect,
): void {
  const source = frameOfCharacter(character, clock);
  const picture = source && art.picture(source.image);
  if (!picture) return;
  const { x, y, width, height } = source.rect;
  const to = placeOf(character, width, height, box);
  context.save();
  context.imageSmoothingEnabled = to.width < width;
  if (character.pose.isMirrored) context.transform(-1, 0, 0, 1, 2 * box.x + box.width, 0);
  context.drawImage(picture, x, y, width, height, Math.round(to.x), Math.round(to.y), to.width, to.height);
  context.restore();
}
