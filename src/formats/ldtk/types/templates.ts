// Templates give the classes of entities their size and picture.
import { ORIGIN } from '../../../level/geometry/plane';
import type { TilesetUse } from '../../../level/level';
import { kindOfClass } from '../../../level/meaning/kinds';
import type { ProjectPath } from '../../../level/paths';
import type { Tileset } from '../../../level/tileset';
import { asTemplate } from '../../tiled/overrides';
import { writeTileset } from '../../tiled/write';
import { BLANK_TEMPLATE, writeTemplate } from '../../tiled/writeTemplate';
import { placeOfLdtkId } from '../art';
import type { ProjectContext } from '../context';
import { entityLook, isShut } from '../entities';
import { withDefaults } from '../fields';
import { Palette } from '../palette';
import type { LdtkProject } from '../project';
import { failIn } from '../../formatError';
import type { EntityDefinition, TileRect } from '../schema';
import { defaultOf } from './members';
import { enumIn } from './names';

/** Before 1.0, a picture was one tile. */
function rectOfTile({ tilesets }: LdtkProject, tilesetUid: number, id: number): TileRect | undefined {
  const tileset = tilesets.get(tilesetUid);
  if (!tileset) return undefined;
  const { padding, spacing, tileGridSize: side } = tileset;
  const { column, row } = placeOfLdtkId(tileset, id);
  const [x, y] = [padding + column * (side + spacing), padding + row * (side + spacing)];
  return { tilesetUid, x, y, w: side, h: side };
}

/** What a new entity shows: the icon of a field's default if the field says so, and otherwise its own tile. */
function pictureOf(project: LdtkProject, entity: EntityDefinition): TileRect | undefined {
  const { fieldDefs, tileRect, tilesetId, tileId } = entity;
  const [icon] = fieldDefs.flatMap((field) => {
    const name = field.editorDisplayMode === 'EntityTile' && enumIn(field.__type);
    const values = name ? project.enums.find(({ identifier }) => identifier === name)?.values : undefined;
    return values?.find(({ id }) => id === defaultOf(field))?.tileRect ?? [];
  });
  const tilesetUid = tileRect?.tilesetUid ?? tilesetId;
  if (icon || typeof tilesetUid !== 'number') return icon;
  if (tileRect) return { ...tileRect, tilesetUid };
  return typeof tileId === 'number' ? rectOfTile(project, tilesetUid, tileId) : undefined;
}

/** A template for each entity at its path. Pictures that are no single tile get a tileset, at `cutoutsPath`. */
export function templateFiles(
  context: ProjectContext,
  paths: ReadonlyMap<EntityDefinition, ProjectPath>,
  cutoutsPath: () => ProjectPath,
): Map<ProjectPath, Uint8Array> {
  const { project, art } = context;
  const palette = new Palette(art.tilesets.values(), failIn(project.path));
  const kinds = new Set([...paths.keys()].map(({ identifier = '' }) => kindOfClass(identifier)));
  const objects = [...paths].map(([entity, path]) => {
    const { identifier: className = '', width, height, pivotX, pivotY, tags } = entity;
    const look = entityLook({ ...context, palette }, entity, {
      className,
      tile: pictureOf(project, entity),
      box: { ...ORIGIN, width, height },
      pivot: [pivotX, pivotY],
    });
    const properties = withDefaults([], {
      tags: tags.join(',') || undefined,
      inert: isShut(className, kinds) || undefined,
    });
    return [path, { ...look, ...ORIGIN, properties }] as const;
  });

  const files = new Map<ProjectPath, Uint8Array>();
  const tilesets = palette.tilesets().map((use): TilesetUse => {
    if (use.tileset.path) return use;
    const path = cutoutsPath();
    const tileset: Tileset = { ...use.tileset, name: 'Entity cutouts', path };
    files.set(path, writeTileset(tileset, path).bytes);
    return { ...use, tileset };
  });
  for (const [path, object] of objects)
    files.set(
      path,
      writeTemplate(path, () => undefined, BLANK_TEMPLATE, asTemplate(object, tilesets)),
    );
  return files;
}
