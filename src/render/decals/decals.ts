// Where the renderer puts the pixels of each image, so that a point of the map can be traced back to them.
import { objectsNear } from '../../edit/objectTools/seen';
import type { Gid } from '../../level/cells/gid';
import { ownSprites } from '../../level/characters/ownSprites';
import { copiesOver, geometryOf } from '../../level/geometry';
import {
  about,
  boundsThrough,
  inverse,
  type Matrix,
  product,
  rotation,
  scaling,
  translation,
} from '../../level/geometry/matrix';
import { pictureBox } from '../../level/geometry/objectShape';
import {
  add,
  centreOf,
  grown,
  moved,
  ORIGIN,
  overlaps,
  type Point,
  type Rect,
} from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import type { LevelImage } from '../../level/image';
import type { ImageLayer, ObjectLayer, TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import { resolveGid } from '../../level/level';
import { fileName } from '../../level/paths';
import { Affine } from '../../level/pixels/affine';
import { Lens } from '../lens';
import { frameOfCharacter, placeOf } from '../things/character';
import { farthestFirst } from '../things/drawFigures';
import type { Figure } from '../things/figure';
import { pieceOf, spriteRect } from '../things/sprites';
import { forEachTileOver } from '../tiles/drawCells';
import { shownGid } from '../tiles/looks';
import { tileReach } from '../tiles/reach';
import type { TilePen } from '../tiles/tilePen';

/** Part of an image as it lies in the world, without parallax. */
export interface Decal {
  readonly image: LevelImage;
  readonly rect: Rect;
  /** From the pixels of `rect`, counted from its corner, to the world, and back. */
  readonly matrix: Matrix;
  readonly back: Matrix;
  readonly bounds: Rect;
  /** What the user knows it as. */
  readonly title: string;
  /** For a tile of a layer: the corner at which its cell anchors it, without the layer's offset. */
  readonly anchor?: Point;
  /** How far down the world it stands, where that decides what is in front. */
  readonly depth?: number;
}

function decalOf({ image, rect, title }: Pick<Decal, 'image' | 'rect' | 'title'>, matrix: Matrix): Decal {
  const bounds = boundsThrough(matrix, { ...rect, ...ORIGIN });
  return { image, rect, title, matrix, back: inverse(matrix), bounds };
}

const placed = (decal: Decal, by: Matrix): Decal => decalOf(decal, product(by, decal.matrix));

const filling = (rect: Rect, box: Rect): Matrix =>
  product(translation(box), scaling(box.width / rect.width, box.height / rect.height));

function tileDecal(pen: TilePen, gid: Gid, box: Rect): Decal[] {
  const { level, looks, clock } = pen;
  const shown = shownGid(looks, gid, clock);
  const look = looks(shown);
  if (!look) return [];
  const { image, rect, tileset } = look;
  const axes = new Affine();
  pen.place(axes, gid, box, look);
  const matrix = axes.translate(-rect.width / 2, -rect.height / 2).values;
  const name = `tile ${resolveGid(level.tilesets, shown)?.id ?? 0} of “${tileset.name}”`;
  const title = looks(gid)?.animation ? `${name}, a frame of an animation` : name;
  return [decalOf({ image, rect, title }, matrix)];
}

/** Each of these gives those that reach into `area`, bottom first. */
export function tileDecals(pen: TilePen, home: PlacedLayer<TileLayer>, area: Rect): Decal[] {
  const found: Decal[] = [];
  forEachTileOver(pen.level, home, area, (gid, left, bottom) => {
    const anchor = { x: left - home.offset.x, y: bottom - home.offset.y };
    for (const decal of tileDecal(pen, gid, pen.boxAt(gid, left, bottom)))
      if (overlaps(decal.bounds, area)) found.push({ ...decal, anchor });
  });
  return found;
}

export function imageDecals(pen: TilePen, { layer, offset }: PlacedLayer<ImageLayer>, area: Rect): Decal[] {
  const { image, repeatX, repeatY } = layer;
  if (!image) return [];
  const rect = { ...ORIGIN, width: image.width, height: image.height };
  const title = image.path === undefined ? 'its image' : fileName(image.path);
  const centre = centreOf(area);
  const lap = (axis: 'x' | 'y', side: number): number =>
    centre[axis] - modulo(centre[axis] - offset[axis], side);
  const corner = {
    x: repeatX ? lap('x', rect.width) : offset.x,
    y: repeatY ? lap('y', rect.height) : offset.y,
  };
  // Along an axis that the image repeats on, it already covers the copies of the map.
  return copiesOver(pen.level, moved(rect, corner), area)
    .filter(({ x, y }) => !(repeatX && x) && !(repeatY && y))
    .map((copy) => decalOf({ image, rect, title }, translation(add(corner, copy))));
}

function uprightFigure(pen: TilePen, { box, character, gid, sprite, frame, spots, repeat }: Figure): Decal[] {
  if (character) {
    const source = frameOfCharacter(character, pen.clock);
    if (!source) return [];
    const matrix = product(
      about(centreOf(box), scaling(character.pose.isMirrored ? -1 : 1, 1)),
      filling(source.rect, placeOf(character, source.rect.width, source.rect.height, box)),
    );
    return [decalOf({ ...source, title: `a frame of “${character.tileset.name}”` }, matrix)];
  }
  if (gid) return tileDecal(pen, gid, box);
  const image = ownSprites(pen.level) ?? pen.art.sprites;
  if (!sprite || !image) return [];
  const { width: columns, height: rows } = repeat ?? { width: 1, height: 1 };
  const [width, height] = [box.width / columns, box.height / rows];
  const parts =
    spots ??
    Array.from({ length: columns * rows }, (_, at) => ({
      x: (at % columns) * width,
      y: Math.floor(at / columns) * height,
      width,
      height,
    }));
  return parts.map((part, at) => {
    const rect = spriteRect(pieceOf(sprite, at % columns, columns), frame);
    return decalOf(
      { image, rect, title: `the sprite “${sprite.replaceAll('-', ' ')}”` },
      filling(rect, moved(part, box)),
    );
  });
}

export const figureDecals = (pen: TilePen, figures: readonly Figure[], area: Rect): Decal[] =>
  farthestFirst(pen.level, new Lens(area, area, 1), figures).flatMap(({ figure, offset, foot }) => {
    const by = product(translation(offset), about(centreOf(figure.box), rotation(figure.angle)));
    return uprightFigure(pen, figure)
      .map((decal) => ({ ...placed(decal, by), depth: foot }))
      .filter(({ bounds }) => overlaps(bounds, area));
  });

/** The layer's tile objects, with `figures` among them. */
export function objectDecals(
  pen: TilePen,
  home: PlacedLayer<ObjectLayer>,
  figures: readonly Figure[],
  area: Rect,
): Decal[] {
  const { level } = pen;
  const { width, height } = tileReach(level);
  // A tile's offset can take it out of its object's box.
  const objects = objectsNear(level, home, grown(area, width, height)).flatMap(({ object }) => {
    const pivot = geometryOf(level).toWorld(object);
    const by = product(translation(home.offset), about(pivot, rotation(object.rotation)));
    return tileDecal(pen, object.gid, pictureBox(level, object))
      .map((upright) => placed(upright, by))
      .flatMap((decal) =>
        copiesOver(level, decal.bounds, area).map((offset) => ({
          ...placed(decal, translation(offset)),
          depth: pivot.y + home.offset.y + offset.y,
        })),
      );
  });
  const all = [...objects, ...figureDecals(pen, figures, area)];
  return home.layer.drawOrder === 'topdown' ? all.sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0)) : all;
}
