import type { LevelImage } from './image';
import type { ObjectLayer } from './layers';
import type { ProjectPath } from './paths';
import { ORIGIN, type Point, type Rect, type Size } from './geometry/plane';
import type { Classed, Colour, Spelled } from './properties/properties';

export interface AnimationFrame extends Spelled {
  readonly tileId: number;
  /** In milliseconds. */
  readonly duration: number;
}

/** What a tileset says about one of its tiles. */
export interface Tile extends Classed {
  readonly id: number;
  readonly probability: number;
  /** In an image collection: the tile's image, and the part of it to show when that is not all. */
  readonly image?: LevelImage;
  readonly imageRect?: Rect;
  /** Collision shapes, in the tile's own pixels. */
  readonly collision?: ObjectLayer;
  readonly animation: readonly AnimationFrame[];
}

export interface Terrain extends Classed {
  readonly name: string;
  readonly colour: Colour;
  /** The tile that stands for it, or -1. */
  readonly tileId: number;
  readonly probability: number;
}

export interface TerrainTile extends Spelled {
  readonly tileId: number;
  /** Eight terrain numbers, clockwise from the top edge, edges and corners in turn. 0 is none, 1 the first. */
  readonly marks: readonly number[];
}

/** What Tiled's files call a Wang set. */
export interface TerrainSet extends Classed {
  readonly name: string;
  readonly type: 'corner' | 'edge' | 'mixed';
  readonly tileId: number;
  readonly terrains: readonly Terrain[];
  readonly tiles: readonly TerrainTile[];
}

export const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

export type Alignment = (typeof ALIGNMENTS)[number];

/** Which flips the terrain tool may use to make more tiles. */
export interface Transformations extends Spelled {
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly rotate: boolean;
  readonly preferUntransformed: boolean;
}

export interface Tileset extends Classed {
  /** Its own file. Absent when it is embedded in the map. */
  readonly path?: ProjectPath;
  /** Its file was not found: nothing but `path` and `name` is known. */
  readonly missing: boolean;
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  /** The sheet. Absent in an image collection, whose tiles have an image each. */
  readonly image?: LevelImage;
  /**
   * The size that its file states for the sheet, where that has other columns than the image. Tile ids may count
   * along the rows of either, so it is saved as it was until the user has said which.
   */
  readonly statedSize?: Size;
  /** The tiles that anything is said about, by id, in display order. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly tileOffset: Point;
  readonly objectAlignment: Alignment;
  readonly renderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  readonly terrainSets: readonly TerrainSet[];
  readonly transformations: Transformations;
}

export const DEFAULT_TILE: Tile = { id: 0, className: '', properties: [], probability: 1, animation: [] };

export const DEFAULT_TILESET: Tileset = {
  missing: false,
  name: '',
  className: '',
  properties: [],
  tileWidth: 0,
  tileHeight: 0,
  margin: 0,
  spacing: 0,
  tiles: new Map(),
  tileOffset: ORIGIN,
  objectAlignment: 'unspecified',
  renderSize: 'tile',
  fillMode: 'stretch',
  terrainSets: [],
  transformations: { flipX: false, flipY: false, rotate: false, preferUntransformed: false },
};

export const isCollection = ({ image, missing }: Tileset): boolean => !image && !missing;

/** How many whole tiles the sheet holds across and down. As in Tiled, the far margin may be cut off. */
export function sheetLayout({ image, tileWidth, tileHeight, margin, spacing }: Tileset): {
  columns: number;
  rows: number;
} {
  const count = (length: number, tile: number): number =>
    tile > 0 ? Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing))) : 0;
  return { columns: count(image?.width ?? 0, tileWidth), rows: count(image?.height ?? 0, tileHeight) };
}

/** The tileset as if its sheet had the size that its file states. */
export function withStatedSize(tileset: Tileset): Tileset {
  const { statedSize, image } = tileset;
  return statedSize && image ? { ...withRealSize(tileset), image: { ...image, ...statedSize } } : tileset;
}

/** The tileset as one whose ids count along the rows of its image. */
export function withRealSize(tileset: Tileset): Tileset {
  const { statedSize, ...real } = tileset;
  return statedSize ? real : tileset;
}

/** How many columns its file states, and how many its image has. */
export const columnsChange = (tileset: Tileset): [stated: number, real: number] => [
  sheetLayout(withStatedSize(tileset)).columns,
  sheetLayout(tileset).columns,
];

/** The ids of all its tiles, in display order. */
export function tileIds(tileset: Tileset): number[] {
  if (!tileset.image) return [...tileset.tiles.keys()];
  const { columns, rows } = sheetLayout(tileset);
  return Array.from({ length: columns * rows }, (_, id) => id);
}

/** How many global ids the tileset takes up: one more than its highest tile id. */
export function idSpan(tileset: Tileset): number {
  const { columns, rows } = sheetLayout(tileset);
  let span = columns * rows;
  for (const id of tileset.tiles.keys()) span = Math.max(span, id + 1);
  return span;
}

/** Where a tile's pixels are, unless the tileset has no such tile. */
export function tileSource(tileset: Tileset, id: number): { image: LevelImage; rect: Rect } | undefined {
  const { image, tileWidth: width, tileHeight: height, margin, spacing } = tileset;
  if (!image) {
    const tile = tileset.tiles.get(id);
    if (!tile?.image) return undefined;
    const whole = { ...ORIGIN, width: tile.image.width, height: tile.image.height };
    return { image: tile.image, rect: tile.imageRect ?? whole };
  }
  const { columns, rows } = sheetLayout(tileset);
  if (id < 0 || id >= columns * rows) return undefined;
  const x = margin + (id % columns) * (width + spacing);
  return { image, rect: { x, y: margin + Math.floor(id / columns) * (height + spacing), width, height } };
}

/** The tiles that it says anything about, or names as a frame or in a terrain. */
export const describedIds = ({ tiles, terrainSets }: Tileset): Set<number> =>
  new Set([
    ...tiles.keys(),
    ...[
      ...[...tiles.values()].flatMap(({ animation }) => animation),
      ...terrainSets.flatMap((set) => [set, ...set.terrains, ...set.tiles]),
    ].map(({ tileId }) => tileId),
  ]);
