// Tiled's automapping. Unlike an auto layer's rules these may read what they write, so the result depends on the past.
import type { RuleMap } from '../../level/automap/ruleMap';
import { EMPTY_GRID, type Grid } from '../../level/cells/grid';
import { topologyOf } from '../../level/geometry/wrap';
import { findLayer, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Work } from '../autoLayers/work';
import { type Area, AreaDraft, areaOf, wholeArea } from './area';
import { runRuleMap } from './ruleMapRun';
import { numberingOf, offeredTilesets } from './tileNumbers';
import { WorkingMap } from './workingMap';

/** Where to automap. */
export interface Scope {
  /** Without it, the whole map. */
  readonly area?: Area;
  /** The names of the layers that were drawn on. A rule map then runs only if it reads what has been changed. */
  readonly drawnOn?: readonly string[];
}

/**
 * Runs rule maps in turn, and gives the very same level if they change nothing. Throws a `Refusal` if the map would grow
 * past its limits.
 */
export function* automapped(level: Level, ruleMaps: readonly RuleMap[], scope: Scope = {}): Work<Level> {
  const map = new WorkingMap(
    level,
    ruleMaps.flatMap(({ outputLayers }) => outputLayers),
  );
  const offered = offeredTilesets(level, ruleMaps);
  const touched = scope.drawnOn && new Set(scope.drawnOn);
  let area = scope.area ?? wholeArea(level);
  for (const [index, ruleMap] of ruleMaps.entries()) {
    if (touched && !ruleMap.inputLayers.some((name) => touched.has(name))) continue;
    // Later rule maps also work on what this one has written.
    const reached =
      (scope.area || level.infinite) && index + 1 < ruleMaps.length ? new AreaDraft() : undefined;
    const numbering = numberingOf(ruleMap, [...level.tilesets, ...offered]);
    for (const share of runRuleMap({ map, ruleMap, numbering, reached, touched }, area))
      yield (index + share) / ruleMaps.length;
    const more = reached?.finish() ?? [];
    if (more.length > 0) area = areaOf([...area, ...more], topologyOf(level));
  }
  return yield* map.finish(offered);
}

export const scopeOfSelection = (selection: Grid | undefined): Scope =>
  selection ? { area: new AreaDraft().addChanges(EMPTY_GRID, selection).finish() } : {};

/** `after`, automapped round the cells that have changed since `before` in the layers that rules read. */
export function* automappedDrawing(before: Level, after: Level, ruleMaps: readonly RuleMap[]): Work<Level> {
  const [draft, drawnOn] = [new AreaDraft(), [] as string[]];
  for (const { id, name, cells } of tileLayers(after).map(({ layer }) => layer)) {
    const old = findLayer(before, id)?.layer;
    const from = old?.kind === 'tiles' ? old.cells : EMPTY_GRID;
    if (from === cells || !ruleMaps.some(({ inputLayers }) => inputLayers.includes(name))) continue;
    draft.addChanges(from, cells);
    drawnOn.push(name);
  }
  return drawnOn.length > 0 ? yield* automapped(after, ruleMaps, { area: draft.finish(), drawnOn }) : after;
}
