import {
  type FileSource,
  FormatError,
  orFormatError,
  type ParsedFile,
  readLevelInSteps,
  type ReadOptions,
  writeLevel,
  type Written,
} from '../formats';
import { readSource } from '../formats/syntax/source';
import { EMPTY_GRID } from '../level/cells/grid';
import { mapLayers, objectLayers, tileLayers, objectCount } from '../level/layerTree';
import type { Level } from '../level/level';
import type { MapObject } from '../level/objects';
import type { ProjectPath } from '../level/paths';
import { autoLayersOf } from '../level/rules/autoLayer';
import { hasTooManyThings, thingsOf } from '../level/meaning/things';
import { buffersOf } from './background/parcels';
import { runJob } from './background/runJob';
import { fromSent, toSent } from './background/splitMap';
import { blobOf, finish, inSlices, nextTask, type Task } from './background/task';
import { draftOf, gridsOf } from './drafts';
import {
  parsedFiles,
  readAs,
  type Reading,
  readMap,
  restOf,
  splitFile,
  splitFiles,
  type SplitMap,
} from '../project/splitMaps';
import { kindOf } from '../project/project';

/** Below these the page is done sooner than a worker has started. */
export const MANY_BYTES = 2 ** 22;
const MANY_CELLS = 2 ** 19;
/** Of text besides the cells, which is mostly objects. */
const MUCH_MARKUP = 2 ** 17;
const MANY_OBJECTS = 2000;
const CELLS_IN_REGION = 2 ** 18;

/** What a map's file has too much of for the page to read it in one go. Cells count first. */
type Load = 'cells' | 'markup' | 'light';

const loads = new WeakMap<Uint8Array, Load>();

/** Compressed cells can be many in a small file, so then the largest stated size decides. */
function weigh(path: ProjectPath, bytes: Uint8Array): Load {
  if (bytes.length > MANY_BYTES) return 'cells';
  const source = orFormatError(() => readSource(path, bytes));
  // Reading it says what is wrong.
  if (source instanceof FormatError) return 'light';
  const { text, cuts } = source;
  if ([...cuts.values()].reduce((sum, { length }) => sum + length, 0) > 2 * MANY_CELLS) return 'cells';
  const most = (pattern: RegExp): number =>
    [...text.matchAll(pattern)].reduce((largest, [, side]) => Math.max(largest, Number(side)), 0);
  if (/zlib|gzip|zstd/.test(text) && most(/\bwidth\W+(\d+)/g) * most(/\bheight\W+(\d+)/g) > MANY_CELLS)
    return 'cells';
  return text.length > MUCH_MARKUP ? 'markup' : 'light';
}

function loadOf(path: ProjectPath, bytes: Uint8Array): Load {
  const known = splitFile(bytes);
  if (known) return known.draft.length > MUCH_MARKUP ? 'markup' : 'light';
  const load = loads.get(bytes) ?? weigh(path, bytes);
  loads.set(bytes, load);
  return load;
}

