import { pastLimit } from '../formats/formatError';
import { channelsOf } from '../level/properties/colour';
import { geometryOf } from '../level/geometry';
import { imagesOf } from '../level/images';
import type { Level } from '../level/level';
import { LIMITS } from '../level/limits';
import { type Rect, roundedOut, type Size } from '../level/geometry/plane';
import type { Art } from '../render/art';
import { pictureBlocks, pictureBounds } from '../render/picture';
import type { Context } from '../render/platform';
import { readBackOf } from '../render/readBack';
import { SCHEMATIC_COLOURS } from '../render/schematic';

export interface PicturePlan {
  readonly style: 'art' | 'schematic';
  /** The cells to show, if not the whole map. */
  readonly cells?: Rect;
  readonly scale: number;
  /** On each side, in pixels of the picture. */
  readonly margin: number;
}

const BLOCK = 2048;

const boundsOf = (level: Level, { cells }: PicturePlan): Rect =>
  cells ? roundedOut(geometryOf(level).worldBounds(cells)) : pictureBounds(level);

export function plannedSize(level: Level, plan: PicturePlan): Size {
  const { width, height } = boundsOf(level, plan);
  const side = (length: number): number => Math.max(1, Math.floor(length * plan.scale)) + 2 * plan.margin;
  return { width: side(width), height: side(height) };
}

const SMALLER = 'Use a smaller scale, or select a part of the map.';

export function whyTooLarge({ width, height }: Size): string | undefined {
  if (width * height <= LIMITS.picturePixels) return undefined;
  return `${pastLimit(`A picture of ${width} × ${height}`, LIMITS.picturePixels, 'pixels')}. ${SMALLER}`;
}

/** A browser hands out a canvas of any size, and silently draws nothing on one that is too large for it. */
function workingCanvas(art: Art, { width, height }: Size): Context {
  try {
    const context = art.platform.createContext(width, height, true);
    if (readBackOf(art.platform) === 'hidden') return context;
    context.fillRect(width - 1, height - 1, 1, 1);
    const works = (context.getImageData(width - 1, height - 1, 1, 1).data[3] ?? 0) > 127;
    context.clearRect(width - 1, height - 1, 1, 1);
    if (works) return context;
  } catch {
    // Some browsers throw instead.
  }
  throw new Error(
    `This browser cannot make a canvas of ${width} × ${height} pixels. ${SMALLER} The command tilewalk render draws larger maps.`,
  );
}

function backgroundOf({ backgroundColour }: Level, { style }: PicturePlan): string {
  if (style === 'schematic') return SCHEMATIC_COLOURS.empty;
  const [red, green, blue, alpha] = channelsOf(backgroundColour ?? '#00000000');
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

/** Draws the level with its things, as the editor shows it. `pause` is awaited between blocks, and may throw. */
export async function drawPicture(
  art: Art,
  level: Level,
  plan: PicturePlan,
  pause: () => Promise<void>,
): Promise<Context> {
  const size = plannedSize(level, plan);
  const refusal = whyTooLarge(size);
  if (refusal) throw new Error(refusal);
  const context = workingCanvas(art, size);
  context.fillStyle = backgroundOf(level, plan);
  context.fillRect(0, 0, size.width, size.height);
  await art.load([...imagesOf(level), ...(art.sprites ? [art.sprites] : [])]);
  const { scale, style, margin } = plan;
  const draw = pictureBlocks(art, level, scale, { bounds: boundsOf(level, plan), style, withThings: true });
  const [width, height] = [size.width - 2 * margin, size.height - 2 * margin];
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      await pause();
      const block = { x, y, width: Math.min(BLOCK, width - x), height: Math.min(BLOCK, height - y) };
      context.drawImage(draw(block).canvas, margin + x, margin + y);
    }
  }
  return context;
}
