import { geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import type { Grid } from '../../level/cells/grid';
import type { Level } from '../../level/level';
import { grown, intersection, type Point, type Rect, roundedOut, union } from '../../level/geometry/plane';
import type { FrameClock } from '../clock';
import { looksOf, shownGid } from '../tiles/looks';
import type { Packed } from './packed';
import { isFullSize, type Page, pixelsOfWorld, repaintSampled, WHOLE_PAGE } from './page';

/** An area of no more cells than this is painted at once, however late the frame is. */
const FEW_CELLS = 2048;
/** A larger area is painted in bands of about this many cells, with a look at the time after each. */
const CELLS_IN_BAND = 16_384;
/** Past this, as between the far islands of an infinite map, a pixel shows the cell at its centre and no average. */
export const MOST_CELLS_IN_PIXEL = 2 ** 14;
const ONE_PIXEL: Rect = { ...WHOLE_PAGE, width: 1, height: 1 };
/** The side of a sketch's squares, in page pixels at a pixel ratio of 1. */
const SKETCH_GRAIN = 8;

/** What the pages show. */
export interface PageSource {
  readonly level: Level;
  /** A change to these cells repaints only where they show. */
  readonly cells: readonly { readonly grid: Grid; readonly offset: Point }[];
  /** All else that the picture depends on. A change to any entry repaints everything. */
  readonly look: readonly unknown[];
  /** Whether there is detail smaller than a world pixel. */
  readonly fine: boolean;
  /** With `only`, nothing has changed there but the pictures of those tiles. */
  paint(page: Page, pixels: Rect, only?: ReadonlySet<Gid>): void;
  /** Follows new pixels in the level's images. Says whether it painted. */
  retouch?(page: Page): boolean | undefined;
  /** Gives roughly the colour at any point of the world, quickly. */
  sampler(): (world: Point) => Packed;
}

/** A shrunk tile's edge is shared with the next pixel. */
export const pixelsTouching = (page: Page, world: Rect | undefined): Rect | undefined =>
  world && intersection(grown(roundedOut(pixelsOfWorld(page, world)), 1), WHOLE_PAGE);

/** Brings pages up to date for one frame. What there is no time for is sketched, and finished in later frames. */
export class PagePainter {
  /** Every frame paints one band at least, so that the picture settles on the slowest machine. */
  #bands = 0;

  constructor(
    private readonly source: PageSource,
    private readonly clock: FrameClock,
    private readonly deadline: number,
    private readonly pixelRatio: number,
  ) {}

  /** Says whether anything was painted. */
  refresh(page: Page): boolean {
    const animated = page.animated.size > 0 && this.#animate(page);
    const retouched = this.source.retouch?.(page) === true;
    const bands = this.#bands;
    const stale = pixelsTouching(page, page.stale);
    page.stale = undefined;
    if (stale && (isFullSize(page) || this.#cellsIn(page, stale) <= FEW_CELLS)) {
      this.source.paint(page, stale);
    } else if (stale && this.#cellsIn(page, ONE_PIXEL) > MOST_CELLS_IN_PIXEL) {
      repaintSampled(page, stale, 1, this.source.sampler());
    } else if (stale) {
      const rest = this.#paintInTime(page, stale);
      if (rest) {
        repaintSampled(page, rest, Math.ceil(SKETCH_GRAIN * this.pixelRatio), this.source.sampler());
        page.rough = union(page.rough, rest);
      }
    }
    page.rough &&= this.#paintInTime(page, page.rough);
    if (page.rough) this.clock.changesAt(this.clock.time);
    return animated || retouched || stale !== undefined || this.#bands > bands;
  }

  #animate(page: Page): boolean {
    // All of it is about to be painted anyway.
    if (page.stale === page.world) page.animated.clear();
    const looks = looksOf(this.source.level.tilesets);
    const changed = new Set<Gid>();
    let world: Rect | undefined;
    for (const [gid, { shown, area }] of page.animated) {
      if (shownGid(looks, gid, this.clock) === shown) continue;
      changed.add(gid);
      world = union(world, area);
      page.animated.delete(gid);
    }
    const pixels = pixelsTouching(page, world);
    if (pixels) this.source.paint(page, pixels, changed);
    return pixels !== undefined;
  }

  /** Gives the pixels that are left. */
  #paintInTime(page: Page, pixels: Rect): Rect | undefined {
    const rows = Math.ceil((pixels.height * CELLS_IN_BAND) / this.#cellsIn(page, pixels));
    const bottom = pixels.y + pixels.height;
    for (let y = pixels.y; y < bottom; y += rows) {
      if (this.#bands > 0 && performance.now() >= this.deadline) return { ...pixels, y, height: bottom - y };
      this.source.paint(page, { ...pixels, y, height: Math.min(rows, bottom - y) });
      this.#bands++;
    }
    return undefined;
  }

  #cellsIn({ scale }: Page, { width, height }: Rect): number {
    const { step } = geometryOf(this.source.level);
    return (width * height) / (step.width * scale.x * step.height * scale.y);
  }
}
