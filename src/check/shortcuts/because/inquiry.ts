import { lockColour } from '../../../level/meaning/lockColour';
import { isSmooth, startJourney } from '../../../play';
import { formsOfKind, thingsAt } from '../../../play/places/board';
import { Budget, unlessStopped } from '../../budget';
import { allows, anywhere, type LinkedMaps } from '../../linkedMaps';
import type { ProblemKind } from '../../problem';
import { problemsOf } from '../../problems';
import { Outlook, type Shortage } from '../outlook';
import { mayBeWon, type Reach, type Reaches } from '../reach';
import { type Cause, cause, factsAt, located, LOST, inMap, these } from './cause';
import { crateCauses } from './crates';
import { around, type Evidence, floodEvidence, outlookEvidence } from './evidence';
import { Exploration } from './exploration';
import { bestTry, featCauses, shortfalls } from './feats';
import { keysShortOfWin, tooFewKeys, whyStaysShut } from './keys';
import { unmetNeeds } from './needs';
import { obstacleTo } from './obstacle';
import { Puzzle } from './puzzle';
import { Ways } from './ways';

/** For each of the steps that play no move. */
const EFFORT = 10_000_000;

/** Keys are tried for so many colours. */
const MOST_COLOURS = 3;

/** No map with one of these can end the level. */
const FATAL: readonly ProblemKind[] = ['too-few-crates', 'prize-without-bear'];

/** What `work` finds within its effort. */
function bounded<Item>(work: (budget: Budget) => Item[]): Item[] {
  const budget: Budget = new Budget(() => budget.spent > EFFORT);
  return unlessStopped(() => work(budget)) ?? [];
}

/** The fewest crates that show it. */
function puzzleCauses(reach: Reach, puzzle: Puzzle): Cause[] {
  const single = bounded((budget) => crateCauses(reach, budget, puzzle));
  const few = single.length > 0 ? single : puzzle.jam();
  if (few.length > 0) return few;
  const { feats, isComplete } = puzzle.feats();
  return isComplete ? shortfalls(reach, feats) : bestTry(reach, feats);
}

/** Goes from the cheapest evidence to the dearest, and stops at the first that shows a cause. */
export class Inquiry {
  readonly #problems: Cause[];
  #shortages: readonly Shortage[] | undefined;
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
      ...bounded((budget) => this.#unmet(floodEvidence(linked, reaches, budget), finale)),
    ];
    if (flooded.length > 0 && !mayBeWon(finale, linked)) return flooded;
    const crates = bounded((budget) => crateCauses(finale, budget));
    if (crates.length > 0) return [...flooded, ...crates];
    const puzzle = finale.path === linked.start && Puzzle.of(finale, new Budget(() => false));
    return [...flooded, ...(puzzle ? puzzleCauses(finale, puzzle) : this.#explored(finale))];
  }

  #unmet(evidence: Evidence, finale: Reach, otherwise = (): Cause[] => []): Cause[] {
    const ways = new Ways(evidence);
    const { roots, results, isEnough } = unmetNeeds(ways, finale);
    const keys = ways.shutDoors.flatMap((door) => whyStaysShut(evidence, door));
    const found = [...(ways.hasMetWalls ? this.#missingWays(evidence) : []), ...roots, ...keys, ...results];
    return isEnough && found.length > 0 ? found : [...otherwise(), ...found];
  }

  /** Where walls are all that is in the way, a portal may have been meant to lead past them. */
  #missingWays(evidence: Evidence): Cause[] {
    return this.#problems.filter(
      (problem) =>
        (problem.kind === 'portal-to-nowhere' && evidence.mayComeTo(problem)) ||
        (problem.kind === 'player-in-wall' && !around(evidence, problem).some(evidence.mayComeTo)) ||
        (problem.kind === 'unreachable' && this.#isWalledPortal(evidence, problem)),
    );
  }

  #isWalledPortal(evidence: Evidence, { path, cell }: Cause): boolean {
    const level = this.linked.levels(path);
    return (
      !!level && inMap(path, thingsAt(level, 'portal', cell)).some((each) => !obstacleTo(evidence, each))
    );
  }

  /** The shortages of keys that, if made good, would let the level be won. */
  #decisiveKeys(evidence: Evidence): Cause[] {
    const { linked, reaches, shouldStop } = this;
    const doors = [...linked.places.values()].flatMap(({ level }) =>
      formsOfKind(level, 'door').map(lockColour),
    );
    return [...new Set(doors)]
      .map((colour) => ({ colour, causes: tooFewKeys(evidence, colour) }))
      .filter(({ causes }) => causes.length > 0)
      .slice(0, MOST_COLOURS)
      .flatMap(({ colour, causes }) => {
        const keys = doors.filter((each) => each === colour);
        return new Exploration(linked, reaches, shouldStop, keys).end === 'won' ? causes : [];
      });
  }

  /** What the `outlook` shortcut finds. It tries no moves, so it copes with a level of any number of rooms. */
  #foreseen(finale: Reach): Cause[] {
    const { linked, reaches } = this;
    const start = startJourney(linked.levels, linked.start);
    const shortages = (this.#shortages ??= bounded(
      (budget) => new Outlook(linked, reaches, budget).shortages(start, 'thorough') ?? [],
    ));
    return bounded((budget) => {
      const flood = floodEvidence(linked, reaches, budget);
      return shortages.flatMap((shortage) => {
        if (shortage.kind === 'keys') return keysShortOfWin(flood, shortage);
        return shortage.kind === 'blocked' ? this.#unmet(outlookEvidence(flood, shortage), finale) : [];
      });
    });
  }

  /** For a level too large to explore, the crates that the `outlook` shortcut blames. */
  #jammed(): Cause[] {
    return (this.#shortages ?? []).flatMap((shortage) => {
      if (shortage.kind === 'keys') return [];
      if (shortage.kind === 'blocked') {
        const text = `There is no getting past ${these(shortage.crates.length, 'crate')} to all that lies behind`;
        return cause('blocked-way', text, located(shortage.crates), LOST);
      }
      const targets = located(shortage.targets);
      const text =
        targets.length > 1
          ? `These ${targets.length} targets can never all be filled`
          : 'No crate can be pushed to this target';
      return cause('unfilled-target', text, targets, {
        facts: factsAt('crateOn', targets),
        most: targets.length - 1,
      });
    });
  }

  #explored(finale: Reach): Cause[] {
    const { linked, reaches, shouldStop } = this;
    if (anywhere(linked, isSmooth) || !allows(linked, 'timeless')) return [];
    const foreseen = this.#foreseen(finale);
    if (foreseen.some(({ kind }) => kind !== 'unreachable')) return foreseen;
    const exploration = (this.#exploration ??= new Exploration(linked, reaches, shouldStop));
    const seen = exploration.maps.get(finale.path);
    if (!seen) return [];
    return bounded((budget) => {
      const flood = floodEvidence(linked, reaches, budget);
      if (exploration.end === 'complete') {
        const evidence = exploration.evidence(flood);
        return this.#unmet(evidence, finale, () => [...this.#decisiveKeys(evidence), ...featCauses(seen)]);
      }
      const found = [...this.#jammed(), ...foreseen];
      return found.length > 0
        ? found
        : [...this.#decisiveKeys(flood), ...bestTry(finale, [...seen.feats.values()])];
    });
  }
}
