import { readImage, readTileset, writeTileset } from '../../formats';
import type { MapObject } from '../../level/objects';
import type { Tile, Tileset } from '../../level/tileset';
import { type ProjectPath, resolvePath } from '../../level/paths';
import { shippedFiles } from '../../storage/builtIn';
import { type Files, sourceOf } from '../../project/project';
import { builtInName, NATIVE_SIZE, sizedStem } from '../../project/builtInNames';
import { art } from '../view/art';

export const builtInTilesetName = (tileSize: number): ProjectPath => `${sizedStem('tilewalk', tileSize)}.tsx`;

const shippedTileset = (stem: string): Promise<Files> => shippedFiles([`${stem}.tsx`, `${stem}.png`]);

/** The built-in tiles' collision shapes are all polygons at the tile's corner. */
function scaledShapes(tiles: Tileset['tiles'], factor: number): Tileset['tiles'] {
  function scaledObject(object: MapObject): MapObject {
    if (object.shape.kind !== 'polygon') return object;
    const points = object.shape.points.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
    return { ...object, shape: { ...object.shape, points } };
  }
  const scaledTile = ({ collision, ...tile }: Tile): Tile => ({
    ...tile,
    collision: collision && { ...collision, objects: collision.objects.map(scaledObject) },
  });
  return new Map([...tiles].map(([id, tile]) => [id, scaledTile(tile)]));
}

/** A built-in tileset redrawn at another tile size: an ordinary sheet, which any engine shows as we do. */
async function scaledTileset(shipped: string, size: number): Promise<Files> {
  const { tileset } = readTileset(`${shipped}.tsx`, sourceOf(await shippedTileset(shipped)));
  const sheet = tileset.image;
  if (!sheet?.bytes || (await art.load([sheet])).length > 0)
    throw new Error('The built-in tiles could not be loaded.');
  const { treatedPng } = await import('../../share/images/treatedPng');
  const [width, height] = [(sheet.width * size) / NATIVE_SIZE, (sheet.height * size) / NATIVE_SIZE];
  const [path, imagePath] = [`${sizedStem(shipped, size)}.tsx`, `${shipped}-${size}.png`];
  const bytes = await treatedPng(art, sheet, { size: { width, height } });
  const scaled = {
    ...tileset,
    path,
    tileWidth: size,
    tileHeight: size,
    image: readImage(imagePath, bytes),
    tiles: scaledShapes(tileset.tiles, size / NATIVE_SIZE),
  };
  return new Map([
    [path, writeTileset(scaled, path).bytes],
    [imagePath, bytes],
  ]);
}

/** The built-in tileset and its image, if `path` names either; nothing when it names another. */
export async function builtInFilesFor(path: ProjectPath): Promise<Files> {
  const { stem, shipped, size } = builtInName(path) ?? {};
  if (!stem || !shipped) return new Map();
  const files = size ? await scaledTileset(shipped, size) : await shippedTileset(shipped);
  return new Map(
    [...files]
      .filter(([name]) => name.startsWith(`${stem}.`))
      .map(([name, bytes]) => [resolvePath(path, name), bytes]),
  );
}

export const isBuiltIn = (path: ProjectPath): boolean => builtInName(path) !== undefined;

/** The built-in tileset or image that `path` names. */
export const shippedArt = async (path: ProjectPath): Promise<Uint8Array | undefined> =>
  (await builtInFilesFor(path)).get(path);
