import { cellReader } from '../../level/cells/cellReader';
import { geometryOf } from '../../level/geometry';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import {
  grown,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  samePoint,
  subtract,
  union,
} from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import { unretouched } from '../../level/pixels/retouch';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { drawCells, type TileVisitor } from '../tiles/drawCells';
import { isAnimated, shownGid } from '../tiles/looks';
import { forEachCellOver, tileReach } from '../tiles/reach';
import { TilePen } from '../tiles/tilePen';
import { faded, over, type Packed, strengthOf } from './packed';
import { isFullSize, type Page, paintOver, repaint, repaintPacked } from './page';
import type { PageSource } from './pagePainter';
import { TileShrinker } from './shrink';
import { paintLoose } from './smallPicture';
import { type SmallLayer, SmallTiles } from './smallTiles';
import { paintAligned } from './alignedPicture';

/** With fewer pixels a cell than this, an animation cannot be seen and is not worth repainting. */
export const SMALLEST_ANIMATED = 4;
const MOST_SHRUNK_SETS = 32;

type Layers = readonly PlacedLayer<TileLayer>[];

/** Tiles that are fitted to the grid, turned by 60 degrees, or placed between pixels. */
const hasFineDetail = (level: Level, layers: Layers): boolean =>
  level.tilesets.some(({ tileset }) => tileset.renderSize === 'grid') ||
  level.orientation === 'hexagonal' ||
  !Number.isInteger(geometryOf(level).step.height) ||
  layers.some(({ offset }) => !Number.isInteger(offset.x) || !Number.isInteger(offset.y));

/** Whether the cells are squares, side by side, and every tile stays within its own. */
export function isAligned(level: Level, layers: Layers): boolean {
  const { width, height } = tileReach(level);
  return (
    level.orientation === 'orthogonal' &&
    [width, height, level.tileHeight].every((length) => length === level.tileWidth) &&
    layers.every(({ offset }) => samePoint(offset, ORIGIN))
  );
}

/** Flattens tile layers onto pages: at full size with `drawImage`, smaller from tiles shrunk beforehand. */
export class TilePages {
  readonly #shrinker = new TileShrinker();
  /** By scale and tint. */
  readonly #shrunk = new Map<string, SmallTiles>();
  #shrunkFor: readonly unknown[] = [];

  constructor(private readonly art: Art) {}

  source(level: Level, layers: Layers, clock: FrameClock): PageSource {
    const { isBlind } = this.art.platform;
    const source: PageSource = {
      level,
      cells: layers.map(({ layer, offset }) => ({ grid: layer.cells, offset })),
      look: [
        this.art.version,
        ...layers.flatMap(({ opacity, tint, offset }) => [opacity, tint, offset.x, offset.y]),
      ],
      fine: hasFineDetail(level, layers),
      paint: (page, pixels, only) => {
        if (!isFullSize(page) && !isBlind) this.#paintSmall(page, pixels, level, layers, clock);
        else if (only && isAligned(level, layers))
          this.#paintStacks(page, pixels, level, layers, clock, only);
        else this.#paintFull(page, pixels, level, layers, clock);
      },
      retouch: (page) => this.art.live?.retouch(this, page, { source, layers, clock }),
      sampler: () => (isBlind ? () => 0 : this.#sampler(level, layers)),
    };
    return source;
  }

  #paintFull(page: Page, pixels: Rect, level: Level, layers: Layers, clock: FrameClock): void {
    // A tile that lies between pixels is moved onto them, and may come in from outside.
    const margin = hasFineDetail(level, layers) ? 1 : 0;
    repaint(page, pixels, (context, world) => {
      for (const placed of layers) {
        const pen = new TilePen(level, this.art, clock, placed.tint);
        drawCells(context, pen, placed, grown(world, margin), animationWatcher(page, pen), page.scale.x);
      }
    });
  }

