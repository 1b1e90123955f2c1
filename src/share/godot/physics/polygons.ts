// Godot cuts a polygon into convex parts, and drops one that has no area or whose sides meet.
import { boundsOf, cornersOf, grown, type Point, type Rect, samePoint } from '../../../level/geometry/plane';
import { heightAt, type Obstacle } from '../../../play/smooth/sweep';
import { trapezoidsOf } from '../../../play/smooth/trapezoids';

export type Polygon = readonly Point[];

/** Godot's 32-bit numbers hold no finer steps across a map. */
const STEPS_PER_PIXEL = 1024;

const snap = (value: number): number => Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL + 0;

/** Positive where `c` lies to the right of the way from `a` to `b`. */
const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Without corners that repeat or make no turn. */
function tidied(outline: Polygon): Point[] {
  const kept: Point[] = [];
  const isIdle = (a?: Point, b?: Point, c?: Point): boolean => !!a && !!b && !!c && turn(a, b, c) === 0;
  for (const { x, y } of outline) {
    const point = { x: snap(x), y: snap(y) };
    while (isIdle(kept.at(-2), kept.at(-1), point)) kept.pop();
    const last = kept.at(-1);
    if (!last || !samePoint(last, point)) kept.push(point);
  }
  while (kept.length > 2) {
    if (isIdle(kept.at(-2), kept.at(-1), kept[0])) kept.pop();
    else if (isIdle(kept.at(-1), kept[0], kept[1])) kept.shift();
    else return kept;
  }
  return [];
}

interface Side {
  readonly index: number;
  readonly from: Point;
  readonly to: Point;
  /** Where other sides meet it, as shares of its length. */
  readonly meetings: number[];
}

function meet(one: Side, other: Side): void {
  const [a, b] = [turn(other.from, other.to, one.from), turn(other.from, other.to, one.to)];
  const [c, d] = [turn(one.from, one.to, other.from), turn(one.from, one.to, other.to)];
  if (a * b > 0 || c * d > 0 || a === b) return;
  one.meetings.push(a / (a - b));
  other.meetings.push(c / (c - d));
}

/** The outline with a corner wherever two sides meet that are no neighbours. */
function withMeetings(outline: Polygon): Point[] {
  const count = outline.length;
  const sides = outline.map((from, index): Side => ({
    index,
    from,
    to: outline[(index + 1) % count] ?? from,
    meetings: [],
  }));
  const left = ({ from, to }: Side): number => Math.min(from.x, to.x);
  let open: Side[] = [];
  for (const side of sides.toSorted((a, b) => left(a) - left(b))) {
    open = open.filter(({ from, to }) => Math.max(from.x, to.x) >= left(side));
    for (const other of open)
      if (![1, count - 1].includes(Math.abs(side.index - other.index))) meet(side, other);
    open.push(side);
  }
  return sides.flatMap(({ from, to, meetings }) =>
    [0, ...meetings.sort((a, b) => a - b)].map((share) => ({
      x: snap(from.x + (to.x - from.x) * share),
      y: snap(from.y + (to.y - from.y) * share),
    })),
  );
}

function outlineOf(part: Obstacle): Polygon {
  const { slant } = part;
  return cornersOf(part).map(({ x, y }, index) => ({
    x,
    y: slant ? heightAt(part, index < 2 ? slant.top : slant.bottom, x) : y,
  }));
}

/** Polygons that Godot takes, and that fill `outline` by the even-odd rule. None if it has no area. */
export function simplePolygons(outline: Polygon): Polygon[] {
  const tidy = tidied(outline);
  if (tidy.length === 0) return [];
  const met = withMeetings(tidy);
  if (met.length === tidy.length) return [tidy];
  return trapezoidsOf(met)
    .map((part) => tidied(outlineOf(part)))
    .filter(({ length }) => length > 0);
}

/** A line blocks too, so it is given the thickness of a pixel. */
export const thickened = (box: Rect): Rect => grown(box, box.width > 0 ? 0 : 0.5, box.height > 0 ? 0 : 0.5);

/** As `simplePolygons`, with its box for an outline that has no area. */
export function blockingPolygons(outline: Polygon): Polygon[] {
  const polygons = simplePolygons(outline);
  return polygons.length > 0 ? polygons : simplePolygons(cornersOf(thickened(boundsOf(outline))));
}
