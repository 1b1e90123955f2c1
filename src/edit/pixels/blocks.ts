// Rectangles of pixels: off a surface, onto it, and turned.
import { chunkAt, CHUNK_SHIFT, forEachRun, indexInChunk } from '../../level/cells/grid';
import type { Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Pixel } from '../../level/pixels/raster';
import { channelsOf } from '../../level/properties/colour';
import type { Editor } from '../editor';
import { type Turn, turnedSquare } from '../painting/stampTurns';
import type { Block } from './settings';
import { forEachRunOn, type Surface, withDrafts } from './surface';

/** The opaque pixel that an image shows as clear, or else 0. */
export function keyPixel({ colourKey }: Pick<LevelImage, 'colourKey'>): Pixel {
  if (!colourKey) return 0;
  const [red, green, blue] = channelsOf(colourKey);
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** 0 for every pixel that cannot be seen. */
export const seenAs = (pixel: Pixel, key: Pixel): Pixel => (pixel >>> 24 === 0 || pixel === key ? 0 : pixel);

/** What `area` shows. Points that have no pixel are given `gap`. */
export function blockOn(editor: Editor, surface: Surface, area: Rect, gap: Pixel = 0): Block {
  const pixels = new Uint32Array(area.width * area.height).fill(gap);
  forEachRunOn(editor, surface, area, (run, start) => {
    const key = keyPixel(run.image);
    forEachRun({ x: run.x, y: run.y, width: run.length, height: 1 }, (x, y, length, offset) => {
      const [chunk, from] = [
        chunkAt(run.raster.pixels, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT),
        indexInChunk(x, y),
      ];
      for (let at = 0; at < length; at++) pixels[start + offset + at] = seenAs(chunk?.[from + at] ?? 0, key);
    });
  });
  return { width: area.width, height: area.height, pixels };
}

/**
 * Turns `area`, which shows `before`, into `after`. Only what differs is written, so a clear pixel keeps its colour, and
 * where two points show one spot, the one that changes wins.
 */
export const withBlock = (
  editor: Editor,
  surface: Surface,
  area: Rect,
  before: Block,
  after: Block,
): Editor =>
  withDrafts(editor, (draftOf) =>
    forEachRunOn(editor, surface, area, (run, start) => {
      const differs = (at: number): boolean => before.pixels[start + at] !== after.pixels[start + at];
      for (let from = 0, to = 0; from < run.length; from = ++to) {
        while (to < run.length && differs(to)) to++;
        if (to === from) continue;
        const part = { x: run.x + from, y: run.y, width: to - from, height: 1 };
        draftOf(run).write(part, after.pixels.subarray(start + from, start + to));
      }
    }),
  );

export function sameBlock(a: Block, b: Block): boolean {
  for (let at = 0; at < a.pixels.length; at++) if (a.pixels[at] !== b.pixels[at]) return false;
  return true;
}

/** `over`, with `under` where that is clear. */
export function overlaid(under: Block, over: Block): Block {
  const pixels = over.pixels.slice();
  for (let at = 0; at < pixels.length; at++) pixels[at] ||= under.pixels[at] ?? 0;
  return { ...under, pixels };
}

export function turnedBlock(block: Block, turn: Turn): Block {
  const far = turnedSquare({ x: block.width - 1, y: block.height - 1 }, turn);
  const [width, height] = [Math.abs(far.x) + 1, Math.abs(far.y) + 1];
  const stepFor = (x: number, y: number): number => {
    const to = turnedSquare({ x, y }, turn);
    return to.y * width + to.x;
  };
  const [across, down] = [stepFor(1, 0), stepFor(0, 1)];
  const first = Math.max(0, -far.y) * width + Math.max(0, -far.x);
  const pixels = new Uint32Array(width * height);
  for (let y = 0, at = 0; y < block.height; y++)
    for (let x = 0; x < block.width; x++) pixels[first + x * across + y * down] = block.pixels[at++] ?? 0;
  return { width, height, pixels };
}
