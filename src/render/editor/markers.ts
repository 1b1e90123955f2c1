import { objectsNear, seenBounds, seenShape } from '../../edit/objectTools/seen';
import { classNamed, type CustomTypes } from '../../level/properties/customTypes';
import { objectClass, objectProperties } from '../../level/properties/inheritance';
import { cachedPerObject } from '../../level/incremental';
import type { ObjectLayer } from '../../level/layers';
import { type PlacedLayer, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { ProjectPath } from '../../level/paths';
import { centreOf, grown, moved, type Rect } from '../../level/geometry/plane';
import { copiesIn, inDrawOrder, reaches, type Spread } from '../../level/geometry/spread';
import { fillsItsBox, isFreeMoving, pictured } from '../../level/meaning/kinds';
import { kindOfObject } from '../../level/meaning/things';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { drawObjectPages, type PageTools } from '../things/objectPageCache';
import { parallaxShift } from '../view';
import { drawArrow, referencesIn } from './arrows';
import { classColours } from './classColours';
import { drawLabels } from './labels';
import { drawOutline, type OutlineStyle } from './outline';
import { ownObjectLayers } from '../../edit/layers/rows';

/** In CSS pixels: the size of a cell from which names are shown. */
const CELL_FOR_NAMES = 20;
const MOST_NAMES = 400;
/** Past this many on screen, small objects are plain boxes, which are many times quicker to draw. */
const MANY_OBJECTS = 1000;
const SMALL = 48;

function hasMarker(level: Level, object: MapObject): boolean {
  const { gid, shape, width, height } = object;
  if (gid || shape.kind === 'text') return false;
  const kind = shape.kind === 'rectangle' ? kindOfObject(level, object) : undefined;
  if (!kind || pictured({ kind, properties: objectProperties(level, object) }) === 'custom') return true;
  // A box shows where the sprite does not cover it.
  if (fillsItsBox(kind) && level.orientation === 'orthogonal') return false;
  const [across, down] = isFreeMoving(kind) ? [4, 2] : [1, 1];
  return width > across * level.tileWidth || height > down * level.tileHeight;
}

/** Gives where a box is on the canvas, once for each copy of the map. */
function placesOn(level: Level, lens: Lens): (bounds: Rect) => Rect[] {
  const copiesOf = copiesIn(level, grown(lens.visible, 2 / lens.scale));
  return (bounds) => copiesOf(bounds).map((by) => lens.rect(moved(bounds, by)));
}

export const spreadOf = (level: Level, placed: PlacedObject): Spread => ({
  object: placed.object,
  bounds: seenBounds(level, placed),
});

const markedOn = cachedPerObject((level, placed) =>
  placed.object.visible && hasMarker(level, placed.object) ? spreadOf(level, placed) : undefined,
);

export interface Outlines {
  /** Tells this lot from others on the same canvas. */
  readonly name: string;
  readonly home: PlacedLayer<ObjectLayer>;
  readonly objects: readonly Spread[];
  readonly styleOf: (placed: PlacedObject) => OutlineStyle;
  /** What `styleOf` depends on, besides the object. */
  readonly look: readonly unknown[];
}

/** Outlines objects of one layer, given through the lens of that layer. */
export function drawOutlines(context: Context, studio: PageTools, lens: Lens, outlines: Outlines): void {
  const { name, home, objects, styleOf, look } = outlines;
  const { level } = studio;
  const isSeen = reaches(level, lens.visible);
  let count = 0;
  const hasMany = objects.some(({ bounds }) => isSeen(bounds) && ++count > MANY_OBJECTS);
  drawObjectPages(context, studio, lens, {
    name: `${name} ${home.layer.id}`,
    members: objects,
    boundsOf: ({ bounds }) => bounds,
    look: [...look, hasMany, home.layer.drawOrder],
    paint(target, own, some) {
      const placesOf = placesOn(level, own);
      let colour: string | undefined;
      for (const { object, bounds } of hasMany ? some : inDrawOrder(home.layer, some)) {
        const style = styleOf({ object, home });
        if (!hasMany || Math.max(bounds.width, bounds.height) * own.scale > own.line(SMALL)) {
          const { outline } = seenShape(level, { object, home });
          drawOutline(target, level, own, outline, { ...style, open: object.shape.kind === 'polyline' });
          continue;
        }
        if (colour !== style.colour) target.fillStyle = colour = style.colour;
        target.globalAlpha = 0.5;
        for (const { x, y, width, height } of placesOf(bounds))
          target.fillRect(x - 1, y - 1, width + 2, height + 2);
        target.globalAlpha = 1;
      }
    },
  });
}

/**
 * Shows what has no picture: areas, points, paths, names and references. `path` is the level's own file.
 * Where names would cover each other, those of the `selected` objects come first, and then those on top.
 */
export function drawMarkers(
  context: Context,
  studio: PageTools,
  lens: Lens,
  types: CustomTypes,
  path: ProjectPath,
  selected: readonly number[] = [],
): void {
  const { level } = studio;
  const { colourOf, key } = classColours(types)(level);
  const layers = ownObjectLayers(level)
    .filter(({ visible }) => visible)
    .map((home) => ({
      home,
      own: lens.shifted(parallaxShift(level, home.parallax, centreOf(lens.visible))),
    }));
  for (const { home, own } of layers) {
    drawOutlines(context, studio, own, {
      name: 'markers',
      home,
      objects: markedOn(level, home),
      styleOf: (placed) => ({
        colour: colourOf(placed),
        fillOpacity: classNamed(types, objectClass(level, placed.object))?.drawFill === false ? 0 : 0.18,
      }),
      look: [types, key, home.layer.colour],
    });
  }
  for (const reference of referencesIn(level, path))
    drawArrow(context, level, lens, reference, colourOf(reference.from));
  if (Math.max(level.tileWidth, level.tileHeight) * lens.scale < lens.line(CELL_FOR_NAMES)) return;
  const chosen = new Set(selected);
  const named = layers
    .flatMap(({ home, own }) => {
      const placesOf = placesOn(level, own);
      return objectsNear(level, home, grown(own.visible, level.tileHeight))
        .filter(({ object }) => object.name)
        .map((placed) => ({ placed, placesOf }));
    })
    .reverse()
    .sort((a, b) => Number(chosen.has(b.placed.object.id)) - Number(chosen.has(a.placed.object.id)));
  const labels = named.slice(0, MOST_NAMES).flatMap(({ placed, placesOf }) =>
    placesOf(seenBounds(level, placed)).map((anchor) => ({
      text: placed.object.name,
      colour: colourOf(placed),
      anchor,
    })),
  );
  drawLabels(context, lens, labels.slice(0, MOST_NAMES));
}
