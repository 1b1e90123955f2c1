import { copiesOver, mapBounds } from '../../level/geometry';
import { changedArea, changedChunks, type ChunkChange } from '../../level/cells/grid';
import {
  grown,
  intersection,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  roundedOut,
  scaled,
  union,
} from '../../level/geometry/plane';
import { fieldOf, isCountable, topologyOf } from '../../level/geometry/wrap';
import { unretouched } from '../../level/pixels/retouch';
import type { FrameClock } from '../clock';
import type { Lens } from '../lens';
import type { Context, Platform } from '../platform';
import { coveredBy } from '../tiles/reach';
import { type Page, PAGE_SIZE, pageScale, pixelsOfWorld } from './page';
import { PagePainter, type PageSource } from './pagePainter';
import { ScreenCopies } from './screenCopies';
import { WholeMapCopies } from './wholeMapCopies';

/** Pages kept besides those on screen: 16 MB. */
const SPARE_PAGES = 64;
const UNUSED_CANVASES = 32;
/** Past this many changed chunks it is quicker to paint afresh than to find what changed. */
const MOST_CHUNKS_TO_COMPARE = 256;

/** Keeps a bounded set of bitmaps in step with a source, and puts them on screen. */
export class PageCache {
  /** Least recently shown first. */
  readonly #pages = new Map<string, Page>();
  /** The canvases of the pages that were last dropped, for new ones to paint over. */
  readonly #unused: Context[] = [];
  readonly #copies: ScreenCopies;
  readonly #wholeMap: WholeMapCopies;
  #source: PageSource | undefined;
  #editions = 0;

  constructor(private readonly platform: Platform) {
    this.#copies = new ScreenCopies(platform);
    this.#wholeMap = new WholeMapCopies(platform, this.#copies);
  }

  /** What is still unpainted at `deadline` is only sketched, and the clock is told to come back. */
  draw(context: Context, source: PageSource, lens: Lens, clock: FrameClock, deadline: number): void {
    this.#follow(source);
    const scale = pageScale(source.level, lens.scale, source.fine);
    const shown = new Set<Page>();
    const painter = new PagePainter(source, clock, deadline, lens.pixelRatio);
    const freshPages = (wanted: Rect): Page[] =>
      this.#pagesOver(wanted, scale).map((page) => {
        if (!shown.has(page) && painter.refresh(page)) page.edition = ++this.#editions;
        shown.add(page);
        return page;
      });
    context.imageSmoothingEnabled = lens.scale < 1;
    const { area, offsets } = patches(source, lens.visible, scale);
    if (offsets.length > 1 && lens.scale < 1 && fitsIn(area, lens.visible)) {
      const places = offsets.map((offset) => lens.rect(moved(area, offset)));
      this.#wholeMap.draw(context, freshPages(area), area, places, lens.scale);
    } else {
      this.#wholeMap.forget();
      for (const offset of offsets) {
        const wanted = intersection(moved(lens.visible, { x: -offset.x, y: -offset.y }), area);
        for (const page of wanted ? freshPages(wanted) : []) {
          const part = intersection(page.world, area);
          if (part)
            this.#copies.draw(context, page, pixelsOfWorld(page, part), lens.rect(moved(part, offset)));
        }
      }
    }
    this.#copies.endFrame();
    for (const [key, page] of this.#pages) {
      if (this.#pages.size <= shown.size + SPARE_PAGES) break;
      this.#pages.delete(key);
      if (this.#unused.length < UNUSED_CANVASES) this.#unused.push(page.context);
    }
  }

  #pagesOver({ x, y, width, height }: Rect, scale: Point): Page[] {
    const [across, down] = [PAGE_SIZE / scale.x, PAGE_SIZE / scale.y];
    if (!isCountable(x / across) || !isCountable(y / down)) return [];
    const pages = [];
    for (let row = Math.floor(y / down); row * down < y + height; row++)
      for (let column = Math.floor(x / across); column * across < x + width; column++)
        pages.push(this.#page(scale, column, row));
    return pages;
  }

  #page(scale: Point, column: number, row: number): Page {
    const key = `${scale.x} ${scale.y} ${column} ${row}`;
    let page = this.#pages.get(key);
    if (!page) {
      const [width, height] = [PAGE_SIZE / scale.x, PAGE_SIZE / scale.y];
      const world = { x: column * width, y: row * height, width, height };
      page = {
        context: this.#unused.pop() ?? this.platform.createContext(PAGE_SIZE, PAGE_SIZE),
        scale,
        world,
        stale: world,
        rough: undefined,
        edition: 0,
        animated: new Map(),
      };
    }
    this.#pages.delete(key);
    this.#pages.set(key, page);
    return page;
  }

  /** Marks as stale whatever differs between the last source and this one. */
  #follow(source: PageSource): void {
    const last = this.#source;
    this.#source = source;
    if (!last) return;
    const changes = sameLook(last, source) ? changedWorld(last, source) : undefined;
    for (const page of this.#pages.values()) {
      if (!changes) page.stale = page.world;
      for (const area of changes ?? []) {
        for (const offset of copiesOver(source.level, area, page.world)) {
          page.stale = union(page.stale, moved(area, offset));
        }
      }
    }
  }
}

