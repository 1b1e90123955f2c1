import type { Point, Rect, Size } from '../../level/geometry/plane';
import type { Pixel } from '../../level/pixels/raster';

export type PixelToolName =
  'pencil' | 'eraser' | 'fill' | 'line' | 'rectangle' | 'ellipse' | 'picker' | 'select';

/** Pixels apart from any image, row by row. Every clear one is 0. */
export interface Block extends Size {
  readonly pixels: Uint32Array;
}

/** Pixels that were moved, turned or pasted. They are on the surface already, and can be taken off it again. */
export interface Floating {
  readonly area: Rect;
  readonly block: Block;
  /** What `area` held before they came down, and after. */
  readonly under: Block;
  readonly shown: Block;
}

export interface PixelSelection {
  /** The name of the surface that it is on. */
  readonly surface: string;
  readonly area: Rect;
  /** Each place that its pixels have had, the latest first. */
  readonly places: readonly Floating[];
}

/** The part of the editor that the pixel tools keep. It stays when another map is opened. */
export interface PixelSettings {
  readonly tool: PixelToolName;
  readonly colour: Pixel;
  /** How many pixels wide the pencil, the eraser and outlines are. */
  readonly size: number;
  readonly filled: boolean;
  /** Drawing is repeated from left to right, and from top to bottom. */
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
  /** Read it with `selectedArea`. Drawing stays inside it. */
  readonly selection?: PixelSelection;
  readonly copied?: Block & Point;
  /** Where the last stroke ended, for drawing a line from there. */
  readonly last?: Point & { readonly surface: string };
}

export const LARGEST_SIZE = 16;

export const PIXEL_SETTINGS: PixelSettings = {
  tool: 'pencil',
  colour: 0xff000000,
  size: 1,
  filled: false,
  mirrorX: false,
  mirrorY: false,
};
