import type { Painter } from '../../hooks/useLiveCanvas';
import { copiesOver, geometryOf } from '../../level/geometry';
import { objectBounds, objectOutline } from '../../level/geometry/objectShape';
import { add, boundsOf, centreOf, contains, cornersOf, grown, type Point } from '../../level/geometry/plane';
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
import { useComparison } from '../../store/compare/comparison';
import { chosenEntry } from '../../store/compare/entries';
import { driftOf, type Ghost, type Mark, type Tone, toneOfSides } from '../../store/compare/places';
import { art } from '../../store/view/art';

/** Each has a sign as well: a plus, a minus and a dot. */
const COLOURS: Record<Tone, string> = { added: '#4ade80', removed: '#ff6b6b', changed: '#ffc233' };
const DARK = '#14141e';
const GHOST_OPACITY = 0.5;
/** In CSS pixels. Smaller cells are marked a patch at a time. */
const [SMALLEST_CELL, SIGN_RADIUS] = [10, 5];
/** With more cells and objects in view, each change is only a box. */
const MOST_SHAPES = 2500;

/** A mark on one copy of the map, and the lens that shows it there. */
interface Sighting {
  readonly mark: Mark;
  readonly lens: Lens;
}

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
  context.lineWidth = lens.line(1);
  lens.trace(context, points);
  Object.assign(context, { strokeStyle: `${DARK}99`, lineWidth: lens.line(3) }).stroke();
  context.setLineDash(isGhost ? [lens.line(4), lens.line(3)] : []);
  Object.assign(context, { strokeStyle: COLOURS[tone], lineWidth: lens.line(1) }).stroke();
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

function drawCellsMark(context: Context, level: Level, lens: Lens, mark: Mark & { kind: 'cells' }): void {
  const [{ xs, ys, before, after }, geometry] = [mark.change, geometryOf(level)];
  const seen = grown(geometry.cellsUnder(lens.visible), 1);
  const side = Math.min(level.tileWidth, level.tileHeight) * lens.scale;
  const radius = Math.round(Math.min(lens.line(SIGN_RADIUS), Math.max(3, side / 6)));
  xs.forEach((x, at) => {
    const cell = { x, y: ys[at] ?? 0 };
    if (!contains(seen, cell)) return;
    const [tone, outline] = [toneOfSides(before[at], after[at]), geometry.cellOutline(cell)];
    drawShape(context, lens, tone, outline, tone === 'removed');
    // Toward a corner, so that the tile can still be seen.
    const [middle, corner] = [centreOf(boundsOf(outline)), outline[0] ?? cell];
    const spot = { x: (middle.x + 2 * corner.x) / 3, y: (middle.y + 2 * corner.y) / 3 };
    drawSign(context, tone, lens.point(spot), radius);
  });
}

function drawInFull(context: Context, level: Level, { mark, lens }: Sighting): void {
  const onLayer = lens.shifted(mark.home.offset);
  if (mark.kind === 'object') drawObjectMark(context, level, lens, mark);
  else if (mark.kind === 'cells') drawCellsMark(context, level, onLayer, mark);
  else {
    const outline = geometryOf(level).areaOutline(mark.area);
    drawShape(context, onLayer, mark.tone, outline, mark.tone === 'removed');
    drawSign(context, mark.tone, onLayer.point(outline[0] ?? mark.area), lens.line(SIGN_RADIUS));
  }
}

/** A box and a sign for each. Those that would only cover one another are drawn once. */
function drawInShort(context: Context, sightings: readonly Sighting[]): void {
  const taken = new Set<string>();
  for (const { mark, lens } of sightings) {
    const [box, radius] = [lens.rect(mark.bounds), lens.line(SIGN_RADIUS - 1)];
    const key = [box.x, box.y, box.width, box.height].map((each) => Math.floor(each / radius / 4)).join();
    if (taken.has(key)) continue;
    taken.add(key);
    if (Math.max(box.width, box.height) > 2 * radius) {
      context.fillStyle = `${COLOURS[mark.tone]}50`;
      context.fillRect(box.x, box.y, box.width, box.height);
      Object.assign(context, { strokeStyle: COLOURS[mark.tone], lineWidth: lens.line(1) });
      context.strokeRect(box.x + 0.5, box.y + 0.5, box.width, box.height);
    }
    drawSign(context, mark.tone, box, radius);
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
    let shapes = 0;
    for (const entry of entries) {
      for (const mark of entry.isHidden && entry !== chosen ? [] : entry.marks) {
        const drift = driftOf(level, mark, centre);
        for (const copy of copiesOver(level, grown(mark.bounds, margin), whole.shifted(drift).visible)) {
          sightings.push({ mark, lens: whole.shifted(add(drift, copy)) });
          shapes += mark.kind === 'cells' ? mark.change.xs.length : 1;
        }
      }
    }
    const cell = Math.min(level.tileWidth, level.tileHeight) * whole.scale;
    const cellsInView = (whole.size.width * whole.size.height) / cell ** 2;
    const isCrowded = Math.min(shapes, sightings.length + cellsInView) > MOST_SHAPES;
    const isShort = ({ mark }: Sighting): boolean =>
      isCrowded || (mark.kind === 'cells' && cell < whole.line(SMALLEST_CELL));
    drawInShort(context, sightings.filter(isShort));
    for (const sighting of sightings) if (!isShort(sighting)) drawInFull(context, level, sighting);
    const [first] = chosen?.marks ?? [];
    if (!chosen?.bounds || !first) return;
    const frame = cornersOf(grown(chosen.bounds, margin * 0.6));
    drawOutline(context, level, whole.shifted(driftOf(level, first, centre)), frame, {
      colour: '#ffffff',
      width: 2,
    });
  },
});
