import { type Gid, withoutFlips } from '../../level/cells/gid';
import { geometryOf } from '../../level/geometry';
import { parallaxShift } from '../../level/geometry/parallax';
import { grown, moved, type Point, type Rect, subtract, union } from '../../level/geometry/plane';
import { reaches } from '../../level/geometry/spread';
import { gridOf, sameItems } from '../../level/incremental';
import { unretouched } from '../../level/pixels/retouch';
import type { FrameClock } from '../clock';
import { isFullSize, type Page, WHOLE_PAGE } from '../pages/page';
import { MOST_CELLS_IN_PIXEL, pixelsTouching } from '../pages/pagePainter';
import { isAligned, SMALLEST_ANIMATED } from '../pages/tilePages';
import { forEachTileOver } from '../tiles/drawCells';
import { tileReach } from '../tiles/reach';
import type { ChangedTiles } from './changedTiles';
import type { Pass } from './livePixels';

/** While a stroke lasts, a frame starts on no further page once it has painted about so many cells. */
const CELLS_IN_A_FRAME = 200;
/** What painting a rectangle costs besides its cells, and what a whole page does, in cells. */
const [PATCH_COST, PAGE_COST] = [8, 256];
/** Up to so many uses of a tile on a page are each painted by themselves. */
const FEW_USES = 12;
/** A moving pencil brings frames by itself. Pages that are behind ask for more once it has rested so long. */
const REST_MS = 50;

/** So many cells round the pencil never wait for their page's turn. */
const NEAR_PENCIL = 1.5;

/** Where on the map a stroke is being drawn, in the world. */
export interface Pencil {
  readonly world: Point;
  readonly viewCentre: Point;
}

/** A stroke under way. It has no pencil while the pointer is elsewhere, as in the pixel editor. */
export interface Stroke {
  readonly pencil: Pencil | undefined;
}

interface Backlog {
  /** The tiles that the page shows with old pixels, if it has them. */
  readonly gids: Set<Gid>;
  /** When it last had its turn. */
  round: number;
  /** Where each tile that was asked about shows, for as long as the layers are `layout`. */
  readonly uses: Map<Gid, Rect[]>;
  layout: readonly unknown[];
}

/**
 * Paints again the cells whose tiles have new pixels, for one renderer. When a stroke changes more than a frame
 * should paint, the pages take turns, but for the cells round the pencil. At its end they all catch up.
 */
export class PageRetoucher {
  readonly #backlogs = new WeakMap<Page, Backlog>();
  #clock: FrameClock | undefined;
  #spent = 0;
  #round = 1;
  #isRoundOver = true;
  #movedAt = -Infinity;

  /** `changed` is what has changed since the page was last here. Says whether anything was painted. */
  retouch(page: Page, pass: Pass, changed: ChangedTiles, stroke: Stroke | undefined): boolean {
    const { source, clock } = pass;
    if (!changed) page.stale = page.world;
    if (page.stale === page.world) this.#backlogs.delete(page);
    if (page.stale === page.world || !changed) return false;
    let backlog = this.#backlogs.get(page);
    if (changed.size === 0 && !backlog?.gids.size) return false;
    if (!backlog)
      this.#backlogs.set(page, (backlog = { gids: new Set(), round: 0, uses: new Map(), layout: [] }));
    for (const gid of changed) backlog.gids.add(gid);
    if (changed.size > 0) this.#movedAt = clock.time;

    const { step } = geometryOf(source.level);
    const side = step.width * page.scale.x;
    // Where animations cannot be seen, neither can a stroke, and there are too many cells to look through.
    if (!isFullSize(page) && Math.round(side) < SMALLEST_ANIMATED) {
      if (stroke) return false;
      backlog.gids.clear();
      if (side * step.height * page.scale.y < 1 / MOST_CELLS_IN_PIXEL) page.stale = page.world;
      else page.rough = WHOLE_PAGE;
      return false;
    }
    const uses = usesOn(page, pass, backlog);
    if (uses.length > 0 && stroke && clock.isLive && !this.#takesTurn(backlog, clock)) {
      clock.changesAt(Math.max(clock.time, this.#movedAt + REST_MS));
      const near = changed.size > 0 && stroke.pencil ? uses.filter(isNear(stroke.pencil, pass)) : [];
      paint(page, pass, near, backlog.gids);
      return near.length > 0;
    }
    this.#spent += paint(page, pass, uses, backlog.gids);
    backlog.gids.clear();
    return uses.length > 0;
  }

  #takesTurn(backlog: Backlog, clock: FrameClock): boolean {
    if (clock !== this.#clock) {
      if (this.#isRoundOver) this.#round++;
      [this.#clock, this.#spent, this.#isRoundOver] = [clock, 0, true];
    }
    if (backlog.round === this.#round) return false;
    if (this.#spent >= CELLS_IN_A_FRAME) return (this.#isRoundOver = false);
    backlog.round = this.#round;
    return true;
  }
}

/** The layers of a pass have the same parallax. */
function isNear({ world, viewCentre }: Pencil, { source: { level }, layers }: Pass): (area: Rect) => boolean {
  const parallax = layers[0]?.parallax ?? { x: 1, y: 1 };
  const point = { ...subtract(world, parallaxShift(level, parallax, viewCentre)), width: 0, height: 0 };
  return reaches(level, grown(point, NEAR_PENCIL * level.tileWidth, NEAR_PENCIL * level.tileHeight));
}

/** The world that each of the backlog's tiles covers, wherever it is on the page. */
function usesOn(page: Page, { source: { level, look }, layers }: Pass, backlog: Backlog): Rect[] {
  const { gids, uses } = backlog;
  const layout = [
    gridOf(level),
    unretouched(level.tilesets),
    ...look,
    ...layers.map(({ layer }) => layer.cells),
  ];
  if (!sameItems(backlog.layout, layout)) uses.clear();
  backlog.layout = layout;
  const sought = new Map([...gids].filter((gid) => !uses.has(gid)).map((gid) => [gid, [] as Rect[]]));
  // A shrunk tile, or one between pixels, may reach in from outside.
  const [reach, world] = [tileReach(level), grown(page.world, 1 / page.scale.x, 1 / page.scale.y)];
  for (const placed of sought.size > 0 ? layers : [])
    forEachTileOver(level, placed, world, (gid, x, y) =>
      sought.get(withoutFlips(gid))?.push(moved(reach, { x, y })),
    );
  for (const [gid, areas] of sought) uses.set(gid, areas);
  return [...gids].flatMap((gid) => uses.get(gid) ?? []);
}

/** Gives about what it cost, in cells. */
function paint(page: Page, { source, layers }: Pass, uses: readonly Rect[], gids: ReadonlySet<Gid>): number {
  const isByCell = isFullSize(page) && isAligned(source.level, layers);
  const isFew = !isByCell && uses.length <= FEW_USES;
  for (const area of isFew ? uses : [uses.reduce<Rect | undefined>(union, undefined)]) {
    const pixels = pixelsTouching(page, area);
    if (pixels) source.paint(page, pixels, gids);
  }
  return isByCell ? uses.length : isFew ? uses.length * PATCH_COST : PAGE_COST;
}
