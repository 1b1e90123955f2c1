import type { CustomTypes } from '../properties/customTypes';
import { cellBox, geometryOf } from '../geometry';
import { type Gid, withoutFlips } from '../cells/gid';
import {
  changedChunks,
  type Chunk,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  EMPTY_GRID,
  type Grid,
  type Region,
} from '../cells/grid';
import { objectClass, objectProperties, tileProperties } from '../properties/inheritance';
import { cachedPerLayer, cachedPerObject, cachedPerMeaning, sameItems } from '../incremental';
import type { TileLayer } from '../layers';
import { isKind, placedLayers, type PlacedObject, tileLayers } from '../layerTree';
import { type Level, resolveGid } from '../level';
import { LIMITS } from '../limits';
import { memoize } from '../memoize';
import type { MapObject } from '../objects';
import { objectBounds } from '../geometry/objectShape';
import { centreOf, type Point, type Rect } from '../geometry/plane';
import type { Properties } from '../properties/properties';
import type { Script } from '../script/script';
import { kindOf, playsAs, type ThingKind } from './kinds';
import { scriptOfKind } from './presets';
import { isSpawnZone, otherZones } from './spawners';
import type { Tile } from '../tileset';
import { topologyOf, wrapCell } from '../geometry/wrap';

/** An object or a painted tile that takes part in the game. */
export interface Thing {
  /** Unique in the level, and the same after edits elsewhere. */
  readonly key: string;
  readonly kind: ThingKind;
  /** The cell under its centre, wrapped into the map where that is possible. */
  readonly cell: Point;
  /** In world pixels. A point object has no size. */
  readonly box: Rect;
  /** Its own tile, or 0 when it is drawn with the built-in art. */
  readonly gid: Gid;
  readonly properties: Properties;
  /** Absent when it has none of the general parts. */
  readonly script?: Script;
  readonly layerId: number;
  /** Absent for a painted tile. */
  readonly object?: MapObject;
  /** Of a thing that has become another class in a game: that class, and the thing as the level has it. */
  readonly became?: { readonly className: string; readonly was: Thing };
}

/** Goes by the object alone. */
const ownKind = (level: Level, object: MapObject): ThingKind | undefined =>
  kindOf({ className: objectClass(level, object), properties: objectProperties(level, object) }, object.name);

export function kindOfObject(level: Level, object: MapObject): ThingKind | undefined {
  const kind = ownKind(level, object);
  return kind === 'player' && isSpawnZone(level, object) && sorted(level).zones.has(object.id)
    ? undefined
    : kind;
}

/** What a tile is where it is painted. */
export const kindOfTile = (types: CustomTypes, tile: Tile | undefined): ThingKind | undefined =>
  tile && kindOf({ className: tile.className, properties: tileProperties(types, tile) });

export const thingOfObject = (level: Level, placed: PlacedObject): Thing | undefined =>
  kindOfObject(level, placed.object) && ownThing(level, placed);

function ownThing(level: Level, placed: PlacedObject): Thing | undefined {
  const { object, home } = placed;
  const kind = ownKind(level, object);
  if (!kind) return undefined;
  const box = objectBounds(level, placed);
  const under = geometryOf(level).cellAt(centreOf(box));
  const cell = wrapCell(topologyOf(level), under) ?? under;
  const properties = objectProperties(level, object);
  return {
    key: `object ${object.id}`,
    kind,
    cell,
    box,
    gid: object.gid,
    properties,
    script: scriptOfKind(kind, properties),
    layerId: home.layer.id,
    object,
  };
}

type Meaning = Pick<Thing, 'kind' | 'properties' | 'script'>;

interface PaintedThing extends Meaning {
  readonly gid: Gid;
  readonly index: number;
}

/** Counts the things painted in a region, and lists those in a chunk; absent when no tile is a thing, which spares reading the cells. */
const chunkReader = cachedPerMeaning(({ tilesets, types }) => {
  const meanings = new Map<Gid, Meaning>();
  for (const { firstGid, tileset } of tilesets) {
    for (const [id, tile] of tileset.tiles) {
      const kind = kindOfTile(types, tile);
      const owned = resolveGid(tilesets, firstGid + id)?.tileset === tileset;
      if (!kind || !owned) continue;
      const properties = tileProperties(types, tile);
      meanings.set(firstGid + id, { kind, properties, script: scriptOfKind(kind, properties) });
    }
  }
  if (meanings.size === 0) return undefined;
  const gids = [...meanings.keys()].sort((a, b) => a - b);
  const [lowest = 0, highest = 0] = [gids[0], gids.at(-1)];
  function meaningOf(gid: Gid): Meaning | undefined {
    const plain = withoutFlips(gid);
    return plain >= lowest && plain <= highest ? meanings.get(plain) : undefined;
  }
  const countIn = memoize((chunk: Chunk): number => {
    let count = 0;
    for (let index = 0; index < chunk.length; index++) if (meaningOf(chunk[index] ?? 0)) count++;
    return count;
  });
  return {
    count: memoize((region: Region) => region.reduce((sum, chunk) => sum + (chunk ? countIn(chunk) : 0), 0)),
    read: memoize((chunk: Chunk): PaintedThing[] => {
      const found: PaintedThing[] = [];
      for (let index = 0; found.length < countIn(chunk); index++) {
        const gid = chunk[index] ?? 0;
        const meaning = meaningOf(gid);
        if (meaning) found.push({ ...meaning, gid, index });
      }
      return found;
    }),
  };
});

