import { withoutFlips } from '../../level/cells/gid';
import { ownSprites } from '../../level/characters/ownSprites';
import type { Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { tilesetImages } from '../../level/images';
import type { Mapped } from '../../level/incremental';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { currentRaster, keyOf, knownRaster } from '../../level/pixels/paint';
import { type Rgba, rgbaOf } from '../../level/pixels/raster';
import { unretouched } from '../../level/pixels/retouch';
import type { Colour } from '../../level/properties/properties';
import type { Tileset } from '../../level/tileset';
import type { Art } from '../art';
import type { Page } from '../pages/page';
import type { Context, Picture } from '../platform';
import { recolour } from '../recolour';
import { type ChangedTiles, changedTiles, NO_PAINT, type Pixels, pixelsOf } from './changedTiles';
import { LiveCanvases } from './liveCanvases';
import type { LivePixels, Member, Pass, Pictures } from './livePixels';
import { PageRetoucher, type Pencil, type Stroke } from './pageRetoucher';

const NO_TILES: ChangedTiles = new Set();

/** Stands for the pages of one object layer on one canvas. */
interface Crowd {
  /** The pixels or the file that its sprites were drawn from. */
  sprites?: object;
}

/** Shows images as they are being drawn on, and tells caches what that changes. Only the editor has one. */
export class LiveArt implements LivePixels {
  readonly canvases: LiveCanvases;
  #paint = NO_PAINT;
  #stroke: Stroke | undefined;
  /** What each cache was last told of. */
  readonly #seen = new WeakMap<object, Pixels>();
  readonly #retoucherOf = memoize(() => new PageRetoucher());
  /** By layer id. */
  readonly #crowdsOn = memoize<Context, Map<number, Crowd>>(() => new Map());

  constructor(private readonly art: Art) {
    this.canvases = new LiveCanvases(art);
  }

  /** Takes the paint of the gesture under way. Only its end is announced. */
  show(paint = NO_PAINT, pencil?: Pencil): void {
    this.#stroke = paint === NO_PAINT ? undefined : { pencil };
    if (paint === this.#paint) return;
    this.#paint = paint;
    if (paint !== NO_PAINT) return;
    this.canvases.endStroke();
    this.art.revise();
  }

  knows(file: Uint8Array): boolean {
    return knownRaster(file) !== undefined;
  }

  picture(image: LevelImage, tint: Colour | undefined, decoded: Pictures | undefined): Picture | undefined {
    const raster = decoded?.picture
      ? this.#paint.get(keyOf(image))?.raster
      : currentRaster(this.#paint, image);
    return raster && this.canvases.picture(image, raster, tint, decoded);
  }

  pixels(image: LevelImage, rect: Rect, tint: Colour | undefined): Rgba | undefined {
    const raster = currentRaster(this.#paint, image);
    const part = raster && rgbaOf(raster, rect);
    if (part) recolour(part.rgba, image.colourKey, tint);
    return part;
  }

  changesFor(cache: object, { tilesets }: Level): ChangedTiles {
    const now = pixelsOf(this.#paint)(tilesets);
    const last = this.#seen.get(cache) ?? pixelsOf(NO_PAINT)(unretouched(tilesets));
    this.#seen.set(cache, now);
    return last === now ? NO_TILES : changedTiles(now)(last);
  }

  retouch(renderer: object, page: Page, pass: Pass): boolean {
    const changed = this.changesFor(page, pass.source.level);
    return this.#retoucherOf(renderer).retouch(page, pass, changed, this.#stroke);
  }

  retouchedAmong(context: Context, id: number, level: Level, members: Mapped<Member, Rect>): Rect[] {
    const crowd = this.#crowdsOn(context).get(id) ?? {};
    this.#crowdsOn(context).set(id, crowd);
    const [before, after] = [this.#seen.get(crowd)?.paint ?? NO_PAINT, this.#paint];
    const gids = this.changesFor(crowd, level);
    const sheet = ownSprites(level) ?? this.art.sprites;
    const sprites = sheet && (currentRaster(after, sheet) ?? sheet.bytes);
    const hasNewSprites = sprites !== crowd.sprites;
    crowd.sprites = sprites;
    if (gids?.size === 0 && before === after && !hasNewSprites) return [];
    // A character whose file has changed comes as a new figure.
    const isPainted = memoize((tileset: Tileset) =>
      tilesetImages(tileset).some((image) => before.get(keyOf(image)) !== after.get(keyOf(image))),
    );
    function looksDifferent(member: Member): boolean {
      if ('role' in member && member.character) return isPainted(member.character.tileset);
      const { gid } = 'role' in member ? member : member.object;
      return gid ? (gids?.has(withoutFlips(gid)) ?? true) : 'role' in member && hasNewSprites;
    }
    return members.values.filter((_, at) => looksDifferent(members.items[at] as Member));
  }
}
