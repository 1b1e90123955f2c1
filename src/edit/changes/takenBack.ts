import { GridDraft } from '../../level/cells/gridDraft';
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Change } from './change';

/** The level with `before` where the change is. */
export function takenBack(level: Level, change: Change): Level {
  if (change.kind !== 'cells') return level;
  return mapLayers(level, (layer) => {
    if (layer.id !== change.layer.id || layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    change.before.forEach((gid, at) => draft.set(change.xs[at] ?? 0, change.ys[at] ?? 0, gid));
    return { ...layer, cells: draft.finish() };
  });
}
