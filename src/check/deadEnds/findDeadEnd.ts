import type { Thing } from '../../level/meaning/things';
import { isRealTime, isSmooth, type Journey, type Move, startJourney } from '../../play';
import { Budget, unlessStopped } from '../budget';
import { Explorer, untimed } from '../explorer';
import { allows, anywhere, type LinkedMaps } from '../linkedMaps';
import { LooseLoot } from '../shortcuts/looseLoot';
import { mishapOf } from '../shortcuts/mishap';
import type { Reaches } from '../shortcuts/reach';
import { roamerMayStay } from '../shortcuts/roamers';
import type { Survey } from '../solve';
import { solveFrom } from '../solveFrom';
import { timedRoute } from '../timing/timedRoute';
import { isSandbox, type Verdict } from '../verdict';
import type { DeadEnd } from './deadEnd';
import { Naming } from './naming';
import { mapAhead } from './options';
import { Outward, type Visit, waysOf } from './outward';
import { Winnable } from './winnable';

/** In bytes, roughly. A search for a win needs room beside it. */
const MOST_MEMORY = 200e6;
/** Before a position is solved, at least so many that it leads to are looked at. */
const LEAST_PROBED = 8;

/** Either the answer, or loot that has to be tracked to find it. */
type Outcome = DeadEnd | Thing[];

const doubtOf = (verdict: Verdict): DeadEnd => ({
  answer: 'unknown',
  reason: verdict.verdict === 'unknown' ? verdict.reason : 'real time',
});

function withoutTime({ levels }: LinkedMaps, { path, game, left }: Journey): Journey {
  const here = levels(path);
  const visits = [...left].map(
    ([each, visit]) => [each, { ...visit, game: untimed(visit.level, visit.game) }] as const,
  );
  return { path, game: here ? untimed(here, game) : game, left: new Map(visits) };
}

/** Asks of each position, the nearest first, whether it can be won. The first that cannot is the answer. */
class DeadEndSearch {
  readonly #winnable = new Winnable();
  readonly #explorer: Explorer;
  readonly #naming: Naming;
  readonly #start: Journey;

  /** `win` are moves that win from the start. */
  constructor(
    readonly surveyed: Survey,
    reaches: Reaches,
    readonly win: string,
    readonly shouldStop: () => boolean,
  ) {
    const { linked } = surveyed;
    this.#explorer = new Explorer(linked, reaches, new Budget(shouldStop));
    this.#naming = new Naming(linked);
    this.#start = withoutTime(linked, startJourney(linked.levels, linked.start));
  }

  run(): DeadEnd {
    for (let loot = new LooseLoot(this.surveyed.linked); ;) {
      const outcome = this.#attempt(loot);
      if (!Array.isArray(outcome)) return outcome;
      loot = loot.tracking(outcome);
    }
  }

