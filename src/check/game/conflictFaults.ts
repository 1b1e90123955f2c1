import { conflictIn } from '../../edit/merging/kept/conflicts';
import { conflictNotes, conflictWords } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Classed } from '../../level/properties/properties';
import { partsOf } from '../../edit/changes/change';
import type { Problem } from '../problem';
import { summedUp } from '../problems';

type Placed = Problem & { readonly layer?: number; readonly object?: number };

function placeOf(...read: Parameters<typeof conflictIn>): Pick<Placed, 'cell' | 'layer' | 'object'> {
  const conflict = conflictIn(...read);
  const [change] = conflict ? partsOf(conflict) : [];
  if (!change) return {};
  if (change.kind === 'cells')
    return { layer: change.layer.id, cell: { x: change.xs[0] ?? 0, y: change.ys[0] ?? 0 } };
  const part = 'owner' in change ? change.owner : change;
  if ('object' in part) return { layer: part.object.layer.id, object: part.object.id };
  return 'layer' in part ? { layer: part.layer.id } : {};
}

/** The conflicts that a merge left in a map or in a tileset. Those of a map have places. */
export const conflictFaults = (path: ProjectPath, part: Classed | Level): Placed[] =>
  summedUp(
    conflictNotes(part).map((note): Placed => ({
      kind: 'merge-conflict',
      path,
      text: `A merge left a conflict: ${conflictWords(note)}`,
      ...('layers' in part && placeOf(note, part)),
    })),
  );
