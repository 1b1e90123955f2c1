// Opening a comparison, and looking through it.
import { redrawn } from '../../edit/autoLayers/redraw';
import { checkFileSize } from '../../formats';
import { copiesOver, geometryOf } from '../../level/geometry';
import {
  add,
  centreOf,
  contains,
  grown,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  samePoint,
  subtract,
} from '../../level/geometry/plane';
import { modulo, topologyOf, wrapCell } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { kindOf } from '../../project/project';
import { visibleWorld, worldAt } from '../../render/view';
import type { Snapshot } from '../../storage/archive';
import { bytesOf, finish } from '../../storage/background/task';
import { stopPlaying } from '../play/playing';
import { projectAt, WHEN } from '../projects/snapshots';
import { showPanel } from '../shell/panels';
import { whileReading } from '../shell/shell';
import { getState } from '../store';
import { lookAt, zoomTo } from '../view/viewport';
import { type Baseline, chosenEntry, useComparison } from './comparison';
import type { Entry } from './entries';
import { currentResult, follow } from './following';
import { driftOf, type Mark } from './places';
import { withOtherSide } from './takingBack';

export { takeBackChosen } from './takingBack';

export function compareWith(baseline: Baseline): void {
  if (getState().play) stopPlaying();
  follow(baseline);
  showPanel('compare');
}

export const compareWithSnapshot = (snapshot: Snapshot): Promise<boolean> =>
  whileReading('Reading the snapshot', async () => {
    const project = await projectAt(snapshot);
    if (getState().project.id === snapshot.projectId)
      compareWith({ kind: 'snapshot', name: WHEN.format(snapshot.editedAt), project });
  });

/** Files that come along with the map are left alone. */
export const compareWithFile = (files: readonly File[]): Promise<boolean> =>
  whileReading('Reading the file', async () => {
    const { path } = getState();
    for (const file of files) {
      checkFileSize(file.name, file.size);
      const bytes = await bytesOf(file);
      if (kindOf(file.name, bytes) !== 'map') continue;
      compareWith({ kind: 'file', name: file.name, path, bytes });
      return;
    }
    if (files.length > 0) throw new Error('Only a Tiled map can be compared: a .tmx, .tmj or .json file.');
  });

/** In CSS pixels: the smallest cell that can be made out, and the room that is left round a change. */
const [LEGIBLE_CELL, MARGIN] = [12, 56];

/** Moves the view only if the change is not plain to see already. */
function bringIntoView(level: Level, { bounds, marks: [first] }: Entry): void {
  if (!bounds || !first) return;
  const { view, size } = getState();
  const room = (length: number): number => Math.max(length - 2 * MARGIN, length / 2);
  const fitting = Math.min(room(size.width) / bounds.width, room(size.height) / bounds.height);
  const cell = Math.min(level.tileWidth, level.tileHeight);
  const wanted = view.zoom * cell < LEGIBLE_CELL ? 2 ** Math.ceil(Math.log2(LEGIBLE_CELL / cell)) : view.zoom;
  const zoom = wanted <= fitting ? wanted : 2 ** Math.floor(Math.log2(fitting));
  const seen = grown(visibleWorld(view, size), -MARGIN / view.zoom);
  const box = moved(bounds, driftOf(level, first, centreOf(seen)));
  const isInside = (copy: Point): boolean =>
    [box, add(box, { x: box.width, y: box.height })].every((corner) => contains(seen, add(corner, copy)));
  if (zoom === view.zoom && copiesOver(level, box, seen).some(isInside)) return;
  // The middle of the view at which parallax brings the change there.
  const [target, { parallax }] = [add(centreOf(bounds), driftOf(level, first, ORIGIN)), first.home];
  lookAt({ x: target.x / (parallax.x || 1), y: target.y / (parallax.y || 1) });
  zoomTo(zoom);
}

export function chooseEntry(at: number, goesThere = true): void {
  const { result } = useComparison.getState();
  const entry = result?.entries[at];
  useComparison.setState({ chosen: entry && { key: entry.key, at } });
  if (entry && goesThere && !getState().play) bringIntoView(result.level, entry);
}

/** Goes round at the ends. */
export async function goToNext(step: 1 | -1): Promise<void> {
  const entries = (await currentResult())?.entries ?? [];
  const state = useComparison.getState();
  const entry = chosenEntry(state);
  const from = entry ? entries.indexOf(entry) : (state.chosen?.at ?? 0) - (step > 0 ? 1 : 0);
  if (entries.length > 0) chooseEntry(modulo(from + step, entries.length));
}

/** Chooses the smallest change at a point of the map's element, or else none. */
export function chooseAt(screen: Point): void {
  const [{ result }, { view, size }] = [useComparison.getState(), getState()];
  if (!result) return;
  const { level, entries } = result;
  function isHit(mark: Mark): boolean {
    const point = subtract(worldAt(view, screen), driftOf(level, mark, centreOf(visibleWorld(view, size))));
    const near = grown({ ...point, width: 0, height: 0 }, 6 / view.zoom);
    if (copiesOver(level, mark.bounds, near).length === 0) return false;
    if (mark.kind !== 'cells' || view.zoom * level.tileHeight < LEGIBLE_CELL) return true;
    const cell = wrapCell(topologyOf(level), geometryOf(level).cellAt(subtract(point, mark.home.offset)));
    return !!cell && mark.change.xs.some((x, at) => samePoint(cell, { x, y: mark.change.ys[at] ?? 0 }));
  }
  const sizeOf = (box?: Rect): number => (box ? box.width * box.height : 0);
  const [hit] = entries
    .filter(({ isHidden, marks }) => !isHidden && marks.some(isHit))
    .sort((a, b) => sizeOf(a.bounds) - sizeOf(b.bounds));
  chooseEntry(hit ? entries.indexOf(hit) : -1, false);
}

/** Shows the whole map as the other side has it, or as it is again. */
export async function flip(isWanted = !useComparison.getState().flipped): Promise<void> {
  const result = isWanted ? await currentResult() : undefined;
  if (!result || result.other || result.entries.length === 0) {
    useComparison.setState({ flipped: result?.other });
    return;
  }
  await whileReading('Comparing', async (task) => {
    const theirs = await finish(withOtherSide(result.level, result.entries), task);
    const level = await finish(redrawn(result.level, theirs), task);
    if (useComparison.getState().result === result)
      useComparison.setState({ flipped: { level, shift: ORIGIN } });
  });
}
