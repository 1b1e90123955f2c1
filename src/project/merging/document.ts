// A map or a tileset, each as a level, so that one merge and one way of settling serve both.
import { asLevel, tilesetIn } from '../../edit/merging/tilesets/tilesetFile';
import {
  type FileSource,
  fileKind,
  readLevel,
  readTileset,
  writeLevel,
  writeTileset,
  type Written,
} from '../../formats';
import { typedTileset, withTypes } from '../../formats/tiled/classMembers';
import type { Level } from '../../level/level';
import { folderOf, pathIn, type ProjectPath } from '../../level/paths';
import type { CustomTypes } from '../../level/properties/customTypes';

export type DocumentKind = 'map' | 'tileset';

/** By its content alone, since git's copies have no names. */
export function documentKind(bytes: Uint8Array): DocumentKind | undefined {
  // The content of a `.json` file is looked at, whichever syntax it has.
  const kind = fileKind('.json', bytes);
  return kind === 'map' || kind === 'tileset' ? kind : undefined;
}

export const readDocument = (
  kind: DocumentKind,
  path: ProjectPath,
  files: FileSource,
  types: CustomTypes,
): Level =>
  kind === 'map'
    ? withTypes(readLevel(path, files).level, types)
    : asLevel(typedTileset(readTileset(path, files).tileset, types));

/** In the syntax that it was read in, whatever its name says. */
export function writeDocument(kind: DocumentKind, level: Level, path: ProjectPath): Written {
  const place = pathIn(folderOf(path), kind);
  return kind === 'map' ? writeLevel(level, place) : writeTileset(tilesetIn(level), place);
}