/** Each painted thing takes hundreds of bytes, so past the limit they all count as plain tiles. */
export const hasTooManyThings = memoize((level: Level): boolean => {
  const reader = chunkReader(level);
  if (!reader) return false;
  let count = 0;
  for (const { layer } of tileLayers(level))
    for (const region of layer.cells.regions.values()) count += reader.count(region);
  return count > LIMITS.paintedThings;
});

const samePainted = (a: readonly PaintedThing[], b: readonly PaintedThing[]): boolean =>
  a.length === b.length && a.every(({ gid, index }, at) => gid === b[at]?.gid && index === b[at].index);

const chunkKey = (x: number, y: number): number => y * 2 ** 24 + x;

/** Only the chunks that changed are read. */
const paintedOn = cachedPerLayer<TileLayer, { cells: Grid; things: readonly Thing[] }>(
  (level, { layer: { id, cells } }, last = { cells: EMPTY_GRID, things: [] }) => {
    const read = chunkReader(level)?.read;
    if (!read) return last;
    const stale = new Set<number>();
    const fresh: Thing[] = [];
    for (const { x, y, before, after } of changedChunks(last.cells, cells)) {
      const found = after ? read(after) : [];
      if (samePainted(before ? read(before) : [], found)) continue;
      stale.add(chunkKey(x, y));
      for (const { index, kind, gid, properties, script } of found) {
        const cell = { x: x * CHUNK_SIZE + (index % CHUNK_SIZE), y: y * CHUNK_SIZE + (index >> CHUNK_SHIFT) };
        const key = `tile ${id} ${cell.x} ${cell.y}`;
        fresh.push({ key, kind, cell, box: cellBox(level, cell), gid, properties, script, layerId: id });
      }
    }
    if (stale.size === 0) return { cells, things: last.things };
    const things = last.things
      .filter(({ cell }) => !stale.has(chunkKey(cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT)))
      .concat(fresh);
    return { cells, things: things.sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x) };
  },
);

const objectThingsOn = cachedPerObject(ownThing);

const NO_THINGS: readonly Thing[] = [];

/** By the first of the parts. */
const joined = new WeakMap<object, { parts: readonly unknown[]; things: readonly Thing[] }>();

function ownThings(level: Level): readonly Thing[] {
  const parts = placedLayers(level)
    .map((home) => {
      if (isKind(home, 'tiles')) return hasTooManyThings(level) ? NO_THINGS : paintedOn(level, home).things;
      return isKind(home, 'objects') ? objectThingsOn(level, home) : NO_THINGS;
    })
    .filter(({ length }) => length > 0);
  const [first = NO_THINGS] = parts;
  if (parts.length < 2) return first;
  const last = joined.get(first);
  if (last && sameItems(last.parts, parts)) return last.things;
  const things = NO_THINGS.concat(...parts);
  joined.set(first, { parts, things });
  return things;
}

interface Sorted {
  readonly things: readonly Thing[];
  /** The ids of the spawn zones that the level's other marks show to be no player. */
  readonly zones: ReadonlySet<number>;
}

const sortings = new WeakMap<readonly Thing[], Sorted>();

const sorted = memoize((level: Level): Sorted => {
  const all = ownThings(level);
  const known = sortings.get(all);
  if (known) return known;
  const marks = all.filter((thing) => thing.kind === 'player' && !playsAs(thing)).map(({ object }) => object);
  const zones = new Set(otherZones(level, marks).map(({ id }) => id));
  const things = zones.size === 0 ? all : all.filter(({ object }) => !object || !zones.has(object.id));
  sortings.set(all, { things, zones });
  return { things, zones };
});

/**
 * Bottom layer first, then in file or reading order. Hidden layers count. After an edit that touches no thing it is
 * the same list, so key on it what is derived from things alone.
 */
export const thingsOf = (level: Level): readonly Thing[] => sorted(level).things;
