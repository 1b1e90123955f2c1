// Tilesets of values as squares of colour. This brings a PNG encoder along, so load it on demand.
import { encode } from 'fast-png';
import type { Size } from '../geometry/plane';
import type { LevelImage } from '../image';
import { type ProjectPath, withoutExtension } from '../paths';
import { channelsOf } from '../properties/colour';
import type { Colour, Property } from '../properties/properties';
import { DEFAULT_TILE, DEFAULT_TILESET, type Tile, type Tileset } from '../tileset';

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

/** A tile of each colour, eight to a row. */
export function valueSheet(
  path: ProjectPath | undefined,
  colours: readonly Colour[],
  tile: Size,
): LevelImage {
  const columns = Math.min(COLUMNS, colours.length);
  const [width, height] = [columns * tile.width, Math.ceil(colours.length / columns) * tile.height];
  const data = new Uint8Array(4 * width * height);
  const pixels = new Uint32Array(data.buffer);
  for (const [id, colour] of colours.entries()) {
    const [pixel = 0] = new Uint32Array(Uint8Array.from(channelsOf(colour)).buffer);
    const corner = Math.floor(id / columns) * tile.height * width + (id % columns) * tile.width;
    for (let row = 0; row < tile.height; row++)
      pixels.fill(pixel, corner + row * width, corner + row * width + tile.width);
  }
  return { path, width, height, bytes: encode({ width, height, data }) };
}

export const valueTileset = (
  name: string,
  path: ProjectPath,
  values: readonly NewValue[],
  tile: Size,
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
