// The values that are painted for rules to read: tiles with a whole `value` above 0.
import { tileProperties } from '../properties/inheritance';
import { type CustomTypes, NO_TYPES } from '../properties/customTypes';
import { type Colour, numberProperty, textProperty } from '../properties/properties';
import type { Tile, Tileset } from '../tileset';

export interface ValueTile {
  readonly tile: Tile;
  readonly value: number;
  /** Its `name`, or else its class or its number. */
  readonly name: string;
  /** Stated where its picture is just a square of that colour. */
  readonly colour: Colour | undefined;
}

/** In the order of the sheet. */
export const valuesIn = ({ tiles }: Tileset, types: CustomTypes = NO_TYPES): ValueTile[] =>
  [...tiles.values()].flatMap((tile) => {
    const properties = tileProperties(types, tile);
    const value = numberProperty(properties, 'value') ?? 0;
    if (!Number.isInteger(value) || value <= 0) return [];
    const name = [textProperty(properties, 'name'), tile.className].find(Boolean) ?? `Value ${value}`;
    return { tile, value, name, colour: textProperty(properties, 'color') };
  });
