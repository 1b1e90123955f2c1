// Art that another program drew is taken for the rules' own only if they draw the very same tiles.
import { CHUNK_SIZE, chunksOf } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { overlaps, type Point } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { Layer } from '../../level/layers';
import { mapLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { hash } from '../../level/random';
import { withProperty } from '../../level/properties/properties';
import {
  AUTO,
  autoLayersOf,
  findAutoLayer,
  MIRROR_MODES,
  type MirrorMode,
} from '../../level/rules/autoLayer';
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

/** The level with all its art drawn afresh, and the ids of the auto layers that had other tiles. Throws a `Refusal`. */
function* compared(level: Level): Work<{ fresh: Level; differing: Set<number> }> {
  const [fresh, differing] = [yield* drawingAfresh(level), new Set<number>()];
  for (const { group, art } of autoLayersOf(level)) {
    const drawn = findAutoLayer(fresh, group.layer.id)?.art ?? [];
    if (art.length > 0 && !isSame(yield* pictureOf(level, art), yield* pictureOf(fresh, drawn)))
      differing.add(group.layer.id);
  }
  return { fresh, differing };
}

function inMode(level: Level, groups: ReadonlySet<number>, value: MirrorMode): Level {
  const mode = { name: AUTO.mirrorMode, type: 'string', value } as const;
  return mapLayers(level, (layer) =>
    groups.has(layer.id) ? { ...layer, properties: withProperty(layer.properties, mode) } : layer,
  );
}

/**
 * Has the rules draw each auto layer that has no art yet, or has just what they draw in some mirror mode. A file's
 * version does not tell a layer's mode, since LDtk keeps the tiles that an older version placed.
 */
export function* adoptingArt(given: Level): Work<Adopted> {
  const stored = new Map(autoLayersOf(given).map(({ group: { layer } }) => [layer.id, layer]));
  let [level, left] = [given, new Set(stored.keys())];
  for (const mode of [undefined, ...MIRROR_MODES]) {
    if (left.size === 0) break;
    try {
      const { fresh, differing } = yield* compared(mode ? inMode(level, left, mode) : level);
      left = differing;
      level = mapLayers(fresh, (layer) => (differing.has(layer.id) && stored.get(layer.id)) || layer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      break;
    }
  }
  return { level, differing: [...left].flatMap((id) => stored.get(id)?.name ?? []) };
}
