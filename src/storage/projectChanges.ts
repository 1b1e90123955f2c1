import { changedChunks, type Chunk, EMPTY_GRID } from '../level/grid';
import type { GroupLayer, Layer } from '../level/layers';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { ChunkKey } from './database';
import { draftOf, gridsOf } from './drafts';
import type { Project } from './project';

/** What to put, and where the value is absent what to delete, to bring the stored project up to date. */
export interface ProjectChanges {
  readonly files: [ProjectPath, Uint8Array | undefined][];
  readonly changes: [ProjectPath, Uint8Array | undefined][];
  readonly drafts: [ProjectPath, Uint8Array | undefined][];
  readonly chunks: [ChunkKey, Chunk | undefined][];
}

function changedEntries<Value>(
  from: ReadonlyMap<ProjectPath, Value> | undefined,
  to: ReadonlyMap<ProjectPath, Value>,
): [ProjectPath, Value | undefined][] {
  if (from === to) return [];
  const paths = new Set([...(from?.keys() ?? []), ...to.keys()]);
  return [...paths].filter((path) => from?.get(path) !== to.get(path)).map((path) => [path, to.get(path)]);
}

function sameButForCells(a: Level | Layer, b: Level | Layer | undefined): boolean {
  if (a === b) return true;
  const other = new Map<string, unknown>(Object.entries(b ?? {}));
  const sameLayers = (layers: readonly Layer[]): boolean => {
    const others = (b as Level | GroupLayer).layers;
    return (
      layers.length === others.length && layers.every((layer, index) => sameButForCells(layer, others[index]))
    );
  };
  const entries = Object.entries(a) as [string, unknown][];
  return (
    entries.length === other.size &&
    entries.every(([key, value]) => {
      if (!other.has(key)) return false;
      return key === 'cells' || (key === 'layers' ? sameLayers(value as Layer[]) : value === other.get(key));
    })
  );
}

export function projectChanges(stored: Project | undefined, project: Project): ProjectChanges {
  const changes: ProjectChanges = {
    files: changedEntries(stored?.files, project.files),
    changes: changedEntries(stored?.changes, project.changes),
    drafts: [],
    chunks: [],
  };
  for (const [path, level] of changedEntries(stored?.edits, project.edits)) {
    const old = stored?.edits.get(path);
    if (!level || !sameButForCells(level, old)) {
      changes.drafts.push([path, level && draftOf(level, path)]);
    }
    const [from, to] = [gridsOf(old), gridsOf(level)];
    for (const id of new Set([...from.keys(), ...to.keys()])) {
      for (const { x, y, after } of changedChunks(from.get(id) ?? EMPTY_GRID, to.get(id) ?? EMPTY_GRID)) {
        changes.chunks.push([[project.id, path, id, x, y], after]);
      }
    }
  }
  return changes;
}
