import { isSolidLayer } from '../../level/meaning/blocking';
import { geometryOf } from '../../level/geometry';
import { flipsOf, type Gid, withFlips } from '../../level/cells/gid';
import type { ObjectLayer } from '../../level/layers';
import { placedObjects } from '../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { objectBounds } from '../../level/geometry/objectShape';
import { add, centreOf, type Point, type Rect, scaled, type Size, union } from '../../level/geometry/plane';
import type { Tileset } from '../../level/tileset';
import { nextFirstGid } from '../../level/cells/usedGids';
import { captureStamp } from '../painting/capture';
import type { Editor } from '../editor';
import { selectedLayers, selectionFrame } from './selection';
import { mapStamp, type Stamp } from '../painting/stamp';
import { sheetMove } from '../tilesets/sheetMove';
import { readersOf } from '../layers/rows';
import { AUTO } from '../../level/rules/autoLayer';
import { findTileset, type RuleSet } from '../../level/rules/ruleSet';
import { type ProjectPath } from '../../level/paths';
import { type Properties, unspelled } from '../../level/properties/properties';

/** An object layer, with as much as it takes to find it again or to make its like. */
export interface ClipLayer extends Pick<ObjectLayer, 'id' | 'name' | 'colour' | 'drawOrder'> {
  readonly solid: boolean;
  readonly objectIds: readonly number[];
}

/** An auto layer that draws from copied values, with as much as it takes to make its like. */
export interface ClipAutoLayer {
  readonly sourceId: number;
  readonly name: string;
  readonly path: ProjectPath;
  readonly ruleSet: RuleSet;
  readonly art: Tileset;
  readonly settings: Properties;
}

const SETTINGS: readonly string[] = [AUTO.seed, AUTO.options, AUTO.scale, AUTO.mirrorMode];

const autoLayersBehind = (level: Level, { layers, homeId }: Stamp): ClipAutoLayer[] =>
  (layers?.map(({ id }) => id) ?? [homeId]).flatMap((sourceId = 0) =>
    readersOf(level, sourceId).flatMap(({ group: { layer }, path, rules }) => {
      const ruleSet = rules?.ruleSet;
      const art = ruleSet && findTileset(level, ruleSet.tileset)?.tileset;
      const settings = layer.properties.filter(({ name }) => SETTINGS.includes(name)).map(unspelled);
      return art ? { sourceId, name: layer.name, path, ruleSet, art, settings } : [];
    }),
  );

/** What was copied, with the tilesets that its tiles count in, so that it can be pasted into any map. */
export interface Clip {
  readonly tilesets: readonly TilesetUse[];
  readonly stamp?: Stamp;
  /** Bottom first. */
  readonly autoLayers?: readonly ClipAutoLayer[];
  /** Bottom first. */
  readonly objects: readonly MapObject[];
  /** The layers that the objects came from, bottom first. */
  readonly homes?: readonly ClipLayer[];
  /** The middle of the objects, in the world that they came from. */
  readonly centre?: Point;
  /** The size of a cell there. */
  readonly cell?: Size;
}

function mapGids(clip: Clip, change: (gid: Gid) => Gid): Clip {
  return {
    ...clip,
    stamp: clip.stamp && mapStamp(clip.stamp, (gids) => gids.map(change)),
    objects: clip.objects.map((object) => ({ ...object, gid: change(object.gid) })),
  };
}

/** The selected objects, or else the selected tiles. Nothing if there are none. */
export function copyOf(editor: Editor): Clip | undefined {
  const { level, selection, selectedObjects } = editor;
  const selected = new Set(selectedObjects);
  const placed =
    selected.size > 0 ? placedObjects(level).filter(({ object }) => selected.has(object.id)) : [];
  const bounds = placed.reduce<Rect | undefined>(
    (all, each) => union(all, objectBounds(level, each)),
    undefined,
  );
  const frame = selection && !bounds ? selectionFrame(level, selection) : undefined;
  const stamp = frame && captureStamp(level, selectedLayers(editor), frame, selection);
  if (!bounds && !stamp) return undefined;
  const objects = placed.map(({ object, home }) => ({ ...object, ...shiftedBy(level, object, home.offset) }));
  const gids = new Set([
    ...(stamp?.layers ?? (stamp ? [stamp] : [])).flatMap((layer) => layer.gids),
    ...objects.map(({ gid }) => gid),
  ]);
  const used = new Set([...gids].map((gid) => resolveGid(level.tilesets, gid)?.firstGid));
  return {
    tilesets: level.tilesets.filter(({ firstGid }) => used.has(firstGid)),
    stamp,
    autoLayers: stamp && autoLayersBehind(level, stamp),
    objects,
    homes: [...new Set(placed.map(({ home }) => home))].map((home) => {
      const { id, name, colour, drawOrder } = home.layer;
      const objectIds = home.layer.objects.flatMap((object) => (selected.has(object.id) ? object.id : []));
      return { id, name, colour, drawOrder, solid: isSolidLayer(home), objectIds };
    }),
    centre: bounds && centreOf(bounds),
    cell: { width: level.tileWidth, height: level.tileHeight },
  };
}

/** An object's position once it is moved by world pixels. */
export function shiftedBy(level: Level, object: MapObject, by: Point): Point {
  const geometry = geometryOf(level);
  return geometry.fromWorld(add(geometry.toWorld(object), by));
}

/**
 * The clip in a level's own tile numbers. `findIn` gives the level's copy of one of the clip's tilesets;
 * where there is none, `bringIn` gives the tileset to add.
 */
export function adoptClip(
  start: Level,
  clip: Clip,
  findIn: (level: Level, tileset: Tileset) => TilesetUse | undefined,
  bringIn: (tileset: Tileset) => Tileset,
): { level: Level; clip: Clip } {
  let level = start;
  const targets = new Map<Gid, TilesetUse>();
  for (const { firstGid, tileset } of clip.tilesets) {
    let use = findIn(level, tileset);
    if (!use) {
      use = { firstGid: nextFirstGid(level), tileset: bringIn(tileset) };
      level = { ...level, tilesets: [...level.tilesets, use] };
    }
    targets.set(firstGid, use);
  }
  const renumbered = mapGids(clip, (gid) => {
    const ref = resolveGid(clip.tilesets, gid);
    const target = ref && targets.get(ref.firstGid);
    if (!target) return 0;
    // The sheet may have been replaced by one with other columns since the copy was made.
    const move = sheetMove(ref.tileset, target.tileset);
    const id = move ? move(ref.id) : ref.id;
    return id === undefined ? 0 : withFlips(target.firstGid + id, flipsOf(gid));
  });
  return { level, clip: renumbered };
}

/** The clip's objects as they lie on a level's own cells. Pictures and text keep their sizes. */
export function fittedToCells(level: Level, clip: Clip): Clip {
  const { cell, centre } = clip;
  const by = cell && { x: level.tileWidth / cell.width, y: level.tileHeight / cell.height };
  if (!by || !centre || (by.x === 1 && by.y === 1)) return clip;
  const stretch = ({ x, y }: Point): Point => ({ x: x * by.x, y: y * by.y });
  const objects = clip.objects.map((object) => {
    const { shape, gid } = object;
    if (gid || shape.kind === 'text') return { ...object, ...stretch(object) };
    return {
      ...object,
      ...scaled(object, by),
      shape: 'points' in shape ? { ...shape, points: shape.points.map(stretch) } : shape,
    };
  });
  return { ...clip, objects, centre: stretch(centre) };
}
