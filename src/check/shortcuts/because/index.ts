// Why a level that is proven unbeatable is so. The cheapest evidence that shows a cause is the one that is used.
import { ORIGIN } from '../../../level/geometry/plane';
import { lockColour } from '../../../level/meaning/lockColour';
import { isSmooth, progress } from '../../../play';
import { neededPickups } from '../../../play/actors/pickup';
import { formsOfKind, startOf, thingsAt } from '../../../play/places/board';
import { Budget, unlessStopped } from '../../budget';
import { allows, anywhere, type LinkedMaps } from '../../linkedMaps';
import { distinctProblems, type Problem, type ProblemKind } from '../../problem';
import { problemsOf } from '../../problems';
import type { Survey } from '../../solve';
import { mayBeWon, type Reach, type Reaches } from '../reach';
import { type Cause, cause, never, placed } from './cause';
import { crateCauses } from './crates';
import { Exploration } from './exploration';
import { bestTry, featCauses, shortfalls } from './feats';
import { tooFewKeys } from './keys';
import { unmetNeeds } from './needs';
import { obstacleTo } from './obstacle';
import { around, floodOutlook, type Outlook } from './outlook';
import { Puzzle } from './puzzle';
import { locksOf, Ways } from './ways';

/** For each of the steps that play no move. */
const EFFORT = 10_000_000;

/** Keys are tried for so many colours. */
const MOST_COLOURS = 3;

/** No map with one of these can end the level. */
const FATAL: readonly ProblemKind[] = ['too-few-crates', 'prize-without-bear'];

const LOST = never([{ is: 'won' }]);

/** What `work` finds within its effort. */
function bounded(work: (budget: Budget) => Cause[]): Cause[] {
  const budget: Budget = new Budget(() => budget.spent > EFFORT);
  return unlessStopped(() => work(budget)) ?? [];
}

/** Whether the level could end in this map, by what it holds. */
function isFinale({ level, game }: Reach): boolean {
  const { hasGoal, sandbox } = progress(level, game);
  return !sandbox && (hasGoal || !game.goalBeyond);
}

/** The fewest crates that show it. */
function puzzleCauses(reach: Reach, puzzle: Puzzle): Cause[] {
  const single = bounded((budget) => crateCauses(reach, budget, puzzle));
  const few = single.length > 0 ? single : puzzle.jam();
  if (few.length > 0) return few;
  const { feats, isComplete } = puzzle.feats();
  return isComplete ? shortfalls(reach, feats) : bestTry(reach, feats);
}

/** Each kind of evidence is gathered once, and only if it is needed. */
class Inquiry {
  readonly #problems: Cause[];
  #exploration: Exploration | undefined;

