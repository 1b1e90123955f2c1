// Gives the three versions of a map one size and origin, so that a cell or a position means the same in each.
import { readCells } from '../../../level/cells/grid';
import { GridDraft } from '../../../level/cells/gridDraft';
import {
  contains,
  intersection,
  ORIGIN,
  type Rect,
  samePoint,
  subtract,
} from '../../../level/geometry/plane';
import { cellsOf, mapLayers } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { frameOf, sameFrame } from '../../changes/shift';
import { objectsOutside, reframe } from '../../map/resize';
import { shiftMap } from '../../map/shift';
import { setTileSize } from '../../map/tileSize';
import { alike } from '../alike';
import { eachOf, mergedValue, type Versions } from '../threeWay';
import { withArtOutdated, withoutArt } from './art';
import { someChangedCell } from './cells';
import { offsetOf } from './offset';
import { objectsIn, partsOf } from './parts';
import { wholeShiftOf } from './wholeShift';

/** The ids of the objects that a side added or moved. */
const placedBy = (base: Level, side: Level): number[] =>
  [...partsOf(withoutArt(side)).objects].flatMap(([id, { item }]) => {
    const old = partsOf(base).objects.get(id)?.item;
    return old && alike(old.x, item.x) && alike(old.y, item.y) ? [] : id;
  });

function someCellOf(
  base: Level,
  side: Level,
  holds: (gid: number, x: number, y: number) => boolean,
): boolean {
  const ids = [...partsOf(withoutArt(side)).layers.keys()];
  return ids.some((id) => someChangedCell(cellsOf(base, id), cellsOf(side, id), holds));
}

/** Whether a side did anything that has a place on the map. */
const hasPlacedWork = (base: Level, side: Level): boolean =>
  !sameFrame(base, side) || someCellOf(base, side, () => true) || placedBy(base, side).length > 0;

/** Whether a side painted or placed anything on its own map that a frame leaves out. */
function isWorkCutOff(base: Level, side: Level, frame: Rect): boolean {
  if (someCellOf(base, side, (gid, x, y) => gid !== 0 && !contains(frame, { x, y }))) return true;
  const placed = new Set(placedBy(base, side));
  if (placed.size === 0) return false;
  if (!side.infinite)
    for (const id of objectsOutside(side, { ...ORIGIN, ...frameOf(side) })) placed.delete(id);
  return objectsOutside(side, frame).some((id) => placed.has(id));
}

/** A side without its placed work, for when that cannot be brought over. */
function withBaseContents(side: Level, base: Level): Level {
  const { width, height, infinite, staggerIndex, parallaxOrigin } = base;
  return mapLayers({ ...side, width, height, infinite, staggerIndex, parallaxOrigin }, (layer) => {
    const old = partsOf(base).layers.get(layer.id)?.item;
    if (layer.kind === 'tiles') return { ...layer, cells: cellsOf(base, layer.id) };
    if (layer.kind === 'image') return { ...layer, offset: (old ?? layer).offset };
    if (layer.kind !== 'objects') return layer;
    const objects = objectsIn(layer).flatMap((object) => {
      const was = partsOf(base).objects.get(object.id)?.item;
      return was ? { ...object, x: was.x, y: was.y } : [];
    });
    return { ...layer, objects };
  });
}

const within = (frame: Rect, outer: Rect): Rect => ({ ...frame, ...subtract(frame, outer) });

