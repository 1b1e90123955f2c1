// Lines from what sets a flag to what reads it.
import { add, boundsOf, centreOf, distance, grown, ORIGIN, type Point } from '../../level/geometry/plane';
import { nearestCopy } from '../../edit/objectTools/seen';
import { copiesOver } from '../../level/geometry';
import { placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Displaced } from '../../level/meaning/displaced';
import { type Circuit, circuitsOf } from '../../level/meaning/flagUses';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { type Flags, flagValue } from '../../level/script/flags';
import { MAIN_FLAG } from '../../level/script/syntax';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { flagTint } from '../things/tint';

export interface Wire {
  readonly flag: string;
  readonly from: Thing;
  readonly to: Thing;
}

/** More would hide the map: for one flag, and in one view. */
const [MOST_OF_A_FLAG, MOST_IN_VIEW] = [64, 400];

/** In CSS pixels. Where cells are smaller, wires would hide what they join, so only the selection's show. */
const SMALLEST_CELL = 6;

const INK = 'rgb(20,20,30)';

const colourOf = (level: Level, flag: string | undefined): string =>
  (flag && flagTint(level, flag)) ?? '#ffffff';

/** Every pair, or where those are too many, some that are spread over both sides. */
function wiresOfFlag(flag: string, { setters, readers }: Circuit): Wire[] {
  const pairs = setters.length * readers.length;
  const isWhole = pairs <= MOST_OF_A_FLAG;
  const length = isWhole ? pairs : Math.min(MOST_OF_A_FLAG, Math.max(setters.length, readers.length));
  return Array.from({ length }, (_, at) => {
    const from = setters[Math.floor((at * setters.length) / length)];
    const to = readers[isWhole ? at % readers.length : Math.floor((at * readers.length) / length)];
    return from && to && from !== to ? { flag, from, to } : [];
  }).flat();
}

type Circuits = ReadonlyMap<string, Circuit>;

const wiresAmong = memoize((circuits: Circuits): Wire[] =>
  [...circuits].flatMap(([flag, circuit]) => wiresOfFlag(flag, circuit)),
);

export const wiresOf = (level: Level): readonly Wire[] => wiresAmong(circuitsOf(level));

const selectedAmong = memoize((circuits: Circuits) =>
  memoize((selected: readonly number[]): Wire[] => {
    const ids = new Set(selected);
    const chosen = (things: readonly Thing[]): Thing[] =>
      things.filter(({ object }) => object && ids.has(object.id));
    return (ids.size > 0 ? [...circuits] : []).flatMap(([flag, { setters, readers }]) => [
      ...wiresOfFlag(flag, { setters: chosen(setters), readers }),
      ...wiresOfFlag(flag, { setters, readers: chosen(readers) }),
    ]);
  }),
);

interface Stroke {
  readonly colour: string;
  /** In CSS pixels. */
  readonly width: number;
  readonly opacity: number;
  readonly isDashed?: boolean;
}

/** It sags a little, so that wires along one row stay apart, and ends in a dot at what reads the flag. */
function strokeWire(context: Context, lens: Lens, from: Point, to: Point, stroke: Stroke): void {
  const [a, b] = [lens.point(from), lens.point(to)];
  const length = distance(a, b);
  const sag = (Math.min(length / 6, lens.line(36)) / (length || 1)) * (b.x < a.x ? -1 : 1);
  const middle = { x: (a.x + b.x) / 2 - (b.y - a.y) * sag, y: (a.y + b.y) / 2 + (b.x - a.x) * sag };
  for (const [colour, width, opacity] of [
    [INK, stroke.width + 1.5, stroke.opacity * 0.4],
    [stroke.colour, stroke.width, stroke.opacity],
  ] as const) {
    context.globalAlpha = opacity;
    context.strokeStyle = context.fillStyle = colour;
    context.lineWidth = lens.line(width);
    context.setLineDash(stroke.isDashed ? [lens.line(5), lens.line(5)] : []);
    context.beginPath();
    context.moveTo(a.x, a.y);
    context.quadraticCurveTo(middle.x, middle.y, b.x, b.y);
    context.stroke();
    context.beginPath();
    context.arc(b.x, b.y, lens.line(width / 2 + 1.5), 0, 2 * Math.PI);
    context.fill();
  }
}

