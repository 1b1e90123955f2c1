// One rule map's turn on a map.
import type { Output, RuleMap } from '../../level/automap/ruleMap';
import { EMPTY_GRID } from '../../level/cells/grid';
import { grown, type Size } from '../../level/geometry/plane';
import { seedOf } from '../../level/meaning/settings';
import { chance } from '../../level/random';
import type { Work } from '../autoLayers/work';
import { type Area, type AreaDraft, areaOf } from './area';
import { type Edges, edgesOf } from './edges';
import { matchRun } from './match';
import { placeObjects, removeObjects } from './objects';
import { type ReadyRule, readyRules } from './readyRules';
import type { Numbering } from './tileNumbers';
import { WorkingCells } from './workingCells';
import type { WorkingLayer, WorkingMap } from './workingMap';

export interface Turn {
  readonly map: WorkingMap;
  readonly ruleMap: RuleMap;
  readonly numbering: Numbering;
  /** Takes the cells that rules apply to. */
  readonly reached: AreaDraft | undefined;
  /** Takes the names of the tile layers that rules write. */
  readonly touched: Set<string> | undefined;
}

/** In cells tested. */
const WORK_PER_STEP = 10_000;

/** Erases the output layers wherever an input layer has a tile. */
function* deleteTiles({ map, ruleMap }: Turn, area: Area): Work<void> {
  const inputs = ruleMap.inputLayers.map((name) => map.layer('tiles', name).cells);
  const hasInput = (x: number, y: number): boolean => inputs.some((cells) => cells.get(x, y) !== 0);
  const named = new Set(ruleMap.outputLayers.map(({ kind, layer }) => map.layer(kind, layer)));
  const open = [...named].filter(({ isLocked }) => ruleMap.ignoreLock || !isLocked);
  for (const working of open) removeObjects(map.level, working, area, hasInput);
  const outputs = open.filter(({ layer }) => layer.kind === 'tiles');
  let work = 0;
  for (const { x: start, y, width } of area) {
    for (let x = start; x < start + width; x++)
      if (hasInput(x, y)) for (const { cells } of outputs) cells.set(x, y, 0);
    if ((work += width * named.size) < WORK_PER_STEP) continue;
    yield 0;
    work = 0;
  }
}

function chosen({ choices, salt }: ReadyRule, seed: number, x: number, y: number): readonly Output[] {
  if (choices.length < 2) return choices[0]?.outputs ?? [];
  let lot = chance(seed, salt, x, y, 1) * choices.reduce((sum, { weight }) => sum + weight, 0);
  return (choices.find(({ weight }) => (lot -= weight) < 0) ?? choices.at(-1))?.outputs ?? [];
}

/** Gives a function that applies a rule with its top left at a cell. */
function applying(turn: Turn, edges: Edges, seed: number, ready: ReadyRule): (x: number, y: number) => void {
  const { map, ruleMap, numbering, reached, touched } = turn;
  const { rule, always } = ready;
  const targetOf = ({ kind, layer }: Output): WorkingLayer => map.layer(kind, layer);
  const claims = new Map<WorkingLayer, WorkingCells>();

  /** Takes the cells for this match, unless an earlier match of the rule has any of them. */
  function claim(outputs: readonly Output[], left: number, top: number): boolean {
    const wanted = outputs.flatMap((output) => {
      const taken = claims.get(targetOf(output)) ?? new WorkingCells(EMPTY_GRID);
      claims.set(targetOf(output), taken);
      return output.cells.map(({ x, y }) => ({
        taken,
        x: edges.map.wrapX ? edges.x.write(left + x) : left + x,
        y: edges.map.wrapY ? edges.y.write(top + y) : top + y,
      }));
    });
    if (wanted.some(({ taken, x, y }) => taken.get(x, y))) return false;
    for (const { taken, x, y } of wanted) taken.set(x, y, 1);
    return true;
  }

  return (left, top) => {
    const picked = chosen(ready, seed, left, top);
    const outputs = picked.length === 0 ? always : always.length === 0 ? picked : [...always, ...picked];
    if (rule.noOverlappingOutput && !claim(outputs, left, top)) return;
    let withObjects: Output[] | undefined;
    for (const output of outputs) {
      const { cells, isLocked, given } = targetOf(output);
      if (isLocked && !rule.ignoreLock) continue;
      if (output.kind === 'objects') (withObjects ??= []).push(output);
      else touched?.add(output.layer);
      for (const tile of output.tiles) {
        const x = edges.x.write(left + tile.x);
        const y = edges.y.write(top + tile.y);
        if (!Number.isNaN(x + y)) cells.set(x, y, tile.gid);
      }
      if (output.properties.length === 0) continue;
      given.delete(output.properties);
      given.add(output.properties);
    }
    if (withObjects)
      placeObjects(
        map,
        withObjects,
        { ...numbering, level: ruleMap.level, cell: rule.origin },
        { x: left, y: top },
      );
    if (reached) for (const { x, y, width } of rule.reach) reached.add(left + x, top + y, width);
  };
}

/** Applies its rules wherever their input touches `where`, or comes within the rule map's radius of it. */
export function* runRuleMap(turn: Turn, where: Area): Work<void> {
  const { map, ruleMap, numbering } = turn;
  const [edges, seed] = [edgesOf(map.level, ruleMap), seedOf(map.level)];
  const area = ruleMap.radius
    ? areaOf(
        where.map((run) => grown(run, ruleMap.radius)),
        edges.startsFor({ width: 1, height: 1 }),
      )
    : where;
  if (ruleMap.deleteTiles) yield* deleteTiles(turn, area);

  const layers = ruleMap.inputLayers.map((name) => {
    const { cells } = map.layer('tiles', name);
    return ruleMap.matchInOrder ? cells : cells.snapshot();
  });
  const [scene, starts] = [{ layers, edges, seed }, new Map<string, Area>()];
  function startsOf({ width, height }: Size): Area {
    const found =
      starts.get(`${width} ${height}`) ??
      areaOf(
        area.map(({ x, y, ...run }) => ({
          x: x - width + 1,
          y: y - height + 1,
          width: run.width + width - 1,
          height,
        })),
        edges.startsFor({ width, height }),
      );
    starts.set(`${width} ${height}`, found);
    return found;
  }

  const rules = readyRules(ruleMap, numbering);
  let work = 0;
  for (const [index, ready] of rules.entries()) {
    const [apply, runs] = [applying(turn, edges, seed, ready), startsOf(ready.rule)];
    for (const [at, run] of runs.entries()) {
      work += matchRun(scene, ready, run, apply);
      if (work < WORK_PER_STEP) continue;
      yield (index + at / runs.length) / rules.length;
      work = 0;
    }
  }
}
