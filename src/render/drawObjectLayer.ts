import { copiesOver, geometryOf } from '../level/geometry';
import { flipsOf } from '../level/cells/gid';
import { cachedPerObject } from '../level/incremental';
import type { ObjectLayer } from '../level/layers';
import type { PlacedLayer, PlacedObject } from '../level/layerTree';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { MapObject } from '../level/objects';
import { objectBounds, pictureBox } from '../level/geometry/objectShape';
import { add, grown, moved, ORIGIN, type Rect } from '../level/geometry/plane';
import type { Spread } from '../level/geometry/spread';
import { drawText } from './drawText';
import type { Lens } from './lens';
import type { Context } from './platform';
import { drawObjectPages } from './things/objectPageCache';
import { drawFigure, farthestFirst, reachOf } from './things/drawFigures';
import type { Figure } from './things/figure';
import { looksOf } from './tiles/looks';
import { TilePen } from './tiles/tilePen';

/** Moves an edge that runs through the centres of pixels on past them, whichever way its tile is turned. */
const TIE_BREAK = 1 / 512;

const NO_PICTURES: readonly Spread[] = [];

const together = memoize((pictures: readonly Spread[]) =>
  memoize((figures: readonly Figure[]) => (pictures as readonly (Spread | Figure)[]).concat(figures)),
);

/** Draws a layer's tile and text objects, with `figures` among them: what stands lower is in front. */
export function drawObjectLayer(
  context: Context,
  pen: TilePen,
  home: PlacedLayer<ObjectLayer>,
  figures: readonly Figure[],
  lens: Lens,
): void {
  const { level, art, tint } = pen;
  const { id, drawOrder, blendMode } = home.layer;
  const pictures = home.visible ? picturesOn(level, home) : NO_PICTURES;
  drawObjectPages<Spread | Figure>(context, pen, lens, {
    name: `objects ${id}`,
    members: together(pictures)(figures),
    boundsOf: (member) => ('object' in member ? member.bounds : reachOf(member)),
    // Each member blends with what lies under it, so they cannot be flattened.
    look: blendMode === 'normal' ? [drawOrder, home.opacity, tint] : undefined,
    retouched: (placed) => art.live?.retouchedAmong(context, id, level, placed),
    paint(target, own, some, clock) {
      const objects = some.filter((member) => 'object' in member);
      const standing = some.filter((member) => 'role' in member);
      drawInDepth(target, new TilePen(level, art, clock, tint), home, objects, standing, own);
    },
  });
}

function drawInDepth(
  context: Context,
  pen: TilePen,
  home: PlacedLayer<ObjectLayer>,
  pictures: readonly Spread[],
  figures: readonly Figure[],
  lens: Lens,
): void {
  const { level } = pen;
  const [geometry, byDepth] = [geometryOf(level), home.layer.drawOrder === 'topdown'];
  // The nearest figure comes first, so that the farthest can be popped.
  const waiting = farthestFirst(level, lens, figures).reverse();
  const drawFiguresBehind = (y: number): void => {
    for (let next = waiting.at(-1); next && next.foot < y; next = waiting.at(-1)) {
      waiting.pop();
      drawFigure(context, pen, lens, next.figure, home.opacity, [next.offset]);
    }
  };
  // Tiled goes by an object's own y, and so does each of its copies on a wrapping map.
  const zero = geometry.fromWorld(ORIGIN).y;
  const copies = pictures.flatMap(({ object, bounds }) =>
    copiesOver(level, bounds, lens.visible).map((offset) => ({
      object,
      offset,
      y: object.y + (geometry.fromWorld(offset).y - zero),
    })),
  );
  if (byDepth) copies.sort((a, b) => a.y - b.y);
  for (const { object, offset } of copies) {
    if (byDepth) drawFiguresBehind(geometry.toWorld(object).y + home.offset.y + offset.y);
    drawObject(context, pen, object, home, lens, [offset]);
  }
  drawFiguresBehind(Infinity);
}

/** All that an object can cover in the world, with its tile's offset and flips. */
function coverOf(level: Level, placed: PlacedObject): Rect {
  const { object } = placed;
  const look = looksOf(level.tilesets)(object.gid);
  const bounds = objectBounds(level, placed);
  if (!look) return bounds;
  const [width, height] = [Math.abs(object.width), Math.abs(object.height)];
  const { x, y } = look.tileset.tileOffset;
  const stretch = Math.max(width / look.rect.width, height / look.rect.height);
  return grown(bounds, Math.hypot(x, y) * stretch + (flipsOf(object.gid) ? Math.max(width, height) : 0));
}

const picturesOn = cachedPerObject((level, placed): Spread | undefined => {
  const { object } = placed;
  const hasPicture = object.visible && (object.gid !== 0 || object.shape.kind === 'text');
  return hasPicture ? { object, bounds: coverOf(level, placed) } : undefined;
});

export function drawObject(
  context: Context,
  pen: TilePen,
  object: MapObject,
  home: PlacedLayer<ObjectLayer>,
  lens: Lens,
  copies = copiesOver(pen.level, coverOf(pen.level, { object, home }), lens.visible),
): void {
  const { level } = pen;
  const { gid, shape, rotation, width, height } = object;
  for (const copy of copies) {
    const offset = add(copy, home.offset);
    const box = moved(pictureBox(level, object), offset);
    const own = pen.looks(gid)?.rect;
    const smooth = lens.scale < 1;
    // Snapping a stretched tile to the canvas's pixels would move every pixel inside it.
    const stretched = own?.width !== width || own.height !== height;
    const { globalAlpha, imageSmoothingEnabled } = context;
    context.globalAlpha = home.opacity * object.opacity;
    context.imageSmoothingEnabled = smooth;
    if (gid && rotation === 0 && (smooth || !stretched)) {
      pen.draw(context, gid, lens.rect(box));
    } else {
      context.save();
      const pivot = add(geometryOf(level).toWorld(object), offset);
      context.translate(
        pivot.x * lens.scale - lens.origin.x + TIE_BREAK,
        pivot.y * lens.scale - lens.origin.y + TIE_BREAK,
      );
      context.scale(lens.scale, lens.scale);
      context.rotate((rotation * Math.PI) / 180);
      context.translate(box.x - pivot.x, box.y - pivot.y);
      if (gid) {
        pen.draw(context, gid, { ...box, ...ORIGIN }, !smooth);
      } else if (shape.kind === 'text') {
        // In Tiled a layer's blend mode does not reach its text.
        context.globalCompositeOperation = 'source-over';
        drawText(context, shape, box);
      }
      context.restore();
    }
    context.globalAlpha = globalAlpha;
    context.imageSmoothingEnabled = imageSmoothingEnabled;
  }
}