const fitsIn = (area: Rect, room: Rect): boolean => area.width <= room.width && area.height <= room.height;

const GRID_SETTINGS = [
  'orientation',
  'renderOrder',
  'tileWidth',
  'tileHeight',
  'hexSideLength',
  'staggerAxis',
  'staggerIndex',
  'skew',
] as const;

function sameLook(a: PageSource, b: PageSource): boolean {
  const entries = ({ level, look }: PageSource): unknown[] => {
    const { width, height, wrapX, wrapY } = topologyOf(level);
    const grid = GRID_SETTINGS.map((name) => level[name]);
    return [width, height, wrapX, wrapY, level.height, unretouched(level.tilesets), ...grid, ...look];
  };
  const [old, fresh] = [entries(a), entries(b)];
  return (
    a.cells.length === b.cells.length &&
    old.length === fresh.length &&
    old.every((entry, at) => entry === fresh[at])
  );
}

/** Where changed cells show, or nothing when there are too many to list. */
function changedWorld(last: PageSource, source: PageSource): Rect[] | undefined {
  const changes: [ChunkChange, Point][] = [];
  for (const [index, { grid, offset }] of source.cells.entries()) {
    for (const change of changedChunks(last.cells[index]?.grid ?? grid, grid))
      if (changes.push([change, offset]) > MOST_CHUNKS_TO_COMPARE) return undefined;
  }
  return changes.flatMap(([change, offset]) => {
    const cells = changedArea(change);
    return cells ? moved(coveredBy(source.level, cells), offset) : [];
  });
}

/**
 * The stretch of the pages' plane to show, and each place where it goes. An orthogonal map that wraps is baked
 * once and shown again for each copy; other grids do not repeat along the screen's axes, and are baked on.
 */
function patches(
  { level, cells }: PageSource,
  visible: Rect,
  scale: Point,
): { area: Rect; offsets: readonly Point[] } {
  const { wrapX, wrapY } = topologyOf(level);
  const repeats = level.orientation === 'orthogonal';
  if ((wrapX || wrapY) && !repeats)
    return { area: grown(visible, PAGE_SIZE / scale.x, PAGE_SIZE / scale.y), offsets: [ORIGIN] };
  const covered = coveredBy(level, fieldOf(level));
  const reached = cells.reduce((area, { offset }) => union(area, moved(covered, offset)), covered);
  // Cut on the pages' own pixel borders, or the edge would be resampled.
  const all = scaled(roundedOut(scaled(reached, scale)), { x: 1 / scale.x, y: 1 / scale.y });
  const { x, width } = wrapX ? mapBounds(level) : all;
  const { y, height } = wrapY ? mapBounds(level) : all;
  const area = { x, y, width, height };
  return { area, offsets: copiesOver(level, area, visible) };
}
