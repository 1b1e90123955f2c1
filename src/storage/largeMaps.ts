import { type FileSource, FormatError, readLevel, writeLevel, type Written } from '../formats';
import { readSource } from '../formats/syntax/source';
import { EMPTY_GRID } from '../level/grid';
import { mapLayers, objectLayers, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { thingsOf } from '../level/things';
import { buffersOf } from './background/parcels';
import { runJob } from './background/runJob';
import { fromSent, type SplitMap, toSent } from './background/splitMap';
import { blobOf, inSlices, type Task } from './background/task';
import { draftOf, gridsOf } from './drafts';

/** Below these the page is done sooner than a worker has started. */
export const MANY_BYTES = 2 ** 22;
const MANY_CELLS = 2 ** 19;
const CELLS_IN_REGION = 2 ** 18;

/** The large map files that have been read or written, by their bytes. */
const splitFiles = new WeakMap<Uint8Array, SplitMap>();

export const splitFile = (bytes: Uint8Array | undefined): SplitMap | undefined =>
  bytes && splitFiles.get(bytes);

/** Compressed cells can be many in a small file, so then the largest stated size decides. */
function isLargeFile(path: ProjectPath, bytes: Uint8Array): boolean {
  if (bytes.length > MANY_BYTES) return true;
  const { text, cuts } = readSource(path, bytes);
  if ([...cuts.values()].reduce((sum, { length }) => sum + length, 0) > 2 * MANY_CELLS) return true;
  const most = (pattern: RegExp): number =>
    [...text.matchAll(pattern)].reduce((largest, [, side]) => Math.max(largest, Number(side)), 0);
  return /zlib|gzip|zstd/.test(text) && most(/\bwidth\W+(\d+)/g) * most(/\bheight\W+(\d+)/g) > MANY_CELLS;
}

export function isLargeLevel(level: Level): boolean {
  const layers = tileLayers(level);
  return level.infinite
    ? layers.some(({ layer }) => layer.cells.regions.size * CELLS_IN_REGION > 2 * MANY_CELLS)
    : level.width * level.height * layers.length > MANY_CELLS;
}

/** Reads a map's cells in a worker, once. */
export async function split(path: ProjectPath, bytes: Uint8Array, task?: Task): Promise<SplitMap> {
  const map =
    splitFile(bytes) ??
    (await fromSent(await runJob('read', { path, file: await blobOf(bytes, task) }, task), task));
  splitFiles.set(bytes, map);
  return map;
}

/** Makes `readMap` quick for this file. */
export async function prepareMap(path: ProjectPath, files: FileSource, task?: Task): Promise<void> {
  const bytes = files(path);
  if (bytes && isLargeFile(path, bytes)) await split(path, bytes, task);
}

/** The same, but a broken map is left to be reported when it is opened. */
export async function prepareIfSound(path: ProjectPath, files: FileSource, task?: Task): Promise<void> {
  try {
    await prepareMap(path, files, task);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
}

/** As `readLevel`, without going through the cells again if they are known, or are not wanted. */
export function readMap(
  path: ProjectPath,
  files: FileSource,
  withCells = true,
): ReturnType<typeof readLevel> {
  const known = splitFile(files(path));
  if (!known) return readLevel(path, files, withCells ? {} : { cells: () => EMPTY_GRID });
  return readLevel(path, (wanted) => (wanted === path ? known.draft : files(wanted)), {
    cells: (layerId) => known.grids.get(layerId) ?? EMPTY_GRID,
  });
}

const OBJECTS_AT_A_TIME = 400;

/** Writes a crowd of objects a few at a time. They are remembered, so the map's first draft is then quick. */
export async function prepareDraft(level: Level, path: ProjectPath): Promise<void> {
  const most = Math.max(0, ...objectLayers(level).map(({ layer }) => layer.objects.length));
  const rounds = Array.from({ length: Math.floor(most / OBJECTS_AT_A_TIME) }).keys();
  await inSlices(rounds, (round) => {
    const range = [round * OBJECTS_AT_A_TIME, (round + 1) * OBJECTS_AT_A_TIME];
    const few = mapLayers(level, (layer) =>
      layer.kind === 'objects' ? { ...layer, objects: layer.objects.slice(...range) } : layer,
    );
    draftOf(few, path);
  });
}

/** Reads the things painted on a large map a region at a time. They are remembered by chunk. */
export async function prepareThings(level: Level): Promise<void> {
  if (!isLargeLevel(level)) return;
  const parts = tileLayers(level).flatMap(({ layer }) =>
    [...layer.cells.regions].map((region) => ({ ...layer, cells: { regions: new Map([region]) } })),
  );
  await inSlices(parts, (layer) => thingsOf({ ...level, layers: [layer] }));
}

/** As `writeLevel`, in a worker if the map is large. */
export async function writeMap(level: Level, path: ProjectPath, task?: Task): Promise<Written> {
  if (!isLargeLevel(level)) return writeLevel(level, path);
  const { bytes: draft, notes: draftNotes } = writeLevel(level, path, { withoutCells: true });
  const whole = { draft, grids: gridsOf(level) };
  const map = await toSent(whole, task);
  const { bytes, notes } = await runJob('write', { path, map }, task, buffersOf(map.parcels));
  splitFiles.set(bytes, whole);
  return { bytes, notes: [...new Set([...draftNotes, ...notes])] };
}
