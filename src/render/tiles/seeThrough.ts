import type { Gid } from '../../level/gid';
import type { Level } from '../../level/level';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { TilePen } from './tilePen';

const SAMPLE = 16;

/** Whether what lies under the tile would show. On grids other than the square one every tile has clear corners. */
export function isSeeThrough(art: Art, level: Level, gid: Gid): boolean {
  if (level.orientation !== 'orthogonal' || gid === 0) return false;
  const context = art.platform.createContext(SAMPLE, SAMPLE, true);
  new TilePen(level, art, new FrameClock(0)).draw(context, gid, {
    x: 0,
    y: 0,
    width: SAMPLE,
    height: SAMPLE,
  });
  return context.getImageData(0, 0, SAMPLE, SAMPLE).data.some((value, at) => at % 4 === 3 && value < 250);
}
