// Smart never paints out of sight: where a higher layer hides a cell, the tile goes up there.
import { isSolidLayer } from '../../level/meaning/blocking';
import { cellReader } from '../../level/cells/cellReader';
import { type Coverage, HIDING } from '../../level/coverage';
import { cellCentre, geometryOf } from '../../level/geometry';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { chunksOf, EMPTY_GRID, type Grid } from '../../level/cells/grid';
import { DEFAULT_TILE_LAYER, type TileLayer } from '../../level/layers';
import { findLayer, type PlacedLayer, placedLayers, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { add, ORIGIN, type Point, samePoint, subtract } from '../../level/geometry/plane';
import { memoize } from '../../level/memoize';
import { unusedName } from '../../level/wording';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { usualLayers, isEditable, isPlain, staysInPlace } from './targetLayer';
import { changeCells } from './cells';
import { copiedOnto, filledWith } from './cover';
import { layersOverThings, outsideEffects } from '../layers/pasted';
import { insertLayer } from '../layers/tree';
import {
  ALL,
  cached,
  holding,
  mapMask,
  maskWhere,
  NONE,
  picks,
  rowsAt,
  rowsWhere,
  sifted,
  type Sieve,
  without,
} from '../selection/mask';
import { Refusal } from '../refusal';
import type { Stamp } from './stamp';
import { layerName } from '../layers/editable';
import { isArt } from '../../level/rules/autoLayer';
import { plainLayers } from '../layers/rows';

type PlacedTiles = PlacedLayer<TileLayer>;

/** Tiles that are to be painted on the layer `layerId`, or on a higher one where that would not show. */
export interface Painting {
  readonly level: Level;
  readonly layerId: number;
  readonly stamp: Pick<Stamp, 'gids' | 'homeId' | 'seeThrough'>;
  readonly coverage: Coverage;
}

/** A layer that hides some `cells`, and whether new tiles go on it, go over it, or clear it to show from below. */
interface Cover {
  readonly placed: PlacedTiles;
  readonly way: 'on' | 'over' | 'clear';
  readonly cells: Sieve;
}

/** On these a see-through tile takes another's place. Piling them up would never end. */
const holdsScenery = ({ layer }: PlacedLayer): boolean => /^(scenery|overlay)( \d+)?$/i.test(layer.name);

/** The cells of a layer that is shifted by `offset` over which `placed` has a tile that passes `test`. */
function under(level: Level, placed: PlacedTiles, offset: Point, test: (gid: Gid) => boolean): Sieve {
  const [geometry, way] = [geometryOf(level), subtract(offset, placed.offset)];
  // On a staggered grid the step from one layer's cell to the other's differs between odd and even lines.
  const steps = [0, 1, 2, 3]
    .map((parity) => ({ x: parity & 1, y: parity >> 1 }))
    .map((cell) => subtract(geometry.cellAt(add(cellCentre(level, cell), way)), cell));
  if (steps.every((step) => samePoint(step, ORIGIN))) return holding(placed.layer.cells, test);
  const [read, answers] = [cellReader(topologyOf(level), placed.layer.cells), new Map<Gid, boolean>()];
  return (chunkX, chunkY) =>
    rowsWhere({ x: chunkX, y: chunkY, rows: ALL }, (x, y) => {
      const step = steps[(x & 1) + 2 * (y & 1)] ?? ORIGIN;
      const gid = read(x + step.x, y + step.y);
      if (gid === 0) return false;
      let answer = answers.get(gid);
      if (answer === undefined) answers.set(gid, (answer = test(gid)));
      return answer;
    });
}

/** Enough to tell what a layer is used for, without reading all of a huge one at each move of the pointer. */
const CHUNKS_TO_SAMPLE = 256;

/** A map's only layer may be meant for everything, which shows in the see-through tiles that it has already. */
function takesAnyTile({ level, coverage }: Painting, base: PlacedTiles): boolean {
  if (tileLayers(level).length > 1) return false;
  const seeThrough = holding(base.layer.cells, (gid) => gid !== 0 && coverage(gid) < HIDING);
  let sampled = 0;
  for (const { x, y } of chunksOf(base.layer.cells)) {
    if (seeThrough(x, y) !== NONE) return true;
    if (++sampled === CHUNKS_TO_SAMPLE) break;
  }
  return false;
}

/** Topmost first. A see-through tile must not take the place of an opaque one either, on its own layer too. */
function findCovers(painting: Painting): Cover[] {
  const { level, layerId, stamp, coverage } = painting;
  const layers = tileLayers(level);
  const base = layers.find(({ layer }) => layer.id === layerId);
  if (!base || !staysInPlace(base)) return [];
  const own = new Set(stamp.gids.map(withoutFlips));
  const seeThrough = stamp.seeThrough ?? [...own].some((gid) => gid !== 0 && coverage(gid) < HIDING);
  const keepsOwnLayer = !seeThrough || stamp.homeId === layerId || takesAnyTile(painting, base);
  const overhead = seeThrough ? [] : layersOverThings(level);
  /** Whether it is drawn in front of the player, as tree tops are, while the base is not. */
  const isForeground = ({ layer }: PlacedLayer): boolean =>
    /^(above|foreground)/i.test(layer.name) || (overhead.includes(layer.id) && !overhead.includes(layerId));
  return layers
    .slice(layers.indexOf(base) + (keepsOwnLayer ? 1 : 0))
    .filter((placed) => placed.visible && staysInPlace(placed) && placed.layer.blendMode === 'normal')
    .filter(({ opacity }) => opacity >= HIDING)
    .reverse()
    .flatMap((placed): Cover[] => {
      const hides = (gid: Gid): boolean => gid !== 0 && coverage(gid) * placed.opacity >= HIDING;
      // New ground stays on its own layer, where it neither hides the player nor gets in the scenery's way.
      const clears =
        !seeThrough &&
        isEditable(placed) &&
        samePoint(placed.offset, base.offset) &&
        (holdsScenery(placed) || isForeground(placed));
      const where = (test: (gid: Gid) => boolean): Sieve =>
        cached(under(level, placed, base.offset, (gid) => hides(gid) && test(gid)));
      if (!seeThrough || holdsScenery(placed))
        return [{ placed, way: clears ? 'clear' : 'on', cells: where(() => true) }];
      return [
        { placed, way: 'over', cells: where((gid) => !own.has(withoutFlips(gid))) },
        { placed, way: 'on', cells: where((gid) => own.has(withoutFlips(gid))) },
      ];
    });
}

/** By a painting's coverage, level, stamp and layer. */
const knownCovers = memoize(() => memoize(() => memoize(() => new Map<number, Cover[]>())));

/** A shape that is dragged out asks again at each move, and then pays only for the chunks that are new to it. */
function coversOf(painting: Painting): Cover[] {
  const known = knownCovers(painting.coverage)(painting.level)(painting.stamp);
  const covers = known.get(painting.layerId) ?? findCovers(painting);
  known.set(painting.layerId, covers);
  return covers;
}

/** The lowest layer that can take the tiles, which is made if there is none. Nothing if a lock is in the way. */
function layerAbove(level: Level, baseId: number, { placed, way }: Cover): [Level, number] | undefined {
  const { offset = ORIGIN } = findLayer(level, baseId) ?? {};
  const layers = tileLayers(level);
  const fit = layers.slice(layers.findIndex(({ layer }) => layer.id === placed.layer.id)).find((each, at) => {
    if (!isEditable(each) || !plainLayers(level).includes(each) || !samePoint(each.offset, offset))
      return false;
    return at === 0 ? way !== 'over' : isPlain(each) && !isSolidLayer(each);
  });
  if (fit) return [level, fit.layer.id];
  if (placed.locked && !isArt(placed)) return undefined;
  const id = level.nextLayerId;
  const others = placedLayers(level).map(({ layer }) => layer);
  const name = unusedName(usualLayers(level).scenery ? 'Overlay' : 'Scenery', others);
  const below = outsideEffects(placed);
  const layer = { ...DEFAULT_TILE_LAYER, id, name, offset: subtract(offset, below.parent?.offset ?? ORIGIN) };
  return [insertLayer({ ...level, nextLayerId: id + 1 }, layer, { id: below.layer.id, side: 'above' }), id];
}

/** Shares out the tiles that `paint` puts down among the layers. Under a locked layer, they stay on their own. */
export function paintInSight(painting: Painting, paint: (cells: Grid) => Grid): Level {
  const { layerId } = painting;
  let { level } = painting;
  const covers = coversOf(painting);
  if (covers.length === 0) return changeCells(level, layerId, paint);
  const tiles = paint(EMPTY_GRID);
  let rest = maskWhere(tiles, Boolean);
  for (const cover of covers) {
    const share = sifted(rest, cover.cells);
    if (share.size === 0) continue;
    if (cover.way === 'clear') {
      level = changeCells(level, cover.placed.layer.id, (cells) => filledWith(cells, share, 0));
      continue;
    }
    rest = mapMask(rest, ({ x, y, rows }) => without(rows, rowsAt(share, x, y)));
    const [withLayer, id] = layerAbove(level, layerId, cover) ?? [level, layerId];
    level = changeCells(withLayer, id, (cells) => copiedOnto(cells, share, tiles));
  }
  return changeCells(level, layerId, (cells) => copiedOnto(cells, rest, tiles));
}

export interface Sight {
  readonly level: Level;
  readonly layerId: number;
  /** The layer that hides the painting's own in this cell. */
  readonly cover?: Omit<Cover, 'cells'>;
}

/** The lowest layer on which a tile shows in one cell. Refuses if only a locked layer would do. */
export function layerInSight(painting: Painting, anyCell: Point): Sight {
  const { level, layerId } = painting;
  const cell = wrapCell(topologyOf(level), anyCell);
  const cover = cell && coversOf(painting).find(({ cells }) => picks(cells, cell));
  if (!cover) return { level, layerId };
  const above = layerAbove(level, layerId, cover);
  if (!above)
    throw new Refusal(
      `${layerName(cover.placed)} covers this cell and is locked. Unlock it, or choose a layer.`,
    );
  return { level: above[0], layerId: above[1], cover };
}

/** Whether the ground or the scenery hides what `placed` has in a cell. Under a foreground, things belong. */
export function isCovered(level: Level, placed: PlacedLayer, cell: Point, coverage: Coverage): boolean {
  const [stack, { ground, scenery }] = [placedLayers(level), usualLayers(level)];
  const hides = (gid: Gid): boolean => gid !== 0 && coverage(gid) >= HIDING;
  return [ground, scenery].some(
    (above) =>
      above?.visible &&
      stack.indexOf(above) > stack.indexOf(placed) &&
      picks(under(level, above, ORIGIN, hides), cell),
  );
}
