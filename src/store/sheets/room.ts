// What the project knows of the uses of a sheet.
import type { Room } from '../../edit/sheets/copies';
import { writePng } from '../../formats/images/writePng';
import { overlaps } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { asFileName, resolvePath, withoutExtension } from '../../level/paths';
import { type Tileset, tileSource } from '../../level/tileset';
import { copyPath } from '../../project/painting/copies';
import { placesFor } from '../../project/project';
import { tilesetKey } from '../../project/search/query';
import type { UsedPart } from '../../project/search/sheetUses';
import type { Task } from '../../storage/background/task';
import { gestureEnded } from '../editing/waiting';
import { allFiles } from '../files/allFiles';
import { projectIndex } from '../index/indexing';
import { loadRasters } from '../pixels/loadRasters';
import { getState, type State } from '../store';

async function usesOf(state: State, tileset: Tileset, image: LevelImage, task?: Task): Promise<UsedPart[]> {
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

/** Tiles that are to be copied. */
export interface Originals {
  readonly tileset: Tileset;
  readonly ids: readonly number[];
}

const imagesFor = ({ tileset, ids }: Originals): LevelImage[] =>
  ids
    .flatMap((id) => [id, ...(tileset.tiles.get(id)?.animation.map(({ tileId }) => tileId) ?? [])])
    .flatMap((id) => tileSource(tileset, id)?.image ?? []);

/**
 * Decodes the tiles that `originalsIn` gives, finds the room in their tilesets, and calls `change` while all that still
 * holds. It starts again if the user has edited meanwhile.
 */
export async function withRoom(
  originalsIn: (state: State) => readonly Originals[],
  change: (roomOf: (tileset: Tileset) => Room) => void,
  task?: Task,
): Promise<void> {
  const { path, project: first } = getState();
  for (;;) {
    await gestureEnded();
    const state = getState();
    if (state.path !== path || state.project.id !== first.id)
      throw new Error('Another map was opened meanwhile.');
    const taken = new Map<Tileset, UsedPart[]>();
    for (const originals of originalsIn(state)) {
      const { tileset } = originals;
      await loadRasters([...new Set(imagesFor(originals))]);
      if (tileset.image) taken.set(tileset, await usesOf(state, tileset, tileset.image, task));
    }
    task?.signal?.throwIfAborted();
    const { project, desk } = getState();
    if (project !== state.project || desk.settled !== state.desk.settled || desk.active) continue;
    const place = placesFor(project);
    change((tileset) => ({
      taken: taken.get(tileset) ?? [],
      newImage(original, raster) {
        const stem = withoutExtension(
          original.path ?? resolvePath(tileset.path ?? path, asFileName(tileset.name)),
        );
        return {
          path: place(copyPath(project, stem)),
          bytes: writePng(raster),
          width: raster.width,
          height: raster.height,
        };
      },
    }));
    return;
  }
}
