// A link of version 1 was made when many names meant nothing. Its files are made to say so, for play and for a copy.
import type { Level } from '../level/level';
import { solidObjects } from '../level/meaning/blocking';
import { kindOf, kindOfClass, type ThingKind } from '../level/meaning/kinds';
import { movementOf } from '../level/meaning/settings';
import type { ProjectPath } from '../level/paths';
import {
  mapOwnParts,
  mapped,
  mapTilesetParts,
  type PartChange,
  patched,
} from '../level/properties/classedParts';
import {
  levelProperties,
  objectClass,
  objectProperties,
  tileProperties,
} from '../level/properties/inheritance';
import {
  type Classed,
  findProperty,
  flagProperty,
  type Properties,
  textProperty,
  withProperty,
} from '../level/properties/properties';
import { isSmooth } from '../play';
import { hasKind } from '../play/places/board';
import { editedDocuments, withDocuments } from '../project/documents';
import { bareProject, type Files, spellingAmong } from '../project/project';
import { writtenFiles } from '../project/written';

/** The classes of that time. This list never grows. */
const FIRST_KINDS =
  /^(player|goal|pickup|key|door|crate|target|portal|npc|robot|hazard|bear|paddle|prize|ladder|oneway)$/;

/** The properties that a thing of this kind did not read then. */
const newNamesOf = (kind: ThingKind | undefined): string[] => [
  'when',
  'onenter',
  'onleave',
  'onbump',
  'playsas',
  'look',
  ...(kind === 'npc' ? [] : ['path']),
  ...(kind === 'portal' ? ['tox', 'toy'] : []),
];

/** Other games use these names too, and only such values mean anything here. */
const MEANINGFUL: Record<string, RegExp> = { path: /^\s*[1-9]/, look: /\.ts[xj]$/i };

function firstKindOf({ className, properties }: Classed, name?: string): ThingKind | undefined {
  const newNames = newNamesOf(undefined);
  return kindOf(
    {
      className: FIRST_KINDS.test(kindOfClass(className) ?? '') ? className : '',
      properties: properties.filter((property) => !newNames.includes(property.name.toLowerCase())),
    },
    name,
  );
}

/**
 * What a tile or an object has to state to be what it was. Its own values stay under other names, and inherited ones are
 * blanked. `lookUp` gives all that it has with such properties of its own.
 */
function asItWas(
  { className, properties: own }: Classed,
  lookUp: (own: Properties) => Properties,
  name?: string,
): Properties {
  const was = firstKindOf({ className, properties: lookUp(own) }, name);
  const names = newNamesOf(was);
  const isRead = (all: Properties, key: string): boolean =>
    names.includes(key.toLowerCase()) &&
    (MEANINGFUL[key.toLowerCase()] ?? /\S/).test(textProperty(all, key) ?? '');
  let stated = mapped(own, (each) =>
    isRead(own, each.name) ? { ...each, name: `${each.name}_unused` } : each,
  );
  const inherited = lookUp(stated);
  for (const { name: key } of inherited)
    if (isRead(inherited, key)) stated = withProperty(stated, { name: key, type: 'string', value: '' });
  return kindOf({ className, properties: lookUp(stated) }, name) === was
    ? stated
    : withProperty(stated, { name: 'playsAs', type: 'string', value: was ?? 'nothing' });
}

function withFirstTiles(level: Level, builtIn: readonly ProjectPath[]): Level {
  const change: PartChange = ({ use, within: { tile } }) => {
    if (use !== 'tile' || !tile) return {};
    return {
      properties: asItWas(tile, (properties) => tileProperties(level.types, { ...tile, properties })),
    };
  };
  // The built-in tiles that there were then have kept their meanings.
  const tilesets = mapped(level.tilesets, (use) =>
    builtIn.includes(use.tileset.path ?? '')
      ? use
      : patched(use, { tileset: mapTilesetParts(use.tileset, change) }),
  );
  return patched(level, { tilesets });
}

/** `level` is `sent` with its tiles changed. A character states the `path` that its tile no longer gives it. */
const withFirstObjects = (level: Level, sent: Level): Level =>
  mapOwnParts(level, ({ use, part }) => {
    if (use !== 'object') return {};
    const lookUp = (properties: Properties): Properties => objectProperties(level, { ...part, properties });
    const [className, had] = [objectClass(level, part), objectProperties(sent, part)];
    const path =
      firstKindOf({ className, properties: had }, part.name) === 'npc' && findProperty(had, 'path');
    const isLost = path && textProperty(lookUp(part.properties), 'path') !== textProperty(had, 'path');
    const properties = isLost ? withProperty(part.properties, path) : part.properties;
    return { properties: asItWas({ className, properties }, lookUp, part.name) };
  });

/** Whether a wall or a tile's shape is a polygon. The built-in tiles had none then. */
function hasPolygons(level: Level, builtIn: readonly ProjectPath[]): boolean {
  const shapes = level.tilesets
    .flatMap(({ tileset }) => (builtIn.includes(tileset.path ?? '') ? [] : [...tileset.tiles.values()]))
    .flatMap(({ collision }) => collision?.objects ?? []);
  const walls = solidObjects(level).map(({ object }) => object);
  return [...shapes, ...walls].some((object) => object?.shape.kind === 'polygon');
}

function withFirstSettings(level: Level, builtIn: readonly ProjectPath[]): Level {
  let { properties } = level;
  if (isSmooth(level) && hasPolygons(level, builtIn))
    properties = withProperty(properties, { name: 'slopes', type: 'bool', value: false });
  if (movementOf(level) === 'platformer' && (hasKind(level, 'crate') || hasKind(level, 'npc')))
    properties = withProperty(properties, { name: 'falls', type: 'bool', value: false });
  if (hasKind(level, 'robot') && flagProperty(levelProperties(level), 'teleport') === false)
    properties = withProperty(properties, { name: 'teleport', type: 'bool', value: true });
  return patched(level, { properties });
}

/** The files of such a link, changed only where its `levels` would otherwise play differently. */
export function upgradedFiles(
  files: Files,
  levels: ReadonlyMap<ProjectPath, Level>,
  builtIn: readonly ProjectPath[],
): Files {
  const sent = bareProject(files);
  const documents = [...levels].flatMap(([path, level]) => {
    const upgraded = withFirstSettings(withFirstObjects(withFirstTiles(level, builtIn), level), builtIn);
    return upgraded === level ? [] : [...editedDocuments(sent, spellingAmong(files, path), level, upgraded)];
  });
  return documents.length > 0 ? writtenFiles(withDocuments(sent, new Map(documents))) : files;
}
