import { counterpart, hasSheetMoved, renumbered, withVersions } from '../edit/tilesets/renumber';
import { movedAlong, type MoveFinder, sheetMove } from '../edit/tilesets/sheetMove';
import { type FileSource, FormatError, Loader, orFormatError } from '../formats';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import { typedProperties, typedTileset, withTypes } from '../formats/tiled/classMembers';
import { withCharacters } from '../formats/tiled/characters';
import { sized } from '../formats/tiled/objects';
import { inheritedFrom, linkTo, templateOf, withTemplate } from '../formats/tiled/templates';
import { mapObjects, withTemplateTiles } from '../formats/tiled/templateTilesets';
import { statedSizeOf } from '../formats/tiled/tilesets';
import { patched } from '../level/properties/classedParts';
import type { CustomTypes } from '../level/properties/customTypes';
import type { LevelImage } from '../level/image';
import { tilesetImages, withImages } from '../level/images';
import { sameItems } from '../level/incremental';
import { mapLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { TemplateLink } from '../level/objects';
import type { Template } from '../level/template';
import type { ProjectPath } from '../level/paths';
import { templatesOf } from '../level/references';
import { type Tileset, withRealSize } from '../level/tileset';
import { currentSource, type Project } from './project';

/** Reads each tileset, template and image of one state of a project once. */
export const loaderOf = memoize((source: FileSource) => new Loader(source));

export interface Linked {
  readonly level: Level;
  /** Whether tiles needed other numbers to look as they did, so that the map's file would no longer do. */
  readonly isRenumbered: boolean;
}

/** A file that is gone or broken leaves a level with what it had. */
function readable<Value>(read: () => Value): Value | undefined {
  const value = orFormatError(read);
  return value instanceof FormatError ? undefined : value;
}

/** Nothing if it is missing or cannot be read. */
export const templateAt = (
  project: Pick<Project, 'files' | 'changes'>,
  path: ProjectPath,
): Template | undefined => readable(() => loaderOf(currentSource(project)).template(path));

/** An instance that overrides nothing, for a map with these classes. */
export function newInstance(project: Project, path: ProjectPath, types: CustomTypes): Template | undefined {
  const template = templateAt(project, path);
  if (!template) return undefined;
  const link = linkTo(path, template);
  return {
    object: {
      ...inheritedFrom(link),
      gid: template.object.gid,
      template: { ...link, properties: typedProperties(types, link.properties) },
    },
    tileset: template.tileset,
  };
}

function currentImage(loader: Loader, old: LevelImage): LevelImage {
  const { path } = old;
  const fresh = path ? readable(() => loader.image(path)) : undefined;
  return !fresh || fresh.bytes === old.bytes ? old : { ...old, ...fresh };
}

/** A tileset with the project's images, and its ids along the rows of the sheet as that is now. */
export function withCurrentImages(loader: Loader, old: Tileset): Tileset {
  if (tilesetImages(old).every((image) => currentImage(loader, image) === image)) return old;
  const fresh = withImages(withRealSize(old), (image) => currentImage(loader, image));
  const stated = old.statedSize ?? (old.image?.bytes ? undefined : old.image);
  return movedAlong(old, { ...fresh, ...statedSizeOf(fresh, stated) });
}

function currentTileset(loader: Loader, old: Tileset, types: CustomTypes): Tileset {
  const { path } = old;
  if (path === undefined) return withCurrentImages(loader, old);
  const fresh = readable(() => loader.tileset(path));
  return !fresh || fresh.missing ? old : typedTileset(fresh, types);
}

function withCurrentTilesets(level: Level, loader: Loader, moveOf: MoveFinder): Linked {
  const old = level.tilesets;
  const tilesets = withVersions(level, ({ tileset }) => currentTileset(loader, tileset, level.types));
  if (sameItems(old, tilesets)) return { level, isRenumbered: false };
  const startsMoved = tilesets.some(({ firstGid }, at) => firstGid !== old[at]?.firstGid);
  if (!startsMoved && !hasSheetMoved(old, tilesets, moveOf))
    return { level: { ...level, tilesets }, isRenumbered: false };
  const moved = renumbered(level, tilesets, moveOf);
  const embeddedMoved = old.some(
    (use) =>
      !use.tileset.path && sheetMove(use.tileset, counterpart(use, old, tilesets)?.tileset ?? use.tileset),
  );
  return { level: moved, isRenumbered: startsMoved || embeddedMoved || moved.layers !== level.layers };
}

/** The links that take the place of outdated ones. */
function freshTemplates(level: Level, loader: Loader): Map<ProjectPath, TemplateLink> {
  return new Map(
    templatesOf(level).flatMap((link) => {
      const fresh = readable(() => loader.template(link.path));
      return fresh && fresh !== templateOf(link) ? [[link.path, linkTo(link.path, fresh)]] : [];
    }),
  );
}

function withCurrentFiles(given: Level, loader: Loader, moveOf: MoveFinder): Linked {
  const links = freshTemplates(given, loader);
  // Instances give their tiles back first, since a template has its own numbers.
  const instanced =
    links.size === 0
      ? given
      : mapObjects(given, (object) => {
          const link = object.template && links.get(object.template.path);
          return link ? withTemplate(object, link, given.tilesets) : object;
        });
  const { level: tiled, isRenumbered } = withCurrentTilesets(instanced, loader, moveOf);
  let level = mapLayers(tiled, (layer) =>
    layer.kind === 'image' && layer.image
      ? patched(layer, { image: currentImage(loader, layer.image) })
      : layer,
  );
  // Without its classes, `withTypes` goes through the new links' properties too.
  if (links.size > 0) level = { ...withTemplateTiles(level), types: new Map() };
  if (
    links.size > 0 ||
    given.tilesets.some(({ tileset }, at) => tileset.missing && !level.tilesets[at]?.tileset.missing)
  )
    level = mapObjects(level, (object) => sized(object, tiled.tilesets));
  return { level, isRenumbered };
}

/** By source first. Otherwise an old level would hold on to each later one, and so to every version of its images. */
const knownIn = memoize<FileSource, WeakMap<Level, { types: CustomTypes; linked: Linked }>>(
  () => new WeakMap(),
);

/**
 * The level with the tilesets, templates, images, classes, characters and rules that the project has now, and every tile looking as it
 * did. It is the very same level if none of them has changed.
 */
export function linked(level: Level, source: FileSource, types: CustomTypes, moveOf?: MoveFinder): Linked {
  const last = knownIn(source).get(level);
  if (!moveOf && last?.types === types) return last.linked;
  const fresh = withCurrentFiles(level, loaderOf(source), moveOf ?? sheetMove);
  const typed = withCharacters(withTypes(fresh.level, types), loaderOf(source));
  const result = { ...fresh, level: withRuleSets(typed, source) };
  knownIn(source).set(level, { types, linked: result });
  return result;
}
