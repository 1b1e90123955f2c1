import { copiesOver, geometryOf } from '../level/geometry';
import type { ObjectLayer } from '../level/layers';
import { objectsInDrawOrder, type PlacedLayer } from '../level/layerTree';
import type { MapObject } from '../level/objects';
import { objectBounds, pictureBox } from '../level/objectShape';
import { add, grown, moved, ORIGIN } from '../level/plane';
import { drawText } from './drawText';
import type { Lens } from './lens';
import type { Context } from './platform';
import { drawFigure } from './things/drawFigures';
import type { Figure } from './things/figure';
import type { TilePen } from './tiles/tilePen';

/** Draws a layer's tile and text objects, with `figures` among them: what stands lower is in front. */
export function drawObjectLayer(
  context: Context,
  pen: TilePen,
  home: PlacedLayer<ObjectLayer>,
  figures: readonly Figure[],
  lens: Lens,
): void {
  const pictures = home.visible ? objectsInDrawOrder(home.layer).filter(hasPicture) : [];
  const footOf = ({ box }: Figure): number => box.y + box.height;
  const byDepth = home.layer.drawOrder === 'topdown';
  // The nearest figure comes first, so that the farthest can be popped.
  const waiting = figures.toSorted((a, b) => footOf(a) - footOf(b)).reverse();
  const drawFiguresBehind = (y: number): void => {
    for (let next = waiting.at(-1); next && footOf(next) < y; next = waiting.at(-1)) {
      waiting.pop();
      drawFigure(context, pen, lens, next, home.opacity);
    }
  };
  for (const object of pictures) {
    if (byDepth) drawFiguresBehind(geometryOf(pen.level).toWorld(object).y + home.offset.y);
    drawObject(context, pen, object, home, lens);
  }
  drawFiguresBehind(Infinity);
}

const hasPicture = ({ visible, gid, shape }: MapObject): boolean =>
  visible && (gid !== 0 || shape.kind === 'text');

export function drawObject(
  context: Context,
  pen: TilePen,
  object: MapObject,
  home: PlacedLayer<ObjectLayer>,
  lens: Lens,
): void {
  const { level } = pen;
  const look = pen.looks(object.gid);
  const { x, y } = look?.tileset.tileOffset ?? ORIGIN;
  const stretch = look ? Math.max(object.width / look.rect.width, object.height / look.rect.height) : 0;
  const slack = Math.hypot(x, y) * stretch + Math.abs(object.width - object.height);
  for (const copy of copiesOver(level, grown(objectBounds(level, { object, home }), slack), lens.visible)) {
    const offset = add(copy, home.offset);
    const box = moved(pictureBox(level, object), offset);
    context.save();
    context.globalAlpha = home.opacity * object.opacity;
    context.imageSmoothingEnabled = lens.scale < 1;
    if (object.gid && object.rotation === 0) {
      pen.draw(context, object.gid, lens.rect(box));
    } else {
      const pivot = add(geometryOf(level).toWorld(object), offset);
      context.translate(pivot.x * lens.scale - lens.origin.x, pivot.y * lens.scale - lens.origin.y);
      context.scale(lens.scale, lens.scale);
      context.rotate((object.rotation * Math.PI) / 180);
      context.translate(box.x - pivot.x, box.y - pivot.y);
      if (object.gid) pen.draw(context, object.gid, { ...box, ...ORIGIN });
      else if (object.shape.kind === 'text') drawText(context, object.shape, box);
    }
    context.restore();
  }
}