  constructor(
    readonly linked: LinkedMaps,
    readonly reaches: Reaches,
    readonly shouldStop: () => boolean,
  ) {
    this.#problems = problemsOf({ linked, reaches }, () => true).flatMap(({ kind, text, path, cell }) =>
      cause(kind, text, cell ? [{ path, cell }] : [], LOST),
    );
  }

  causesIn(finale: Reach): Cause[] {
    const { linked, reaches } = this;
    const fatal = this.#problems.filter(({ kind, path }) => FATAL.includes(kind) && path === finale.path);
    const flooded = [
      ...fatal,
      ...bounded((budget) => this.#unmet(floodOutlook(linked, reaches, budget), finale)),
    ];
    if (flooded.length > 0 && !mayBeWon(finale, linked)) return flooded;
    const crates = bounded((budget) => crateCauses(finale, budget));
    if (crates.length > 0) return [...flooded, ...crates];
    const puzzle = finale.path === linked.start && Puzzle.of(finale, new Budget(() => false));
    return [...flooded, ...(puzzle ? puzzleCauses(finale, puzzle) : this.#explored(finale))];
  }

  #unmet(outlook: Outlook, finale: Reach, otherwise = (): Cause[] => []): Cause[] {
    const ways = new Ways(outlook);
    const { roots, results, isEnough } = unmetNeeds(ways, finale);
    const keys = [...ways.shortColours].flatMap((colour) => this.#keyShortage(outlook, colour));
    const found = [...(ways.hasMetWalls ? this.#missingWays(outlook) : []), ...roots, ...keys, ...results];
    return isEnough && found.length > 0 ? found : [...otherwise(), ...found];
  }

  /** Where walls are all that is in the way, a portal may have been meant to lead past them. */
  #missingWays(outlook: Outlook): Cause[] {
    return this.#problems.filter(
      (problem) =>
        (problem.kind === 'portal-to-nowhere' && outlook.mayComeTo(problem)) ||
        (problem.kind === 'player-in-wall' && !around(outlook, problem).some(outlook.mayComeTo)) ||
        (problem.kind === 'unreachable' && this.#isWalledPortal(outlook, problem)),
    );
  }

  #isWalledPortal(outlook: Outlook, { path, cell }: Cause): boolean {
    const level = this.linked.levels(path);
    return (
      !!level && placed(path, thingsAt(level, 'portal', cell)).some((each) => !obstacleTo(outlook, each))
    );
  }

  #keyShortage(outlook: Outlook, colour: string): Cause[] {
    const doors = locksOf(this.linked, 'door', colour);
    return tooFewKeys(
      outlook,
      colour,
      doors.filter((door) => around(outlook, door).some(outlook.mayComeTo)),
    );
  }

  /** The shortages of keys that, if made good, would let the level be won. */
  #decisiveKeys(outlook: Outlook): Cause[] {
    const { linked, reaches, shouldStop } = this;
    const doors = [...linked.places.values()].flatMap(({ level }) =>
      formsOfKind(level, 'door').map(lockColour),
    );
    return [...new Set(doors)]
      .map((colour) => ({ colour, causes: this.#keyShortage(outlook, colour) }))
      .filter(({ causes }) => causes.length > 0)
      .slice(0, MOST_COLOURS)
      .flatMap(({ colour, causes }) => {
        const keys = doors.filter((each) => each === colour);
        return new Exploration(linked, reaches, shouldStop, keys).end === 'won' ? causes : [];
      });
  }

  #explored(finale: Reach): Cause[] {
    const { linked, reaches, shouldStop } = this;
    if (anywhere(linked, isSmooth) || !allows(linked, 'timeless')) return [];
    const exploration = (this.#exploration ??= new Exploration(linked, reaches, shouldStop));
    const seen = exploration.maps.get(finale.path);
    if (!seen) return [];
    return bounded((budget) => {
      const flood = floodOutlook(linked, reaches, budget);
      if (exploration.end !== 'complete') return [...this.#decisiveKeys(flood), ...bestTry(finale, [...seen.feats.values()])];
      const outlook = exploration.outlook(flood);
      return this.#unmet(outlook, finale, () => [...this.#decisiveKeys(outlook), ...featCauses(seen)]);
    });
  }
}

/** For when nothing more can be said. */
function lastWord({ places, start }: LinkedMaps, finales: readonly Reach[]): Cause[] {
  const ends = finales.flatMap(({ path, level }) =>
    placed(path, [...formsOfKind(level, 'goal'), ...formsOfKind(level, 'target'), ...neededPickups(level)]),
  );
  const first = places.get(start);
  const cell = first?.game.player?.cell ?? (first && startOf(first.level)?.cell) ?? ORIGIN;
  const text =
    ends.length > 1 ? 'No one game achieves all that the level asks for' : 'No way from here ends in a win';
  return cause('unachievable', text, ends.length > 1 ? ends : [{ path: start, cell }], LOST);
}

/** Of a level whose verdict is `unsolvable`. There is at least one, and the root comes before what follows from it. */
export function causesOf({ linked, reaches = new Map() }: Survey, shouldStop: () => boolean): Cause[] {
  const finales = [...reaches.values()].filter(isFinale);
  const inquiry = new Inquiry(linked, reaches, shouldStop);
  const causes = distinctProblems(finales.flatMap((finale) => inquiry.causesIn(finale)));
  return causes.length > 0 ? causes : lastWord(linked, finales);
}

/** The same without their claims. */
export const becauseOf = (surveyed: Survey, shouldStop: () => boolean): Problem[] =>
  causesOf(surveyed, shouldStop).map(({ kind, path, cell, text, others }) => ({
    kind,
    path,
    cell,
    text,
    ...(others && { others }),
  }));
