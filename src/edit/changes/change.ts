// A change is plain data that says where two versions differ, and what each has there. `before` is the older
// version's and `after` the newer one's. Ids, cells and pixels are counted as in the newer one.
import type { Grid } from '../../level/cells/grid';
import type { Point, Rect, Size } from '../../level/geometry/plane';
import type { Layer } from '../../level/layers';
import type { TilesetUse } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { ProjectPath } from '../../level/paths';
import type { PropertyValue } from '../../level/properties/properties';
import type { TerrainSet, Tile, Tileset } from '../../level/tileset';

export interface Sides<Value> {
  readonly before: Value;
  readonly after: Value;
}

/** The side that lacks the thing has `undefined`. */
export type Either<Value> = Sides<Value | undefined>;

export interface LayerRef {
  readonly id: number;
  readonly name: string;
  /** What to call it where other layers have its name. */
  readonly label?: string;
}

/** `name` is what to call it: its own, or else its class. */
export interface ObjectRef extends LayerRef {
  readonly layer: LayerRef;
  /** The cell under its middle. */
  readonly cell?: Point;
}

export interface TilesetRef {
  readonly name: string;
  readonly path?: ProjectPath;
  /** Only where several have this name and path: its image, and how many with that too come before it. */
  readonly twin?: { readonly image?: ProjectPath; readonly nth: number };
  /** What the other side calls it, if that differs. */
  readonly alias?: TilesetRef;
}

export interface TerrainSetRef {
  readonly name: string;
  readonly alias?: string;
  /** How many of this name come before it. */
  readonly nth?: number;
}

export type TilesetOwner = { readonly tileset: TilesetRef } & (
  | { readonly kind: 'tileset' }
  | { readonly kind: 'tile'; readonly id: number }
  | { readonly kind: 'terrainSet'; readonly set: TerrainSetRef }
  | { readonly kind: 'terrain'; readonly set: TerrainSetRef; readonly index: number; readonly name: string }
);

/** What has fields and properties. */
export type Owner =
  | { readonly kind: 'map' }
  | { readonly kind: 'layer'; readonly layer: LayerRef }
  | { readonly kind: 'object'; readonly object: ObjectRef }
  | TilesetOwner;

/** Where a layer or an object lies among its siblings, by their ids. */
export interface Place {
  /** The group or object layer. Absent at the top of the map. */
  readonly parent?: LayerRef;
  /** The nearest siblings below and above that did not move. Absent at the bottom and the top. */
  readonly below?: number;
  readonly above?: number;
  /** All that lie between those two, itself too, bottom first. */
  readonly between: readonly number[];
  /** How many siblings that did not move lie below. */
  readonly height?: number;
}

/** Some fields of an owner, under the model's names. */
export type Fields = Readonly<Record<string, unknown>>;

/** Names of a property and its members, and positions in lists. */
export type PropertyPath = readonly (string | number)[];

export interface Frame extends Size {
  readonly infinite: boolean;
}

export interface Resize extends Sides<Frame> {
  /** How many cells the contents moved. */
  readonly shift: Point;
  /** Without it, as Tilewalk's own resize would have them. */
  readonly moves?: Moves;
}

/** What goes along with a shift of the cells, in pixels. */
export interface Moves {
  readonly objects: Point;
  readonly images: Point;
  readonly parallaxOrigin: Point;
  /** Whether the other lines of a staggered map now stand shifted. */
  readonly restaggers: boolean;
}

interface Base {
  /** What the gids on each side stand for. Needed wherever a side holds any. */
  readonly tilesets?: Sides<readonly TilesetUse[]>;
  /** What must be taken back first, such as the removal of the layer that an object goes back to. */
  readonly needs?: readonly Change[];
  /** The resize of the same comparison, so that this still finds its place once that is taken back. */
  readonly resize?: Resize;
}

/** `field` is a name in the model, or one for several that go together, such as `position`: see `fields.ts`. */
export interface FieldChange extends Base, Sides<Fields> {
  readonly kind: 'field';
  readonly owner: Owner;
  readonly field: string;
}

export interface PropertyChange extends Base, Either<PropertyValue> {
  readonly kind: 'property';
  readonly owner: Owner;
  readonly path: PropertyPath;
}

