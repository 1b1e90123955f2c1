// A map may be resized before its conflicts are settled, also in Tiled. A few of its rarest tiles are kept with each
// conflict that has a place, and tell how far the contents have moved.
import { cellAt, CHUNK_SIZE, chunksOf } from '../../../level/cells/grid';
import { ORIGIN, type Point, subtract } from '../../../level/geometry/plane';
import { groupBy } from '../../../level/groupBy';
import { tileLayers } from '../../../level/layerTree';
import { type Level, resolveGid } from '../../../level/level';
import { LIMITS } from '../../../level/limits';
import { memoize } from '../../../level/memoize';
import { type Change, type Frame, partsOf } from '../../changes/change';
import { frameOf, sameFrame } from '../../changes/shift';

export interface Landmarks extends Frame {
  /** `layer:x,y:id` for each, where the id is the tile's within its tileset. */
  readonly landmarks: string;
}

const COUNT = 12;
const CHUNKS_LOOKED_AT = 16;

const PLACELESS = ['property', 'layerPlace', 'objectPlace', 'tileset', 'tilesetOrder', 'tile', 'terrainSet'];

export const hasPlace = (change: Change): boolean =>
  partsOf(change).some((part) =>
    part.kind === 'field' ? 'x' in part.before || 'y' in part.before : !PLACELESS.includes(part.kind),
  );

export const landmarksOf = memoize((level: Level): Landmarks => {
  const cells = tileLayers(level).flatMap(({ layer }) => {
    const chunks = [...chunksOf(layer.cells)].sort((a, b) => a.y - b.y || a.x - b.x);
    const step = Math.ceil(chunks.length / CHUNKS_LOOKED_AT);
    return chunks
      .filter((_, index) => index % step === 0)
      .flatMap(({ x, y, chunk }) =>
        Array.from(chunk, (gid, at) => ({
          layer: layer.id,
          x: x * CHUNK_SIZE + (at % CHUNK_SIZE),
          y: y * CHUNK_SIZE + Math.floor(at / CHUNK_SIZE),
          id: resolveGid(level.tilesets, gid)?.id,
        })).filter(({ id }) => id !== undefined),
      );
  });
  const kinds = [...groupBy(cells, ({ layer, id }) => `${layer} ${id}`).values()].sort(
    (a, b) => a.length - b.length,
  );
  // The first and the last of a kind also tell where a plain area begins and ends.
  const chosen = [...new Set(kinds.flatMap((kind) => [...kind.slice(0, 1), ...kind.slice(-1)]))].slice(
    0,
    COUNT,
  );
  return {
    ...frameOf(level),
    landmarks: chosen.map(({ layer, x, y, id }) => `${layer}:${x},${y}:${id}`).join(' '),
  };
});

/** The one shift under which most landmarks are where they were, if that is at least half of them. */
function shiftSince(then: Landmarks, level: Level): Point | undefined {
  const grids = new Map(tileLayers(level).map(({ layer }) => [layer.id, layer.cells]));
  const marks = then.landmarks.split(' ').flatMap((text) => {
    const [layer = 0, x = 0, y = 0, id] = text.split(/[:,]/).map(Number);
    const cells = grids.get(layer);
    return cells ? { cells, x, y, id } : [];
  });
  // A map grows or shrinks round its contents.
  const along = (side: 'width' | 'height'): number[] => {
    const more = then.infinite || level.infinite ? 0 : level[side] - Math.min(then[side], LIMITS.mapSide);
    return Array.from({ length: Math.abs(more) + 1 }, (_, step) => step + Math.min(0, more));
  };
  let [best, fewest]: [Point[], number] = [[], Math.floor(marks.length / 2)];
  const columns = along('width');
  for (const y of along('height'))
    for (const x of columns) {
      let misses = 0;
      for (const mark of marks) {
        const found = resolveGid(level.tilesets, cellAt(mark.cells, mark.x + x, mark.y + y));
        if (found?.id !== mark.id && ++misses > fewest) break;
      }
      if (misses < fewest) [best, fewest] = [[], misses];
      if (misses === fewest && best.length < 2) best.push({ x, y });
    }
  return best.length === 1 ? best[0] : undefined;
}

/** The change, so that it finds its place in the level as that is now. Nothing if that cannot be told. */
export function placedIn(level: Level, change: Change, then: Landmarks): Change | undefined {
  const isExpected = (part: Change): boolean => {
    const resize = part.kind === 'resize' ? part : part.resize;
    return !!resize && sameFrame(level, resize.before);
  };
  if (sameFrame(level, then) || partsOf(change).some(isExpected)) return change;
  const shift = shiftSince(then, level);
  if (!shift || change.kind === 'resize') return undefined;
  // To the change, the level is one whose resize has been taken back.
  const resize = { before: frameOf(level), after: frameOf(then), shift: subtract(ORIGIN, shift) };
  const placed = <Part extends Change>(part: Part): Part => ({
    ...part,
    resize,
    needs: part.needs?.map(placed),
    ...(part.kind === 'many' && { changes: part.changes.map(placed) }),
  });
  return placed(change);
}
