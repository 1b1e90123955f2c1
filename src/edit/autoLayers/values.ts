// Adding and colouring values. This brings a PNG coder along, so load it on demand.
import type { Gid } from '../../level/cells/gid';
import { type Level, resolveGid } from '../../level/level';
import { type Colour, withProperty } from '../../level/properties/properties';
import { valuesIn } from '../../level/rules/values';
import { freeTile, type NewValue, swatchOf, valueTile, withSwatch } from '../../level/rules/valueSheet';
import type { Tileset } from '../../level/tileset';
import { Refusal } from '../refusal';
import { changeTiles } from '../tilesets/tiles';
import { replaceImage } from '../tilesets/tilesets';

const COLOURS = ['#7d8597', '#3a86ff', '#f4a261', '#52b788', '#e63946', '#9d4edd', '#ffd60a', '#8d5524'];

/** The colour for a new value. */
export const colourFor = (value: number): Colour => COLOURS[(value - 1) % COLOURS.length] ?? '';

function drawn(level: Level, tileset: Tileset | undefined, id: number | undefined, colour: Colour): Level {
  const image =
    tileset && id !== undefined ? withSwatch(tileset, id, colour, swatchOf(level).isDiamond) : undefined;
  if (!tileset?.image || !image)
    throw new Refusal(
      'Colours can be drawn only on a sheet that is a PNG. Change this one in an image editor.',
    );
  return replaceImage(level, tileset.image, image);
}

/** Adds a value to the tileset that starts at `firstGid`. Later tilesets may get other numbers. */
export function addValue(
  level: Level,
  firstGid: Gid,
  wanted: Partial<Omit<NewValue, 'value'>> = {},
): { level: Level; gid: Gid; value: number } {
  const tileset = resolveGid(level.tilesets, firstGid)?.tileset;
  const value = 1 + Math.max(0, ...(tileset ? valuesIn(tileset, level.types) : []).map((each) => each.value));
  const [id, colour] = [tileset && freeTile(tileset), wanted.colour ?? colourFor(value)];
  const tile = valueTile({ name: `Value ${value}`, ...wanted, value, colour }, id ?? 0);
  const grown = drawn(level, tileset, id, colour);
  return { level: changeTiles(grown, firstGid, [tile.id], () => tile), gid: firstGid + tile.id, value };
}

export function colourValue(level: Level, gid: Gid, colour: Colour): Level {
  const { firstGid = 0, id = 0, tileset } = resolveGid(level.tilesets, gid) ?? {};
  return changeTiles(drawn(level, tileset, id, colour), firstGid, [id], (tile) => ({
    ...tile,
    properties: withProperty(tile.properties, { name: 'color', type: 'color', value: colour }),
  }));
}