/** Whether `readMap` would hold up the page. */
export function isSlowToRead(path: ProjectPath, files: FileSource): boolean {
  const bytes = files(path);
  return bytes !== undefined && loadOf(path, bytes) !== 'light';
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

async function parse(path: ProjectPath, bytes: Uint8Array, task?: Task): Promise<ParsedFile> {
  const parsed = parsedFiles.get(bytes) ?? (await runJob('parse', { path, file: await blobOf(bytes) }, task));
  parsedFiles.set(bytes, parsed);
  return parsed;
}

/** Does the part of reading a map that needs no other file, in a worker if it is much. */
export async function prepareMap(path: ProjectPath, files: FileSource, task?: Task): Promise<void> {
  const bytes = files(path);
  if (!bytes) return;
  if (loadOf(path, bytes) === 'cells') await split(path, bytes, task);
  if (loadOf(path, bytes) === 'markup') await parse(path, splitFile(bytes)?.draft ?? bytes, task);
}

/** Parses a tileset's file in a worker, if it is much. A broken one is left to be reported where it is needed. */
export async function prepareTileset(path: ProjectPath, bytes: Uint8Array, task?: Task): Promise<void> {
  try {
    if (bytes.length > 2 * MUCH_MARKUP && kindOf(path, bytes) === 'tileset') await parse(path, bytes, task);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
}

/** As `prepareMap`, but a broken map is left to be reported when it is opened. */
export async function prepareIfSound(path: ProjectPath, files: FileSource, task?: Task): Promise<void> {
  try {
    await prepareMap(path, files, task);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
}

/** Asks `files` for all that a map refers to, and lists what is not there. Quick once the map is prepared. */
export function missingFrom(path: ProjectPath, files: FileSource): ProjectPath[] {
  const [bytes] = restOf(files(path));
  const digest = bytes && parsedFiles.get(bytes)?.digest;
  const { level, missing } = readAs(path, digest ?? bytes, files, { cells: () => EMPTY_GRID });
  return [...missing, ...autoLayersOf(level).flatMap((auto) => (files(auto.path) ? [] : auto.path))];
}

/** Reads a map from `bytes`. A worker parses much markup, and the page then takes a few objects at a time. */
export async function readInSlices(
  path: ProjectPath,
  bytes: Uint8Array,
  files: FileSource,
  options: ReadOptions,
  task?: Task,
): Promise<Reading> {
  if (bytes.length <= MUCH_MARKUP) return readAs(path, bytes, files, options);
  return finish(readLevelInSteps(path, await parse(path, bytes, task), files, options), task);
}

/** As `readMap`, without holding up the page. */
export async function loadMap(path: ProjectPath, files: FileSource, task?: Task): Promise<Reading> {
  await prepareMap(path, files, task);
  const [bytes, options] = restOf(files(path));
  return bytes && isSlowToRead(path, files)
    ? readInSlices(path, bytes, files, options, task)
    : readMap(path, files);
}

const OBJECTS_AT_A_TIME = 200;

export const hasManyObjects = (level: Level): boolean => objectCount(level) > MANY_OBJECTS;

/** Visits a crowded level as copies that each have only a few of its objects, leaving out those that `old` has. */
async function byFewObjects(
  level: Level,
  old: Level | undefined,
  visit: (few: Level) => void,
  task?: Task,
): Promise<void> {
  if (objectCount(level) < OBJECTS_AT_A_TIME) return;
  const before = new Map(old && objectLayers(old).map(({ layer }) => [layer.id, layer.objects]));
  const lots: [number, MapObject[]][] = [];
  for (const { layer } of objectLayers(level)) {
    if (before.get(layer.id) === layer.objects) continue;
    const known = new Set(before.get(layer.id));
    const fresh = layer.objects.filter((object) => !known.has(object));
    for (let start = 0; start < fresh.length; start += OBJECTS_AT_A_TIME)
      lots.push([layer.id, fresh.slice(start, start + OBJECTS_AT_A_TIME)]);
  }
  const only = ([id, objects]: [number, MapObject[]]): Level =>
    mapLayers(level, (layer) =>
      layer.kind === 'objects' ? { ...layer, objects: layer.id === id ? objects : [] } : layer,
    );
  await inSlices(lots, (lot) => visit(only(lot)), task);
  await nextTask();
}

/** Writes the objects that `drafted` lacks a few at a time. They are remembered, so the map's draft is then quick. */
export const prepareDraft = (level: Level, path: ProjectPath, drafted?: Level, task?: Task): Promise<void> =>
  byFewObjects(level, drafted, (few) => draftOf(few, path), task);

/** Reads the things painted on a large map a region at a time. They are remembered by chunk. */
export async function prepareThings(level: Level): Promise<void> {
  if (!isLargeLevel(level)) return;
  const parts = tileLayers(level).flatMap(({ layer }) =>
    [...layer.cells.regions].map((region) => ({ ...layer, cells: { regions: new Map([region]) } })),
  );
  await inSlices(parts, (layer) => hasTooManyThings({ ...level, layers: [layer] }));
  if (hasTooManyThings(level)) return;
  await inSlices(parts, (layer) => thingsOf({ ...level, layers: [layer] }));
}

/** As `writeLevel`, in a worker if the map is large. */
export async function writeMap(level: Level, path: ProjectPath, task?: Task): Promise<Written> {
  if (!isLargeLevel(level) && !hasManyObjects(level)) return writeLevel(level, path);
  await prepareDraft(level, path, undefined, task);
  const { bytes: draft, notes: draftNotes } = writeLevel(level, path, { withoutCells: true });
  const whole = { draft, grids: gridsOf(level) };
  const map = await toSent(whole, task);
  const { bytes, notes } = await runJob('write', { path, map }, task, buffersOf(map.parcels));
  splitFiles.set(bytes, whole);
  return { bytes, notes: [...new Set([...draftNotes, ...notes])] };
}
