// The fields that are compared. The compiler asks for a line here when the model gets a new one.
import type { GroupLayer, ImageLayer, ObjectLayer, TileLayer } from '../../level/layers';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { Classed } from '../../level/properties/properties';
import type { Terrain, TerrainSet, Tile, Tileset } from '../../level/tileset';
import type { FieldChange, Fields, Owner, PropertyChange } from './change';
import { propertiesTakenBack, propertyDifferences } from './propertyChanges';
import { sameField } from './same';

/** For each key, the field that it is part of. `APART` is for what is compared elsewhere, or is no part of the file. */
type Table<Key extends PropertyKey> = Readonly<Record<Exclude<Key, 'asRead' | 'properties'>, string | null>>;
const APART = null;

export type FieldList = readonly (readonly [field: string, keys: readonly string[]])[];

function listOf<Key extends PropertyKey>(table: Table<Key>): FieldList {
  const entries: [string, string | null][] = Object.entries(table);
  return [...new Set(entries.flatMap(([, field]) => field ?? []))].map((field) => [
    field,
    entries.flatMap(([key, own]) => (own === field ? key : [])),
  ]);
}

export const MAP_FIELDS = listOf<keyof Level>({
  className: 'className',
  orientation: 'orientation',
  renderOrder: 'renderOrder',
  tileWidth: 'tileSize',
  tileHeight: 'tileSize',
  hexSideLength: 'hexSideLength',
  staggerAxis: 'staggerAxis',
  staggerIndex: 'staggerIndex',
  skew: 'skew',
  parallaxOrigin: 'parallaxOrigin',
  backgroundColour: 'backgroundColour',
  width: APART,
  height: APART,
  infinite: APART,
  tilesets: APART,
  layers: APART,
  path: APART,
  nextLayerId: APART,
  nextObjectId: APART,
  types: APART,
  characters: APART,
  ruleSets: APART,
});

export const LAYER_FIELDS = listOf<keyof TileLayer | keyof ObjectLayer | keyof ImageLayer | keyof GroupLayer>(
  {
    name: 'name',
    className: 'className',
    visible: 'visible',
    locked: 'locked',
    opacity: 'opacity',
    tint: 'tint',
    blendMode: 'blendMode',
    offset: 'offset',
    parallax: 'parallax',
    drawOrder: 'drawOrder',
    colour: 'colour',
    image: 'image',
    repeatX: 'repeatX',
    repeatY: 'repeatY',
    id: APART,
    kind: APART,
    cells: APART,
    objects: APART,
    layers: APART,
  },
);

export const OBJECT_FIELDS = listOf<keyof MapObject>({
  name: 'name',
  className: 'className',
  template: 'template',
  x: 'position',
  y: 'position',
  width: 'size',
  height: 'size',
  rotation: 'rotation',
  opacity: 'opacity',
  visible: 'visible',
  shape: 'shape',
  id: APART,
  gid: APART,
});

export const TILESET_FIELDS = listOf<keyof Tileset>({
  name: 'name',
  className: 'className',
  image: 'image',
  statedSize: 'image',
  tileWidth: 'tileSize',
  tileHeight: 'tileSize',
  margin: 'margin',
  spacing: 'spacing',
  tileOffset: 'tileOffset',
  objectAlignment: 'objectAlignment',
  renderSize: 'renderSize',
  fillMode: 'fillMode',
  transformations: 'transformations',
  path: APART,
  missing: APART,
  tiles: APART,
  terrainSets: APART,
});

export const TILE_FIELDS = listOf<keyof Tile>({
  className: 'className',
  probability: 'probability',
  image: 'image',
  imageRect: 'imageRect',
  animation: 'animation',
  id: APART,
  collision: APART,
});

export const TERRAIN_SET_FIELDS = listOf<keyof TerrainSet>({
  name: 'name',
  className: 'className',
  type: 'type',
  tileId: 'tileId',
  terrains: APART,
  tiles: APART,
});

export const TERRAIN_FIELDS = listOf<keyof Terrain>({
  name: 'name',
  className: 'className',
  colour: 'colour',
  tileId: 'tileId',
  probability: 'probability',
});

export function fieldChange(
  owner: Owner,
  field: string,
  a: object,
  b: object,
  keys: readonly string[] = [field],
): FieldChange {
  const picked = (part: object): Fields =>
    Object.fromEntries(keys.map((key) => [key, (part as Fields)[key]]));
  return { kind: 'field', owner, field, before: picked(a), after: picked(b) };
}

/** The changes to the fields and the properties of one thing. */
export function ownChanges<Part extends Classed>(
  owner: Owner,
  fields: FieldList,
  a: Part,
  b: Part,
): (FieldChange | PropertyChange)[] {
  const changes: (FieldChange | PropertyChange)[] = [];
  const [before, after]: [object, object] = [a, b];
  for (const [field, keys] of fields) {
    if (!keys.every((key) => sameField(key, (before as Fields)[key], (after as Fields)[key])))
      changes.push(fieldChange(owner, field, a, b, keys));
  }
  for (const difference of propertyDifferences(a.properties, b.properties))
    changes.push({ kind: 'property', owner, ...difference });
  return changes;
}

export const ownTakenBack = <Part extends Classed>(part: Part, change: FieldChange | PropertyChange): Part =>
  change.kind === 'field'
    ? { ...part, ...change.before }
    : { ...part, properties: propertiesTakenBack(part.properties, change) };
