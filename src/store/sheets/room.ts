// What the project knows of the uses of a sheet.
import type { Room } from '../../edit/sheets/copies';
import { writePng } from '../../formats/images/writePng';
import { overlaps } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { asFileName, resolvePath, withoutExtension } from '../../level/paths';
import { type Tileset, tileSource } from '../../level/tileset';
import type { Workspace } from '../../project/openWorkspace';
import { copyPath } from '../../project/painting/copies';
import { placesFor } from '../../project/project';
import { tilesetKey } from '../../project/search/query';
import type { UsedPart } from '../../project/search/sheetUses';
import type { Task } from '../../storage/background/task';
import { allFiles } from '../files/allFiles';
import { projectIndex } from '../index/indexing';
import { loadRasters } from '../pixels/loadRasters';
import { getState } from '../store';

async function usesOf(
  state: Workspace,
  tileset: Tileset,
  image: LevelImage,
  task?: Task,
): Promise<UsedPart[]> {
  const { path, width, height } = image;
  const sheet = {
    image: path,
    width,
    height,
    key: tilesetKey(tileset, state.path),
    file: tileset.path ?? state.path,
  };
  const files = await allFiles(state.project, task);
  return projectIndex.with(files, (worker) => worker.call('sheetUses', sheet, task), task);
}

/** How many cells and objects of the whole project show any of a tile's pixels. */
export async function timesPlaced(tileset: Tileset, id: number, task?: Task): Promise<number> {
  const source = tileSource(tileset, id);
  const parts = source ? await usesOf(getState(), tileset, source.image, task) : [];
  return parts.reduce((sum, part) => sum + (source && overlaps(part, source.rect) ? part.placed : 0), 0);
}

/** Decodes the tiles of `ids` with their frames, and finds the room for copies. `place` is shared by all of one step. */
export async function roomFor(
  workspace: Workspace,
  tileset: Tileset,
  ids: readonly number[],
  task: Task,
  place = placesFor(workspace.project),
): Promise<Room> {
  const images = ids
    .flatMap((id) => [id, ...(tileset.tiles.get(id)?.animation.map(({ tileId }) => tileId) ?? [])])
    .flatMap((id) => tileSource(tileset, id)?.image ?? []);
  await loadRasters([...new Set(images)]);
  const unnamed = resolvePath(tileset.path ?? workspace.path, asFileName(tileset.name));
  return {
    taken: tileset.image ? await usesOf(workspace, tileset, tileset.image, task) : [],
    newImage: ({ path }, raster) => ({
      path: place(copyPath(workspace.project, path === undefined ? unnamed : withoutExtension(path))),
      bytes: writePng(raster),
      width: raster.width,
      height: raster.height,
    }),
  };
}
