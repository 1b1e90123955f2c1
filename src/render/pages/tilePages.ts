import { geometryOf } from '../../level/geometry';
import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/gid';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { grown, moved, type Point, type Rect, union } from '../../level/plane';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { drawCells, forEachTileOver, type TileVisitor } from '../tiles/drawCells';
import { shownGid } from '../tiles/looks';
import { tileReach } from '../tiles/reach';
import { TilePen } from '../tiles/tilePen';
import { isFullSize, type Page, repaint, worldOfPixels } from './page';
import type { PageSource } from './pageCache';
import { type ShrunkTile, TileShrinker } from './shrink';
import { SmallPicture } from './smallPicture';

/** With fewer pixels a cell than this, an animation cannot be seen and is not worth repainting. */
const SMALLEST_ANIMATED = 4;
const MOST_SHRUNK_SETS = 32;

type Layers = readonly PlacedLayer<TileLayer>[];

/** Tiles that are fitted to the grid, turned by 60 degrees, or placed between pixels. */
const hasFineDetail = (level: Level, layers: Layers): boolean =>
  level.tilesets.some(({ tileset }) => tileset.renderSize === 'grid') ||
  level.orientation === 'hexagonal' ||
  !Number.isInteger(geometryOf(level).step.height) ||
  layers.some(({ offset }) => !Number.isInteger(offset.x) || !Number.isInteger(offset.y));

/** Flattens tile layers onto pages: at full size with `drawImage`, smaller from tiles shrunk beforehand. */
export class TilePages {
  readonly #shrinker = new TileShrinker();
  /** By scale and tint. */
  readonly #shrunk = new Map<string, Map<Gid, ShrunkTile>>();
  #shrunkFor: readonly unknown[] = [];

  constructor(private readonly art: Art) {}

  source(level: Level, layers: Layers, clock: FrameClock): PageSource {
    return {
      level,
      cells: layers.map(({ layer, offset }) => ({ grid: layer.cells, offset })),
      look: [
        this.art.version,
        ...layers.flatMap(({ opacity, tint, offset }) => [opacity, tint, offset.x, offset.y]),
      ],
      fine: hasFineDetail(level, layers),
      paint: (page, pixels) => {
        if (!isFullSize(page)) {
          this.#paintSmall(page, pixels, level, layers, clock);
          return;
        }
        repaint(page, pixels, (context, world) => {
          for (const placed of layers) {
            const pen = new TilePen(level, this.art, clock, placed.tint);
            drawCells(context, pen, placed, grown(world, 1), animationWatcher(page, pen), page.scale.x);
          }
        });
      },
    };
  }

  #paintSmall(page: Page, pixels: Rect, level: Level, layers: Layers, clock: FrameClock): void {
    const { step } = geometryOf(level);
    const tileScale = {
      x: Math.max(page.scale.x, 1 / step.width),
      y: Math.max(page.scale.y, 1 / step.height),
    };
    const foldOn = (axis: 'x' | 'y'): number => Math.round(Math.log2(tileScale[axis] / page.scale[axis]));
    const picture = new SmallPicture(pixels, { x: foldOn('x'), y: foldOn('y') });
    const world = worldOfPixels(page, pixels);
    const [originX, originY] = [Math.round(world.x * tileScale.x), Math.round(world.y * tileScale.y)];
    const animates = step.width * page.scale.x >= SMALLEST_ANIMATED;
    for (const placed of layers) {
      const pen = new TilePen(level, this.art, animates ? clock : new FrameClock(0), placed.tint);
      const watch = animates ? animationWatcher(page, pen) : undefined;
      const shrunk = this.#shrunkSet(level, tileScale, placed.tint);
      forEachTileOver(level, placed, grown(world, 1 / tileScale.x, 1 / tileScale.y), (gid, left, bottom) => {
        const frame = animates ? withFlips(shownGid(pen.looks, gid, clock), flipsOf(gid)) : gid;
        // An animated tile and its frames can share an id, so a frame is told apart by its sign.
        const key = animates && pen.looks(gid)?.animation ? -frame : gid;
        let tile = shrunk.get(key);
        if (!tile) shrunk.set(key, (tile = this.#shrinker.shrink(pen, gid, tileScale)));
        picture.add(
          tile,
          Math.round(left * tileScale.x) - originX,
          Math.round(bottom * tileScale.y) - originY,
        );
        watch?.(gid, left, bottom);
      });
      picture.finishLayer(placed.opacity);
    }
    const image = page.context.createImageData(pixels.width, pixels.height);
    picture.copyTo(image);
    page.context.putImageData(image, pixels.x, pixels.y);
  }

  #shrunkSet(level: Level, scale: Point, tint = ''): Map<Gid, ShrunkTile> {
    const basis = [level.tilesets, level.orientation, level.tileWidth, level.tileHeight, this.art.version];
    if (this.#shrunk.size > MOST_SHRUNK_SETS || basis.some((entry, at) => entry !== this.#shrunkFor[at])) {
      this.#shrunk.clear();
    }
    this.#shrunkFor = basis;
    const key = `${scale.x} ${scale.y} ${tint}`;
    let set = this.#shrunk.get(key);
    if (!set) this.#shrunk.set(key, (set = new Map<Gid, ShrunkTile>()));
    return set;
  }
}

/** Notes on the page where animated tiles were painted, and in which frame. */
function animationWatcher(page: Page, { level, looks, clock }: TilePen): TileVisitor {
  const reach = tileReach(level);
  return (gid, x, y) => {
    if (!looks(gid)?.animation) return;
    const area = union(page.animated.get(withoutFlips(gid))?.area, moved(reach, { x, y }));
    page.animated.set(withoutFlips(gid), { shown: shownGid(looks, gid, clock), area });
  };
}