/** Draws each copy that can be seen, and gives how many that is. */
function drawCopies(
  context: Context,
  level: Level,
  lens: Lens,
  ends: [Point, Point],
  stroke: Stroke,
): number {
  const copies = copiesOver(level, grown(boundsOf(ends), lens.line(20) / lens.scale), lens.visible);
  for (const by of copies.slice(0, MOST_IN_VIEW))
    strokeWire(context, lens, add(ends[0], by), add(ends[1], by), stroke);
  return copies.length;
}

export interface WireView {
  readonly selected: readonly number[];
  /** Without it, only those of the selection show. */
  readonly showsAll: boolean;
  /** Of a running game. */
  readonly live?: { readonly flags: Flags; readonly displaced: () => readonly Displaced[] };
}

/** Wires go the short way round where the map wraps. Those of the flag that nobody chose are dashed. */
export function drawWires(context: Context, level: Level, lens: Lens, view: WireView): void {
  const { selected, showsAll, live } = view;
  const isNear = level.tileWidth * lens.scale >= lens.line(SMALLEST_CELL);
  const [all, chosen] = [
    showsAll && isNear ? wiresOf(level) : [],
    selectedAmong(circuitsOf(level))(selected),
  ];
  if (all.length + chosen.length === 0) return;
  const hidden = new Set(placedLayers(level).flatMap(({ layer, visible }) => (visible ? [] : layer.id)));
  const ways = new Map(live?.displaced().map(({ thing, now }) => [thing.key, now?.way]));
  const isGone = (key: string): boolean => ways.has(key) && !ways.get(key);
  const isSeen = ({ key, layerId, object }: Thing): boolean =>
    !hidden.has(layerId) && object?.visible !== false && !isGone(key);
  const spotOf = ({ key, box }: Thing): Point => add(centreOf(box), ways.get(key) ?? ORIGIN);
  context.save();
  for (const wires of [all, chosen]) {
    let count = 0;
    for (const { flag, from, to } of wires) {
      if (count >= MOST_IN_VIEW) break;
      if (!isSeen(from) || !isSeen(to)) continue;
      const isOn = live && flagValue(live.flags, flag) !== 0;
      const start = spotOf(from);
      count += drawCopies(context, level, lens, [start, nearestCopy(level, spotOf(to), start)], {
        colour: colourOf(level, flag),
        width: wires === chosen ? 3 : isOn ? 2.5 : 1.5,
        opacity: wires === chosen || isOn ? 0.95 : live ? 0.5 : 0.85,
        isDashed: flag === MAIN_FLAG,
      });
    }
  }
  context.restore();
}

/** One that is being drawn. It is white until it has a flag. */
export function drawLooseWire(
  context: Context,
  level: Level,
  lens: Lens,
  { from, to, flag }: { from: Point; to: Point; flag?: string },
): void {
  context.save();
  const colour = colourOf(level, flag);
  drawCopies(context, level, lens, [from, to], { colour, width: 3, opacity: 1 });
  context.restore();
}

/** A socket in the colour of the thing's flag. */
export function drawWireHandle(context: Context, level: Level, lens: Lens, at: Point, flag: string): void {
  for (const by of copiesOver(level, grown(boundsOf([at]), lens.line(8) / lens.scale), lens.visible)) {
    const { x, y } = lens.point(add(at, by));
    for (const [colour, radius] of [
      [INK, 8],
      ['#ffffff', 7],
      [colourOf(level, flag), 5],
      [INK, 2],
    ] as const) {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(x, y, lens.line(radius), 0, 2 * Math.PI);
      context.fill();
    }
  }
}
