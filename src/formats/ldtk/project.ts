import type * as z from 'zod';
import { extensionOf, fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import { type Fail, pastLimit, quoted, failIn } from '../formatError';
import { checkFileSize } from '../syntax/source';
import type { FileSource } from '../tiled/loader';
import { parseLdtkJson, shaped } from './json';
import { checkCounts, LDTK_LIMITS } from './limits';
import {
  type EntityDefinition,
  type EnumDefinition,
  type FieldDefinition,
  type LayerDefinition,
  type LayerJson,
  LEVEL,
  type LevelJson,
  PROJECT,
  type ProjectJson,
  type TilesetDefinition,
  VERSIONED,
  type WorldJson,
} from './schema';

export interface LdtkLayer extends LayerJson {
  readonly definition: LayerDefinition;
  readonly tileset: TilesetDefinition | undefined;
  /** Row by row, with 0 for none. Empty unless it is an IntGrid layer. */
  readonly values: ArrayLike<number> & Iterable<number>;
  readonly fail: Fail;
}

export interface LdtkLevel extends LevelJson {
  /** Bottom first. */
  readonly layers: readonly LdtkLayer[];
  readonly fail: Fail;
}

export interface LdtkWorld extends Omit<WorldJson, 'levels'> {
  readonly levels: readonly LdtkLevel[];
}

/** A project of any version in one form, with the levels that it keeps in other files. */
export interface LdtkProject extends Pick<ProjectJson, 'jsonVersion' | 'bgColor' | 'defaultGridSize'> {
  readonly path: ProjectPath;
  /** Its file's, without the extension. */
  readonly name: string;
  readonly worlds: readonly LdtkWorld[];
  readonly levels: readonly LdtkLevel[];
  readonly tilesets: ReadonlyMap<number, TilesetDefinition>;
  readonly entities: ReadonlyMap<number, EntityDefinition>;
  readonly levelFields: readonly FieldDefinition[];
  /** With those of other files, which LDtk keeps a copy of. */
  readonly enums: readonly EnumDefinition[];
}

const byUid = <Item extends { uid: number }>(items: readonly Item[]): Map<number, Item> =>
  new Map(items.map((item) => [item.uid, item]));

const contentOf = <Shape>(schema: z.ZodType<Shape>, path: ProjectPath, json: unknown): Shape =>
  shaped(schema, json, (cause, member) => failIn(path, member)(cause));

function projectJson(path: ProjectPath, bytes: Uint8Array): ProjectJson {
  const fail = failIn(path);
  if (extensionOf(path) === 'ldtkl') fail('this is one level of an LDtk project, and needs its .ldtk file');
  const json = parseLdtkJson(path, bytes);
  const { jsonVersion } = shaped(VERSIONED, json, () =>
    fail('this is no LDtk project: it has no jsonVersion'),
  );
  if (/^0\.[0-4]\./.test(jsonVersion))
    fail(`version ${quoted(jsonVersion)} is too old; save the project in LDtk 0.5 or later`);
  checkCounts(json, fail);
  return contentOf(PROJECT, path, json);
}

function valuesOf(
  layer: LayerJson,
  fail: Fail,
  reserve: (cells: number, fail: Fail) => void,
): LdtkLayer['values'] {
  const { __type, __cWid, __cHei, intGridCsv, intGrid } = layer;
  if (__type !== 'IntGrid') return [];
  const cells = __cWid * __cHei;
  if (intGridCsv?.length === cells) return intGridCsv;
  if (intGridCsv) fail(`intGridCsv has ${intGridCsv.length} values for ${__cWid}x${__cHei} cells`);
  reserve(cells, fail);
  const values = new Uint32Array(cells);
  for (const { coordId, v } of intGrid) values[coordId] = v + 1;
  return values;
}

export function readProject(path: ProjectPath, bytes: Uint8Array, files: FileSource): LdtkProject {
  const json = projectJson(path, bytes);
  const [definitions, tilesets] = [byUid(json.defs.layers), byUid(json.defs.tilesets)];
  const total = { bytes: bytes.length, oldCells: 0 };

  function reserve(cells: number, fail: Fail): void {
    if ((total.oldCells += cells) > LDTK_LIMITS.jsonValues)
      fail(pastLimit('the project', LDTK_LIMITS.jsonValues, 'values'));
  }

  function layerOf(layer: LayerJson, fail: Fail): LdtkLayer {
    const definition =
      definitions.get(layer.layerDefUid) ?? fail(`there is no layer definition ${layer.layerDefUid}`);
    const { __tilesetDefUid: uid = definition.tilesetDefUid ?? definition.autoTilesetDefUid } = layer;
    const tileset = tilesets.get(uid ?? NaN);
    return { ...layer, definition, tileset, values: valuesOf(layer, fail, reserve), fail };
  }

  function separateLevel({ identifier, externalRelPath }: LevelJson): [ProjectPath, LevelJson] {
    const fail = failIn(path, `level ${quoted(identifier)}`);
    const stated = externalRelPath ?? fail('it has neither layerInstances nor externalRelPath');
    const file = resolvePath(path, stated);
    const content =
      files(file) ?? fail(`its file ${quoted(stated)} is missing; keep the project's folder whole`);
    checkFileSize(path, (total.bytes += content.length));
    return [file, contentOf(LEVEL, file, parseLdtkJson(file, content))];
  }

  function levelOf(listed: LevelJson): LdtkLevel {
    const [file, level] = listed.layerInstances ? [path, listed] : separateLevel(listed);
    const place = `level ${quoted(listed.identifier)}`;
    const fail = failIn(file, place);
    if ((level.layerInstances?.length ?? 0) > LDTK_LIMITS.layers)
      fail(pastLimit('it', LDTK_LIMITS.layers, 'layers'));
    const layers = (level.layerInstances ?? fail('it has no layerInstances')).map((layer) =>
      layerOf(layer, failIn(file, `${place}, layer ${quoted(layer.__identifier)}`)),
    );
    return { ...level, identifier: listed.identifier, layers: layers.reverse(), fail };
  }

  const name = withoutExtension(fileName(path));
  const listed = json.worlds.length > 0 ? json.worlds : [{ ...json, identifier: name }];
  const count = listed.reduce((sum, { levels }) => sum + levels.length, 0);
  if (count === 0) failIn(path)('the project has no levels');
  const worlds = listed.map(({ identifier, worldLayout, levels }) => ({
    identifier,
    worldLayout,
    levels: levels.map(levelOf),
  }));
  return {
    path,
    name,
    jsonVersion: json.jsonVersion,
    bgColor: json.bgColor,
    defaultGridSize: json.defaultGridSize,
    worlds,
    levels: worlds.flatMap(({ levels }) => levels),
    tilesets,
    entities: byUid(json.defs.entities),
    levelFields: json.defs.levelFields,
    enums: [...json.defs.enums, ...json.defs.externalEnums],
  };
}
