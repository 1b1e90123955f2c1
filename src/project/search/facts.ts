// What can be searched for in a file. It takes far less room than the parsed file, which is dropped.
import { cellOfObject } from '../../edit/map/rearrange';
import { objectTitle } from '../../edit/objects/objects';
import { FormatError, orFormatError } from '../../formats';
import type { Grid } from '../../level/cells/grid';
import type { LevelImage } from '../../level/image';
import { sameItems } from '../../level/incremental';
import { type FlagUse, flagUses, flagUsesOfTile } from '../../level/meaning/flagUses';
import { memoize } from '../../level/memoize';
import { findLayer, isKind, placedLayers, tileLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { ProjectPath } from '../../level/paths';
import type { ClassedPart } from '../../level/properties/classedParts';
import {
  classDefaults,
  objectClass,
  inheritedProperties,
  propertiesOf,
} from '../../level/properties/inheritance';
import type { CustomTypes } from '../../level/properties/customTypes';
import type { Properties, PropertyValue } from '../../level/properties/properties';
import { referencesOf } from '../../level/references';
import { NAME_IN_RULES } from '../../level/rules/ruleSet';
import { DEFAULT_TILE, DEFAULT_TILESET, describedIds, type Tileset } from '../../level/tileset';
import { tiledProjectsOf } from '../classes';
import { type Files, kindOf, sourceOf } from '../project';
import { type Content, contentKind, contentOf, mapContent, statesClass, statesTile } from './content';
import { type PortalFacts, portalsIn } from './portalFacts';
import { type Inherited, type Spot, type TileId, tilesetKey } from './query';
import { behavingPart } from './restating';
import { identityOf, type TilesetIdentity } from './sameTileset';
import { valueText } from './values';

/** A property, a member or an item. */
export interface ValueFacts {
  readonly name: string;
  /** With the names of the values round it, as `outer.inner`. */
  readonly path: string;
  readonly text: string | undefined;
  readonly typeName: string | undefined;
  readonly inherited: Inherited | undefined;
}

export interface PartFacts {
  readonly spot: Spot;
  readonly title: string;
  readonly name: string;
  readonly className: string;
  readonly classFrom: Inherited | undefined;
  /** What a text object shows. */
  readonly text: string | undefined;
  readonly values: readonly ValueFacts[];
  /** What an object shows, or the frames of a tile. */
  readonly tiles: readonly TileId[];
  readonly tilesFrom: Inherited | undefined;
  readonly flags: readonly FlagUse[];
}

export interface TilesetFacts extends TilesetIdentity {
  readonly name: string;
  /** Its own file, or else its image. */
  readonly path: ProjectPath | undefined;
  readonly firstGid: number;
  /** Only what rules know it by, how it is cut, and which tiles it describes. */
  readonly outline: Tileset;
  /** The classes of its tiles, by id. */
  readonly classes: ReadonlyMap<number, string>;
  /** What its tiles do with flags, by id. */
  readonly flags: ReadonlyMap<number, readonly FlagUse[]>;
}

export interface Facts {
  readonly parts: readonly PartFacts[];
  readonly portals: readonly PortalFacts[];
  readonly tilesets: readonly TilesetFacts[];
  readonly layers: readonly { readonly id: number; readonly name: string; readonly cells: Grid }[];
  /** What its image layers show. */
  readonly pictures: readonly ProjectPath[];
}

/** Of equal names the last counts. */
const effective = (properties: Properties): Properties =>
  properties.length < 2 ? properties : [...new Map(properties.map((each) => [each.name, each])).values()];

function valuesIn(
  types: CustomTypes,
  typed: PropertyValue,
  { name, path, inherited }: Pick<ValueFacts, 'name' | 'path' | 'inherited'>,
): ValueFacts[] {
  const { propertyType: typeName } = typed;
  const own = { name, path, inherited, typeName, text: valueText(types, typed) };
  if (typed.type === 'list') return [own, ...typed.value.flatMap((item) => valuesIn(types, item, own))];
  if (typed.type !== 'class') return [own];
  const defaults = classDefaults(types, 'property', typeName);
  const members = effective([...defaults, ...typed.value]).flatMap((member) => {
    const from = inherited ?? (defaults.includes(member) ? 'class' : undefined);
    const slot = { name: member.name, path: `${path}.${member.name}`, inherited: from };
    return valuesIn(types, member, slot);
  });
  return [own, ...members];
}

function valuesOf(level: Level, { use, part }: ClassedPart): ValueFacts[] {
  const { types } = level;
  const all =
    use === 'object'
      ? propertiesOf(
          types,
          use,
          { ...part, className: objectClass(level, part) },
          inheritedProperties(level, part),
        )
      : propertiesOf(types, use, part);
  const stated = new Set(part.properties);
  return effective(all).flatMap((property) => {
    const from = (): Inherited => {
      if (use !== 'object') return 'class';
      if (part.template?.properties.includes(property)) return 'template';
      return resolveGid(level.tilesets, part.gid)?.tile?.properties.includes(property) ? 'tile' : 'class';
    };
    const { name } = property;
    return valuesIn(types, property, {
      name,
      path: name,
      inherited: stated.has(property) ? undefined : from(),
    });
  });
}

function cellOf(level: Level, object: MapObject, layerId: number | undefined): Partial<Spot> {
  const home = layerId === undefined ? undefined : findLayer(level, layerId);
  return home && isKind(home, 'objects') ? cellOfObject(level, { object, home }) : {};
}

function partFacts(
  { level, path }: Content,
  classed: ClassedPart,
  keyOf: (tileset: Tileset) => string,
): PartFacts {
  const { use, part, within } = classed;
  const { layer, tileset, tile } = within;
  const object = use === 'object' ? part : undefined;
  const name = 'name' in part ? part.name : '';
  const className = object ? objectClass(level, object) : part.className;
  const shown = object && resolveGid(level.tilesets, object.gid);
  const frames =
    use === 'tile' && tileset ? tile?.animation.map(({ tileId }) => ({ tileset, id: tileId })) : [];
  const behaving = behavingPart(level, classed);
  const own = object ? objectTitle(level, object) : name || (use === 'map' ? 'Map' : use);
  return {
    spot: {
      in: use,
      layer: layer?.id,
      object: layer && object?.id,
      tileset: tileset && keyOf(tileset),
      tile: tile?.id,
      ...(object && cellOf(level, object, layer?.id)),
    },
    title: !tile ? own : `Tile ${tile.id}${tileset?.path === path ? '' : ` of ${tileset?.name ?? ''}`}`,
    name,
    className,
    classFrom: !className || statesClass(classed) ? undefined : part.className ? 'template' : 'tile',
    text: object?.shape.kind === 'text' ? object.shape.text : undefined,
    values: valuesOf(level, classed),
    tiles: (shown ? [shown] : (frames ?? [])).map((each) => ({ tileset: keyOf(each.tileset), id: each.id })),
    tilesFrom: shown && !statesTile(level, object) ? 'template' : undefined,
    flags: flagUses(behaving?.kind, behaving?.properties ?? []),
  };
}

const classesOf = memoize(
  ({ tiles }: Tileset) =>
    new Map([...tiles].flatMap(([id, { className }]) => (className ? [[id, className]] : []))),
);

const outlineOf = memoize((tileset: Tileset): Tileset => {
  const { path, name, tileWidth, tileHeight, margin, spacing } = tileset;
  const bare = (image?: LevelImage): LevelImage | undefined =>
    image && { path: image.path, width: image.width, height: image.height };
  const tiles = new Map(
    Array.from(describedIds(tileset), (id) => {
      const { image, imageRect } = tileset.tiles.get(id) ?? {};
      return [id, image ? { ...DEFAULT_TILE, id, image: bare(image), imageRect } : DEFAULT_TILE];
    }),
  );
  return {
    ...DEFAULT_TILESET,
    path,
    name,
    properties: tileset.properties.filter((property) => property.name === NAME_IN_RULES),
    tileWidth,
    tileHeight,
    margin,
    spacing,
    tiles,
    image: bare(tileset.image),
  };
});

const tileFlagsOf = memoize((types: CustomTypes) =>
  memoize(
    ({ tiles }: Tileset) =>
      new Map(
        [...tiles]
          .map(([id, tile]) => [id, flagUsesOfTile(types, tile)] as const)
          .filter(([, uses]) => uses.length > 0),
      ),
  ),
);

function factsIn(content: Content): Facts {
  const { level, path } = content;
  const keyOf = memoize((tileset: Tileset) => tilesetKey(tileset, path));
  const parts: PartFacts[] = [];
  mapContent(content, (classed) => {
    parts.push(partFacts(content, classed, keyOf));
    return {};
  });
  return {
    parts,
    portals: portalsIn(content),
    tilesets: level.tilesets.map(({ firstGid, tileset }) => ({
      ...identityOf(tileset, path),
      name: tileset.name,
      path: tileset.path ?? tileset.image?.path,
      firstGid,
      outline: outlineOf(tileset),
      classes: classesOf(tileset),
      flags: tileFlagsOf(level.types)(tileset),
    })),
    layers: tileLayers(level).map(({ layer: { id, name, cells } }) => ({ id, name, cells })),
    pictures: placedLayers(level).flatMap(({ layer }) => (layer.kind === 'image' && layer.image?.path) || []),
  };
}

interface Known {
  readonly path: ProjectPath;
  readonly facts: Facts;
  /** The tilesets and templates that they rest on. */
  readonly used: readonly ProjectPath[];
  readonly sources: readonly (Uint8Array | undefined)[];
}

const known = new WeakMap<Uint8Array, Known>();

const sourcesOf = (files: Files, path: ProjectPath, used: readonly ProjectPath[]): Known['sources'] =>
  [...used, ...tiledProjectsOf(files, path)].map(sourceOf(files));

/** A file is read again only when it, or what it uses, has changed. */
function currentFacts(files: Files, path: ProjectPath): Facts | FormatError | undefined {
  const [bytes, kind] = [files.get(path), contentKind(files, path)];
  if (!bytes || !kind) return undefined;
  const last = known.get(bytes);
  if (last?.path === path && sameItems(last.sources, sourcesOf(files, path, last.used))) return last.facts;
  return orFormatError(() => {
    const content = contentOf(files, path, kind);
    const used = [...referencesOf(content.level).keys()].filter(
      (file) => kindOf(file, new Uint8Array()) !== 'image',
    );
    const facts = factsIn(content);
    known.set(bytes, { path, facts, used, sources: sourcesOf(files, path, used) });
    return facts;
  });
}

const factsAmong = memoize<Files, Map<ProjectPath, Facts | FormatError | undefined>>(() => new Map());

/** Of a map, a tileset or a template, or why it cannot be read. */
export function factsOf(files: Files, path: ProjectPath): Facts | FormatError | undefined {
  const all = factsAmong(files);
  if (!all.has(path)) all.set(path, currentFacts(files, path));
  return all.get(path);
}
