// The collision editor without a page: what each press, key and button does to a tile's shapes.
import { distance, ORIGIN, type Point, samePoint, type Size, subtract } from '../../level/geometry/plane';
import type { MapObject } from '../../level/objects';
import { FEWEST_POINTS, withPoints } from '../objectTools/points';
import { Refusal } from '../refusal';
import { boxShape, DRAWN_KINDS, kindOfShape, polygonShape, type ShapeKind } from './collision';
import {
  draggedShape,
  type Handle,
  handleNear,
  handlesOf,
  isResizable,
  keptIn,
  movedShape,
  pointsOfShape,
  shapeAt,
  snapped,
  stepped,
  withNewPoint,
  withPointAt,
} from './shapeHandles';
import { cornersOfSlope, type Slope } from './slopes';

export interface ShapeEditor {
  readonly shapes: readonly MapObject[];
  /** The tile's. */
  readonly size: Size;
  /** The index of the chosen shape. */
  readonly chosen: number;
  /** The index of its chosen point. */
  readonly point?: number;
  /** A polygon that is being drawn, and where its next corner would go. */
  readonly drawing?: { readonly corners: readonly Point[]; readonly cursor: Point };
  /** What has just been done to the shapes. It is one undo step, for `withShapes`. */
  readonly edit?: ShapeEdit;
}

export interface ShapeEdit {
  readonly label: string;
  readonly shapes: readonly MapObject[];
  readonly kinds: readonly ShapeKind[];
}

/** In the tile's pixels. A handle is taken from `reach` away, and the tile's edges and middle draw a point from `pull` away. */
export interface ShapePointer extends Point {
  readonly reach: number;
  readonly pull: number;
}

/** In reaches. */
export const ROOM_FOR_INSERT = 3.5;

/** Without a shape it deletes the one at `index`. Past the last it adds one. */
export function putShape(
  editor: ShapeEditor,
  index: number,
  shape: MapObject | undefined,
  point?: number,
): ShapeEditor {
  const old = editor.shapes[index];
  const fresh =
    shape && isResizable(shape) && shape !== old && shape.width * shape.height === 0 ? undefined : shape;
  const next = { ...editor, chosen: index, point, drawing: undefined };
  if (fresh === old) return old ? next : editor;
  const kinds = [fresh, old].flatMap((each) => (each ? kindOfShape(each) : []));
  const shapes = editor.shapes.toSpliced(index, 1, ...(fresh ? [fresh] : []));
  const label = `${fresh ? (old ? 'Change' : 'Add') : 'Delete'} collision ${kinds[0] ?? ''}`;
  return { ...next, shapes, edit: { label, shapes, kinds } };
}

export const addBox = (editor: ShapeEditor): ShapeEditor =>
  putShape(editor, editor.shapes.length, boxShape({ ...ORIGIN, ...editor.size }));

/** It takes the place of the chosen box or polygon. */
export function putSlope(editor: ShapeEditor, slope: Slope): ShapeEditor {
  const [old, corners] = [editor.shapes[editor.chosen], cornersOfSlope(slope, editor.size)];
  if (!old || !DRAWN_KINDS.includes(kindOfShape(old)))
    return putShape(editor, editor.shapes.length, polygonShape(corners));
  return putShape(editor, editor.chosen, polygonShape(corners, old));
}

function changeChosen(
  editor: ShapeEditor,
  change: (shape: MapObject) => MapObject,
  point?: number,
): ShapeEditor {
  const shape = editor.shapes[editor.chosen];
  return shape ? putShape(editor, editor.chosen, change(shape), point) : editor;
}

export const movePoint = (editor: ShapeEditor, index: number, to: Point): ShapeEditor =>
  changeChosen(editor, (shape) => withPointAt(shape, index, to), index);

export const addPoint = (editor: ShapeEditor, after: number): ShapeEditor =>
  changeChosen(editor, (shape) => withNewPoint(shape, after), after + 1);

/** Throws a `Refusal` if too few would be left. */
export const removePoint = (editor: ShapeEditor, index: number): ShapeEditor =>
  changeChosen(
    editor,
    (shape) => withPoints(shape, (points) => points.toSpliced(index, 1)),
    Math.max(0, index - 1),
  );

export const chosenPoints = ({ shapes, chosen }: ShapeEditor): Point[] =>
  shapes[chosen] ? pointsOfShape(shapes[chosen]) : [];

export const startDrawing = (editor: ShapeEditor): ShapeEditor => ({
  ...editor,
  point: undefined,
  drawing: { corners: [], cursor: { x: 0, y: editor.size.height } },
});

