// Searches a level without the crates of the maps in which they can only be in the way. What cannot be won so
// cannot be won at all.
import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import type { Thing } from '../../level/meaning/things';
import type { ProjectPath } from '../../level/paths';
import { castOf, exitOf, type Game, type Journey, type Move, step } from '../../play';
import { portal } from '../../play/actors/portal';
import { portalsOf } from '../../play/links';
import { hasGoal, hasKind } from '../../play/places/board';
import { Budget, unlessStopped } from '../budget';
import { Explorer, type Leg } from '../explorer';
import { allowedIn, farEnd, type LinkedMaps, type PlayableMap } from '../linkedMaps';
import { search } from '../search';
import { Estimates } from './estimate';

const EFFORT = 10_000_000;

function hasSpareCrates({ path, level, game }: PlayableMap): boolean {
  const cast = castOf(level);
  return (
    game.crates.length > 0 &&
    !hasKind(level, 'plate') &&
    !(hasKind(level, 'target') && (hasGoal(level) || !game.goalBeyond)) &&
    cast.actors.every((actor) => actor === portal || actor.shortcuts?.(cast).includes('unobstructed')) &&
    portalsOf(level).every((each) => (exitOf(level, each)?.map ?? path) !== path) &&
    game.crates.every(({ cell }) => cast.fixedIn(cell).every(({ kind }) => kind === 'target'))
  );
}

/** Whether a turn that comes to a cell goes no further, but through `way`. */
function restsIn(level: Level, cell: Point, way?: Thing): boolean {
  const cast = castOf(level);
  return (
    allowedIn(cast, 'stepwise') ||
    (cast.fixedIn(cell).every((each) => each === way) &&
      [...cast.movers.values()].every(({ script }) => !script))
  );
}

/** Whether a turn ends at its first portal to another map, whether that works or not. */
const arrivesAtRest = (linked: LinkedMaps): boolean =>
  [...linked.places.values()].every(({ path, level }) =>
    portalsOf(level).every((each) => {
      const end = exitOf(level, each)?.map && farEnd(linked, path, each);
      return !end || (restsIn(level, each.cell, each) && restsIn(end.place.level, end.cell));
    }),
  );

/** A crate could have stood on the far end of a portal, so each into such a map may also be walked across. */
class ClearedExplorer extends Explorer {
  #crosses = false;

  constructor(
    { linked, reaches }: Explorer,
    budget: Budget,
    readonly cleared: ReadonlySet<ProjectPath>,
  ) {
    super(linked, reaches, budget);
  }

  clear(path: ProjectPath, game: Game): Game {
    return this.cleared.has(path) && game.crates.length > 0 ? { ...game, crates: [] } : game;
  }

  override turn(before: Journey, move: Move): Journey | undefined {
    if (!this.#crosses) {
      const after = super.turn(before, move);
      return after && after.path !== before.path
        ? { ...after, game: this.clear(after.path, after.game) }
        : after;
    }
    const game = step(this.planOf(before).level, before.game, { kind: 'move', move });
    if (game.lives < before.game.lives) return undefined;
    return game === before.game ? before : { ...before, game };
  }

  override legs(journey: Journey, gathers: boolean, most?: number): Leg[] {
    const { level } = this.planOf(journey);
    const through = super.legs(journey, gathers, most);
    if (!portalsOf(level).some((each) => this.cleared.has(exitOf(level, each)?.map ?? ''))) return through;
    this.#crosses = true;
    const across = super.legs(journey, gathers, most);
    this.#crosses = false;
    return [...through, ...across];
  }
}

/** Whether the journey is proven lost even without the spare crates. False if there are none. */
export function isLostWithoutSpareCrates(explorer: Explorer, { finale }: Estimates, start: Journey): boolean {
  const { linked, reaches } = explorer;
  const spare = [...linked.places.values()].filter(hasSpareCrates);
  const cleared = new Set(spare.map(({ path }) => path));
  if (cleared.size === 0 || !arrivesAtRest(linked)) return false;
  const budget: Budget = new Budget(() => budget.spent > EFFORT || explorer.budget.shouldStop());
  const relaxed = new ClearedExplorer(explorer, budget, cleared);
  const estimates = new Estimates(linked, reaches, finale, budget);
  const left = new Map(
    [...start.left].map(([path, visit]) => [path, { ...visit, game: relaxed.clear(path, visit.game) }]),
  );
  const journey = { ...start, game: relaxed.clear(start.path, start.game), left };
  const found = unlessStopped(() => search(relaxed, estimates, journey));
  return !!found?.complete && found.moves === undefined;
}
