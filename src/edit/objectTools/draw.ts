import { cellCentre, geometryOf } from '../../level/geometry';
import type { ObjectLayer } from '../../level/layers';
import { objectLayers, type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { DEFAULT_OBJECT, DEFAULT_TEXT, type MapObject } from '../../level/objects';
import { objectBounds, pictureBox } from '../../level/geometry/objectShape';
import { withProperty } from '../../level/properties/properties';
import { requireEditable } from '../layers/editable';
import {
  add,
  boundsOf,
  centreOf,
  distance,
  ORIGIN,
  type Point,
  samePoint,
  subtract,
} from '../../level/geometry/plane';
import type { Editor } from '../editor';
import { objectsUnder } from '../objects/hitTest';
import {
  addObjects,
  changeSelected,
  homeForObjects,
  movedObject,
  selectedOf,
  selectObjects,
} from '../objects/objects';
import { Refusal } from '../refusal';
import { stampCell } from '../painting/stamp';
import { click, type Gesture, type Pointer, type Preview, type Tool } from '../tools/tool';
import { sizeNote } from './dragHandle';
import { paletteTile, tileSize } from './look';
import { FEWEST_POINTS } from './points';
import { drift, nearestCopy } from './seen';
import type { Snap } from './settings';
import { following, onceMoved, roundedTo, snapOf, snapPoint, stepOf } from './snap';
import { tidyPoint } from './space';

const SMALLEST_TEXT = 8;
/** The box of a text that is placed with a click, in its font's size. */
const TEXT_BOX = { x: 8, y: 3 };

/** Before a path has enough points, and after. */
const PATH_NOTES = {
  mouse: ['Click the next point', 'Enter finishes'],
  finger: ['Tap the next point', 'A second tap finishes'],
  keys: ['Enter sets the next point', 'Enter twice finishes'],
};

/** The layer that is drawn on, which `level` has even if the map does not yet. */
interface Canvas {
  readonly start: Editor;
  readonly level: Level;
  readonly home: PlacedLayer<ObjectLayer>;
  /** Where the corner of a path goes, if not on the grid's lines. */
  readonly cornerNear?: (at: Point) => Point;
  /** What follows from a finished path, which is selected. */
  readonly afterPath?: (editor: Editor) => Editor;
}

function canvasOf(start: Editor): Canvas {
  const { level, layerId } = homeForObjects(start);
  const home = objectLayers(level).find(({ layer }) => layer.id === layerId);
  if (!home) throw new Refusal('Choose an object layer.');
  return { start, level, home };
}

/** The pointer in the world as the layer has it, without its offset and parallax. */
const onLayer = ({ level, home }: Canvas, { world, viewCentre }: Pointer): Point =>
  subtract(world, add(home.offset, drift(level, home, viewCentre)));

const positioned = (level: Level, world: Point, rest: Partial<MapObject>): MapObject => ({
  ...DEFAULT_OBJECT,
  ...tidyPoint(geometryOf(level).fromWorld(world)),
  ...rest,
});

/** Boxes take in every step of the grid that the drag touches. Shift makes them square. */
function box(level: Level, from: Point, to: Point | undefined, snap: Snap, square: boolean): MapObject {
  const step = stepOf(level, snap);
  const stepAt = (world: Point): Point => roundedTo(geometryOf(level).fromWorld(world), step, Math.floor);
  const first = stepAt(from);
  let way = to ? subtract(stepAt(to), first) : subtract(stepOf(level, 'cell'), step);
  if (square) {
    const side = Math.max(Math.abs(way.x) + step.x, Math.abs(way.y) + step.y);
    way = { x: (side - step.x) * (Math.sign(way.x) || 1), y: (side - step.y) * (Math.sign(way.y) || 1) };
  }
  const { width, height, ...corner } = boundsOf([first, add(first, way)]);
  return { ...DEFAULT_OBJECT, ...corner, width: width + step.x, height: height + step.y };
}

function text(level: Level, from: Point, to: Point | undefined, snap: Snap): MapObject {
  const pixelSize = Math.max(SMALLEST_TEXT, Math.round(level.tileHeight / 2));
  const corner = snapPoint(level, from, snap);
  const far = to
    ? snapPoint(level, to, snap)
    : add(corner, { x: TEXT_BOX.x * pixelSize, y: TEXT_BOX.y * pixelSize });
  const bounds = boundsOf([corner, far]);
  const [width, height] = [Math.max(bounds.width, 3 * pixelSize), Math.max(bounds.height, 1.5 * pixelSize)];
  return positioned(level, bounds, {
    width,
    height,
    shape: { ...DEFAULT_TEXT, text: 'Text', wrap: true, pixelSize },
  });
}

/** An object for each tile of the stamp. By cells they lie as the brush would paint them. */
function tiles({ start, level }: Canvas, at: Point, snap: Snap): MapObject[] {
  const [geometry, { stamp }] = [geometryOf(level), start];
  const cell = geometry.cellAt(at);
  const off = snap === 'cell' ? ORIGIN : subtract(snapPoint(level, at, snap), cellCentre(level, cell));
  return stamp.gids.flatMap((gid, index) => {
    if (!gid) return [];
    const within = { x: index % stamp.width, y: Math.floor(index / stamp.width) };
    const foot = add(geometry.anchorOf(stampCell(level, stamp, cell, within)), off);
    const look = { gid, ...tileSize(level, gid) };
    const { x, y, height } = pictureBox(level, positioned(level, ORIGIN, look));
    return positioned(level, subtract(foot, { x, y: y + height }), look);
  });
}

/** What a press at `from` draws, when it is dragged to `to` or not at all. */
function drawn(canvas: Canvas, from: Pointer, to?: Pointer): MapObject[] {
  const { start, level } = canvas;
  const [first, last, snap] = [onLayer(canvas, from), to && onLayer(canvas, to), snapOf(start, to ?? from)];
  const at = last ?? first;
  switch (start.drawn) {
    case 'rectangle':
    case 'ellipse':
      return [{ ...box(level, first, last, snap, to?.shift ?? false), shape: { kind: start.drawn } }];
    case 'text':
      return [text(level, first, last, snap)];
    case 'tile':
      return tiles(canvas, at, snap);
    default: {
      const inCell = snap === 'cell' && start.drawn === 'point';
      const spot = inCell ? cellCentre(level, geometryOf(level).cellAt(at)) : snapPoint(level, at, snap);
      return [positioned(level, spot, { shape: { kind: 'point' } })];
    }
  }
}

function withAdded({ start, level, home }: Canvas, objects: readonly MapObject[]): Editor {
  const wrapped = objects.map((object) => movedObject(level, { object, home }, ORIGIN));
  const ids = objects.map((_, index) => level.nextObjectId + index);
  return selectObjects({ ...start, level: addObjects(level, home.layer.id, wrapped) }, ids);
}

const ghostsOf = ({ home }: Canvas, objects: readonly MapObject[]): Preview => ({
  ghosts: objects.map((object) => ({ object, home })),
  outlines: [],
});

/** A click for each corner. One on the last corner ends it, as does one on a polygon's first. */
function drawPath(
  canvas: Canvas,
  kind: 'polygon' | 'polyline',
  given: readonly Point[],
  pointer?: Pointer,
): Gesture {
  const { start, level, cornerNear, afterPath = (editor: Editor): Editor => editor } = canvas;
  // A path that begins at an object begins at the copy of it that is nearest to the second corner.
  const cornersFor = (at?: Pointer): readonly Point[] =>
    at && cornerNear && given.length === 1
      ? given.map((corner) => nearestCopy(level, corner, onLayer(canvas, at)))
      : given;
  const corners = cornersFor(pointer);
  const label = `Draw ${kind}`;
  function cornerAt(at: Pointer): Point {
    const [point, snap] = [onLayer(canvas, at), snapOf(start, at)];
    return cornerNear && snap === 'cell' ? cornerNear(point) : snapPoint(level, point, snap);
  }
  function through(path: readonly Point[], shown: typeof kind): MapObject {
    const object = positioned(level, path[0] ?? ORIGIN, {});
    const points = path.map((corner) => tidyPoint(subtract(geometryOf(level).fromWorld(corner), object)));
    return { ...object, shape: { kind: shown, points } };
  }
  const enough = corners.length >= FEWEST_POINTS[kind];
  const finish = (): Editor => (enough ? afterPath(withAdded(canvas, [through(corners, kind)])) : start);
  const gesture: Gesture = {
    label,
    editor: start,
    preview: {
      ...ghostsOf(canvas, [through(pointer ? [...corners, cornerAt(pointer)] : corners, kind)]),
      note: PATH_NOTES[pointer?.by ?? 'mouse'][Number(enough)],
    },
    finish,
    move: (to) => drawPath(canvas, kind, given, to),
    press(at) {
      const [before, next] = [cornersFor(at), cornerAt(at)];
      const isOn = (corner: Point | undefined): boolean =>
        corner !== undefined &&
        (samePoint(corner, next) || distance(corner, onLayer(canvas, at)) <= at.slack);
      if (!isOn(before.at(-1)) && !(kind === 'polygon' && isOn(before[0])))
        return drawPath(canvas, kind, [...before, next], at);
      return enough ? click(label, finish()) : gesture;
    },
  };
  return gesture;
}

/** Draws a line from the middle of the first selected object, by whole cells, for all the selected to follow. */
export function drawLineToFollow(start: Editor): Gesture {
  const [{ level, selectedObjects }, [first]] = [start, selectedOf(start)];
  if (!first) throw new Refusal('Select an object first.');
  for (const { home } of selectedOf(start)) requireEditable(home);
  const { home } = first;
  const middle = centreOf(objectBounds(level, first));
  const centre = (at: Point): Point => cellCentre(level, geometryOf(level).cellAt(at));
  const from = subtract(middle, home.offset);
  const cornerNear = (at: Point): Point => add(from, subtract(centre(add(at, home.offset)), centre(middle)));
  const path = { name: 'path', type: 'object', value: level.nextObjectId } as const;
  const afterPath = (editor: Editor): Editor =>
    changeSelected(selectObjects(editor, selectedObjects), ({ object }) => ({
      ...object,
      properties: withProperty(object.properties, path),
    }));
  return drawPath({ start, level, home, cornerNear, afterPath }, 'polyline', [from]);
}

/** Draws the chosen kind of object. The level changes only at the end. */
export const drawObject: Tool = {
  press(editor, pressed) {
    const { drawn: kind } = editor;
    const canvas = canvasOf(selectObjects(editor, []));
    if (kind === 'polygon' || kind === 'polyline')
      return drawPath(
        canvas,
        kind,
        [snapPoint(canvas.level, onLayer(canvas, pressed), snapOf(editor, pressed))],
        pressed,
      );
    if (kind === 'tile') paletteTile(editor);
    const label = `Draw ${kind}`;
    function outcome(to?: Pointer): Omit<Gesture, 'move'> {
      const objects = drawn(canvas, pressed, to);
      const sized = objects.find(({ gid, width }) => width && !gid);
      const preview = { ...ghostsOf(canvas, objects), note: sized && sizeNote(sized.width, sized.height) };
      return { label, editor: canvas.start, preview, finish: () => withAdded(canvas, objects) };
    }
    return onceMoved(pressed, outcome(), following(label, outcome));
  },
  preview(editor, pointer) {
    // A ghost would hide what was just drawn.
    if (objectsUnder(editor.level, pointer).some(({ object }) => editor.selectedObjects.includes(object.id)))
      return { outlines: [] };
    try {
      const canvas = canvasOf(editor);
      return ghostsOf(canvas, drawn(canvas, pointer));
    } catch (error) {
      if (error instanceof Refusal) return { cursor: 'not-allowed' };
      throw error;
    }
  },
};
