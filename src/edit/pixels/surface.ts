import { cellAt } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import type { Point, Rect, Size } from '../../level/geometry/plane';
import { clipToMap, type Topology, wrapCell } from '../../level/geometry/wrap';
import type { LevelImage } from '../../level/image';
import { currentRaster, type ImageKey, keyOf, type Painted } from '../../level/pixels/paint';
import type { Pixel, Raster } from '../../level/pixels/raster';
import type { Editor } from '../editor';

/** One pixel of an image. */
export interface Spot extends Point {
  readonly image: LevelImage;
  /** For how many points, from this one to the right, the surface follows the image's row. Without it, for one. */
  readonly run?: number;
}

/** A plane of pixels that tools draw on, such as a block of tiles or the map. Several points may show one spot. */
export interface Surface {
  /** Tells it from other surfaces. It stays the same when its images change. */
  readonly name: string;
  readonly topology: Topology;
  /** On a surface too large to work on as a whole: the part that is mirrored, flipped, or filled if nothing stops a fill. */
  readonly focus?: Rect;
  /** For a point within `topology`. */
  readonly spotAt: (point: Point) => Spot | undefined;
}

/** Equal parts of images, such as tiles, side by side in rows of `columns`. It repeats each way if it `wraps`. */
export function blockSurface(
  parts: readonly ({ readonly image: LevelImage; readonly rect: Rect } | undefined)[],
  columns: number,
  wraps: boolean,
): Surface {
  const { width = 1, height = 1 } = parts.find(Boolean)?.rect ?? {};
  const rows = Math.ceil(parts.length / columns);
  return {
    name: JSON.stringify([columns, parts.map((part) => part?.rect)]),
    topology: { x: 0, y: 0, width: width * columns, height: height * rows, wrapX: wraps, wrapY: wraps },
    spotAt({ x, y }) {
      const part = parts[Math.floor(y / height) * columns + Math.floor(x / width)];
      const [column, row] = [x % width, y % height];
      if (!part || column >= part.rect.width || row >= part.rect.height) return undefined;
      const run = Math.min(width, part.rect.width) - column;
      return { image: part.image, x: part.rect.x + column, y: part.rect.y + row, run };
    },
  };
}

export function spotOn(surface: Surface, point: Point): Spot | undefined {
  const wrapped = wrapCell(surface.topology, point);
  return wrapped && surface.spotAt(wrapped);
}

/** Nothing where the surface has no image, or that is not decoded for editing. */
export function pixelOn({ paint }: Editor, surface: Surface, point: Point): Pixel | undefined {
  const spot = spotOn(surface, point);
  const raster = spot && currentRaster(paint, spot.image);
  return raster && cellAt(raster.pixels, spot.x, spot.y);
}

/** Without a size, it is one point. */
export interface Dab extends Point, Partial<Size> {
  readonly pixel: Pixel;
}

/** Part of a row of a surface that is part of a row of a decoded image. */
export interface Run extends Spot {
  readonly length: number;
  readonly raster: Raster;
}

/** Visits the parts of `area` that have pixels. `offset` counts the points of `area` before a run, row by row. */
export function forEachRunOn(
  { paint }: Editor,
  surface: Surface,
  area: Rect,
  visit: (run: Run, offset: number) => void,
): void {
  const onSurface = clipToMap(surface.topology, area);
  if (!onSurface) return;
  const right = onSurface.x + onSurface.width;
  for (let y = onSurface.y; y < onSurface.y + onSurface.height; y++) {
    for (let x = onSurface.x, step; x < right; x += step) {
      const spot = spotOn(surface, { x, y });
      const raster = spot && currentRaster(paint, spot.image);
      step = Math.min(spot?.run ?? 1, right - x);
      // A tile's rectangle may reach past its image.
      if (!raster || spot.x < 0 || spot.y < 0 || spot.x >= raster.width || spot.y >= raster.height) continue;
      const length = Math.min(step, raster.width - spot.x);
      visit(
        { image: spot.image, x: spot.x, y: spot.y, length, raster },
        (y - area.y) * area.width + x - area.x,
      );
    }
  }
}

/** The editor with what `draw` has written. It is given the draft of the image that a run is on. */
export function withDrafts(editor: Editor, draw: (draftOf: (run: Run) => GridDraft) => void): Editor {
  const drafts = new Map<ImageKey, Painted & { readonly draft: GridDraft }>();
  draw(({ image, raster }) => {
    let known = drafts.get(keyOf(image));
    if (!known) drafts.set(keyOf(image), (known = { image, raster, draft: new GridDraft(raster.pixels) }));
    return known.draft;
  });
  const changed = [...drafts].flatMap(([key, { image, raster, draft }]): [ImageKey, Painted][] => {
    const pixels = draft.finish();
    return pixels === raster.pixels ? [] : [[key, { image, raster: { ...raster, pixels } }]];
  });
  return changed.length > 0 ? { ...editor, paint: new Map([...(editor.paint ?? []), ...changed]) } : editor;
}

/** The editor with areas in one colour each. Points where `pixelOn` gives nothing are left out. */
export const withDabs = (editor: Editor, surface: Surface, dabs: Iterable<Dab>): Editor =>
  withDrafts(editor, (draftOf) => {
    for (const { x, y, width = 1, height = 1, pixel } of dabs) {
      forEachRunOn(editor, surface, { x, y, width, height }, (run) =>
        draftOf(run).fill({ x: run.x, y: run.y, width: run.length, height: 1 }, pixel),
      );
    }
  });
