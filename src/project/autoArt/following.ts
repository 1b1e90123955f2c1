// Draws a map that is behind, as a part of the step that left it so.
import { drawingAfresh, gridsOf } from '../../edit/autoLayers/redraw';
import { planOf } from '../../edit/autoLayers/plan';
import { Refusal } from '../../edit/refusal';
import { addTileset } from '../../edit/tilesets/tilesets';
import { isRuleFile } from '../../formats/ruleSet/words';
import { EMPTY_GRID, type Grid } from '../../level/cells/grid';
import { sameCells } from '../../level/cells/gridDraft';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { type AutoLayer, autoLayersOf, findAutoLayer } from '../../level/rules/autoLayer';
import { findTileset } from '../../level/rules/ruleSet';
import { documentAt, tilesetAt, withDocuments } from '../documents';
import { type History, withFollower } from '../history';
import { readableLevel } from '../maps';
import { currentFiles, currentSource, folded, hasFile, type Project } from '../project';
import { mentionsIn } from '../references/scan';
import { finished } from '../transaction';
import type { Behind, Drawn } from './behind';

/** The part of a workspace that catching up changes. */
export interface Following {
  readonly project: Project;
  readonly history: History;
  readonly behind: Behind;
}

/** The level with the tileset files that its rules name and it lacks, where the project has them. */
export function withRuleTilesets(project: Project, level: Level): Level {
  const names = level.ruleSets.flatMap(({ ruleSet }) => (ruleSet ? [ruleSet.tileset, ruleSet.values] : []));
  return names.reduce((next, name) => {
    const tileset = name && 'path' in name && !findTileset(next, name) && tilesetAt(project, name.path);
    return tileset ? addTileset(next, tileset) : next;
  }, level);
}

/** Folded. */
const rulesEditedIn = memoize(
  ({ past, future }: History): ReadonlySet<string> =>
    new Set(
      [...past, ...future].flatMap(({ sides: [before, after], moves }) =>
        [...after.keys()].flatMap((path) =>
          isRuleFile(path) && moves.size === 0 && before.get(path) ? folded(path) : [],
        ),
      ),
    ),
);

const sameGrids = (a: readonly Grid[], b: readonly Grid[]): boolean =>
  a.length === b.length && a.every((grid, at) => sameCells(grid, b[at] ?? EMPTY_GRID));

const artGrids = ({ art }: AutoLayer): Grid[] =>
  art.map((layer) => (layer.kind === 'tiles' ? layer.cells : EMPTY_GRID));

/** Art that was out of date already stays so, unless what draws it has been changed here. */
function needsDrawing(history: History, old: Level, level: Level, auto: AutoLayer): boolean {
  const [plan, before] = [planOf(level, auto), findAutoLayer(old, auto.group.layer.id)];
  if (!plan) return false;
  const oldPlan = before && planOf(old, before);
  const isOfPlan = auto.drawnWith === plan.fingerprint;
  if (!isOfPlan && rulesEditedIn(history).has(folded(auto.path))) return true;
  if (!before || !oldPlan) return true;
  if (oldPlan.numbering !== plan.numbering || !sameGrids(gridsOf(before), gridsOf(auto))) return true;
  if (oldPlan.fingerprint !== plan.fingerprint) return !isOfPlan;
  return isOfPlan && before.drawnWith === auto.drawnWith && !sameGrids(artGrids(before), artGrids(auto));
}

/** Whether the map has to be read to tell. It goes by the map's scan, which the index keeps. */
export function mayNeedDrawing(project: Project, path: ProjectPath, drawn: Drawn): boolean {
  const [edited, bytes] = [project.edits.get(path), currentFiles(project).get(path)];
  if (edited || !bytes) return !!edited && autoLayersOf(edited).length > 0;
  const targets = mentionsIn(path, bytes).map(({ target }) => target);
  const [then, now] = [currentSource(drawn.project), currentSource(project)];
  const isOther = drawn.isDue ?? drawn.isBroughtBack ?? drawn.project.edits.has(drawn.path);
  return targets.some(isRuleFile) && (isOther || [path, ...targets].some((file) => then(file) !== now(file)));
}

const namesOfTilesets = ({ ruleSets }: Level): string =>
  JSON.stringify(ruleSets.map(({ ruleSet }) => ruleSet?.tileset));

/** Gives the map with the art that it is due, or nothing if it keeps what it has. Yields the share that is done. */
export function* drawingDue(
  { project, history, behind }: Following,
  path: ProjectPath,
): Generator<number, Level | undefined> {
  const drawn = behind.get(path);
  if (!drawn || !hasFile(project, path) || !mayNeedDrawing(project, path, drawn)) return undefined;
  const old = readableLevel(drawn.project, drawn.path);
  const given = readableLevel(project, path);
  if (!old || !given) return undefined;
  const level = namesOfTilesets(old) === namesOfTilesets(given) ? given : withRuleTilesets(project, given);
  const isDue = drawn.isDue ?? autoLayersOf(level).some((auto) => needsDrawing(history, old, level, auto));
  try {
    const fresh = isDue ? yield* drawingAfresh(level) : given;
    return fresh === given ? undefined : fresh;
  } catch (error) {
    // The check of the game says why.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const levelDue = (state: Following, path: ProjectPath): Level | undefined =>
  finished(drawingDue(state, path));

/** Where no step is left that the map could follow, all has been undone, and it stays as it was opened. */
export function withDue<Given extends Following>(
  state: Given,
  path: ProjectPath,
  level: Level | undefined,
): Given {
  const behind = new Map(state.behind);
  behind.delete(path);
  const old = level && documentAt(state.project, path);
  const history = old && withFollower(state.history, path, old, level);
  if (!history) return { ...state, behind };
  return { ...state, behind, history, project: withDocuments(state.project, new Map([[path, { level }]])) };
}

export const caughtUp = <Given extends Following>(state: Given, path: ProjectPath): Given =>
  state.behind.has(path) ? withDue(state, path, levelDue(state, path)) : state;