/** Throws a `Refusal` if it has corners, but too few. */
export function finishDrawing(editor: ShapeEditor): ShapeEditor {
  const corners = editor.drawing?.corners ?? [];
  if (corners.length === 0) return { ...editor, drawing: undefined };
  if (corners.length < FEWEST_POINTS.polygon)
    throw new Refusal(`A polygon needs at least ${FEWEST_POINTS.polygon} points.`);
  return putShape(editor, editor.shapes.length, polygonShape(corners));
}

/** Adds a corner at the cursor. On the first or the last corner it finishes. */
export function placeCorner(editor: ShapeEditor): ShapeEditor {
  if (!editor.drawing) return editor;
  const { corners, cursor } = editor.drawing;
  if (![corners[0], corners.at(-1)].some((end) => end && samePoint(end, cursor)))
    return { ...editor, drawing: { corners: [...corners, cursor], cursor } };
  return corners.length < FEWEST_POINTS.polygon ? editor : finishDrawing(editor);
}

/** Moves the cursor of the polygon that is being drawn. */
export function aim(editor: ShapeEditor, at: ShapePointer): ShapeEditor {
  if (!editor.drawing) return editor;
  const { corners } = editor.drawing;
  const ends = corners.length < FEWEST_POINTS.polygon ? [] : [corners[0], corners.at(-1)];
  const cursor =
    ends.find((end) => end && distance(end, at) <= at.reach) ??
    keptIn(editor.size, snapped(at, editor.size, at.pull));
  return { ...editor, drawing: { corners, cursor } };
}

/** Gives the editor as it would be on letting go, for wherever the pointer has been dragged. Without one, for a click. */
export type ShapeGesture = (to?: ShapePointer) => ShapeEditor;

/** With `removes`, a press on a point takes it away. Throws a `Refusal`. */
export function press(editor: ShapeEditor, at: ShapePointer, removes = false): ShapeGesture {
  if (editor.drawing) return (to = at) => placeCorner(aim(editor, to));
  const { shapes, size } = editor;
  const current = shapes[editor.chosen];
  const handle = current && handleNear(handlesOf(current, at.reach * ROOM_FOR_INSERT), at, at.reach);
  if (removes && handle?.kind === 'point') {
    const without = removePoint(editor, handle.index);
    return () => without;
  }
  const index = handle ? editor.chosen : shapeAt(shapes, at, at.reach / 2);
  const shape = shapes[index];
  if (!shape) {
    const corner = keptIn(size, snapped(at, size, 0));
    const held: Handle = { kind: 'resize', grip: { x: 1, y: 1 }, at: corner };
    const empty = boxShape({ ...corner, width: 0, height: 0 });
    return (to) =>
      to
        ? putShape(editor, shapes.length, draggedShape(empty, held, subtract(to, corner), size, 0))
        : { ...editor, point: undefined };
  }
  const point =
    handle && handle.kind !== 'resize' ? handle.index + Number(handle.kind === 'insert') : undefined;
  return (to) => {
    if (to)
      return putShape(editor, index, draggedShape(shape, handle, subtract(to, at), size, to.pull), point);
    return handle?.kind === 'insert' ? addPoint(editor, handle.index) : { ...editor, chosen: index, point };
  };
}

/** Moves the cursor, the chosen point or else the chosen shape. */
export function nudge(editor: ShapeEditor, way: Point, isFar: boolean): ShapeEditor {
  const { drawing, point = -1, size } = editor;
  if (drawing)
    return { ...editor, drawing: { ...drawing, cursor: stepped(drawing.cursor, way, size, isFar) } };
  const at = chosenPoints(editor)[point];
  if (at) return movePoint(editor, point, stepped(at, way, size, isFar));
  const by = isFar ? { x: (way.x * size.width) / 2, y: (way.y * size.height) / 2 } : way;
  return changeChosen(editor, (shape) => movedShape(shape, by, size));
}

/** Takes away the last corner that was drawn, the chosen point or else the chosen shape. Throws a `Refusal`. */
export function remove(editor: ShapeEditor): ShapeEditor {
  const { drawing, point } = editor;
  if (drawing) return { ...editor, drawing: { ...drawing, corners: drawing.corners.slice(0, -1) } };
  return point === undefined ? putShape(editor, editor.chosen, undefined) : removePoint(editor, point);
}

export const chooseNextShape = (editor: ShapeEditor): ShapeEditor => ({
  ...editor,
  chosen: (editor.chosen + 1) % Math.max(1, editor.shapes.length),
  point: undefined,
});

/** The whole shape comes between its last point and its first. */
export function chooseNextPoint(editor: ShapeEditor, step: 1 | -1): ShapeEditor {
  const { length } = chosenPoints(editor);
  const next = ((editor.point ?? length) + step + length + 1) % (length + 1);
  return { ...editor, point: next < length ? next : undefined };
}