  /** Paints again just the cells that hold one of `gids`, each with all its layers. */
  #paintStacks(
    page: Page,
    pixels: Rect,
    level: Level,
    layers: Layers,
    clock: FrameClock,
    gids: ReadonlySet<Gid>,
  ): void {
    const stack = layers.map(({ layer, tint, opacity }) => {
      const pen = new TilePen(level, this.art, clock, tint);
      return {
        pen,
        opacity,
        read: cellReader(topologyOf(level), layer.cells),
        watch: animationWatcher(page, pen),
      };
    });
    paintOver(page, pixels, (context, world) =>
      forEachCellOver(level, world, (x, y, left, bottom) => {
        if (!stack.some(({ read }) => gids.has(withoutFlips(read(x, y))))) return;
        context.clearRect(left, bottom - level.tileHeight, level.tileWidth, level.tileHeight);
        for (const { pen, opacity, read, watch } of stack) {
          const gid = read(x, y);
          if (!gid) continue;
          context.globalAlpha = opacity;
          pen.draw(context, gid, pen.boxAt(gid, left, bottom));
          if (gids.has(withoutFlips(gid))) watch?.(gid, left, bottom);
        }
      }),
    );
  }

  #paintSmall(page: Page, pixels: Rect, level: Level, layers: Layers, clock: FrameClock): void {
    const { step } = geometryOf(level);
    const tileScale = {
      x: Math.max(page.scale.x, 1 / step.width),
      y: Math.max(page.scale.y, 1 / step.height),
    };
    const cell = 2 ** Math.round(Math.log2(step.width * page.scale.x));
    const animates = cell >= SMALLEST_ANIMATED;
    const small = layers.map((placed): SmallLayer => {
      const pen = new TilePen(level, this.art, animates ? clock : new FrameClock(0), placed.tint);
      const watch = animates ? animationWatcher(page, pen) : undefined;
      return { placed, pen, watch, tiles: this.#smallTiles(level, tileScale, placed.tint) };
    });
    const corner = { x: Math.round(page.world.x * page.scale.x), y: Math.round(page.world.y * page.scale.y) };
    repaintPacked(page, pixels, (colours) => {
      if (isAligned(level, layers)) paintAligned(colours, moved(pixels, corner), cell, level, small);
      else paintLoose(colours, page, pixels, tileScale, level, small);
    });
  }

  #sampler(level: Level, layers: Layers): (world: Point) => Packed {
    const geometry = geometryOf(level);
    const scale = { x: 1 / geometry.step.width, y: 1 / geometry.step.height };
    const stack = layers.map(({ layer, tint, opacity, offset }) => ({
      shift: samePoint(offset, ORIGIN) ? undefined : offset,
      strength: strengthOf(opacity),
      pen: new TilePen(level, this.art, new FrameClock(0), tint),
      tiles: this.#smallTiles(level, scale, tint),
      read: cellReader(topologyOf(level), layer.cells),
    }));
    return (world) => {
      const cell = geometry.cellAt(world);
      let colour = 0;
      for (const { shift, strength, pen, tiles, read } of stack) {
        const { x, y } = shift ? geometry.cellAt(subtract(world, shift)) : cell;
        colour = over(faded(tiles.colour(pen, read(x, y)), strength), colour);
      }
      return colour;
    };
  }

  #smallTiles(level: Level, scale: Point, tint = ''): SmallTiles {
    const { width, height } = geometryOf(level).step;
    const basis = [
      unretouched(level.tilesets),
      level.orientation,
      width,
      height,
      level.tileWidth,
      level.tileHeight,
      this.art.version,
    ];
    if (this.#shrunk.size > MOST_SHRUNK_SETS || basis.some((entry, at) => entry !== this.#shrunkFor[at])) {
      this.#shrunk.clear();
    }
    this.#shrunkFor = basis;
    const key = `${scale.x} ${scale.y} ${tint}`;
    let set = this.#shrunk.get(key);
    if (!set) this.#shrunk.set(key, (set = new SmallTiles(this.#shrinker, scale)));
    if (this.art.live) set.forget(this.art.live.changesFor(set, level));
    return set;
  }
}

/** Notes on the page where animated tiles were painted, and in which frame. */
function animationWatcher(page: Page, { level, looks, clock }: TilePen): TileVisitor | undefined {
  if (!isAnimated(level.tilesets)) return undefined;
  const reach = tileReach(level);
  return (gid, x, y) => {
    if (!looks(gid)?.animation) return;
    const area = union(page.animated.get(withoutFlips(gid))?.area, moved(reach, { x, y }));
    page.animated.set(withoutFlips(gid), { shown: shownGid(looks, gid, clock), area });
  };
}
