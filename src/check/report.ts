import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { contains } from '../level/geometry/plane';
import { fieldOf, type Topology } from '../level/geometry/wrap';
import type { Recording } from '../play';
import type { DeadEnd } from './deadEnds/deadEnd';
import { findDeadEnd } from './deadEnds/findDeadEnd';
import { forbiddenDeadEnd } from './deadEnds/forbidden';
import { demonstration } from './demonstration';
import { WALL } from './floorPlan';
import { type EarlierRuns, judge, type Judgement, withJudgement } from './judge';
import { type Problem, problemsOf } from './problems';
import { type Playable, playable } from './realTime/playable';
import { lostCellsOf } from './shortcuts/lostCells';
import type { Reach } from './shortcuts/reach';
import { survey, type Survey } from './solve';
import { type Tuning, tuningOf } from './tuning/tuning';
import { progressOf } from './verdict';

/** How long a level is searched, unless the user asks for more. */
export const USUAL_SECONDS = 10;
/** On a map of more cells, those where a crate is lost wait for the verdict. */
const QUICK_CELLS = 2 ** 16;

/** Plain data, so that it can go to another thread. */
export interface CheckRequest extends EarlierRuns {
  /** Where the level starts. */
  readonly path: ProjectPath;
  /** The map at `path`, and those that its portals lead to. */
  readonly maps: ReadonlyMap<ProjectPath, Level>;
  /** Those of their next levels that exist. */
  readonly following: readonly ProjectPath[];
  readonly seconds: number;
  /** No shades and no solution to watch are wanted. */
  readonly isBrief?: boolean;
}

/** Row by row, 1 for each cell of `field` that is shaded. */
export interface Shade {
  readonly field: Topology;
  readonly cells: Uint8Array;
}

/** What is known so far. Each adds to the one before it. */
export interface Report {
  readonly problems: readonly Problem[];
  /** For each map of the level: the cells that are no wall and that the player cannot reach. */
  readonly shades?: ReadonlyMap<ProjectPath, Shade>;
  /** For each map that has a use for its crates: the cells in which one is lost. */
  readonly lostShades?: ReadonlyMap<ProjectPath, Shade>;
  /** It follows a verdict that has a solution. */
  readonly tuning?: Tuning;
  readonly conclusion?: Judgement;
  /** It is empty when no solution is known. A found run may be followed by an easier one. */
  readonly demonstration?: Recording;
  /** For each map, the cells that a search in real time came into without finding a win. */
  readonly searched?: ReadonlyMap<ProjectPath, Shade>;
  /** What a win with smooth movement asks of a person. */
  readonly playable?: Playable;
  readonly deadEnd?: DeadEnd;
}

function shadesOf({ linked, reaches }: Survey): Map<ProjectPath, Shade> {
  if (!reaches?.get(linked.start)?.game.player) return new Map();
  const shadeOf = ({ plan, cells }: Reach): Shade => ({
    field: plan.field,
    cells: cells.map((came, index) => Number(!came && !plan.has(index, WALL))),
  });
  return new Map([...reaches].map(([path, reach]) => [path, shadeOf(reach)]));
}

function searchedShades({ linked }: Survey, { verdict }: Judgement): Map<ProjectPath, Shade> {
  const shades = new Map<ProjectPath, Shade>();
  for (const [path, reached] of progressOf(verdict)?.reached ?? []) {
    const level = linked.levels(path);
    if (!level) continue;
    const field = fieldOf(level);
    const cells = new Uint8Array(field.width * field.height);
    for (const cell of reached)
      if (contains(field, cell)) cells[(cell.y - field.y) * field.width + cell.x - field.x] = 1;
    shades.set(path, { field, cells });
  }
  return shades;
}

const lostShadesOf = ({ linked, reaches }: Survey): Map<ProjectPath, Shade> =>
  new Map(
    [...(reaches ?? [])].flatMap(([path, reach]) => {
      const cells = lostCellsOf(linked, reach);
      return cells ? [[path, { field: reach.plan.field, cells }]] : [];
    }),
  );

/** First what is quick to find, then the verdict, then the solution to watch. */
export function* reports(
  { path, maps, following, keptRun, foundRun, isBrief }: CheckRequest,
  shouldStop: () => boolean,
): Generator<Report> {
  const surveyed = survey((wanted) => maps.get(wanted), path, shouldStop);
  const problems = problemsOf(surveyed, (next) => following.includes(next));
  const isLarge = [...(surveyed.reaches?.values() ?? [])].some(({ cells }) => cells.length > QUICK_CELLS);
  if (!isBrief)
    yield { problems, shades: shadesOf(surveyed), ...(!isLarge && { lostShades: lostShadesOf(surveyed) }) };
  const judgement = judge(surveyed, shouldStop, { keptRun, foundRun });
  // Where dead ends are forbidden, the level has not passed until they have been looked for.
  const forbidden = forbiddenDeadEnd(surveyed, judgement.verdict, shouldStop);
  const all = [...withJudgement(problems, path, judgement), ...forbidden.problems];
  if (isBrief) {
    yield { problems: all, conclusion: judgement, tuning: tuningOf(surveyed.linked, judgement.verdict) };
    return;
  }
  // Timing a route among bears and characters can take seconds.
  if (judgement.verdict.verdict === 'reachable') yield { problems: all, conclusion: judgement };
  yield {
    problems: all,
    conclusion: judgement,
    searched: searchedShades(surveyed, judgement),
    demonstration: demonstration(surveyed.linked.levels, path, judgement.verdict),
  };
  if (isLarge) yield { problems: all, lostShades: lostShadesOf(surveyed) };
  const tuning = tuningOf(surveyed.linked, judgement.verdict);
  if (tuning) yield { problems: all, tuning };
  for (const eased of playable(surveyed.linked, judgement.verdict, shouldStop))
    yield { problems: all, playable: eased, demonstration: eased.run };
  yield { problems: all, deadEnd: forbidden.deadEnd ?? findDeadEnd(surveyed, judgement.verdict, shouldStop) };
}
