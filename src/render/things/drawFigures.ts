import { ownSprites } from '../../level/characters/ownSprites';
import { copiesOver } from '../../level/geometry';
import type { Level } from '../../level/level';
import { centreOf, grown, moved, type Point, type Rect, scaled } from '../../level/geometry/plane';
import type { Art } from '../art';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import type { TilePen } from '../tiles/tilePen';
import { drawCharacter, overhangOf } from './character';
import { type Figure, standingBox } from './figure';
import type { Effect } from './pose';
import { drawSprite, frameCount, pieceOf } from './sprites';

/** All that a figure can cover in the world, however it is turned. */
export const reachOf = ({ box, character }: Pick<Figure, 'box' | 'character'>): Rect =>
  grown(box, Math.max(box.width, box.height) / 2 + (character ? overhangOf(character, box) : 0));

/** One of the places where a figure is seen. A wrapping map has several, each at its own depth. */
interface FigureCopy {
  readonly figure: Figure;
  readonly offset: Point;
  /** How far down the world it stands. What is flat lies behind all else. */
  readonly foot: number;
}

/** The copies that are on screen. */
export const farthestFirst = (level: Level, lens: Lens, figures: readonly Figure[]): FigureCopy[] =>
  figures
    .flatMap((figure) =>
      copiesOver(level, reachOf(figure), lens.visible).map((offset) => ({
        figure,
        offset,
        foot: figure.isFlat ? -Number.MAX_VALUE : figure.box.y + figure.box.height + offset.y,
      })),
    )
    .sort((a, b) => a.foot - b.foot);

/** Calls `draw` with the canvas box of each copy of `box` on screen, with the context turned about its centre. */
export function forEachTurnedCopy(
  context: Context,
  level: Level,
  lens: Lens,
  { box, angle, character }: Pick<Figure, 'box' | 'angle' | 'character'>,
  draw: (box: Rect) => void,
  offsets = copiesOver(level, reachOf({ box, character }), lens.visible),
): void {
  for (const offset of offsets) {
    const target = lens.rect(moved(box, offset));
    if (angle === 0) {
      draw(target);
      continue;
    }
    const { x, y } = centreOf(target);
    context.save();
    context.translate(x, y);
    context.rotate((angle * Math.PI) / 180);
    draw(moved(target, { x: -x, y: -y }));
    context.restore();
  }
}

/** Where a figure's `spots` are, when its box is `target` on the canvas. */
const spotsIn = (target: Rect, { box, spots = [] }: Figure): Rect[] =>
  spots.map((spot) =>
    moved(scaled(spot, { x: target.width / box.width, y: target.height / box.height }), target),
  );

/** Cuts a length into equal parts that meet on whole pixels, and gives those that reach into `0` to `limit`. */
function partsOf(
  start: number,
  length: number,
  count: number,
  limit?: number,
): [from: number, size: number, index: number][] {
  const edge = (index: number): number => start + Math.round((index * length) / count);
  return Array.from({ length: count }, (_, index): [number, number, number] => [
    edge(index),
    edge(index + 1) - edge(index),
    index,
  ]).filter(([from, size]) => limit === undefined || (from < limit && from + size > 0));
}

function drawSprites(context: Context, { art, level }: TilePen, figure: Figure, box: Rect): void {
  const { sprite, frame, tint, repeat, spots, angle } = figure;
  if (!sprite) return;
  const sheet = ownSprites(level);
  if (!repeat) {
    for (const part of spots ? spotsIn(box, figure) : [box])
      drawSprite(context, art, sprite, frame, part, tint, sheet);
    return;
  }
  const canvas = angle === 0 ? context.canvas : undefined;
  const rows = partsOf(box.y, box.height, repeat.height, canvas?.height);
  for (const [x, width, column] of partsOf(box.x, box.width, repeat.width, canvas?.width)) {
    const piece = pieceOf(sprite, column, repeat.width);
    for (const [y, height] of rows)
      drawSprite(context, art, piece, frame, { x, y, width, height }, tint, sheet);
  }
}

/** Every copy of it, or only those at `offsets`. */
export function drawFigure(
  context: Context,
  pen: TilePen,
  lens: Lens,
  figure: Figure,
  opacity = 1,
  offsets?: Point[],
): void {
  context.globalAlpha = figure.opacity * opacity;
  context.imageSmoothingEnabled = lens.scale < 1;
  const { character } = figure;
  const sheet = character?.tileset.image;
  const draw = (box: Rect): void => {
    if (character && !(sheet && pen.art.isUndrawn?.(sheet)))
      drawCharacter(context, pen.art, pen.clock, character, box);
    else if (figure.gid) pen.draw(context, figure.gid, box);
    else drawSprites(context, pen, figure, box);
  };
  forEachTurnedCopy(context, pen.level, lens, figure, draw, offsets);
  context.globalAlpha = 1;
}

export function drawEffect(
  context: Context,
  art: Art,
  level: Level,
  lens: Lens,
  { at, text, age }: Effect,
): void {
  const side = standingBox(level, { x: 0, y: 0 }).width;
  const box = grown({ ...at, width: 0, height: 0 }, side / 2);
  context.save();
  context.imageSmoothingEnabled = false;
  context.font = `700 ${lens.line(15)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = lens.line(4);
  context.strokeStyle = '#2b2233';
  context.fillStyle = '#fff7d6';
  forEachTurnedCopy(context, level, lens, { box, angle: 0 }, (target) => {
    context.globalAlpha = 1;
    drawSprite(
      context,
      art,
      'sparkle',
      Math.floor(age * frameCount('sparkle')),
      target,
      undefined,
      ownSprites(level),
    );
    const [x, y] = [centreOf(target).x, target.y - age * lens.line(20)];
    context.globalAlpha = Math.min(1, 3 * (1 - age));
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  });
  context.restore();
}
