import { viewOf } from '../../../level/bytes';
import type { Gid } from '../../../level/cells/gid';
import { CHUNK_SHIFT, CHUNK_SIZE, chunksOf, type PlacedChunk } from '../../../level/cells/grid';
import { ORIGIN, type Point, subtract } from '../../../level/geometry/plane';
import { groupBy } from '../../../level/groupBy';
import type { TileLayer } from '../../../level/layers';
import type { PlacedLayer } from '../../../level/layerTree';
import type { LayerContent, SceneJob } from '../job';
import { makingPaintedThings } from '../objects/paintedThings';
import { sceneOfTile } from '../objects/userScene';
import { leavesItsWalls } from '../physics/tilePhysics';
import { type Bytes, external, type Fields, vector2 } from '../values';
import { countingGids } from './counts';
import { layerPosition } from './grid';
import type { Cell, TileSet } from './tileSet';

const CELL_BYTES = 12;
const FORMAT_BYTES = 2;
/** Godot saves a cell's coordinates in 16 bits, so one TileMapLayer reaches over so many cells. */
const REACH = 2 ** 16;
const MANY_CELLS = 2 ** 20;

/** What becomes the cell 0, 0 of the TileMapLayer that holds a chunk. */
function originOf({ x, y }: PlacedChunk): Point {
  const along = (chunks: number): number => Math.floor((chunks * CHUNK_SIZE) / REACH + 0.5) * REACH;
  return { x: along(x), y: along(y) };
}

/** Gives how many bytes it wrote. Coordinates wrap round to those from the origin. */
function writeChunk({ x, y, chunk }: PlacedChunk, cells: ReadonlyMap<Gid, Cell>, view: DataView): number {
  let at = 0;
  for (let index = 0; index < chunk.length; index++) {
    const gid = chunk[index];
    const cell = gid && cells.get(gid);
    if (!cell) continue;
    view.setInt16(at, x * CHUNK_SIZE + (index & (CHUNK_SIZE - 1)), true);
    view.setInt16(at + 2, y * CHUNK_SIZE + (index >> CHUNK_SHIFT), true);
    view.setUint16(at + 4, cell.source, true);
    view.setUint16(at + 6, cell.x, true);
    view.setUint16(at + 8, cell.y, true);
    view.setUint16(at + 10, cell.alternative, true);
    at += CELL_BYTES;
  }
  return at;
}

const tileMapData = (
  chunks: readonly PlacedChunk[],
  cells: ReadonlyMap<Gid, Cell>,
  count: number,
): Bytes => ({
  kind: 'bytes',
  length: FORMAT_BYTES + count * CELL_BYTES,
  *pieces() {
    // The format is 0.
    yield new Uint8Array(FORMAT_BYTES);
    const piece = new Uint8Array(CHUNK_SIZE ** 2 * CELL_BYTES);
    for (const chunk of chunks) yield piece.subarray(0, writeChunk(chunk, cells, viewOf(piece)));
  },
});

/** Unsorted, Godot draws blocks of cells column by column, which shows only where tiles overlap. */
function drawOrder({ level, notes }: SceneJob, name: string, cells: readonly Cell[]): Fields {
  const isSquare = level.orientation === 'orthogonal' || level.orientation === 'oblique';
  if (!isSquare) return { y_sort_enabled: true };
  if (!cells.some(({ overhangs }) => overhangs)) return {};
  if (level.renderOrder.endsWith('up'))
    notes.add('Godot draws rows from the top down, so large tiles overlap in another order', name);
  return { y_sort_enabled: true, x_draw_order_reversed: level.renderOrder.startsWith('left') || undefined };
}

function* makingFields(
  job: SceneJob,
  tileSet: TileSet,
  placed: PlacedLayer<TileLayer>,
  chunks: readonly PlacedChunk[],
): Generator<number, Fields> {
  const { name } = placed.layer;
  const counts = yield* countingGids(chunks);
  const cells = new Map<Gid, Cell>();
  let count = 0;
  for (const [gid, times] of [...counts].sort(([a], [b]) => a - b)) {
    if (sceneOfTile(job, gid)) continue;
    const cell = tileSet.cellOf(job.level, placed, gid);
    if (cell) cells.set(gid, cell);
    else job.notes.add('Cells whose tile or image is missing are left empty in these layers', name);
    count += cell ? times : 0;
    yield 0;
  }
  if (count > MANY_CELLS) job.notes.add('Godot may be slow to open layers of over a million tiles', name);
  return {
    ...drawOrder(job, name, [...cells.values()]),
    tile_map_data: count > 0 ? tileMapData(chunks, cells, count) : undefined,
    tile_set: external('TileSet', tileSet.path),
    collision_enabled: leavesItsWalls(job.level, placed) ? false : undefined,
  };
}

/** A TileMapLayer. Cells that lie beyond its reach go into further ones inside it. */
export function* makingTileLayer(
  job: SceneJob,
  tileSet: TileSet,
  placed: PlacedLayer<TileLayer>,
): Generator<number, LayerContent> {
  const { level, notes } = job;
  const chunks = [...chunksOf(placed.layer.cells)].sort((a, b) => a.y - b.y || a.x - b.x);
  const parts = groupBy(chunks, (chunk) => Object.values(originOf(chunk)).join(' '));
  const position = layerPosition(level, tileSet.grid, ORIGIN);
  const fields = yield* makingFields(job, tileSet, placed, parts.get('0 0') ?? []);
  const children = yield* makingPaintedThings(job, placed, position);
  for (const [name, part] of parts) {
    if (name === '0 0' || !part[0]) continue;
    notes.add(
      'Cells more than 32,767 from the origin are in further TileMapLayers inside these',
      placed.layer.name,
    );
    const shift = subtract(layerPosition(level, tileSet.grid, originOf(part[0])), position);
    const own = yield* makingFields(job, tileSet, placed, part);
    const fields = { use_parent_material: true, position: vector2(shift), ...own };
    children.push({ name: `From ${name}`, type: 'TileMapLayer', fields });
  }
  return { type: 'TileMapLayer', position, fields, children };
}
