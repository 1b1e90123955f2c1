// The cells of a TileMapLayer, after scene/2d/tile_map_layer.cpp.
import { apply, compose, flipped, shift } from './plane';
import { demand } from './syntax';

const CELL_BYTES = 12;
const FLIP_BITS = [1 << 12, 1 << 13, 1 << 14];

/** Each is `{ x, y, tile, flips }`. `tiles` is what `tileSetOf` gives. */
export function cellsOf(bytes, tiles) {
  if (bytes.length === 0) return [];
  demand(bytes.length % CELL_BYTES === 2 && bytes.readUInt16LE(0) === 0, 'tile_map_data is corrupt');
  const cells = new Map();
  for (let at = 2; at < bytes.length; at += CELL_BYTES) {
    const [x, y] = [bytes.readInt16LE(at), bytes.readInt16LE(at + 2)];
    const [source, column, row, alternative] = [4, 6, 8, 10].map((field) => bytes.readUInt16LE(at + field));
    const key = `${source}/${column}:${row}/${alternative & ~0x7000}`;
    const tile = tiles?.byKey.get(key);
    demand(tile, `cell ${x},${y} names the tile ${key}, which does not exist`);
    demand(!cells.has(x * 65536 + y), `cell ${x},${y} is given twice`);
    cells.set(x * 65536 + y, { x, y, tile, flips: FLIP_BITS.map((bit) => (alternative & bit) !== 0) });
  }
  return [...cells.values()];
}

/** In half-offset cells, by `tile_layout`, where rows are offset. */
const LAYOUTS = [
  (x, y) => [x + (y & 1) / 2, y],
  (x, y) => [x + (1 - (y & 1)) / 2, y],
  (x, y) => [x + y / 2, y],
  (x, y) => [x / 2, y * 2 + x],
  (x, y) => [(x + y) / 2, y - x],
  (x, y) => [(x - y) / 2, y + x],
];
/** Where columns are offset, each layout is the mirror image of this one. */
const MIRRORED = [0, 1, 3, 2, 5, 4];
const OVERLAPS = [1, 0.5, 1, 0.75];

/** The centre of a cell. */
export function mapToLocal({ shape, layout, isVertical, size }, x, y) {
  let cell = [x, y];
  if (shape !== 0) {
    const [along, across] = isVertical ? LAYOUTS[MIRRORED[layout]](y, x) : LAYOUTS[layout](x, y);
    cell = isVertical ? [across * OVERLAPS[shape], along] : [along, across * OVERLAPS[shape]];
  }
  return cell.map((at, axis) => (at + 0.5) * size[axis]);
}

/**
 * From the pixels of a cell's tile to its layer. Godot 4.3 leaves the texture origin alone when a cell is flipped, and
 * merges the cell's flips with the tile's. Later versions flip the tile as a whole.
 */
export function cellTransform(tiles, { x, y, tile, flips }, isLater = false) {
  const [, , width, height] = tile.frames[0].region;
  const origin = shift(-tile.origin[0], -tile.origin[1]);
  const turned = isLater
    ? compose(flipped(flips), origin, flipped(tile.flips))
    : compose(origin, flipped(flips.map((flip, index) => flip !== tile.flips[index])));
  return compose(shift(...mapToLocal(tiles, x, y)), turned, shift(-width / 2, -height / 2));
}

/** A cell's flips turn its polygons about its centre. Those of an alternative tile do not. */
export function cellPolygons(tiles, { x, y, tile, flips }) {
  const transform = compose(shift(...mapToLocal(tiles, x, y)), flipped(flips));
  return tile.polygons.map((polygon) => ({
    ...polygon,
    points: polygon.points.map((point) => apply(transform, point)),
  }));
}
