// A target that still means the same pixels after the project has changed.
import { sheetMove } from '../../edit/tilesets/sheetMove';
import { withoutExtension } from '../../level/paths';
import { idSpan } from '../../level/tileset';
import { copyPath, whyCopied } from '../../project/painting/copies';
import { hasFile, type Moves } from '../../project/project';
import type { State } from '../store';
import { type Subject, tilesetOf } from './subject';
import { type PixelTarget, refOf, type TilesTarget } from './target';

export function afterMoves(target: PixelTarget, moves: Moves): PixelTarget {
  const moved = (path: string): string => moves.get(path) ?? path;
  if (target.kind === 'image')
    return { ...target, path: moved(target.path), copy: target.copy && moved(target.copy) };
  if (target.kind === 'sprite' || !('path' in target.tileset)) return target;
  return { ...target, tileset: { path: moved(target.tileset.path) } };
}

/** An embedded tileset may have been renamed, and a sheet may have more or fewer columns. */
function trackedTiles(target: TilesTarget, state: State, old: State): TilesTarget {
  const [before, now] = [tilesetOf(old, target.tileset), tilesetOf(state, target.tileset)];
  if (before && !now) {
    const use = state.desk.settled.tilesets.find(
      ({ tileset }, at) =>
        old.desk.settled.tilesets[at]?.tileset === before &&
        tileset.image === before.image &&
        tileset.tiles === before.tiles,
    );
    return use ? { ...target, tileset: refOf(use) } : target;
  }
  const move = before && now?.tileWidth === before.tileWidth && sheetMove(before, now);
  // Tiles that are cut off keep their ids while they can, since Undo may bring them back.
  const ids = move
    ? target.ids.map((id) => (id === undefined ? id : (move(id) ?? (id < idSpan(now) ? undefined : id))))
    : target.ids;
  return ids.some((id, at) => id !== target.ids[at]) ? { ...target, ids } : target;
}

/** `subject` is what the target came to in `old`. */
export function tracked(
  target: PixelTarget,
  subject: Subject | undefined,
  state: State,
  old: State,
): PixelTarget {
  if (target.kind === 'tiles') return trackedTiles(target, state, old);
  if (target.kind !== 'image' || !subject?.images.some(whyCopied)) return target;
  const copy = copyPath(old.project, withoutExtension(target.path));
  return hasFile(state.project, copy) ? { ...target, copy } : target;
}
