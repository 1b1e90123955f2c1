// Rectangles of pixels: off a surface, onto it, and turned.
import { type Chunk, chunkAt, CHUNK_SHIFT, forEachRun, indexInChunk } from '../../level/cells/grid';
import type { GridDraft } from '../../level/cells/gridDraft';
import type { Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Pixel } from '../../level/pixels/raster';
import { channelsOf } from '../../level/properties/colour';
import type { Editor } from '../editor';
import { type Turn, turnedSquare } from '../painting/stampTurns';
import type { Block } from './settings';
import { forEachRunOn, type Run, type Surface, withDrafts } from './surface';

/** The opaque pixel that an image shows as clear, or else 0. */
export function keyPixel({ colourKey }: Pick<LevelImage, 'colourKey'>): Pixel {
  if (!colourKey) return 0;
  const [red, green, blue] = channelsOf(colourKey);
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** 0 for every pixel that cannot be seen. */
export const seenAs = (pixel: Pixel, key: Pixel): Pixel => (pixel >>> 24 === 0 || pixel === key ? 0 : pixel);

function copySeen(
  chunk: Chunk,
  from: number,
  pixels: Uint32Array,
  to: number,
  length: number,
  key: Pixel,
): void {
  for (let at = 0; at < length; at++) pixels[to + at] = seenAs(chunk[from + at] ?? 0, key);
}

/** What `area` shows. Points that have no pixel are given `gap`. */
export function blockOn(editor: Editor, surface: Surface, area: Rect, gap: Pixel = 0): Block {
  const pixels = new Uint32Array(area.width * area.height);
  if (gap) pixels.fill(gap);
  forEachRunOn(editor, surface, area, (run, start) => {
    const key = keyPixel(run.image);
    forEachRun({ x: run.x, y: run.y, width: run.length, height: 1 }, (x, y, length, offset) => {
      const chunk = chunkAt(run.raster.pixels, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
      if (chunk) copySeen(chunk, indexInChunk(x, y), pixels, start + offset, length, key);
      else pixels.fill(0, start + offset, start + offset + length);
    });
  });
  return { width: area.width, height: area.height, pixels };
}

/**
 * Turns `area`, which shows `before`, into `after`. Only what differs is written, so a clear pixel keeps its colour, and
 * where two points show one spot, the one that changes wins.
 */
export function writeBlock(
  editor: Editor,
  surface: Surface,
  area: Rect,
  { pixels: before }: Block,
  { pixels: after }: Block,
  draftOf: (run: Run) => GridDraft,
): void {
  forEachRunOn(editor, surface, area, (run, start) => {
    const draft = draftOf(run);
    forEachRun({ x: run.x, y: run.y, width: run.length, height: 1 }, (x, y, length, offset) => {
      const from = start + offset;
      const shift = indexInChunk(x, y) - from;
      let chunk: Chunk | undefined;
      for (let at = from; at < from + length; at++)
        if (before[at] !== after[at]) (chunk ??= draft.writable(x, y))[at + shift] = after[at] ?? 0;
    });
  });
}

/** The editor after one `writeBlock`. */
export const withBlock = (
  editor: Editor,
  surface: Surface,
  area: Rect,
  before: Block,
  after: Block,
): Editor => withDrafts(editor, (draftOf) => writeBlock(editor, surface, area, before, after, draftOf));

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
