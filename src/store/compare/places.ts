// Where a change lies on the map.
import { type CellsChange, type Change, partsOf, type SingleChange } from '../../edit/changes/change';
import { usedArea } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import { objectBounds } from '../../level/geometry/objectShape';
import { moved, ORIGIN, type Point, type Rect, union } from '../../level/geometry/plane';
import {
  findLayer,
  findObject,
  objectLayers,
  type PlacedLayer,
  type PlacedObject,
  placedLayers,
} from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { layerShift } from '../../render/view';

export type Tone = 'added' | 'removed' | 'changed';

/** One thing to mark. `bounds` are in the world, without parallax. */
export type Mark = { readonly tone: Tone; readonly home: PlacedLayer; readonly bounds: Rect } & (
  | { readonly kind: 'cells'; readonly change: CellsChange }
  /** All that a tile layer holds. */
  | { readonly kind: 'area'; readonly area: Rect }
  | { readonly kind: 'object'; readonly now?: PlacedObject; readonly was?: Ghost }
);

/** An object as it was. `level` has the tilesets that its tile is numbered by. */
export interface Ghost extends PlacedObject {
  readonly level: Level;
}

export const toneOfSides = (before: unknown, after: unknown): Tone =>
  !before ? 'added' : !after ? 'removed' : 'changed';

export function toneOf(change: Change): Tone {
  const [first] = partsOf(change);
  if (first?.kind !== 'cells') return toneOfSides(first?.before, first?.after);
  return toneOfSides(first.before.some(Boolean), first.after.some(Boolean));
}

/** The fields that give an object another outline or picture. */
const SEEN = ['x', 'y', 'width', 'height', 'rotation', 'shape', 'gid'];

/** A layer that the level lacks, as it would lie there. */
const placedIn = (level: Level, layer: Level['layers'][number]): Level => ({ ...level, layers: [layer] });

function objectMark(level: Level, tone: Tone, now?: PlacedObject, was?: Ghost): Mark[] {
  const boxes = [now, was].flatMap((placed) => (placed ? objectBounds(level, placed) : []));
  const [bounds, home] = [boxes.reduce<Rect | undefined>(union, undefined), (now ?? was)?.home];
  return bounds && home ? [{ kind: 'object', tone, home, bounds, now, was }] : [];
}

function marksOfPart(level: Level, change: SingleChange): Mark[] {
  const tone = toneOf(change);
  const boundsOf = (area: Rect, { offset }: PlacedLayer): Rect =>
    moved(geometryOf(level).worldBounds(area), offset);
  const then = (): Level => ({ ...level, tilesets: change.tilesets?.before ?? level.tilesets });
  switch (change.kind) {
    case 'cells': {
      const home = findLayer(level, change.layer.id);
      return home ? [{ kind: 'cells', tone, home, bounds: boundsOf(change.area, home), change }] : [];
    }
    case 'layer': {
      const layer = change.after ?? change.before;
      const owner = layer ? placedIn(change.after ? level : then(), layer) : level;
      return placedLayers(owner).flatMap((alone): Mark[] => {
        const home = (change.after && findLayer(level, alone.layer.id)) ?? alone;
        const area = home.layer.kind === 'tiles' && usedArea(home.layer.cells);
        if (area) return [{ kind: 'area', tone, home, bounds: boundsOf(area, home), area }];
        if (home.layer.kind !== 'objects') return [];
        const holder = { ...home, layer: home.layer };
        return home.layer.objects.flatMap((object) =>
          change.after
            ? objectMark(level, tone, { object, home: holder })
            : objectMark(level, tone, undefined, { object, home: holder, level: owner }),
        );
      });
    }
    case 'object': {
      const homes = objectLayers(level);
      const home = homes.find(({ layer }) => layer.id === change.object.layer.id) ?? homes[0];
      const was = change.before && home && { object: change.before, home, level: then() };
      return objectMark(level, tone, change.after && findObject(level, change.object.id), was);
    }
    case 'objectPlace':
      return objectMark(level, 'changed', findObject(level, change.object.id));
    case 'field':
    case 'property': {
      const now = change.owner.kind === 'object' ? findObject(level, change.owner.object.id) : undefined;
      const fields = change.kind === 'field' ? change.before : {};
      if (!now || !SEEN.some((key) => key in fields)) return objectMark(level, 'changed', now);
      const object: MapObject = { ...now.object, ...fields };
      return objectMark(level, tone, now, { ...now, object, level: 'gid' in fields ? then() : level });
    }
    default:
      return [];
  }
}

export const marksOf = (level: Level, change: Change): Mark[] =>
  partsOf(change).flatMap((part) => marksOfPart(level, part));

export const boundsOfMarks = (marks: readonly Mark[]): Rect | undefined =>
  marks.reduce<Rect | undefined>((all, { bounds }) => union(all, bounds), undefined);

/** How far parallax moves a mark while `centre` is in the middle of the view. */
export const driftOf = (level: Level, { home }: Mark, centre: Point): Point =>
  layerShift(level, { ...home, offset: ORIGIN }, centre);
