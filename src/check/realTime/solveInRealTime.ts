import type { Point } from '../../level/geometry/plane';
import type { ProjectPath } from '../../level/paths';
import { type Journey, replay } from '../../play';
import { Budget, unlessStopped } from '../budget';
import type { LinkedMaps } from '../linkedMaps';
import type { Reach, Reaches } from '../shortcuts/reach';
import { gapOf } from '../shortcuts/routes/gap';
import { type Bearing, Guide, type Plan } from '../shortcuts/routes/guide';
import type { SearchProgress, Verdict } from '../verdict';
import { actionsIn } from './actions';
import { namesOf } from './names';
import { searchInRealTime, type Tactics } from './search';

/** Ticks without progress, by whether the route map knows a way. They are no time, so that results repeat. */
const PATIENCE = { open: 400_000, blocked: 40_000 };

/** The places that a search has come to, and for each plan those where the player had a footing. */
interface Trail {
  readonly reached: Set<number>;
  readonly stood: Map<Plan, Set<number>>;
}

function tacticsOf(guide: Guide, { reached, stood }: Trail): Tactics<Bearing> {
  const mayBuild = guide.ways.terrains.some((terrain) => terrain.hasSteps);
  return {
    actions: (journey) => actionsIn(guide.terrainOf(journey).level, journey.game, guide.climbs(journey)),
    estimate: (journey, before) => guide.estimate(journey, before),
    names(journey, { stage }) {
      const { cast, offset } = guide.terrainOf(journey);
      return namesOf(cast, journey.game, `${stage},${offset}`);
    },
    patience: ({ plan }) => (plan.isBlocked && !mayBuild ? PATIENCE.blocked : PATIENCE.open),
    visit(journey, before) {
      const { player } = journey.game;
      const { plan, offset } = guide.terrainOf(journey);
      if (!player) return false;
      const place = offset + plan.indexOf(player.cell);
      if (player.body?.footing !== 'air')
        stood.set(before.plan, (stood.get(before.plan) ?? new Set<number>()).add(place));
      return reached.size < reached.add(place).size;
    },
  };
}

/** The plan that the search could not see through: past those whose errand was done, the one that it tried most widely. */
function stuckPlan(trail: Trail, plan: Plan): Plan {
  if (plan.isBlocked || !plan.route.places.some((place) => trail.reached.has(place))) return plan;
  const [next] = [...trail.stood]
    .filter(([{ after }]) => after === plan)
    .sort(([, a], [, b]) => b.size - a.size);
  return next ? stuckPlan(trail, next[0]) : plan;
}

function progressOf(guide: Guide, trail: Trail, best: Bearing): SearchProgress {
  const reached = new Map<ProjectPath, Point[]>();
  for (const place of trail.reached) {
    const { map, plan, offset } = guide.ways.terrainAt(place);
    const cells = reached.get(map.path) ?? [];
    cells.push(plan.cellAt(place - offset));
    reached.set(map.path, cells);
  }
  const plan = stuckPlan(trail, best.plan);
  const gap = gapOf(guide, plan, trail.stood.get(plan) ?? new Set());
  return { reached, ...(gap && { gap }) };
}

/** Looks for a win from `start` in a level with smooth movement. `finales` are the maps in which it may be won. */
export function solveInRealTime(
  linked: LinkedMaps,
  reaches: Reaches,
  finales: readonly Reach[],
  start: Journey,
  shouldStop: () => boolean,
): Verdict {
  const budget = new Budget(shouldStop);
  const guide = unlessStopped(() => new Guide(linked, reaches, finales, start, budget));
  const trail: Trail = { reached: new Set(), stood: new Map() };
  const outcome =
    guide && unlessStopped(() => searchInRealTime(linked.levels, start, tacticsOf(guide, trail), budget));
  if (!outcome) return { verdict: 'unknown', reason: 'time' };
  const { run, best, stoppedBy } = outcome;
  if (!run)
    return {
      verdict: 'unknown',
      reason: stoppedBy ?? 'real time',
      progress: progressOf(guide, trail, best.estimate),
    };
  const { status, lives } = replay(linked.levels, start, run).game;
  if (status !== 'won' || lives < start.game.lives)
    throw new Error('The search found a run that does not win.');
  return { verdict: 'solved', run, isFound: true };
}