/** A side that has the frame `own` in the frame `to`. Cells that it had cut off count as unchanged. */
function brought(side: Level, own: Rect, to: Rect, movedBase?: Level): Level {
  const level = reframe(side, within(to, own));
  if (level === side) return side;
  const kept = intersection(own, to);
  if (!movedBase || side.infinite || alike(kept, to)) return withArtOutdated(level);
  return mapLayers(withArtOutdated(level), (layer) => {
    if (layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(cellsOf(movedBase, layer.id));
    if (kept) draft.write(within(kept, to), readCells(layer.cells, within(kept, to)));
    return { ...layer, cells: draft.finish() };
  });
}

/** The cells of the base that a side consists of. */
interface Framing {
  readonly frame: Rect;
  readonly isResized: boolean;
  readonly isSure: boolean;
}

function framingOf(base: Level, side: Level): Framing {
  const isResized = !side.infinite && !sameFrame(base, side);
  // A shift carries cells over the edges, so no frame stands for it.
  const { shift, isSure } = isResized
    ? offsetOf(base, side)
    : { shift: ORIGIN, isSure: !wholeShiftOf(base, side) };
  return { frame: { ...subtract(ORIGIN, shift), width: side.width, height: side.height }, isResized, isSure };
}

function withOneSize(versions: Versions<Level>, notes: string[]): Versions<Level> {
  const [base, ours, theirs] = versions;
  const [old, own, other] = eachOf(versions, (side) => framingOf(base, side));
  if (!own.isResized && !other.isResized) return versions;
  const apart = (): Versions<Level> => {
    const moved = (level: Level): Level => (own.isResized ? brought(level, old.frame, own.frame) : level);
    return [moved(base), ours, moved(withBaseContents(theirs, base))];
  };
  if ((!own.isSure && hasPlacedWork(base, theirs)) || (!other.isSure && hasPlacedWork(base, ours))) {
    notes.push(
      'The map was resized, and it cannot be told for sure how far its contents moved. So what the two sides painted and placed was not put together.',
    );
    return apart();
  }
  if (!base.infinite && (ours.infinite || theirs.infinite)) return apart();

  const axis = (pick: (frame: Rect) => number[]): number[] =>
    mergedValue(pick(old.frame), pick(own.frame), pick(other.frame));
  const [[x = 0, width = 0], [y = 0, height = 0]] = [
    axis((frame) => [frame.x, frame.width]),
    axis((frame) => [frame.y, frame.height]),
  ];
  let to = base.infinite ? (own.isResized ? own : other).frame : { x, y, width, height };
  const ourBase = own.isResized ? reframe(base, own.frame) : base;
  if (other.isResized && isWorkCutOff(ourBase, ours, within(to, own.frame))) {
    if (ours.infinite) return apart();
    to = own.frame;
  }
  const movedBase = brought(base, old.frame, to);
  return [movedBase, brought(ours, own.frame, to, movedBase), brought(theirs, other.frame, to, movedBase)];
}

/** Tilewalk keeps objects on their cells when those change size, and Tiled leaves them at their pixels. */
function isRescaled(base: Level, side: Level): boolean {
  const scaled = setTileSize(base, side.tileWidth, side.tileHeight);
  return scaled !== base && placedBy(scaled, side).length <= placedBy(base, side).length;
}

/** If just one side rescaled the map, so are the base and the other side. */
function withOneTileSize(versions: Versions<Level>): Versions<Level> {
  const [base, ...sides] = versions;
  const [done, second] = sides.filter((side) => isRescaled(base, side));
  if (!done || second) return versions;
  return eachOf(versions, (level) =>
    level === done ? level : withArtOutdated(setTileSize(level, done.tileWidth, done.tileHeight)),
  );
}

/** Where the sides shifted the map differently, or one may only have moved a selection, ours says where things go. */
function withOneShift(versions: Versions<Level>, notes: string[]): Versions<Level> {
  const [base, ours, theirs] = versions;
  const [own, other] = [wholeShiftOf(base, ours), wholeShiftOf(base, theirs)];
  const found = own ?? other;
  if (!found) return versions;
  if (!(own && other) && hasPlacedWork(base, own ? theirs : ours)) {
    const way = `${found.shift.x}, ${found.shift.y}`;
    notes.push(
      found.isSure
        ? `One side shifted the whole map by ${way}. The other's work moved along.`
        : `One side moved most of the map by ${way}, and it cannot be told whether the other's work should move along.`,
    );
  }
  if (!own && !found.isSure) return versions;
  const done = [undefined, own, other];
  return eachOf(versions, (level, side) => {
    const way = subtract(found.shift, done[side]?.shift ?? ORIGIN);
    return samePoint(way, ORIGIN) ? level : withArtOutdated(shiftMap(level, way));
  });
}

export function withOneFrame(given: Versions<Level>, notes: string[]): Versions<Level> {
  const versions = withOneTileSize(given);
  const [base] = versions;
  return versions.some(
    (side) => side.infinite !== base.infinite || (!side.infinite && !sameFrame(base, side)),
  )
    ? withOneSize(versions, notes)
    : withOneShift(versions, notes);
}
