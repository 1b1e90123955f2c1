// Art that another program drew is taken for the rules' own only if they draw the very same tiles.
import { CHUNK_SIZE, chunksOf } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { overlaps, type Point } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { GroupLayer, Layer } from '../../level/layers';
import { mapLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { hash } from '../../level/random';
import { autoLayersOf, findAutoLayer } from '../../level/rules/autoLayer';
import { Refusal } from '../refusal';
import { drawingAfresh } from './redraw';
import type { Work } from './work';

/** By the y and the x of a bottom left corner: a hash of the tiles that stand there, in their order. */
type Picture = Map<number, Map<number, number>>;

/** Of the tiles that show on the map. */
function* pictureOf(level: Level, art: readonly Layer[]): Work<Picture> {
  const geometry = geometryOf(level);
  const bounds = geometry.worldBounds(topologyOf(level));
  const picture: Picture = new Map();
  for (const layer of art) {
    const put = (foot: Point, gid: number): void => {
      const [x, y] = [foot.x + layer.offset.x, foot.y + layer.offset.y];
      const { tileWidth: width = 0, tileHeight: height = 0 } = resolveGid(level.tilesets, gid)?.tileset ?? {};
      if (!overlaps(bounds, { x, y: y - height, width, height })) return;
      const row = picture.get(y) ?? new Map<number, number>();
      picture.set(y, row.set(x, hash(row.get(x) ?? 0, gid, Math.round(1000 * layer.opacity))));
    };
    for (const { x, y, chunk } of layer.kind === 'tiles' ? chunksOf(layer.cells) : []) {
      chunk.forEach((gid, at) => {
        const cell = {
          x: x * CHUNK_SIZE + (at % CHUNK_SIZE),
          y: y * CHUNK_SIZE + Math.floor(at / CHUNK_SIZE),
        };
        if (gid) put(geometry.anchorOf(cell), gid);
      });
      yield 1;
    }
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      const { x, y, height } = pictureBox(level, object);
      put({ x, y: y + height }, object.gid);
    }
  }
  return picture;
}

function isSame(a: Picture, b: Picture): boolean {
  for (const [y, row] of a) {
    const other = b.get(y);
    if (other?.size !== row.size) return false;
    for (const [x, tiles] of row) if (other.get(x) !== tiles) return false;
  }
  return a.size === b.size;
}

export interface Adopted {
  readonly level: Level;
  /** The names of the auto layers whose art is not what their rules draw, and so was left as it is. */
  readonly differing: readonly string[];
}

/** Has the rules draw each auto layer that has no art yet, or has just what they draw. */
export function* adoptingArt(level: Level): Work<Adopted> {
  let fresh: Level;
  try {
    fresh = yield* drawingAfresh(level);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { level, differing: autoLayersOf(level).map(({ group }) => group.layer.name) };
  }
  const kept = new Map<number, GroupLayer>();
  for (const { group, art } of autoLayersOf(level)) {
    const drawn = findAutoLayer(fresh, group.layer.id)?.art ?? [];
    if (art.length > 0 && !isSame(yield* pictureOf(level, art), yield* pictureOf(fresh, drawn)))
      kept.set(group.layer.id, group.layer);
  }
  return {
    level: mapLayers(fresh, (layer) => kept.get(layer.id) ?? layer),
    differing: Array.from(kept.values(), ({ name }) => name),
  };
}
