import type { Gid } from '../../level/cells/gid';
import type { Rect } from '../../level/geometry/plane';
import type { Spread } from '../../level/geometry/spread';
import type { LevelImage } from '../../level/image';
import type { Mapped } from '../../level/incremental';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Rgba } from '../../level/pixels/raster';
import type { Colour } from '../../level/properties/properties';
import type { Tileset } from '../../level/tileset';
import type { FrameClock } from '../clock';
import type { Page } from '../pages/page';
import type { PageSource } from '../pages/pagePainter';
import type { Context, Picture } from '../platform';

/** The pictures of a file, once it is decoded. */
export interface Pictures {
  picture?: Picture;
  /** By `coloursKey`. */
  readonly recoloured: Map<string, Picture>;
}

/** One run of layers in one frame. */
export interface Pass {
  readonly source: PageSource;
  readonly layers: readonly PlacedLayer<TileLayer>[];
  readonly clock: FrameClock;
}

/** An object, or as much of a figure as tells which image it shows. */
export type Member =
  Spread | { readonly role: string; readonly gid: Gid; readonly character?: { readonly tileset: Tileset } };

/** What drawing asks about images that are being drawn on. */
export interface LivePixels {
  /** Whether the file can be drawn without decoding it. */
  knows(file: Uint8Array): boolean;
  /** Nothing for an image that is not being drawn on, and is `decoded` or needs to be. */
  picture(image: LevelImage, tint: Colour | undefined, decoded: Pictures | undefined): Picture | undefined;
  /** A copy of the pixels that `picture` shows in `rect`. */
  pixels(image: LevelImage, rect: Rect, tint: Colour | undefined): Rgba | undefined;
  /** The tiles that look different since the last call for `cache`, which keeps by `unretouched`. Nothing if any may. */
  changesFor(cache: object, level: Level): ReadonlySet<Gid> | undefined;
  /** Brings a page of tiles up to date, now or in a later frame. Says whether it painted. */
  retouch(renderer: object, page: Page, pass: Pass): boolean;
  /** The bounds of the members of an object layer that look different since it was last drawn on `context`. */
  retouchedAmong(context: Context, id: number, level: Level, members: Mapped<Member, Rect>): Rect[];
}
