// Puts a copy in the place of an image, wherever that is shown.
import { sameBytes } from '../../level/bytes';
import type { LevelImage } from '../../level/image';
import { tilesetImages, withImages } from '../../level/images';
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { fileName, type ProjectPath, relativePath, withoutExtension } from '../../level/paths';
import { mapped, patched } from '../../level/properties/classedParts';
import type { Tileset } from '../../level/tileset';
import { builtInName } from '../builtInNames';
import { type Document, type Documents, tilesetAt, tilesetDocument } from '../documents';
import { isParsed, readableLevel } from '../maps';
import { currentFiles, filesOfKind, folded, kindOf, type Moves, pathsIn, type Project } from '../project';
import { canRefer, knownScan, mentionsIn, type Rewrite, rewritten } from '../references/scan';
import { spliced } from '../references/splicing';
import { mayName } from '../search/mayName';
import { tilesetCopyPath } from './copies';

export type Copy = LevelImage & { readonly path: ProjectPath };

type Change = (image: LevelImage) => LevelImage;

const changedTileset = (tileset: Tileset, change: Change): Tileset =>
  tilesetImages(tileset).some((image) => change(image) !== image) ? withImages(tileset, change) : tileset;

/** Changes the images and tilesets that the map's own file names. */
function changedLevel(level: Level, change: Change, copies: Moves): Level {
  const tilesets = mapped(level.tilesets, (use) => {
    const { tileset } = use;
    return patched(use, {
      tileset: tileset.path
        ? patched(tileset, { path: copies.get(folded(tileset.path)) ?? tileset.path })
        : changedTileset(tileset, change),
    });
  });
  const { layers } = mapLayers(level, (layer) =>
    layer.kind === 'image' && layer.image ? patched(layer, { image: change(layer.image) }) : layer,
  );
  return patched(level, { tilesets, layers });
}

/** The new version of a map or a tileset whose images are changed as data, if it has any to change. */
function asData(
  project: Project,
  path: ProjectPath,
  isOld: (image: LevelImage) => boolean,
  copy: Copy,
  copies: Moves = new Map(),
): Document | undefined {
  const bytes = currentFiles(project).get(path);
  if (bytes && kindOf(path, bytes) === 'tileset') {
    const old = tilesetAt(project, path);
    const fresh = old && changedTileset(old, (image) => (isOld(image) ? { ...image, ...copy } : image));
    if (!fresh || fresh === old) return undefined;
    return tilesetDocument({ ...fresh, path: copies.get(folded(path)) ?? fresh.path });
  }
  // Only the paths, since the plan sees from the old size whether the map's tiles need other numbers.
  const change: Change = (image) => (isOld(image) ? { ...image, path: copy.path } : image);
  const old = readableLevel(project, path);
  const level = old && changedLevel(old, change, copies);
  return level && level !== old ? { level } : undefined;
}

export interface Replaced {
  readonly documents: Documents;
  /** The built-in tilesets that have been copied too, and must stay as they were. */
  readonly spared?: readonly ProjectPath[];
}

/**
 * The files that change when `copy` is shown in place of the image at `path`. A property that names that file stays.
 * A built-in tileset is replaced by a copy as well, since its name stands for the built-in art wherever the file is missing.
 */
export function replacingFile(project: Project, old: Copy, copy: Copy): Replaced {
  const [files, documents] = [currentFiles(project), new Map<ProjectPath, Document>()];
  const isOld = ({ path = '' }: Partial<LevelImage>): boolean => folded(path) === folded(old.path);
  const spared = filesOfKind(project, 'tileset').flatMap(([path]) =>
    builtInName(path) && isOld(tilesetAt(project, path)?.image ?? {}) ? path : [],
  );
  const copies = new Map(spared.map((path) => [folded(path), tilesetCopyPath(project, path)]));
  const names = [old.path, ...spared].map((path) => withoutExtension(fileName(path)));
  const isResized = copy.width !== old.width || copy.height !== old.height;
  function changed(path: ProjectPath): Document | undefined {
    const bytes = files.get(path);
    if (!bytes || isParsed(project, path) || spared.includes(path))
      return asData(project, path, isOld, copy, copies);
    const rewrite: Rewrite = ({ kind, target }) => {
      const image = kind === 'image' && isOld({ path: target }) ? copy.path : undefined;
      const wanted = kind === 'tileset' ? copies.get(folded(target)) : image;
      return wanted && relativePath(path, wanted);
    };
    if (!canRefer(path, bytes)) return undefined;
    if (!knownScan(path, bytes) && !mayName(files, path, names)) return undefined;
    if (!mentionsIn(path, bytes).some(rewrite)) return undefined;
    const isCut = isResized && ['map', 'tileset'].includes(kindOf(path, bytes));
    return (
      (isCut ? asData(project, path, isOld, copy, copies) : undefined) ?? {
        bytes: spliced(path, bytes, rewrite) ?? rewritten(path, bytes, rewrite),
      }
    );
  }
  for (const path of pathsIn(project)) {
    const document = changed(path);
    if (document) documents.set(copies.get(folded(path)) ?? path, document);
  }
  return { documents, spared };
}

/** The map or tileset in which an image is embedded, and what that becomes with `copyFor` its path in the image's place. */
export function replacingEmbedded(
  project: Project,
  map: ProjectPath,
  old: Uint8Array,
  copyFor: (home: ProjectPath) => Copy,
): { copy: Copy; documents: Documents } | undefined {
  const level = readableLevel(project, map);
  const used = [...(level?.tilesets ?? []), ...(level?.characters ?? [])].flatMap(
    (use) => use.tileset.path ?? [],
  );
  const homes = new Set([map, ...used, ...filesOfKind(project, 'tileset').map(([path]) => path)]);
  // An equal image elsewhere is another, unless the file has been read again since.
  for (const isSame of [Object.is, sameBytes]) {
    for (const home of homes) {
      const copy = copyFor(home);
      const document = asData(project, home, ({ path, bytes }) => !path && isSame(old, bytes), copy);
      if (document) return { copy, documents: new Map([[home, document]]) };
    }
  }
  return undefined;
}
