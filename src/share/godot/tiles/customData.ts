import { tileProperties } from '../../../level/properties/inheritance';
import type { Property } from '../../../level/properties/properties';
import type { Tile } from '../../../level/tileset';
import { effective, type Owner, propertyValue } from '../metadata';
import { madeUnique } from '../names';
import type { Notes } from '../notes';
import type { Fields } from '../values';

/** Godot's `Variant.Type`. */
const TYPES = { bool: 1, int: 2, object: 2, float: 3, string: 4, file: 4, color: 20, class: 27, list: 28 };

/** Stands for the tile's class, apart from any property that is called so. */
const CLASS = '\0class';

function dataOf({ types }: Owner, tile: Tile): Property[] {
  const own: Property[] = tile.className ? [{ name: CLASS, type: 'string', value: tile.className }] : [];
  return [...effective(tileProperties(types, tile)), ...own];
}

const plainOf = ({ value }: Pick<Property, 'value'>): unknown =>
  typeof value === 'object'
    ? value.map((item) => ('name' in item ? [item.name, plainOf(item)] : plainOf(item)))
    : value;

/** A property as the type of its layer, which holds numbers if all are, and otherwise text. */
function asType(property: Property, type: number): Property {
  const { name, value } = property;
  if (TYPES[property.type] === type) return property;
  if (type === TYPES.float) return { name, type: 'float', value: Number(value) };
  return {
    name,
    type: 'string',
    value: typeof value === 'object' ? JSON.stringify(plainOf(property)) : String(value),
  };
}

/** A TileSet's custom data layers, by name: one for each property of any tile, and one for their classes. */
export class CustomData {
  readonly #layers = new Map<string, { index: number; type: number }>();

  constructor(tiles: Iterable<readonly [Owner, Tile]>, notes: Notes) {
    const found = new Map<string, Set<number>>();
    for (const [owner, tile] of tiles)
      for (const { name, type } of dataOf(owner, tile))
        found.set(name, (found.get(name) ?? new Set()).add(TYPES[type]));
    const names = [...found.keys()].sort(
      (a, b) => Number(a === CLASS) - Number(b === CLASS) || (a < b ? -1 : 1),
    );
    for (const [index, name] of names.entries()) {
      const [first = TYPES.string, ...rest] = found.get(name) ?? [];
      const areNumbers = [first, ...rest].every((type) => type === TYPES.int || type === TYPES.float);
      if (rest.length > 0 && !areNumbers)
        notes.add('Tile properties that have several types became text', name);
      this.#layers.set(name, {
        index,
        type: rest.length === 0 ? first : areNumbers ? TYPES.float : TYPES.string,
      });
    }
  }

  get fields(): Fields {
    const names = madeUnique(
      [...this.#layers.keys()].map((name) => (name === CLASS ? 'class' : name || '_')),
    );
    return Object.fromEntries(
      [...this.#layers.values()].flatMap(({ index, type }): [string, Fields[string]][] => [
        [`custom_data_layer_${index}/name`, names[index]],
        [`custom_data_layer_${index}/type`, type],
      ]),
    );
  }

  /** A TileData's fields. */
  of(owner: Owner, tile: Tile): Fields {
    return Object.fromEntries(
      dataOf(owner, tile).flatMap((property) => {
        const layer = this.#layers.get(property.name);
        return layer
          ? [[`custom_data_${layer.index}`, propertyValue(owner, asType(property, layer.type))]]
          : [];
      }),
    );
  }
}
