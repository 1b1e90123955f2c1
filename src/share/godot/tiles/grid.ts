import { cellBox, geometryOf } from '../../../level/geometry';
import { add, ORIGIN, type Point, type Size, subtract } from '../../../level/geometry/plane';
import { isStaggered, type Level } from '../../../level/level';
import { type Fields, vector2i } from '../values';

const SHAPES = { square: 0, isometric: 1, 'half-offset': 2, hexagon: 3 };
const LAYOUTS = { stacked: 0, stackedOffset: 1, diamondDown: 5 };

/** A TileSet's grid. Maps with equal ones can share it. */
export interface Grid {
  readonly name: string;
  readonly shape: keyof typeof SHAPES;
  readonly layout: keyof typeof LAYOUTS;
  readonly columnsShift: boolean;
  /** Godot's `tile_size`. */
  readonly size: Size;
  /** The box of a cell in Tiled, whose bottom left corner its tile stands on. */
  readonly box: Size;
  /** What the tiles of a tileset that follows the grid are stretched to. */
  readonly tile: Size;
}

/** Godot's hexagons overlap by just a quarter. Its half-offset squares have the same neighbours, and any spacing. */
function staggeredGrid(level: Level, box: Size): Pick<Grid, 'shape' | 'size'> {
  if (level.orientation === 'staggered') return { shape: 'isometric', size: box };
  const { width, height } = geometryOf(level).step;
  const line = level.staggerAxis === 'x' ? width : height;
  const [shape, across] =
    line % 3 === 0 ? (['hexagon', (line / 3) * 4] as const) : (['half-offset', line] as const);
  const size =
    level.staggerAxis === 'x' ? { width: across, height: 2 * height } : { width: 2 * width, height: across };
  return { shape, size };
}

export function gridOf(level: Level): Grid {
  const tile = { width: level.tileWidth, height: level.tileHeight };
  const name = `${level.orientation}-${tile.width}x${tile.height}`;
  const plain = { name, columnsShift: false, size: tile, box: tile, tile };
  if (level.orientation === 'isometric') return { ...plain, shape: 'isometric', layout: 'diamondDown' };
  if (!isStaggered(level)) return { ...plain, shape: 'square', layout: 'stacked' };
  const { width, height } = cellBox(level, ORIGIN);
  return {
    ...plain,
    ...staggeredGrid(level, { width, height }),
    box: { width, height },
    layout: level.staggerIndex === 'odd' ? 'stacked' : 'stackedOffset',
    columnsShift: level.staggerAxis === 'x',
  };
}

export const sizeVector = ({ width, height }: Size): Point => ({ x: width, y: height });

export const gridFields = ({ shape, layout, columnsShift, size }: Grid): Fields => ({
  tile_shape: SHAPES[shape] || undefined,
  tile_layout: LAYOUTS[layout] || undefined,
  tile_offset_axis: columnsShift ? 1 : undefined,
  tile_size: vector2i(sizeVector(size)),
});

/** The middle of a cell's box in the world. */
export const centreOfCell = (level: Level, { box }: Grid, cell: Point): Point =>
  add(geometryOf(level).anchorOf(cell), { x: box.width / 2, y: -box.height / 2 });

/** Where a TileMapLayer must stand for its cell 0, 0 to be the map's `cell`, whose coordinates are even. */
export function layerPosition(level: Level, grid: Grid, cell: Point): Point {
  const { size, layout, columnsShift } = grid;
  const shift = layout === 'stackedOffset' ? 0.5 : 0;
  const local = {
    x: size.width * (0.5 + (columnsShift ? 0 : shift)),
    y: size.height * (0.5 + (columnsShift ? shift : 0)),
  };
  return subtract(centreOfCell(level, grid, cell), local);
}
