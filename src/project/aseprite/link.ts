// Tiled cannot show the later frames of an Aseprite file. So a character that is made from one has a PNG of all frames
// as its sheet, and its tileset notes which file that was drawn from, and what both were like then.
import type { FileSource } from '../../formats';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { findProperty, textProperty, withProperty } from '../../level/properties/properties';
import type { Tileset } from '../../level/tileset';
import { tilesetImages } from '../../level/images';
import { tilesetAt } from '../documents';
import { currentSource, filesOfKind, type Project } from '../project';

export interface AsepriteFile {
  readonly path: ProjectPath;
  readonly bytes: Uint8Array;
}

const FILE_PROPERTY = 'aseprite';
const STAMP_PROPERTY = 'asepriteChecksums';

/** FNV-1a. */
const checksumOf = memoize((bytes: Uint8Array): string =>
  (bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(16),
);

function sheetChecksum(tileset: Tileset): string | undefined {
  const bytes = tilesetImages(tileset)[0]?.bytes;
  return bytes && checksumOf(bytes);
}

const notedIn = ({ properties }: Tileset): string[] =>
  (textProperty(properties, STAMP_PROPERTY) ?? '').split(' ');

/** Notes that the tileset's sheet has just been drawn from this file. */
export function withAseprite(tileset: Tileset, { path, bytes }: AsepriteFile): Tileset {
  const value = `${checksumOf(bytes)} ${sheetChecksum(tileset) ?? ''}`;
  const named = withProperty(tileset.properties, { name: FILE_PROPERTY, type: 'file', value: path });
  return { ...tileset, properties: withProperty(named, { name: STAMP_PROPERTY, type: 'string', value }) };
}

/** The file that a character follows, if that is there. */
export function asepriteOf(files: FileSource, { properties }: Tileset): AsepriteFile | undefined {
  const property = findProperty(properties, FILE_PROPERTY);
  if (property?.type !== 'file' || !findProperty(properties, STAMP_PROPERTY)) return undefined;
  const bytes = files(property.value);
  return bytes && { path: property.value, bytes };
}

/** A character with the file that it follows. */
export interface Follower {
  readonly path: ProjectPath;
  readonly tileset: Tileset;
  readonly file: AsepriteFile;
}

const mayFollow = memoize((bytes: Uint8Array): boolean =>
  new TextDecoder().decode(bytes).includes(STAMP_PROPERTY),
);

/** Other tilesets are not parsed. */
export const followersIn = (project: Project): Follower[] =>
  filesOfKind(project, 'tileset').flatMap(([path, bytes]) => {
    const tileset = mayFollow(bytes) ? tilesetAt(project, path) : undefined;
    const file = tileset && asepriteOf(currentSource(project), tileset);
    return file ? { path, tileset, file } : [];
  });

export const isBehind = ({ tileset, file }: Omit<Follower, 'path'>): boolean =>
  notedIn(tileset)[0] !== checksumOf(file.bytes);

/** Whether drawing its sheet again would lose work: it was drawn on, replaced, or joined by other images. */
export function hasOwnArt(tileset: Tileset): boolean {
  const images = new Set(tilesetImages(tileset).flatMap(({ bytes }) => bytes ?? []));
  return [...images].some((bytes) => checksumOf(bytes) !== notedIn(tileset)[1]);
}
