import { clamp, type Point, type Rect } from '../../level/geometry/plane';
import { sheetLayout, type Tileset } from '../../level/tileset';
import { type Face, onPicture, placeOf } from './face';
import { GAP, type Layout, LAYOUTS, sizeOf } from './layouts';
import { CORNERS, hasSpot, isCorner, SPOTS_OF, TOP_LEFT } from './marks';
import { masksOf, type TerrainPlan } from './newTerrain';

export const SAMPLE_SIDE = 16;

export interface Sheet {
  readonly tileset: Tileset;
  readonly face: Face;
  /** A tile scaled to `SAMPLE_SIDE` pixels each way, as RGBA. */
  readonly pixelsOf: (id: number) => Uint8Array;
}

/** Red, green and blue, each multiplied by alpha, and then alpha. */
type Shade = readonly number[];

/** Below this share of colour differences explained, a layout is no match. */
const LEAST_FIT = 0.4;
/** The most that the pixels of the surroundings differ, on average, from those round the terrain. */
const MOST_UNLIKE = 40;
/** How far from the block the surroundings are sought, in tiles. */
const SEARCH_REACH = 20;
const NEARLY_OPAQUE = 250;

const distance = (a: Shade, b: Shade): number => Math.hypot(...a.map((value, at) => value - (b[at] ?? 0)));

const average = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

const mean = (shades: readonly Shade[]): Shade =>
  [0, 1, 2, 3].map((channel) => average(shades.map((shade) => shade[channel] ?? 0)));

function spread(shades: readonly Shade[]): number {
  const middle = mean(shades);
  return shades.reduce((sum, shade) => sum + distance(shade, middle) ** 2, 0);
}

function shadeAt({ face, pixelsOf }: Sheet, id: number, inCell: Point): Shade {
  const { x, y } = onPicture(face, inCell);
  const pixel = (share: number): number => clamp(Math.floor(share * SAMPLE_SIDE), 0, SAMPLE_SIDE - 1);
  const start = 4 * (pixel(y) * SAMPLE_SIDE + pixel(x));
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixelsOf(id).subarray(start, start + 4);
  return [...[red, green, blue].map((value) => (value * alpha) / 255), alpha];
}

/** The colour right at a corner, or along the middle of an edge. */
function shadeOfSpot(sheet: Sheet, id: number, spot: number): Shade {
  const near = isCorner(spot) ? [0.03, 0.09] : [0.03];
  const shares = (at: number): number[] =>
    at === 0.5 ? [0.3, 0.4, 0.5, 0.6, 0.7] : near.map((inset) => Math.abs(at - inset));
  const place = placeOf(spot);
  return mean(shares(place.x).flatMap((x) => shares(place.y).map((y) => shadeAt(sheet, id, { x, y }))));
}

const SHARES = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];

const shadesOfTile = (sheet: Sheet, id: number): Shade[] =>
  SHARES.flatMap((x) => SHARES.map((y) => shadeAt(sheet, id, { x, y })));

/** The colours at the spots that a plan says are not of the terrain, and at those that are. */
function sides(sheet: Sheet, plan: TerrainPlan): [outside: Shade[], inside: Shade[]] {
  const found: [Shade[], Shade[]] = [[], []];
  for (const [id, mask] of masksOf(sheet.tileset, plan))
    for (const spot of SPOTS_OF[plan.layout.type])
      found[hasSpot(mask, spot) ? 1 : 0].push(shadeOfSpot(sheet, id, spot));
  return found;
}

/** How much of the differences in colour a plan's marks explain, from 0 to 1. */
function fitOf(sheet: Sheet, plan: TerrainPlan): number {
  const [outside, inside] = sides(sheet, plan);
  return 1 - (spread(outside) + spread(inside) + 1) / (spread([...outside, ...inside]) + 1);
}

export const BY_COLOUR: Layout = { name: 'Any block', note: 'Read by colour', type: 'corner', rows: [] };

/** Sorts the corners of a block's tiles into two colours. The block's own top left corner is of the outside. */
export function layoutByColour(sheet: Sheet, { x, y, width, height }: Rect): Layout {
  const { columns } = sheetLayout(sheet.tileset);
  const tiles = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      const id = (y + row) * columns + x + column;
      const isBlank = shadesOfTile(sheet, id).every((shade) => !shade[3]);
      return isBlank ? [] : CORNERS.map((spot) => ({ spot, shade: shadeOfSpot(sheet, id, spot) }));
    }),
  );
  const shades = tiles.flat(2).map(({ shade }) => shade);
  let [outside, inside] = [shadeOfSpot(sheet, y * columns + x, TOP_LEFT), mean(shades)];
  const isInside = (shade: Shade): boolean => distance(shade, inside) < distance(shade, outside);
  for (let round = 0; round < 4; round++)
    [outside, inside] = [mean(shades.filter((shade) => !isInside(shade))), mean(shades.filter(isInside))];
  const rows = tiles.map((row) =>
    row.map((corners) =>
      corners.length === 0
        ? GAP
        : corners.reduce((mask, { spot, shade }) => (isInside(shade) ? mask | (1 << spot) : mask), 0),
    ),
  );
  return { ...BY_COLOUR, rows };
}

/** The layout of a block's size that suits its pixels best, or else its corners read by colour. */
export function suggestLayout(sheet: Sheet, block: Rect): Layout {
  const [best] = LAYOUTS.filter(
    ({ rows }) => sizeOf(rows).width === block.width && rows.length === block.height,
  )
    .map((layout) => ({ layout, fit: fitOf(sheet, { layout, at: block }) }))
    .sort((a, b) => b.fit - a.fit);
  // A patch is the one common block of its size, and its art may well have one colour throughout.
  return best && (best.fit >= LEAST_FIT || block.width === 3) ? best.layout : layoutByColour(sheet, block);
}

/** The plain tile that an opaque terrain is drawn on, if the sheet has one near it. */
export function suggestSurroundings(sheet: Sheet, plan: TerrainPlan): number | undefined {
  const masks = masksOf(sheet.tileset, plan);
  const [outside, inside] = sides(sheet, plan).map(mean) as [Shade, Shade];
  if ((outside[3] ?? 0) < NEARLY_OPAQUE) return undefined;
  const own = plan.layout.type === 'corner' ? [...masks].find(([, mask]) => mask === 0) : undefined;
  if (own) return own[0];
  const { columns, rows } = sheetLayout(sheet.tileset);
  let best: number | undefined;
  let least = Math.min(MOST_UNLIKE, distance(outside, inside) / 2);
  for (let y = Math.max(0, plan.at.y - SEARCH_REACH); y < Math.min(rows, plan.at.y + SEARCH_REACH); y++) {
    for (
      let x = Math.max(0, plan.at.x - SEARCH_REACH);
      x < Math.min(columns, plan.at.x + SEARCH_REACH);
      x++
    ) {
      const id = y * columns + x;
      if (masks.has(id)) continue;
      const unlike = average(shadesOfTile(sheet, id).map((shade) => distance(shade, outside)));
      if (unlike < least) [best, least] = [id, unlike];
    }
  }
  return best;
}