  #attempt(loot: LooseLoot): Outcome {
    const winnable = this.#winnable;
    // A short win may take keys too late to teach anything, and then the start is solved again.
    this.#learn(loot, this.#start, this.win);
    const outward = new Outward(this.#explorer, loot, winnable, this.#naming, this.#start);
    // Solving costs about as much as looking at a position for every few moves of the win.
    let probed = this.win.length;
    let mayBeBlocked = false;
    for (let visit = outward.next(); visit; visit = outward.next()) {
      if (outward.bytes + this.#naming.bytes > MOST_MEMORY) return { answer: 'unknown', reason: 'memory' };
      mayBeBlocked ||= roamerMayStay(this.surveyed.linked, visit.journey);
      if (!winnable.has(visit.name)) outward.probe(visit, LEAST_PROBED + Math.floor(probed / 4));
      if (winnable.has(visit.name)) continue;
      const verdict = solveFrom(this.surveyed, visit.journey, this.shouldStop);
      if (verdict.verdict === 'unsolvable') return this.#confirmed(loot, visit, verdict);
      if (!('moves' in verdict)) return doubtOf(verdict);
      const risky = this.#learn(loot, visit.journey, verdict.moves);
      if (risky) return [risky];
      probed = verdict.moves.length;
    }
    return mayBeBlocked ? { answer: 'unknown', reason: 'characters' } : { answer: 'none' };
  }

  /** Notes the positions along a win. Gives a door instead if the win does not hold for all that `from` stands for. */
  #learn(loot: LooseLoot, from: Journey, moves: string): Thing | undefined {
    const [names, settled] = [[] as string[], new Set<string>()];
    // A win that never goes back holds whatever state the maps behind are in, unless they act from afar or on a slide.
    let goesOn =
      from.left.size > 0 && !this.surveyed.linked.actors.some(({ settle, slide }) => settle ?? slide);
    const locals: string[] = [];
    let journey = from;
    for (const move of moves) {
      if (loot.putBack(journey) === journey) {
        names.push(this.#naming.whole(journey));
        if (journey.left === from.left) locals.push(this.#naming.local(journey));
      }
      goesOn &&= !from.left.has(mapAhead(this.#explorer, journey, move as Move) ?? '');
      const after = this.#explorer.turn(journey, move as Move);
      if (!after) throw new Error('The solver found moves that do not win.');
      const risk = loot.risk(this.#explorer, journey, after, settled);
      if (risk) return risk;
      journey = after;
    }
    for (const name of goesOn ? [...names, ...locals] : names) this.#winnable.add(name);
    return undefined;
  }

  /** Plays the way to a lost position in the real game, where the loot on the way is kept and doors need keys. */
  #confirmed(loot: LooseLoot, { route, journey: lost }: Visit, supposed: Verdict): Outcome {
    const ways = waysOf(route);
    const moves = ways.map((way) => way.moves).join('');
    let [before, journey] = [this.#start, this.#start];
    let isPlayed = true;
    for (const move of moves) {
      const after = journey.game.status === 'playing' && this.#explorer.turn(journey, move as Move);
      isPlayed = !!after;
      if (!after) break;
      [before, journey] = [journey, after];
    }
    const loose = [
      ...ways.flatMap(({ cleared }) => cleared),
      ...loot.takenIn(lost),
      ...loot.takenIn(journey),
    ];
    if (!isPlayed && loose.length === 0) throw new Error('The way into a dead end cannot be played.');
    if (!isPlayed) return loose;
    const verdict = loose.length > 0 ? solveFrom(this.surveyed, journey, this.shouldStop) : supposed;
    if (verdict.verdict === 'unknown') return doubtOf(verdict);
    if (verdict.verdict !== 'unsolvable') return loose;
    const mishap = mishapOf(this.#explorer, before, journey);
    return this.#timed({ answer: 'found', moves, without: verdict.without, mishap }, journey);
  }

  /** Among bears and characters, a way counts only once it has been walked in real time, as far as `lost`. */
  #timed(found: Extract<DeadEnd, { answer: 'found' }>, lost: Journey): DeadEnd {
    const { linked } = this.surveyed;
    if (!anywhere(linked, isRealTime)) return found;
    const start = startJourney(linked.levels, linked.start);
    const isArrival = (journey: Journey): boolean =>
      this.#naming.whole(withoutTime(linked, journey)) === this.#naming.whole(lost);
    const { run, end } = timedRoute(linked.levels, start, found.moves, this.#explorer.budget, { isArrival });
    return isArrival(end) ? { ...found, run } : { answer: 'unknown', reason: 'real time' };
  }
}

/**
 * The shortest way into a dead end. As with the level's `verdict`, nobody teleports or loses a life. Bears and
 * roaming characters are waited for, and the steps aside for them are not counted.
 */
export function findDeadEnd(surveyed: Survey, verdict: Verdict, shouldStop: () => boolean): DeadEnd {
  const { linked, reaches } = surveyed;
  if (verdict.verdict === 'unsolvable') {
    const mishap = { path: linked.start, cell: linked.places.get(linked.start)?.game.player?.cell };
    return { answer: 'found', moves: '', without: verdict.without, mishap };
  }
  if (isSandbox(verdict)) return doubtOf(verdict);
  if (anywhere(linked, isSmooth) || !allows(linked, 'timeless'))
    return { answer: 'unknown', reason: 'real time' };
  if (verdict.verdict !== 'solved' || !reaches) return doubtOf(verdict);
  // The moves of a timed win include its steps aside, and a recorded one may be anything.
  const win = anywhere(linked, isRealTime)
    ? solveFrom(surveyed, startJourney(linked.levels, linked.start), shouldStop)
    : verdict;
  if (win.verdict === 'unknown') return doubtOf(win);
  if (!('moves' in win)) return { answer: 'unknown', reason: 'recorded run' };
  if (win.moves === '') return { answer: 'none' };
  const search = new DeadEndSearch(surveyed, reaches, win.moves, shouldStop);
  return unlessStopped(() => search.run()) ?? { answer: 'unknown', reason: 'time' };
}
