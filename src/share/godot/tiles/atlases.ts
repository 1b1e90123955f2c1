// Cuts a tileset into Godot's atlases. Its own images serve where they can, and other tiles are packed anew.
import { ORIGIN, type Point, type Rect, type Size } from '../../../level/geometry/plane';
import { groupBy } from '../../../level/groupBy';
import type { LevelImage } from '../../../level/image';
import type { Rgba } from '../../../level/pixels/raster';
import { blankRgba, copyRgba, stretchedRgba, isAllClear } from '../../../level/pixels/rgba';
import { describedIds, sheetLayout, tileIds, type Tileset } from '../../../level/tileset';
import { type Look, looksOf } from '../../../render/tiles/looks';
import { inSlices } from '../../../storage/background/task';
import { scaleIn } from '../../engine/tileLayers';
import type { Job } from '../job';
import type { Grid } from './grid';

/** Godot sorts an atlas's tiles again for each one that it loads, so a larger sheet has only those that matter. */
const MOST_SPARE_TILES = 2 ** 14;
const TEXTURE_SIDE = 16384;
const PAGE: Size = { width: 2048, height: 4096 };

export interface AtlasTile extends Point {
  /** In its tileset. */
  readonly id: number;
  readonly look: Look;
  /** The size at which a layer shows it, in the top left corner of its region. */
  readonly box: Size;
  /** In milliseconds, for each frame. They follow the tile, in rows of `columns` if that is given. */
  readonly durations: readonly number[];
  readonly columns?: number;
}

export interface Atlas {
  /** Tells it from the tileset's others, and is empty for its sheet. */
  readonly part: string;
  readonly texture: string;
  readonly margins: Point;
  readonly spacing: number;
  readonly region: Size;
  readonly tiles: readonly AtlasTile[];
}

interface Unplaced extends Omit<AtlasTile, 'x' | 'y'> {
  readonly frames: readonly Look[];
  readonly region: Size;
}

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** Godot centres a tile and shifts it by whole pixels, so its region must be odd or even as the cell is. */
const regionFor = (box: Size, cell: Size): Size => ({
  width: box.width + ((box.width + cell.width) & 1),
  height: box.height + ((box.height + cell.height) & 1),
});

function framePixels({ images }: Job, frame: Look, box: Size): Rgba {
  const pixels = images.art.pixels(frame.image, frame.rect) ?? blankRgba(frame.rect);
  if (sameSize(pixels, box)) return pixels;
  const scale = scaleIn(frame, box);
  const [width, height] = [pixels.width * scale.x, pixels.height * scale.y];
  return stretchedRgba(pixels, box, {
    x: (box.width - width) / 2,
    y: (box.height - height) / 2,
    width,
    height,
  });
}

/** Each tile's frames side by side, on as many pages as that takes. */
function pagesOf(tiles: readonly Unplaced[], region: Size): (Unplaced & Point)[][] {
  const longest = tiles.reduce((most, { frames }) => Math.max(most, frames.length), 1);
  // One animation must fit one texture, even if that is wider than a page.
  const fewest = Math.ceil(longest / Math.max(1, Math.floor(TEXTURE_SIDE / region.height)));
  const across = Math.max(fewest, Math.floor(PAGE.width / region.width));
  const pages: (Unplaced & Point)[][] = [];
  let [x, y] = [0, 0];
  for (const tile of tiles) {
    const count = tile.frames.length;
    const rows = Math.ceil(count / across);
    if (x > 0 && x + count > across) [x, y] = [0, y + 1];
    if (pages.length === 0 || (y + rows) * region.height > PAGE.height) {
      pages.push([]);
      [x, y] = [0, 0];
    }
    pages.at(-1)?.push({ ...tile, x, y, columns: rows > 1 ? across : undefined });
    [x, y] = rows > 1 ? [0, y + rows] : [x + count, y];
  }
  return pages;
}

async function packed(
  job: Job,
  name: string,
  part: string,
  tiles: readonly (Unplaced & Point)[],
): Promise<Atlas> {
  const region = tiles[0]?.region ?? { width: 1, height: 1 };
  const slots = tiles.flatMap(({ x, y, frames, box, columns = frames.length }) =>
    frames.map((frame, index) => ({
      frame,
      box,
      x: (x + (index % columns)) * region.width,
      y: (y + Math.floor(index / columns)) * region.height,
    })),
  );
  const page = blankRgba({
    width: slots.reduce((most, { x }) => Math.max(most, x), 0) + region.width,
    height: slots.reduce((most, { y }) => Math.max(most, y), 0) + region.height,
  });
  await inSlices(
    slots,
    ({ frame, box, x, y }) => {
      copyRgba(page, framePixels(job, frame, box), { x: -x, y: -y });
    },
    job.task,
  );
  const { path = '' } = await job.images.addPixels(`${name}-${part}`, page);
  return { part, texture: path, margins: ORIGIN, spacing: 0, region, tiles };
}

function isClear({ images }: Job, image: LevelImage, rect: Rect): boolean {
  const pixels = images.art.pixels(image, rect);
  return !!pixels && isAllClear(pixels.rgba);
}

