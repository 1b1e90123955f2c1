import type { CellsChange } from '../../edit/changes/change';
import type { Painter } from '../../hooks/useLiveCanvas';
import { copiesOver, geometryOf } from '../../level/geometry';
import { objectBounds, objectOutline } from '../../level/geometry/objectShape';
import {
  add,
  boundsOf,
  centreOf,
  clamp,
  cornersOf,
  grown,
  overlaps,
  type Point,
  type Rect,
} from '../../level/geometry/plane';
import type { PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { thingOfObject } from '../../level/meaning/things';
import { FrameClock } from '../../render/clock';
import { drawObject } from '../../render/drawObjectLayer';
import { drawOutline } from '../../render/editor/outline';
import { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { drawFigure } from '../../render/things/drawFigures';
import { figureOf } from '../../render/things/figure';
import { TilePen } from '../../render/tiles/tilePen';
import { chosenEntry, useComparison } from '../../store/compare/comparison';
import { driftOf, type Ghost, type Mark, type Tone, toneOfSides } from '../../store/compare/places';
import { art } from '../../store/view/art';

/** Each has a sign as well: a plus, a minus and a dot. */
const COLOURS: Record<Tone, string> = { added: '#4ade80', removed: '#ff6b6b', changed: '#ffc233' };
const CORNERS: Record<Tone, number> = { changed: 0, added: 1, removed: 2 };
const DARK = '#14141e';
const GHOST_OPACITY = 0.5;
/** In CSS pixels. Smaller cells are marked several at a time. */
const [SMALLEST_CELL, SIGN_RADIUS] = [10, 5];
/** Of cells in view. More are marked several at a time too. */
const MOST_SHAPES = 1600;

/** A mark on one copy of the map, and the lens that shows it there. */
interface Sighting {
  readonly mark: Mark;
  readonly lens: Lens;
}

interface Block extends Rect {
  tone: Tone;
}

const knownBlocks = new WeakMap<CellsChange, { side: number; blocks: readonly Block[] }>();

function drawSign(context: Context, tone: Tone, { x, y }: Point, radius: number): void {
  const [arm, thick] = [Math.round(radius * 0.65), Math.max(1, Math.round(radius / 5))];
  context.fillStyle = DARK;
  context.fillRect(x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2);
  context.fillStyle = COLOURS[tone];
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.fillStyle = DARK;
  if (tone === 'changed') context.fillRect(x - 2 * thick, y - 2 * thick, 4 * thick, 4 * thick);
  else context.fillRect(x - arm, y - thick, 2 * arm, 2 * thick);
  if (tone === 'added') context.fillRect(x - thick, y - arm, 2 * thick, 2 * arm);
}

function drawShape(
  context: Context,
  lens: Lens,
  tone: Tone,
  points: readonly Point[],
  isGhost = false,
): void {
  context.beginPath();
  context.lineWidth = lens.line(2);
  lens.trace(context, points);
  Object.assign(context, { fillStyle: `${COLOURS[tone]}24` }).fill();
  Object.assign(context, { strokeStyle: `${DARK}99`, lineWidth: lens.line(4) }).stroke();
  context.setLineDash(isGhost ? [lens.line(4), lens.line(3)] : []);
  Object.assign(context, { strokeStyle: COLOURS[tone], lineWidth: lens.line(2) }).stroke();
  context.setLineDash([]);
}

function drawGhost(context: Context, lens: Lens, ghost: Ghost): void {
  const { level, object, home } = ghost;
  const [pen, thing] = [new TilePen(level, art, new FrameClock(0)), thingOfObject(level, ghost)];
  const here = [{ x: 0, y: 0 }];
  if (object.gid || object.shape.kind === 'text')
    drawObject(context, pen, object, { ...home, opacity: GHOST_OPACITY }, lens, here);
  else if (thing) drawFigure(context, pen, lens, figureOf(level, thing), GHOST_OPACITY, here);
}

function drawObjectMark(context: Context, level: Level, lens: Lens, mark: Mark & { kind: 'object' }): void {
  const { tone, now, was } = mark;
  const middleOf = (placed: PlacedObject): Point => centreOf(objectBounds(level, placed));
  function outlineOf(placed: PlacedObject): Point[] {
    const box = objectBounds(level, placed);
    const isFlat = box.width === 0 || box.height === 0 || placed.object.shape.kind === 'polyline';
    return isFlat ? cornersOf(grown(box, lens.line(8) / lens.scale)) : objectOutline(level, placed);
  }
  if (was) {
    drawGhost(context, lens, was);
    drawShape(context, lens, tone, outlineOf(was), true);
  }
  if (was && now) drawShape(context, lens, tone, [middleOf(was), middleOf(now)]);
  const signed = now ?? was;
  if (!signed) return;
  const outline = outlineOf(signed);
  if (now) drawShape(context, lens, tone, outline);
  drawSign(context, tone, lens.point(boundsOf(outline)), lens.line(SIGN_RADIUS));
}

/** The squares of so many cells a side that hold any changed cell. One with changes of several kinds is `changed`. */
function blocksOf(change: CellsChange, side: number): readonly Block[] {
  const known = knownBlocks.get(change);
  if (known?.side === side) return known.blocks;
  const { xs, ys, before, after, area } = change;
  const found = new Map<number, Block>();
  const across = Math.ceil(area.width / side) + 1;
  xs.forEach((cellX, at) => {
    const [x, y] = [Math.floor(cellX / side), Math.floor((ys[at] ?? 0) / side)];
    const [key, tone] = [y * across + x, toneOfSides(before[at], after[at])];
    const block = found.get(key);
    if (!block) found.set(key, { x: x * side, y: y * side, width: side, height: side, tone });
    else if (block.tone !== tone) block.tone = 'changed';
  });
  const blocks = [...found.values()];
  knownBlocks.set(change, { side, blocks });
  return blocks;
}

function drawCells(context: Context, level: Level, lens: Lens, change: CellsChange, side: number): void {
  const geometry = geometryOf(level);
  const seen = grown(geometry.cellsUnder(lens.visible), 1);
  const pixels = side * Math.min(level.tileWidth, level.tileHeight) * lens.scale;
  const radius = Math.round(clamp(pixels / 6, lens.line(3), lens.line(SIGN_RADIUS)));
  for (const block of blocksOf(change, side)) {
    if (!overlaps(seen, block)) continue;
    const outline = side === 1 ? geometry.cellOutline(block) : geometry.areaOutline(block);
    drawShape(context, lens, block.tone, outline, block.tone === 'removed');
    // Toward a corner, so that the tile can still be seen. Each kind has its own, since layers overlap.
    const [middle, corner] = [centreOf(boundsOf(outline)), outline[CORNERS[block.tone]] ?? block];
    const spot = { x: (middle.x + 2 * corner.x) / 3, y: (middle.y + 2 * corner.y) / 3 };
    drawSign(context, block.tone, lens.point(spot), radius);
  }
}

/** The side of the smallest squares of cells that can be made out, and of which few enough are in view. */
function blockSide(level: Level, lens: Lens, cells: number): number {
  const inView = (lens.visible.width * lens.visible.height) / (level.tileWidth * level.tileHeight);
  const cell = Math.min(level.tileWidth, level.tileHeight) * lens.scale;
  const least = Math.max(
    1,
    lens.line(SMALLEST_CELL) / cell,
    cells > MOST_SHAPES ? Math.sqrt(inView / MOST_SHAPES) : 1,
  );
  return 2 ** Math.ceil(Math.log2(least));
}

function drawInFull(context: Context, level: Level, { mark, lens }: Sighting, side: number): void {
  const onLayer = lens.shifted(mark.home.offset);
  if (mark.kind === 'object') drawObjectMark(context, level, lens, mark);
  else if (mark.kind === 'cells') drawCells(context, level, onLayer, mark.change, side);
  else {
    const outline = geometryOf(level).areaOutline(mark.area);
    drawShape(context, onLayer, mark.tone, outline, mark.tone === 'removed');
    drawSign(context, mark.tone, onLayer.point(outline[0] ?? mark.area), lens.line(SIGN_RADIUS));
  }
}

/** Only a sign for each. Those that would cover one another are drawn once. */
function drawInShort(context: Context, sightings: readonly Sighting[]): void {
  const taken = new Set<number>();
  for (const { mark, lens } of sightings) {
    const [spot, room] = [lens.point(centreOf(mark.bounds)), lens.line(SMALLEST_CELL)];
    const key = Math.floor(spot.y / room) * 2 ** 16 + Math.floor(spot.x / room);
    if (!taken.has(key)) drawSign(context, mark.tone, spot, lens.line(SIGN_RADIUS - 1));
    taken.add(key);
  }
}

/** Marks the changes of the layers that are seen, and the chosen one wherever it is. A stroke does not repaint it. */
export const marksPainter = (): Painter => ({
  size: ({ size }) => size,
  inputs: ({ view }) => [view],
  watch: (repaint) => useComparison.subscribe(repaint),
  paint(context, state, pixelRatio) {
    const comparison = useComparison.getState();
    if (comparison.result?.path !== state.path) return;
    const [{ level, entries }, chosen] = [comparison.result, chosenEntry(comparison)];
    const whole = Lens.of(state.view, context.canvas, pixelRatio);
    const [centre, margin] = [centreOf(whole.visible), whole.line(16) / whole.scale];
    const sightings: Sighting[] = [];
    let cells = 0;
    for (const entry of entries) {
      for (const mark of entry.isHidden && entry !== chosen ? [] : entry.marks) {
        const drift = driftOf(level, mark, centre);
        for (const copy of copiesOver(level, grown(mark.bounds, margin), whole.shifted(drift).visible)) {
          sightings.push({ mark, lens: whole.shifted(add(drift, copy)) });
          if (mark.kind === 'cells') cells += mark.change.xs.length;
        }
      }
    }
    const objects = sightings.filter(({ mark }) => mark.kind === 'object');
    const [isCrowded, side] = [objects.length > MOST_SHAPES / 4, blockSide(level, whole, cells)];
    for (const sighting of sightings)
      if (!isCrowded || sighting.mark.kind !== 'object') drawInFull(context, level, sighting, side);
    if (isCrowded) drawInShort(context, objects);
    const [first] = chosen?.marks ?? [];
    if (!chosen?.bounds || !first) return;
    const frame = cornersOf(grown(chosen.bounds, margin * 0.6));
    drawOutline(context, level, whole.shifted(driftOf(level, first, centre)), frame, {
      colour: '#ffffff',
      width: 2,
    });
  },
});
