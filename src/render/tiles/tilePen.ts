import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flipsOf, type Gid, TURN_120 } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import type { Point, Rect, Size } from '../../level/geometry/plane';
import type { Colour } from '../../level/properties/properties';
import { type Art, CUT_OUT_MARGIN } from '../art';
import type { FrameClock } from '../clock';
import type { Context } from '../platform';
import { type Look, type Looks, looksOf, shownGid } from './looks';
import { drawPlaceholder } from './placeholder';

type Axes = Pick<Context, 'translate' | 'rotate' | 'scale' | 'transform'>;

/** Where the middle of a tile that fills `box` lies, and by how much it is stretched. */
function standing({ rect, tileset }: Look, box: Rect): Point & { scaleX: number; scaleY: number } {
  let scaleX = box.width / rect.width;
  let scaleY = box.height / rect.height;
  if (tileset.fillMode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const x = box.x + box.width / 2 + tileset.tileOffset.x * scaleX;
  const y = box.y + box.height / 2 + tileset.tileOffset.y * scaleY;
  return { x, y, scaleX, scaleY };
}

/** Draws single tiles of one level, in one tint, at one time. */
export class TilePen {
  readonly looks: Looks;

  constructor(
    readonly level: Level,
    readonly art: Art,
    readonly clock: FrameClock,
    readonly tint?: Colour,
  ) {
    this.looks = looksOf(level.tilesets);
  }

  /** The size at which a tile layer shows the tile. */
  sizeOf(gid: Gid): Size {
    const look = this.looks(gid);
    if (look?.tileset.renderSize === 'tile') return look.rect;
    return { width: this.level.tileWidth, height: this.level.tileHeight };
  }

  /** Where a tile layer shows the tile when its cell is anchored at `left`, `bottom`. */
  boxAt(gid: Gid, left: number, bottom: number): Rect {
    const { width, height } = this.sizeOf(gid);
    return { x: left, y: bottom - height, width, height };
  }

  /**
   * Fills `box` with the tile, then applies its tileset's offset and its flips. `askew` says that the box will
   * not lie on whole canvas pixels, and keeps the tile's edges as hard as the rest of it.
   */
  draw(context: Context, gid: Gid, box: Rect, askew = false): void {
    const look = this.looks(shownGid(this.looks, gid, this.clock));
    if (!look?.image.bytes) {
      drawPlaceholder(context, gid, box);
      return;
    }
    const picture = this.art.picture(look.image, this.tint);
    if (!picture) return;
    const { rect } = look;
    const { x, y, scaleX, scaleY } = standing(look, box);
    // A negative size mirrors the tile, which `drawImage` does not do by itself.
    if (flipsOf(gid) === 0 && !askew && scaleX > 0 && scaleY > 0) {
      const [width, height] = [rect.width * scaleX, rect.height * scaleY];
      context.drawImage(
        picture,
        rect.x,
        rect.y,
        rect.width,
        rect.height,
        x - width / 2,
        y - height / 2,
        width,
        height,
      );
      return;
    }
    context.save();
    this.place(context, gid, box, look);
    const [left, top] = [-rect.width / 2, -rect.height / 2];
    if (askew || (this.level.orientation === 'hexagonal' && gid & (FLIP_DIAGONAL | TURN_120))) {
      context.drawImage(this.art.cutOut(picture, rect), left - CUT_OUT_MARGIN, top - CUT_OUT_MARGIN);
    } else {
      context.drawImage(picture, rect.x, rect.y, rect.width, rect.height, left, top, rect.width, rect.height);
    }
    context.restore();
  }

  /** Moves the origin to the middle of the tile, with axes that run along its pixels. */
  place(context: Axes, gid: Gid, box: Rect, look: Look): void {
    const { x, y, scaleX, scaleY } = standing(look, box);
    context.translate(x, y);
    const diagonal = (gid & FLIP_DIAGONAL) !== 0;
    const hexagonal = this.level.orientation === 'hexagonal';
    if (hexagonal) context.rotate((Math.PI / 3) * ((diagonal ? 1 : 0) + (gid & TURN_120 ? 2 : 0)));
    // A turned tile that is not square keeps its bottom left corner.
    else if (diagonal) context.translate((box.height - box.width) / 2, (box.height - box.width) / 2);
    context.scale(gid & FLIP_X ? -1 : 1, gid & FLIP_Y ? -1 : 1);
    if (diagonal && !hexagonal) context.transform(0, 1, 1, 0, 0, 0);
    context.scale(scaleX, scaleY);
  }
}
