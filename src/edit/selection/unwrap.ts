// A block that does not go into a wrapping map a whole number of times must know which way round a cell is reached.
import type { Level } from '../../level/level';
import { add, contains, type Point, type Rect, type Size, subtract } from '../../level/geometry/plane';
import { type Topology, topologyOf, wrapCell } from '../../level/geometry/wrap';
import { flooded, staggeredSteps } from '../painting/flood';
import { piecesOf } from '../map/rearrange';
import { isStaggered } from '../../level/level';
import {
  anyOf,
  either,
  forEachIn,
  inside,
  type Mask,
  type MaskChunk,
  maskReader,
  rowsAt,
  sifted,
  without,
} from './mask';

/** Some of the map's own cells, over which a block repeats from `origin`. */
export interface PatternPart {
  readonly mask: Mask;
  readonly origin: Point;
}

const SQUARE_STEPS = [-1, 1].flatMap((step) => [
  { x: step, y: 0 },
  { x: 0, y: step },
]);

/** The map once over, centred on `start` along each axis on which the block does not meet itself at the seam. */
function frameRound({ wrapX, wrapY, ...map }: Topology, block: Size, start: Point): Rect {
  return {
    ...map,
    x: wrapX && map.width % block.width ? start.x - ((map.width - 1) >> 1) : map.x,
    y: wrapY && map.height % block.height ? start.y - ((map.height - 1) >> 1) : map.y,
  };
}

const fitsRound = ({ wrapX, wrapY, width, height }: Topology, block: Size): boolean =>
  !(wrapX && width % block.width) && !(wrapY && height % block.height);

/** Cuts a mask so that a block that repeats from `start` reaches each cell the short way round. */
export function nearestParts(level: Level, mask: Mask, start: Point, block: Size): PatternPart[] {
  const topology = topologyOf(level);
  if (fitsRound(topology, block)) return [{ mask, origin: start }];
  const frame = frameRound(topology, block, start);
  return piecesOf(topology, frame).map(({ from, by }) => ({
    mask: sifted(mask, inside(from)),
    origin: subtract(start, add(by, frame)),
  }));
}

const rimOf = ({ x, y, width, height }: Rect): Rect[] => [
  { x, y, width, height: 1 },
  { x, y, width: 1, height },
  { x, y: y + height - 1, width, height: 1 },
  { x: x + width - 1, y, width: 1, height },
];

/**
 * Cuts a joined area so that a block that repeats from `start` runs on through it, over seams too. Where the
 * area goes right round the map the pattern has to break, and does so on the far side from `start`.
 */
export function joinedParts(level: Level, area: Mask, start: Point, block: Size): PatternPart[] {
  const topology = topologyOf(level);
  if (fitsRound(topology, block)) return [{ mask: area, origin: start }];
  const frame = frameRound(topology, block, start);
  const quarters = piecesOf(topology, frame).map(({ from }) => from);
  const left = new Map(area);
  const parts = new Map<string, { mask: Map<number, MaskChunk>; origin: Point }>();
  // Cells to go on from, on whichever copy of the map they were come to. Those beyond the frame wait.
  const [near, far]: [Point[], Point[]] = [[start], []];
  for (let seed; (seed = near.pop() ?? far.pop());) {
    const own = wrapCell(topology, seed);
    const quarter = own && quarters.find((each) => contains(each, own));
    if (!quarter || !maskReader(left)(own.x, own.y)) continue;
    const limits = { ...quarter, wrapX: false, wrapY: false };
    const piece = flooded(level, own, (x, y) => rowsAt(left, x, y), limits);
    const shift = subtract(seed, own);
    const name = `${shift.x} ${shift.y}`;
    const part = parts.get(name) ?? { mask: new Map<number, MaskChunk>(), origin: subtract(start, shift) };
    parts.set(name, part);
    for (const [key, { x, y, rows }] of piece) {
      part.mask.set(key, { x, y, rows: either(rowsAt(part.mask, x, y), rows) });
      left.set(key, { x, y, rows: without(rowsAt(left, x, y), rows) });
    }
    forEachIn(sifted(piece, anyOf(rimOf(quarter).map(inside))), (x, y) => {
      for (const step of isStaggered(level) ? staggeredSteps(level, { x, y }) : SQUARE_STEPS) {
        const next = add({ x, y }, step);
        if (!contains(quarter, next)) (contains(frame, add(next, shift)) ? near : far).push(add(next, shift));
      }
    });
  }
  return [...parts.values()];
}
