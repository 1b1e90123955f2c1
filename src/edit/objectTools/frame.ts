import { objectLayers, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import {
  add,
  centreOf,
  distance,
  moved,
  type Point,
  type Rect,
  subtract,
  union,
} from '../../level/geometry/plane';
import { fillsItsBox, isFreeMoving } from '../../level/meaning/kinds';
import { kindOfObject } from '../../level/meaning/things';
import { topologyOf } from '../../level/geometry/wrap';
import { isEditable } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { selectedOf } from '../objects/objects';
import { drift, nearestCopy, seenBounds } from './seen';
import { isUpright, ownBox, ownSpace, type Space } from './space';

export interface Member extends PlacedObject {
  /** From where the object is to where it is seen among the others: parallax, and the way across a seam. */
  readonly shift: Point;
}

/** The box round the selection: turned with a single object, and upright round several. */
export interface SelectionFrame extends Space {
  readonly box: Rect;
  readonly members: readonly Member[];
  /** Whether `box` counts in world pixels rather than in object pixels. */
  readonly upright: boolean;
}

const boundsOfAll = (level: Level, members: readonly Member[]): Rect =>
  members.map((member) => moved(seenBounds(level, member), member.shift)).reduce(union);

/** Objects on either side of a seam belong together, unless they are spread all over the map. */
function gathered(level: Level, members: readonly Member[]): readonly Member[] {
  const { wrapX, wrapY } = topologyOf(level);
  if (!wrapX && !wrapY) return members;
  const centre = (member: Member): Point => centreOf(boundsOfAll(level, [member]));
  const near = members.map((member) => {
    const copy = nearestCopy(level, centre(member), centre(members[0] ?? member));
    return { ...member, shift: add(member.shift, subtract(copy, centre(member))) };
  });
  const [together, apart] = [boundsOfAll(level, near), boundsOfAll(level, members)];
  return together.width < 0.75 * apart.width || together.height < 0.75 * apart.height ? near : members;
}

const lastFrames = new WeakMap<object, { drifts: string; frame: SelectionFrame | undefined }>();

/** It is kept, since hovering asks again and again. */
export function frameOf(editor: Editor, viewCentre?: Point): SelectionFrame | undefined {
  const { level } = editor;
  const selected = selectedOf(editor);
  const drifts = JSON.stringify(objectLayers(level).map((home) => drift(level, home, viewCentre)));
  let last = lastFrames.get(selected);
  if (last?.drifts !== drifts)
    lastFrames.set(selected, (last = { drifts, frame: frameRound(level, selected, viewCentre) }));
  return last.frame;
}

function frameRound(
  level: Level,
  selected: readonly PlacedObject[],
  viewCentre?: Point,
): SelectionFrame | undefined {
  const shiftOf = memoize((home: PlacedObject['home']) => drift(level, home, viewCentre));
  const all = selected.map(({ object, home }) => ({ object, home, shift: shiftOf(home) }));
  const [first] = all;
  if (!first) return undefined;
  if (all.length > 1) {
    const [members, same] = [gathered(level, all), (point: Point): Point => point];
    return { members, box: boundsOfAll(level, members), upright: true, toWorld: same, toLocal: same };
  }
  const space = ownSpace(level, first);
  return {
    members: all,
    box: ownBox(level, first.object),
    upright: isUpright(first.object),
    toWorld: (local) => add(space.toWorld(local), first.shift),
    toLocal: (world) => space.toLocal(subtract(world, first.shift)),
  };
}

/** Something on the selection to take hold of, at a point of the world. */
export type Handle = { readonly at: Point } & (
  | { readonly kind: 'resize'; readonly side: Point }
  | { readonly kind: 'rotate'; readonly stem: Point }
  /** `insert` lies between the point before `index` and that one. */
  | { readonly kind: 'point' | 'insert'; readonly index: number }
);

/** In units of the pointer's slack, so that they are the same on screen at any zoom. */
const STEM = 5;
const ROOM_FOR_A_HANDLE = 5;

const SIDES = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

/** The point of a box that lies -1, 0 or 1 halves of it from its centre. */
export const onSide = (box: Rect, side: Point): Point =>
  add(centreOf(box), { x: (side.x * box.width) / 2, y: (side.y * box.height) / 2 });

function boxHandles(frame: SelectionFrame, slack: number): Handle[] {
  const at = (x: number, y: number): Point => frame.toWorld(onSide(frame.box, { x, y }));
  const [across, down] = [distance(at(-1, 0), at(1, 0)), distance(at(0, -1), at(0, 1))];
  if (across + down === 0) return [];
  const room = ROOM_FOR_A_HANDLE * slack;
  const sides = SIDES.filter(
    ({ x, y }) => (x ? across > 0 : across > room || !across) && (y ? down > 0 : down > room || !down),
  );
  const stem = at(0, -1);
  const up = subtract(frame.toWorld(add(onSide(frame.box, { x: 0, y: -1 }), { x: 0, y: -1 })), stem);
  const stretch = (STEM * slack) / Math.hypot(up.x, up.y);
  return [
    ...sides.map((side): Handle => ({ kind: 'resize', side, at: at(side.x, side.y) })),
    { kind: 'rotate', stem, at: add(stem, { x: up.x * stretch, y: up.y * stretch }) },
  ];
}

function pointHandles(points: readonly Point[], closed: boolean, slack: number): Handle[] {
  return points.flatMap((at, index): Handle[] => {
    const before = closed ? points.at(index - 1) : points[index - 1];
    const own: Handle = { kind: 'point', index, at };
    if (!before || distance(before, at) < ROOM_FOR_A_HANDLE * slack) return [own];
    return [own, { kind: 'insert', index, at: { x: (before.x + at.x) / 2, y: (before.y + at.y) / 2 } }];
  });
}

export function handlesOf({ level, editsPoints }: Editor, frame: SelectionFrame, slack: number): Handle[] {
  if (!frame.members.every(({ home }) => isEditable(home))) return [];
  const only = frame.members.length === 1 ? frame.members[0]?.object : undefined;
  if (!only || only.gid) return boxHandles(frame, slack);
  const { shape, width, height } = only;
  if ('points' in shape && editsPoints)
    return pointHandles(
      shape.points.map((point) => frame.toWorld(point)),
      shape.kind === 'polygon',
      slack,
    );
  // The built-in art of a thing that stands on a cell has one size, and is never turned.
  const kind = kindOfObject(level, only);
  const standing =
    kind &&
    !isFreeMoving(kind) &&
    !fillsItsBox(kind) &&
    shape.kind === 'rectangle' &&
    width <= level.tileWidth &&
    height <= level.tileHeight;
  return standing ? [] : boxHandles(frame, slack);
}
