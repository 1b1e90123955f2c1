// A target that still means the same pixels after the project has changed.
import { counterpart } from '../../edit/tilesets/renumber';
import { sheetMove } from '../../edit/tilesets/sheetMove';
import { withoutExtension } from '../../level/paths';
import { idSpan } from '../../level/tileset';
import { builtInName } from '../../project/builtInNames';
import { copyPath, tilesetCopyPath, whyCopied } from '../../project/painting/copies';
import { hasFile, type Moves } from '../../project/project';
import type { State } from '../store';
import { type Subject, tilesetOf } from './subject';
import { type PixelTarget, refOf, type TilesetRef, type TilesTarget } from './target';

export function afterMoves(target: PixelTarget, moves: Moves): PixelTarget {
  const moved = (path: string): string => moves.get(path) ?? path;
  if (target.kind === 'image')
    return { ...target, path: moved(target.path), copy: target.copy && moved(target.copy) };
  if (target.kind === 'sprite' || !('path' in target.tileset)) return target;
  return { ...target, tileset: { path: moved(target.tileset.path) } };
}

/** A copy takes the place of a built-in tileset, and Undo puts that back. */
function inItsPlace(ref: TilesetRef, state: State, old: State): TilesetRef {
  if (!('path' in ref)) return ref;
  const [from, to] = [old.desk.settled.tilesets, state.desk.settled.tilesets];
  const use = from.find(({ tileset }) => tileset.path === ref.path);
  const copy = builtInName(ref.path) && tilesetCopyPath(old.project, ref.path);
  const path = use ? counterpart(use, from, to)?.tileset.path : copy;
  return path && path !== ref.path && hasFile(state.project, path) ? { path } : ref;
}

/** An embedded tileset may have been renamed, and a sheet may have more or fewer columns. */
function trackedTiles(target: TilesTarget, state: State, old: State): TilesTarget {
  const tileset = inItsPlace(target.tileset, state, old);
  const [before, now] = [tilesetOf(old, target.tileset), tilesetOf(state, tileset)];
  if (before && !now) {
    const use = state.desk.settled.tilesets.find(
      ({ tileset: { image, tiles } }, at) =>
        old.desk.settled.tilesets[at]?.tileset === before && image === before.image && tiles === before.tiles,
    );
    return use ? { ...target, tileset: refOf(use) } : target;
  }
  const move = before && now?.tileWidth === before.tileWidth && sheetMove(before, now);
  // Tiles that are cut off keep their ids while they can, since Undo may bring them back.
  const ids = move
    ? target.ids.map((id) => (id === undefined ? id : (move(id) ?? (id < idSpan(now) ? undefined : id))))
    : target.ids;
  const isSame = tileset === target.tileset && ids.every((id, at) => id === target.ids[at]);
  return isSame ? target : { ...target, tileset, ids };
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
