import type { LevelImage } from '../../level/image';
import { extensionOf, fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import type { Point, Size } from '../../level/geometry/plane';
import type { Property } from '../../level/properties/properties';
import type { SheetPlace } from '../../level/rules/ruleSet';
import { DEFAULT_TILE, DEFAULT_TILESET, sheetLayout, type Tile, type Tileset } from '../../level/tileset';
import { type Fail, failIn, FormatError, orFormatError, quoted } from '../formatError';
import { checkImageSize, checkSheetSize, imageSize } from '../image';
import { checkAseprite } from '../images/aseprite/planFrames';
import type { FileSource } from '../tiled/loader';
import { whyUnreadable } from '../unreadable';
import type { Notes } from './notes';
import type { LdtkProject } from './project';
import type { TilesetDefinition } from './schema';

/** The id of the whole tile whose top left pixel is at `corner`, if the sheet has one there. */
export function tileAt(tileset: Tileset, corner: Point): number | undefined {
  const { columns, rows } = sheetLayout(tileset);
  const step = tileset.tileWidth + tileset.spacing;
  const [column, row] = [(corner.x - tileset.margin) / step, (corner.y - tileset.margin) / step];
  const within = (index: number, count: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < count;
  return within(column, columns) && within(row, rows) ? row * columns + column : undefined;
}

/** LDtk also counts a tile that the image's edge cuts off. */
export const ldtkColumns = ({ pxWid, padding, spacing, tileGridSize }: TilesetDefinition): number =>
  Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing));

export function placeOfLdtkId(definition: TilesetDefinition, id: number): SheetPlace {
  const columns = ldtkColumns(definition);
  return { column: id % columns, row: Math.floor(id / columns) };
}

function describedTiles(definition: TilesetDefinition, sheet: Tileset): Map<number, Tile> {
  const { padding, spacing, tileGridSize, enumTags, customData } = definition;
  const step = tileGridSize + spacing;
  const described = new Map<number, Map<string, Property>>();
  function describe(ldtkId: number, property: Property): void {
    const { column, row } = placeOfLdtkId(definition, ldtkId);
    const id = tileAt(sheet, { x: padding + column * step, y: padding + row * step });
    if (id !== undefined)
      described.set(id, (described.get(id) ?? new Map<string, Property>()).set(property.name, property));
  }
  for (const { enumValueId: name, tileIds } of enumTags)
    for (const id of tileIds) describe(id, { name, type: 'bool', value: true });
  for (const { tileId, data } of customData)
    describe(tileId, { name: 'customData', type: 'string', value: data });
  return new Map(
    [...described]
      .sort(([a], [b]) => a - b)
      .map(([id, properties]) => [id, { ...DEFAULT_TILE, id, properties: [...properties.values()] }]),
  );
}

/** The PNG of the same name as an Aseprite file that is missing or cannot be read, if there is one. */
function standInFor(path: ProjectPath, files: FileSource): ProjectPath | undefined {
  if (!['aseprite', 'ase'].includes(extensionOf(path))) return undefined;
  const bytes = files(path);
  const isSound =
    bytes && !(orFormatError(() => checkAseprite(bytes, failIn(path, 'image'))) instanceof FormatError);
  const png = `${withoutExtension(path)}.png`;
  return !isSound && files(png) ? png : undefined;
}

export interface ArtSource {
  readonly files: FileSource;
  /** Where the maps are to look for an image of the project. */
  readonly imagePath: (path: ProjectPath) => ProjectPath;
  readonly tilesetPath: (name: string) => ProjectPath;
}

/** A project's images and tilesets. */
export class ProjectArt {
  readonly images = new Map<ProjectPath, LevelImage>();
  /** By LDtk's uid. One without an image is left out. */
  readonly tilesets = new Map<number, Tileset>();
  /** The file that is used for each that the project names. */
  readonly #paths = new Map<ProjectPath, ProjectPath>();
  readonly #project: LdtkProject;
  readonly #source: ArtSource;
  readonly #notes: Notes;

  constructor(project: LdtkProject, source: ArtSource, notes: Notes) {
    this.#project = project;
    this.#source = source;
    this.#notes = notes;
    for (const definition of project.tilesets.values()) {
      const { uid, identifier, relPath, pxWid, pxHei, tileGridSize, padding, spacing } = definition;
      if (!relPath) continue;
      const fail = failIn(project.path, `tileset ${quoted(identifier)}`);
      const sheet: Tileset = {
        ...DEFAULT_TILESET,
        path: source.tilesetPath(identifier),
        name: identifier,
        tileWidth: tileGridSize,
        tileHeight: tileGridSize,
        margin: padding,
        spacing,
        image: this.image(relPath, { width: pxWid, height: pxHei }, fail),
      };
      checkSheetSize(sheet, fail);
      this.tilesets.set(uid, { ...sheet, tiles: describedTiles(definition, sheet) });
    }
  }

  image(reference: string, declared: Size, fail: Fail): LevelImage {
    const stated = resolvePath(this.#project.path, reference);
    const path = this.#paths.get(stated) ?? standInFor(stated, this.#source.files) ?? stated;
    this.#paths.set(stated, path);
    if (path !== stated) this.#notes.add('exported', fileName(stated));
    const known = this.images.get(path);
    if (known) return known;
    const bytes = this.#source.files(path);
    const size = bytes && imageSize(bytes);
    if (!size) this.#notes.add(whyUnreadable(path, bytes) ? 'unreadable' : 'missing', fileName(path));
    const image = { path: this.#source.imagePath(path), ...(size ? { ...size, bytes } : declared) };
    checkImageSize(image, fail);
    this.images.set(path, image);
    return image;
  }
}
