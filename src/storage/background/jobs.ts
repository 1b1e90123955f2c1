import { type ParsedFile, parseFile, readLevel, writeLevel, type Written } from '../../formats';
import { EMPTY_GRID } from '../../level/cells/grid';
import type { ProjectPath } from '../../level/paths';
import { type Commit, commit, readStored, type Stored } from '../transactions';
import { packZip } from '../disk/zip';
import { draftOf, gridsOf } from '../drafts';
import { rescuedFiles } from '../rescue';
import { copyStored } from '../projectList';
import { takeSnapshot } from '../snapshots';
import { type Bundle, fromBundles } from './bundles';
import { buffersOf, fromParcels, type Parcel, toParcels } from './parcels';
import type { Call } from './serve';
import { fromSent, type SentMap, toSent } from './splitMap';
import { bytesOf } from './task';
import type { Snapshot } from '../archive';
import { SNAPSHOT_ROOM } from '../thinning';

async function mapValues<Key, From, To>(
  entries: Iterable<readonly [Key, From]>,
  change: (value: From) => Promise<To>,
): Promise<[Key, To][]> {
  const changed: [Key, To][] = [];
  for (const [key, value] of entries) changed.push([key, await change(value)]);
  return changed;
}

/**
 * What the worker can do. A map goes to and fro without the files that it refers to, as when they are
 * missing: its own file does not depend on them, and the page reads the draft with the real ones.
 */
export const JOBS = {
  async read(
    { path, file }: { path: ProjectPath; file: Blob },
    { progress, transfer }: Call,
  ): Promise<SentMap> {
    const bytes = await bytesOf(file);
    const { asNumbered: level } = readLevel(path, (wanted) => (wanted === path ? bytes : undefined), {
      progress,
    });
    const sent = await toSent({ draft: draftOf(level, path), grids: gridsOf(level) });
    transfer(buffersOf(sent.parcels));
    return sent;
  },

  async parse({ path, file }: { path: ProjectPath; file: Blob }, { transfer }: Call): Promise<ParsedFile> {
    const parsed = parseFile(path, await bytesOf(file));
    transfer(parsed.pieces.map(({ buffer }) => buffer));
    return parsed;
  },

  async write(
    { path, map }: { path: ProjectPath; map: SentMap },
    { progress, transfer }: Call,
  ): Promise<Written> {
    const { draft, grids } = await fromSent(map);
    const { asNumbered: level } = readLevel(path, (wanted) => (wanted === path ? draft : undefined), {
      cells: (layerId) => grids.get(layerId) ?? EMPTY_GRID,
    });
    const written = writeLevel(level, path, { progress });
    transfer([written.bytes.buffer]);
    return written;
  },

  async zip(
    { paths, bundles, mtime }: { paths: ProjectPath[]; bundles: Bundle[]; mtime?: Date },
    { transfer }: Call,
  ): Promise<Uint8Array> {
    const bytes = packZip(
      new Map((await fromBundles(bundles)).map((file, at) => [paths[at] ?? '', file])),
      mtime,
    );
    transfer([bytes.buffer]);
    return bytes;
  },

  /** In place of its bytes, a file has its number among those of the bundles. */
  async commit({ bundles, ...sent }: Commit<number, Parcel[]> & { bundles: Bundle[] }): Promise<boolean> {
    const all = await fromBundles(bundles);
    const files = sent.files.map((file) => ({
      ...file,
      bytes: file.bytes === undefined ? undefined : all[file.bytes],
    }));
    const chunks = sent.chunks.map(([path, parcels]) => [path, fromParcels(parcels)] as const);
    return commit({ ...sent, files, chunks });
  },

  async snapshot({ id, forDeletion }: { id: string; forDeletion?: Snapshot['forDeletion'] }): Promise<void> {
    await takeSnapshot(id, SNAPSHOT_ROOM, forDeletion);
  },

  async copy(order: Parameters<typeof copyStored>[0]): Promise<void> {
    await copyStored(order);
  },

  async rescue(
    { id, isUnsound }: { id: string; isUnsound: boolean },
    { transfer }: Call,
  ): Promise<Uint8Array> {
    const bytes = packZip(await rescuedFiles(id, isUnsound));
    transfer([bytes.buffer]);
    return bytes;
  },

  async load(id: string, { transfer }: Call): Promise<Stored<Parcel[]> | undefined> {
    const stored = await readStored(id);
    if (!stored) return undefined;
    const chunks = new Map(await mapValues(stored.chunks, toParcels));
    const files = [...stored.files.values(), ...stored.changes.values()].map(({ buffer }) => buffer);
    transfer([...files, ...buffersOf([...chunks.values()].flat())]);
    return { ...stored, chunks };
  },
};
