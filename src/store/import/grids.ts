import { readTileset } from '../../formats';
import { gridLevel, type Legend, type Palette, type ReadGrid, textOfGrid } from '../../formats/grid';
import { tilesetImages } from '../../level/images';
import { asFileName, fileName, withoutExtension } from '../../level/paths';
import { tileIds } from '../../level/tileset';
import { BUILT_IN_TILESET, builtInTilesets } from '../../storage/builtIn';
import { type Files, newProject, sourceOf } from '../../project/project';
import { art } from '../view/art';
import { placeAt } from '../projects/opening';
import { named, showDialog } from '../shell/shell';
import { showProject } from '../files/showProject';
import { getState, levelOf } from '../store';

export const offerGridText = (text: string): void => showDialog('grid', { name: 'Pasted grid', text });

/** Offers the grid at `path`, which came among `files`. */
export function offerGridFile(path: string, files: Files): void {
  const others = [...files.keys()].filter((other) => other !== path);
  showDialog('grid', {
    name: withoutExtension(fileName(path)),
    text: textOfGrid(path, files.get(path) ?? new Uint8Array()),
    note: others.length > 0 ? `A grid opens by itself, without ${named(others)}.` : undefined,
  });
}

/** The built-in tiles, then the open map's other tilesets, with their images decoded. */
export async function loadPalettes(): Promise<Palette[]> {
  const { tileset } = readTileset(BUILT_IN_TILESET, sourceOf(await builtInTilesets()));
  const own = levelOf(getState())
    .tilesets.map((use) => use.tileset)
    .filter((each) => each.path !== BUILT_IN_TILESET && each.tileWidth > 0 && tileIds(each).length > 0);
  await art.load([tileset, ...own].flatMap(tilesetImages));
  return [tileset, ...own].map((each) => ({ tileset: each, isBuiltIn: each === tileset }));
}

/** Opens the grid as a project of its own, which gets copies of the tileset's images. */
export async function createFromGrid(name: string, grid: ReadGrid, legend: Legend): Promise<void> {
  const path = `${asFileName(name)}.tmx`;
  const edits = new Map([[path, gridLevel(path, grid, legend)]]);
  const changes = new Map(
    tilesetImages(legend.tileset).flatMap((image) =>
      image.path && image.bytes ? [[image.path, image.bytes]] : [],
    ),
  );
  await showProject(newProject(name.trim() || 'Untitled', new Map(), { edits, changes }), placeAt(path));
}