/** Godot wants an animation's frames side by side and not used as tiles, which few sheets allow. */
const staysInImage = ({ look, frames, box, region }: Unplaced): boolean =>
  frames.length === 1 && frames[0] === look && sameSize(look.rect, box) && sameSize(box, region);

/** All tiles that have an image, but for clear ones in their own image that nothing uses or describes. */
async function tilesOf(
  job: Job,
  grid: Grid,
  tileset: Tileset,
  used: ReadonlySet<number>,
): Promise<Unplaced[]> {
  const looks = looksOf([{ firstGid: 1, tileset }]);
  const images = tileset.image
    ? [tileset.image]
    : [...tileset.tiles.values()].flatMap(({ image }) => image ?? []);
  const broken = new Set((await job.images.art.load(images)).map(({ bytes }) => bytes));
  const isShown = (look: Look | undefined): look is Look =>
    look?.image.bytes !== undefined &&
    !broken.has(look.image.bytes) &&
    look.rect.width * look.rect.height > 0;
  if (tileset.missing || images.some(({ bytes }) => !bytes || broken.has(bytes)))
    job.notes.add('These tilesets or their images are missing or cannot be read', tileset.name);
  const wanted = new Set([...used, ...describedIds(tileset)]);
  const { columns, rows } = sheetLayout(tileset);
  const isHuge = columns * rows > MOST_SPARE_TILES;
  if (isHuge)
    job.notes.add('Of these very large tilesets, only the tiles in use are in the TileSet', tileset.name);
  const tiles: Unplaced[] = [];
  function take(id: number): void {
    const look = looks(id + 1);
    if (!isShown(look)) return;
    const steps = (tileset.tiles.get(id)?.animation ?? []).flatMap(({ tileId, duration }) => {
      const frame = looks(tileId + 1);
      if (!isShown(frame)) job.notes.add('Frames whose image is missing are left out', tileset.name);
      return isShown(frame) ? { frame, duration } : [];
    });
    // A frame without a duration is where an animation stops, which Godot's cannot.
    const last = steps.find(({ duration }) => duration <= 0);
    if (last && last !== steps[0])
      job.notes.add('Animations that stop show only their last frame', tileset.name);
    const shown = last ? [last] : steps;
    const box =
      tileset.renderSize === 'tile' ? { width: look.rect.width, height: look.rect.height } : grid.tile;
    const frames = shown.length > 0 ? shown.map(({ frame }) => frame) : [look];
    if (frames.some(({ rect }) => !sameSize(rect, box)))
      job.notes.add('Godot does not stretch tiles, so their images were resampled', tileset.name);
    const durations = shown.length > 1 ? shown.map(({ duration }) => duration) : [];
    const tile = { id, look, box, frames, durations, region: regionFor(box, grid.box) };
    // Among packed tiles a clear one keeps its place, or painting it would move those after it.
    if (wanted.has(id) || !staysInImage(tile) || !isClear(job, look.image, look.rect)) tiles.push(tile);
  }
  await inSlices(
    (isHuge ? [...wanted].filter((id) => id >= 0) : tileIds(tileset)).sort((a, b) => a - b),
    take,
    job.task,
  );
  return tiles;
}

/** Godot copies an atlas with a pixel round each tile, which must still be a texture. */
export const canBePadded = ({ region, tiles }: Atlas): boolean =>
  tiles.every(({ x, y, durations, columns = Math.max(1, durations.length) }) => {
    const rows = Math.ceil(durations.length / columns) || 1;
    return Math.max((x + columns) * (region.width + 2), (y + rows) * (region.height + 2)) <= TEXTURE_SIDE;
  });

/** `used` are the ids that cells hold. */
export async function atlasesOf(
  job: Job,
  grid: Grid,
  tileset: Tileset,
  used: ReadonlySet<number>,
): Promise<Atlas[]> {
  const { image: sheet, margin, spacing, name } = tileset;
  const tiles = await tilesOf(job, grid, tileset, used);
  const atlases: Atlas[] = [];
  const { columns } = sheetLayout(tileset);
  for (const [part, members] of groupBy(tiles.filter(staysInImage), ({ id }) => (sheet ? '' : String(id)))) {
    await job.task.pause?.();
    const [first] = members;
    const image = first && (await job.images.add(first.look.image));
    if (!image?.path) continue;
    const place = (id: number): Point => (sheet ? { x: id % columns, y: Math.floor(id / columns) } : ORIGIN);
    atlases.push({
      part,
      texture: image.path,
      margins: sheet ? { x: margin, y: margin } : (first?.look.rect ?? ORIGIN),
      spacing: sheet ? spacing : 0,
      region: first?.region ?? grid.box,
      tiles: members.map((tile) => ({ ...tile, ...place(tile.id) })),
    });
  }
  const others = tiles.filter((tile) => !staysInImage(tile));
  const kindOf = ({ durations, region }: Unplaced): string =>
    `${durations.length > 0 ? 'animated-' : ''}${region.width}x${region.height}`;
  for (const [kind, members] of groupBy(others, kindOf))
    for (const [index, page] of pagesOf(members, members[0]?.region ?? grid.box).entries())
      atlases.push(await packed(job, name, index > 0 ? `${kind}-${index + 1}` : kind, page));
  return atlases;
}
