// Tilesets of values as swatches of colour. This brings a PNG coder along, so load it on demand.
import { encode } from 'fast-png';
import type { Point, Size } from '../geometry/plane';
import type { LevelImage } from '../image';
import type { Level } from '../level';
import { type ProjectPath, withoutExtension } from '../paths';
import { pixelsIfPng } from '../pixels/png/decodePng';
import { channelsOf } from '../properties/colour';
import type { Colour, Property } from '../properties/properties';
import {
  DEFAULT_TILE,
  DEFAULT_TILESET,
  idSpan,
  sheetLayout,
  type Tile,
  type Tileset,
  tileSource,
} from '../tileset';

const COLUMNS = 8;

export interface NewValue {
  readonly value: number;
  readonly name: string;
  readonly colour: Colour;
  readonly solid?: boolean;
  readonly className?: string;
  readonly group?: string;
}

export function valueTile({ value, name, colour, solid, className = '', group }: NewValue, id: number): Tile {
  const properties: Property[] = [{ name: 'value', type: 'int', value }];
  if (name) properties.push({ name: 'name', type: 'string', value: name });
  if (group) properties.push({ name: 'group', type: 'string', value: group });
  if (solid) properties.push({ name: 'solid', type: 'bool', value: true });
  properties.push({ name: 'color', type: 'color', value: colour });
  return { ...DEFAULT_TILE, id, className, properties };
}

/** The picture of a value. */
export interface Swatch extends Size {
  readonly isDiamond?: boolean;
}

/** Where cells interlock, squares would overlap. */
export const swatchOf = ({ tileWidth, tileHeight, orientation }: Level): Swatch => ({
  width: tileWidth,
  height: tileHeight,
  isDiamond: ['isometric', 'staggered', 'hexagonal'].includes(orientation),
});

function drawSwatch(data: Uint8Array, stride: number, swatch: Swatch & Point, colour: Colour): void {
  const { x, y, width, height, isDiamond } = swatch;
  const [pixel = 0] = new Uint32Array(Uint8Array.from(channelsOf(colour)).buffer);
  const pixels = new Uint32Array(data.buffer);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * stride + x;
    const inset = isDiamond ? Math.floor((Math.abs(2 * row + 1 - height) * width) / (2 * height)) : 0;
    pixels.fill(0, start, start + width).fill(pixel, start + inset, start + width - inset);
  }
}

/** A tile of each colour, eight to a row. */
function valueSheet(path: ProjectPath | undefined, colours: readonly Colour[], tile: Swatch): LevelImage {
  const columns = Math.min(COLUMNS, colours.length);
  const [width, height] = [columns * tile.width, Math.ceil(colours.length / columns) * tile.height];
  const data = new Uint8Array(4 * width * height);
  for (const [id, colour] of colours.entries()) {
    const corner = { x: (id % columns) * tile.width, y: Math.floor(id / columns) * tile.height };
    drawSwatch(data, width, { ...tile, ...corner }, colour);
  }
  return { path, width, height, bytes: encode({ width, height, data }) };
}

/** The id for a new value: the blank tile after the last that is used, or else the first past the sheet's end. */
export function freeTile(tileset: Tileset): number {
  const next = Math.max(-1, ...tileset.tiles.keys()) + 1;
  const [{ rect, image } = {}, pixels] = [tileSource(tileset, next), pixelsIfPng(tileset.image)];
  if (!rect || !image || !pixels) return idSpan(tileset);
  for (let y = rect.y; y < rect.y + rect.height; y++)
    for (let x = rect.x; x < rect.x + rect.width; x++)
      if (pixels[4 * (y * image.width + x) + 3]) return idSpan(tileset);
  return next;
}

/** The sheet with a swatch of `colour` for one tile. It grows for the tile past its end, and no id changes. */
export function withSwatch(
  tileset: Tileset,
  id: number,
  colour: Colour,
  isDiamond?: boolean,
): LevelImage | undefined {
  const [{ image: old, tileWidth, tileHeight, margin, spacing }, pixels] = [
    tileset,
    pixelsIfPng(tileset.image),
  ];
  if (!old || !pixels) return undefined;
  const { columns: had, rows } = sheetLayout(tileset);
  const columns = rows === 1 && id < COLUMNS ? Math.max(had, id + 1) : had;
  const left = margin + (id % columns) * (tileWidth + spacing);
  const top = margin + Math.floor(id / columns) * (tileHeight + spacing);
  const [width, height] = [Math.max(old.width, left + tileWidth), Math.max(old.height, top + tileHeight)];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < old.height; y++)
    data.set(pixels.subarray(4 * y * old.width, 4 * (y + 1) * old.width), 4 * y * width);
  drawSwatch(data, width, { x: left, y: top, width: tileWidth, height: tileHeight, isDiamond }, colour);
  return { path: old.path, width, height, bytes: encode({ width, height, data }) };
}

export const valueTileset = (
  name: string,
  path: ProjectPath,
  values: readonly NewValue[],
  tile: Swatch,
  imagePath: ProjectPath = `${withoutExtension(path)}.png`,
): Tileset => ({
  ...DEFAULT_TILESET,
  path,
  name,
  tileWidth: tile.width,
  tileHeight: tile.height,
  image: valueSheet(
    imagePath,
    values.map(({ colour }) => colour),
    tile,
  ),
  tiles: new Map(values.map((value, id) => [id, valueTile(value, id)])),
});
