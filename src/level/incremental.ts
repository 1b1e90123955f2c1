// What is derived from one layer outlives edits to the others, and is patched after edits to its own.
import type { Layer, ObjectLayer } from './layers';
import type { PlacedLayer, PlacedObject } from './layerTree';
import type { Level } from './level';
import { memoize } from './memoize';
import type { MapObject } from './objects';
import { topologyOf } from './geometry/wrap';
import { unretouched } from './pixels/retouch';

/** All of a level that decides where its cells and objects lie in the world, besides its tilesets. */
export const gridOf = memoize((level: Level): string => {
  const { orientation, tileWidth, tileHeight, height, hexSideLength, staggerAxis, staggerIndex, skew } =
    level;
  const shape = [orientation, tileWidth, tileHeight, height, hexSideLength, staggerAxis, staggerIndex, skew];
  return JSON.stringify([shape, topologyOf(level)]);
});

/** All of a level that decides what its tiles mean. */
export type TileMeanings = Pick<Level, 'tilesets' | 'types'>;

/** Remembers `derive`'s answer for as long as the tilesets and the classes are the same. */
export function cachedPerTiles<Value>(
  derive: (tiles: TileMeanings) => Value,
): (tiles: TileMeanings) => Value {
  const known = memoize((tilesets: Level['tilesets']) =>
    memoize((types: Level['types']) => derive({ tilesets, types })),
  );
  return ({ tilesets, types }) => known(tilesets)(types);
}

/** The same for an answer that holds no tileset or image, and so outlives a change of pixels. */
export function cachedPerMeaning<Value>(
  derive: (tiles: TileMeanings) => Value,
): (tiles: TileMeanings) => Value {
  const known = cachedPerTiles(derive);
  return ({ tilesets, types }) => known({ tilesets: unretouched(tilesets), types });
}

/**
 * Hands `derive` its last answer for the same layer, as long as the tilesets (pixels aside), the classes, the grid
 * and the layer's offset are the same. Nothing else of the level may bear on what it takes over from that answer.
 */
export function cachedPerLayer<Kind extends Layer, Value>(
  derive: (level: Level, placed: PlacedLayer<Kind>, last: Value | undefined) => Value,
): (level: Level, placed: PlacedLayer<Kind>) => Value {
  const answersOf = cachedPerMeaning(() => new Map<number, { key: string; value: Value }>());
  return (level, placed) => {
    const answers = answersOf(level);
    const key = `${gridOf(level)} ${placed.offset.x} ${placed.offset.y}`;
    const last = answers.get(placed.layer.id);
    const value = derive(level, placed, last?.key === key ? last.value : undefined);
    answers.set(placed.layer.id, { key, value });
    return value;
  };
}

export const sameItems = (a: readonly unknown[] | undefined, b: readonly unknown[]): boolean =>
  a === b || (a?.length === b.length && a.every((item, index) => item === b[index]));

export interface Mapped<Item, Value> {
  readonly items: readonly Item[];
  readonly values: readonly Value[];
}

/** Maps `items`, and takes over from `last` the values of those that kept their place, counted from either end. */
export function remapped<Item, Value>(
  last: Mapped<Item, Value> | undefined,
  items: readonly Item[],
  derive: (item: Item) => Value,
): Mapped<Item, Value> {
  if (!last) return { items, values: items.map(derive) };
  if (last.items === items) return last;
  const shift = last.items.length - items.length;
  if (shift === 0) {
    // The usual case, on every step of a drag: a plain loop over a copy is several times quicker.
    const [before, patched] = [last.items, last.values.slice()];
    for (let index = 0; index < items.length; index++)
      if (before[index] !== items[index]) patched[index] = derive(items[index] as Item);
    return { items, values: patched };
  }
  const values = items.map((item, index) => {
    const from = last.items[index] === item ? index : index + shift;
    return from >= 0 && last.items[from] === item ? (last.values[from] as Value) : derive(item);
  });
  return { items, values };
}

/**
 * Makes a function that lists what `derive` finds in a layer's objects, in file order. It asks only about objects
 * that changed, and gives the same list again if that found nothing new. See `cachedPerLayer` for what may count.
 */
export function cachedPerObject<Value>(
  derive: (level: Level, placed: PlacedObject) => Value | undefined,
): (level: Level, home: PlacedLayer<ObjectLayer>) => readonly Value[] {
  const kept = cachedPerLayer<
    ObjectLayer,
    { all: Mapped<MapObject, Value | undefined>; found: readonly Value[] }
  >((level, home, last) => {
    const all = remapped(last?.all, home.layer.objects, (object) => derive(level, { object, home }));
    if (all === last?.all) return last;
    const found = all.values.filter((value) => value !== undefined);
    return { all, found: last && sameItems(last.found, found) ? last.found : found };
  });
  return (level, home) => kept(level, home).found;
}
