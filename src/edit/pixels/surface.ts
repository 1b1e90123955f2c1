import { cellAt } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import type { Point, Rect } from '../../level/geometry/plane';
import { type Topology, wrapCell } from '../../level/geometry/wrap';
import type { LevelImage } from '../../level/image';
import { currentRaster, type ImageKey, keyOf, type Painted } from '../../level/pixels/paint';
import type { Pixel } from '../../level/pixels/raster';
import type { Editor } from '../editor';

/** One pixel of an image. */
export interface Spot extends Point {
  readonly image: LevelImage;
}

/** A plane of pixels that tools draw on, such as a block of tiles or the map. Several points may show one spot. */
export interface Surface {
  readonly topology: Topology;
  /** For a point within `topology`. */
  spotAt(point: Point): Spot | undefined;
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
    topology: { x: 0, y: 0, width: width * columns, height: height * rows, wrapX: wraps, wrapY: wraps },
    spotAt({ x, y }) {
      const part = parts[Math.floor(y / height) * columns + Math.floor(x / width)];
      return part && { image: part.image, x: part.rect.x + (x % width), y: part.rect.y + (y % height) };
    },
  };
}

function spotOn(surface: Surface, point: Point): Spot | undefined {
  const wrapped = wrapCell(surface.topology, point);
  return wrapped && surface.spotAt(wrapped);
}

/** Nothing where the surface has no image, or that is not decoded for editing. */
export function pixelOn({ paint }: Editor, surface: Surface, point: Point): Pixel | undefined {
  const spot = spotOn(surface, point);
  const raster = spot && currentRaster(paint, spot.image);
  return raster && cellAt(raster.pixels, spot.x, spot.y);
}

export interface Dab extends Point {
  readonly pixel: Pixel;
}

/** The editor with pixels replaced. Dabs where `pixelOn` gives nothing are left out. */
export function withDabs(editor: Editor, surface: Surface, dabs: Iterable<Dab>): Editor {
  const drafts = new Map<ImageKey, Painted & { readonly draft: GridDraft }>();
  for (const dab of dabs) {
    const spot = spotOn(surface, dab);
    const raster = spot && currentRaster(editor.paint, spot.image);
    if (!raster) continue;
    const { image, x, y } = spot;
    if (!drafts.has(keyOf(image)))
      drafts.set(keyOf(image), { image, raster, draft: new GridDraft(raster.pixels) });
    drafts.get(keyOf(image))?.draft.set(x, y, dab.pixel);
  }
  const changed = [...drafts].flatMap(([key, { image, raster, draft }]): [ImageKey, Painted][] => {
    const pixels = draft.finish();
    return pixels === raster.pixels ? [] : [[key, { image, raster: { ...raster, pixels } }]];
  });
  return changed.length > 0 ? { ...editor, paint: new Map([...(editor.paint ?? []), ...changed]) } : editor;
}