export interface ResizeChange extends Base, Resize {
  readonly kind: 'resize';
  /** The older version's tiles that fell outside. */
  readonly cutOff: readonly { readonly layer: LayerRef; readonly cells: Grid }[];
}

/** A patch of cells. `xs`, `ys` and the gids in `before` and `after` have one item for each cell. */
export interface CellsChange extends Base, Sides<readonly number[]> {
  readonly kind: 'cells';
  readonly layer: LayerRef;
  readonly area: Rect;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** Added or removed, with whatever in it only that side has. */
export interface LayerChange extends Base, Either<Layer> {
  readonly kind: 'layer';
  readonly layer: LayerRef;
  readonly place: Place;
}

/** Moved up or down, or to another group. */
export interface LayerPlaceChange extends Base, Sides<Place> {
  readonly kind: 'layerPlace';
  readonly layer: LayerRef;
}

/** Added or removed. With both sides, one takes the other's place whole. */
export interface ObjectChange extends Base, Either<MapObject> {
  readonly kind: 'object';
  readonly object: ObjectRef;
  readonly place: Place;
}

/** Raised, lowered or put on another layer. */
export interface ObjectPlaceChange extends Base, Sides<Place> {
  readonly kind: 'objectPlace';
  readonly object: ObjectRef;
}

/** Added to the map or removed from it. */
export interface TilesetChange extends Base, Either<Tileset> {
  readonly kind: 'tileset';
  readonly tileset: TilesetRef;
}

export interface TilesetOrderChange extends Base, Sides<readonly TilesetRef[]> {
  readonly kind: 'tilesetOrder';
}

/** Added to a collection of images, or removed. `order` is the ids of the side that has it. */
export interface TileChange extends Base, Either<Tile> {
  readonly kind: 'tile';
  readonly tileset: TilesetRef;
  readonly id: number;
  readonly order: readonly number[];
}

/** Added or removed. `order` is the names of the side that has it, and any that they were changed to. */
export interface TerrainSetChange extends Base, Either<TerrainSet> {
  readonly kind: 'terrainSet';
  readonly tileset: TilesetRef;
  readonly set: TerrainSetRef;
  readonly order: readonly string[];
}

export type SingleChange =
  | FieldChange
  | PropertyChange
  | ResizeChange
  | CellsChange
  | LayerChange
  | LayerPlaceChange
  | ObjectChange
  | ObjectPlaceChange
  | TilesetChange
  | TilesetOrderChange
  | TileChange
  | TerrainSetChange;

/** Changes of one sort to the objects of a layer or the tiles of a tileset, too many to list one by one. */
export interface ManyChanges extends Base {
  readonly kind: 'many';
  readonly changes: readonly SingleChange[];
}

export type Change = SingleChange | ManyChanges;

export const partsOf = (change: Change): readonly SingleChange[] =>
  change.kind === 'many' ? change.changes : [change];

export const layerRef = ({ id, name }: LayerRef): LayerRef => ({ id, name });

export const objectRef = (object: MapObject, layer: LayerRef): ObjectRef => ({
  id: object.id,
  name: object.name || object.className,
  layer,
});

export function tilesetRef({ name, path }: Tileset, other?: Tileset): TilesetRef {
  const isSame = !other || (other.name === name && other.path === path);
  return { name, ...(path !== undefined && { path }), ...(!isSame && { alias: tilesetRef(other) }) };
}

/** The place of `ids[index]`, given its neighbours as they are. */
export const placeAt = (ids: readonly number[], index: number, parent?: LayerRef): Place => ({
  parent,
  below: ids[index - 1],
  above: ids[index + 1],
  between: ids.slice(index, index + 1),
});

/** The same difference seen from the other side: taking it back gives `after`. A resize's cut-off tiles stay lost. */
export function reversed<Kind extends Change>(change: Kind): Kind;
export function reversed(change: Change): Change {
  if (change.kind === 'many') return { kind: 'many', changes: change.changes.map((part) => reversed(part)) };
  const { before, after, tilesets } = change;
  return {
    ...change,
    before: after,
    after: before,
    tilesets: tilesets && { before: tilesets.after, after: tilesets.before },
    needs: undefined,
    resize: undefined,
    ...(change.kind === 'resize' && {
      shift: { x: 0 - change.shift.x, y: 0 - change.shift.y },
      moves: undefined,
      cutOff: [],
    }),
  } as Change;
}
