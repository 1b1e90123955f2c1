import { type Coverage, HIDING } from '../../level/coverage';
import { cellBox, geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { clamp, insidePolygon, ORIGIN } from '../../level/geometry/plane';
import { alphasOf } from '../../level/pixels/rgba';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { TilePen } from './tilePen';
import { tilePixels } from './tilePixels';

const SAMPLE = 16;
const SAMPLED = { width: SAMPLE, height: SAMPLE };
const MOST_READ = 64;

/** Draws the tile as a tile layer does, and averages its alpha within the outline of its cell. */
function measured(art: Art, level: Level, gid: Gid): number {
  const [geometry, box] = [geometryOf(level), cellBox(level, ORIGIN)];
  const [outline, anchor] = [geometry.cellOutline(ORIGIN), geometry.anchorOf(ORIGIN)];
  const pen = new TilePen(level, art, new FrameClock(0));
  if (!pen.looks(gid)?.image.bytes) return 1;
  const { rgba } = tilePixels(pen, gid, pen.boxAt(gid, anchor.x, anchor.y), box, SAMPLED);
  let [sum, count] = [0, 0];
  for (let at = 0; at < SAMPLE ** 2; at++) {
    const x = box.x + (((at % SAMPLE) + 0.5) * box.width) / SAMPLE;
    const y = box.y + ((Math.floor(at / SAMPLE) + 0.5) * box.height) / SAMPLE;
    if (insidePolygon(outline, { x, y })) [sum, count] = [sum + (rgba[4 * at + 3] ?? 0), count + 1];
  }
  return sum / (255 * count);
}

/** By a level's tilesets, and then by all else that bears on the answer. */
const measurements = memoize<Level['tilesets'], Map<string, number>>(() => new Map());

/** A tile whose picture is missing hides all, as its placeholder does. */
export const coverageOf =
  (art: Art, level: Level): Coverage =>
  (gid) => {
    const known = measurements(level.tilesets);
    const key = [gid, art.revision, level.orientation, level.tileWidth, level.tileHeight].join();
    let share = known.get(key);
    if (share === undefined) known.set(key, (share = measured(art, level, gid)));
    return share;
  };

/** Whether what lies under the tile would show. Off the square grid, tiles seldom fill their cells to the pixel. */
export function isSeeThrough(art: Art, level: Level, gid: Gid): boolean {
  if (gid === 0) return false;
  if (level.orientation !== 'orthogonal') return coverageOf(art, level)(gid) < HIDING;
  const pen = new TilePen(level, art, new FrameClock(0));
  const box = pen.boxAt(gid, 0, 0);
  // Every pixel of a small tile is looked at, so that no pinhole is missed.
  const size = { width: clamp(box.width, SAMPLE, MOST_READ), height: clamp(box.height, SAMPLE, MOST_READ) };
  return alphasOf(tilePixels(pen, gid, box, box, size).rgba).some((alpha) => alpha < 250);
}
