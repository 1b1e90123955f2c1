// What an Aseprite file holds, with its pixels still packed.
import type { Point, Size } from '../../../level/geometry/plane';
import type { Pixel } from '../../../level/pixels/raster';

/** Pixels, or the tiles of a tilemap, row by row. */
export interface Packed extends Size {
  readonly data: Uint8Array;
  readonly isCompressed: boolean;
  /** Bytes for each pixel or tile. */
  readonly stride: number;
}

/** Which bits of a tilemap's entry say what. */
export interface TileMasks {
  readonly id: number;
  readonly flipX: number;
  readonly flipY: number;
  readonly diagonal: number;
}

/** What one layer shows in one frame. Linked cels share their `content`. */
export interface Cel extends Point {
  readonly opacity: number;
  readonly zIndex: number;
  readonly content: Packed;
  /** Only in a tilemap. */
  readonly masks?: TileMasks;
}

export interface SpriteLayer {
  /** Its place among all layers and groups, from the back. */
  readonly index: number;
  readonly isShown: boolean;
  readonly isBackground: boolean;
  readonly blendMode: number;
  readonly opacity: number;
  /** Only in a group. */
  readonly children?: SpriteLayer[];
  /** Only in a tilemap. */
  readonly tilesetId?: number;
}

export interface SpriteTileset {
  readonly tileSize: Size;
  readonly count: number;
  /** Otherwise an empty place has all its bits set. */
  readonly isZeroEmpty: boolean;
  /** All tiles in one column. Absent if they are in another file. */
  readonly content?: Packed;
}

export interface SpriteFrame {
  /** In milliseconds. */
  readonly duration: number;
  readonly palette: readonly Pixel[];
  /** By the index of their layer. */
  readonly cels: ReadonlyMap<number, Cel>;
}

/** A named run of frames, with both ends in it. */
export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly isReversed: boolean;
  readonly isPingPong: boolean;
}

export interface Sprite extends Size {
  /** Only if pixels are indices into the palette. */
  readonly transparentIndex?: number;
  /** Whether a group is drawn apart, and then blended with its own mode and opacity. */
  readonly composesGroups: boolean;
  /** Saved before version 1.3.5, which a file tells only by having its palette in both forms. */
  readonly isOld: boolean;
  /** The outermost, from the back. */
  readonly layers: readonly SpriteLayer[];
  readonly tilesets: ReadonlyMap<number, SpriteTileset>;
  readonly frames: readonly SpriteFrame[];
  readonly tags: readonly Tag[];
}
