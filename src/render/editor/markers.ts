import { copiesIn, objectsNear, seenShape } from '../../edit/objectTools/seen';
import { cssColour } from '../../level/colour';
import { classNamed, type CustomTypes } from '../../level/customTypes';
import { objectLayers, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { ProjectPath } from '../../level/paths';
import { centreOf, grown, moved, type Rect } from '../../level/plane';
import { kindOfObject, objectClass } from '../../level/things';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { parallaxShift } from '../view';
import { drawArrow, referencesIn } from './arrows';
import { drawOutline, type OutlineStyle } from './outline';

const DEFAULT_MARKER_COLOUR = '#e8e8f0';
/** In CSS pixels: the size of a cell from which names are shown. */
const CELL_FOR_NAMES = 20;
const MOST_NAMES = 400;
const LONGEST_NAME = 28;
/** Past this many on screen, small objects are plain boxes, which are many times quicker to draw. */
const CROWD = 1000;
const SMALL = 48;

function hasMarker(level: Level, object: MapObject): boolean {
  const { gid, shape, width, height } = object;
  if (gid || shape.kind === 'text') return false;
  const isSprite =
    shape.kind === 'rectangle' && width <= 4 * level.tileWidth && height <= 2 * level.tileHeight;
  return !isSprite || !kindOfObject(level, object);
}

/** Gives where a box is on the canvas, once for each copy of the map. */
function placesOn(level: Level, lens: Lens): (bounds: Rect) => Rect[] {
  const copiesOf = copiesIn(level, lens.visible);
  return (bounds) => copiesOf(bounds).map((by) => lens.rect(moved(bounds, by)));
}

/** Outlines objects, given through the lens of their layer. */
export function drawOutlines(
  context: Context,
  level: Level,
  lens: Lens,
  objects: readonly PlacedObject[],
  styleOf: (placed: PlacedObject) => OutlineStyle,
): void {
  const placesOf = placesOn(level, lens);
  for (const placed of objects) {
    const [{ outline, bounds }, style] = [seenShape(level, placed), styleOf(placed)];
    if (objects.length <= CROWD || Math.max(bounds.width, bounds.height) * lens.scale > lens.line(SMALL)) {
      drawOutline(context, level, lens, outline, { ...style, open: placed.object.shape.kind === 'polyline' });
      continue;
    }
    context.fillStyle = style.colour;
    context.globalAlpha = 0.5;
    for (const { x, y, width, height } of placesOf(bounds))
      context.fillRect(x - 1, y - 1, width + 2, height + 2);
    context.globalAlpha = 1;
  }
}

function drawName(context: Context, lens: Lens, name: string, box: Rect): void {
  const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
  const [x, y] = [centreOf(box).x, box.y + box.height + lens.line(15)];
  const [width, height] = [context.measureText(text).width + lens.line(10), lens.line(16)];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, lens.line(4));
  context.fillStyle = 'rgba(23,24,28,0.8)';
  context.fill();
  context.fillStyle = '#ffffff';
  context.fillText(text, x, y + lens.line(1) / 2);
}

/** Shows what has no picture: areas, points, paths, names and references. `path` is the level's own file. */
export function drawMarkers(
  context: Context,
  level: Level,
  lens: Lens,
  types: CustomTypes,
  path: ProjectPath,
): void {
  const colourOf = ({ object, home }: PlacedObject): string => {
    const ofClass = types.size > 0 ? classNamed(types, objectClass(level, object))?.colour : undefined;
    const own = ofClass ?? home.layer.colour;
    return own ? cssColour(own) : DEFAULT_MARKER_COLOUR;
  };
  const layers = objectLayers(level)
    .filter(({ visible }) => visible)
    .map((home) => {
      const own = lens.shifted(parallaxShift(level, home.parallax, centreOf(lens.visible)));
      return { own, near: objectsNear(level, home, grown(own.visible, level.tileHeight)) };
    });
  for (const { own, near } of layers) {
    const marked = near.filter(({ object }) => hasMarker(level, object));
    drawOutlines(context, level, own, marked, (placed) => ({ colour: colourOf(placed), fillOpacity: 0.18 }));
  }
  for (const reference of referencesIn(level, path))
    drawArrow(context, level, lens, reference, colourOf(reference.from));
  if (Math.max(level.tileWidth, level.tileHeight) * lens.scale < lens.line(CELL_FOR_NAMES)) return;
  context.save();
  context.font = `600 ${lens.line(11)}px "Inter Variable", system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { own, near } of layers) {
    const placesOf = placesOn(level, own);
    for (const placed of near.filter(({ object }) => object.name).slice(-MOST_NAMES)) {
      for (const box of placesOf(seenShape(level, placed).bounds))
        drawName(context, lens, placed.object.name, box);
    }
  }
  context.restore();
}
