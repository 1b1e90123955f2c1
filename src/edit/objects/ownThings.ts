// Placing the project's own things: an object of one of its classes, or an instance of one of its templates.
import { flipsOf, withFlips, withoutFlips } from '../../level/cells/gid';
import { nextFirstGid } from '../../level/cells/usedGids';
import { lookIn } from '../../level/characters/lookProperty';
import type { Coverage } from '../../level/coverage';
import { cellCentre, geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { add, centreOf, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import { cachedPerTiles } from '../../level/incremental';
import type { ObjectLayer } from '../../level/layers';
import { objectLayers, type PlacedLayer, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { kindOfObject } from '../../level/meaning/things';
import { DEFAULT_OBJECT, type MapObject } from '../../level/objects';
import type { Template } from '../../level/template';
import { classNamed } from '../../level/properties/customTypes';
import { objectClass } from '../../level/properties/inheritance';
import { tileSource } from '../../level/tileset';
import type { Editor } from '../editor';
import { stepOf } from '../objectTools/snap';
import { ownBox, ownMiddle, tidyPoint } from '../objectTools/space';
import { isCovered } from '../painting/inSight';
import { isEditable, staysInPlace } from '../painting/targetLayer';
import { Refusal } from '../refusal';
import { homeForObjects } from './objects';

/** The first tile of each class, which has its picture and perhaps all its properties. A class's `look` comes before it. */
export const classTiles = cachedPerTiles(({ tilesets, types }): ReadonlyMap<string, Template> => {
  const found = new Map<string, Template>();
  for (const { tileset } of tilesets) {
    for (const { id, className } of tileset.tiles.values()) {
      if (!className || found.has(className) || lookIn(classNamed(types, className)?.members ?? [])) continue;
      const { width, height } = tileSource(tileset, id)?.rect ?? {};
      if (width && height)
        found.set(className, { tileset, object: { ...DEFAULT_OBJECT, gid: id + 1, width, height } });
    }
  }
  return found;
});

/** The class's tile, or else an object of the class that fills one cell. */
export function classPrototype(level: Level, className: string): Template {
  const { x: width, y: height } = stepOf(level, 'cell');
  return classTiles(level).get(className) ?? { object: { ...DEFAULT_OBJECT, className, width, height } };
}

/** Whether `object` is another of the same template, or else of the same class. */
export const isLike = (level: Level, { object: own, tileset }: Template, object: MapObject): boolean =>
  own.template
    ? object.template?.path === own.template.path
    : objectClass(level, object) === (own.className || tileset?.tiles.get(own.gid - 1)?.className);

/** The object as this map numbers its tile, and the map with that tile's tileset. */
function adopted(level: Level, { object, tileset }: Template): { level: Level; object: MapObject } {
  if (!tileset) return { level, object };
  const own = level.tilesets.find((use) =>
    tileset.path ? use.tileset.path === tileset.path : use.tileset === tileset,
  );
  const use = own ?? { firstGid: nextFirstGid(level), tileset };
  return {
    level: own ? level : { ...level, tilesets: [...level.tilesets, use] },
    object: { ...object, gid: withFlips(use.firstGid + withoutFlips(object.gid) - 1, flipsOf(object.gid)) },
  };
}

/** How far the middle of a side lies from that of its cell, when a side of several cells starts on the grid. */
const offCentre = (side: number, cell: number): number =>
  side <= cell ? 0 : (side - cell) / 2 - Math.floor((Math.ceil(side / cell) - 1) / 2) * cell;

/**
 * A tile stands on the cell as if it were painted there, and a shape lies about it. A thing plays on the cell under its
 * middle, so a large one moves by whole cells until that is this one.
 */
function onCell(level: Level, { object, home }: PlacedObject, cell: Point): MapObject {
  const geometry = geometryOf(level);
  const start = { ...object, ...ORIGIN };
  let middle;
  if (object.gid) {
    const { width, height } = pictureBox(level, start);
    const foot = geometry.anchorOf(cell);
    middle = centreOf({ x: foot.x, y: foot.y - height, width, height });
  } else {
    const [{ width, height }, step] = [ownBox(level, start), stepOf(level, 'cell')];
    const off = { x: offCentre(width, step.x), y: offCentre(height, step.y) };
    middle = geometry.toWorld(add(geometry.fromWorld(cellCentre(level, cell)), off));
  }
  if (kindOfObject(level, object))
    middle = add(middle, subtract(cellCentre(level, cell), cellCentre(level, geometry.cellAt(middle))));
  const way = subtract(middle, ownMiddle(level, { object: start, home }));
  return { ...object, ...tidyPoint(geometry.fromWorld(add(geometry.toWorld(ORIGIN), way))) };
}

/** With Smart on, a new object joins its like. */
function homeOf(
  editor: Editor,
  prototype: Template,
  cell: Point,
  coverage?: Coverage,
): { level: Level; layerId: number } {
  const { level, picksLayer } = editor;
  const shows = (home: PlacedLayer): boolean => !coverage || !isCovered(level, home, cell, coverage);
  const hasLike = (home: PlacedLayer<ObjectLayer>): boolean =>
    isEditable(home) &&
    staysInPlace(home) &&
    home.layer.objects.some((object) => isLike(level, prototype, object));
  const like = picksLayer ? objectLayers(level).findLast(hasLike) : undefined;
  return like ? { level, layerId: like.layer.id } : homeForObjects(editor, shows);
}

/** A new object on a cell, and the level with the layer and the tileset that it needs. It is not yet in that level. */
export function newOwnThing(
  editor: Editor,
  prototype: Template,
  cell: Point,
  coverage?: Coverage,
): PlacedObject & { level: Level } {
  const target = homeOf(editor, prototype, cell, coverage);
  const { level, object } = adopted(target.level, prototype);
  const home = objectLayers(level).find(({ layer }) => layer.id === target.layerId);
  if (!home) throw new Refusal('Choose an object layer.');
  return { level, home, object: onCell(level, { object, home }, cell) };
}
