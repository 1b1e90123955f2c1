import { faceOf } from '../../edit/terrain/face';
import { SAMPLE_SIDE, type Sheet } from '../../edit/terrain/suggest';
import type { Level, TilesetUse } from '../../level/level';
import { averagedRgba, blankRgba, withoutHiddenColours } from '../../level/pixels/rgba';
import { ownPixels } from '../../render/tiles/tilePixels';
import { penFor } from './drawTile';

const SAMPLED = { width: SAMPLE_SIDE, height: SAMPLE_SIDE };

/** A tileset with its pixels, which are read as they are asked for. */
export function sheetOf(level: Level, use: TilesetUse): Sheet {
  const pen = penFor(use);
  const known = new Map<number, Uint8Array>();
  function pixelsOf(id: number): Uint8Array {
    let pixels = known.get(id);
    if (!pixels) {
      const own = ownPixels(pen, use.firstGid + id) ?? blankRgba(SAMPLED);
      known.set(id, (pixels = withoutHiddenColours(averagedRgba(own, SAMPLED).rgba)));
    }
    return pixels;
  }
  return { tileset: use.tileset, face: faceOf(level, use.tileset), pixelsOf };
}
