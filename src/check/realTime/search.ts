// A best-first search that plays the real game tick by tick. What to try and where to head is given from outside.
import FlatQueue from 'flatqueue';
import { type Input, type Journey, type Levels, type Recording, stepJourney, TICK } from '../../play';
import { type Budget, unlessStopped } from '../budget';
import { TICK_EFFORT } from './tape';

/** Something to try, such as holding the controls for a while. */
export interface Action {
  readonly inputs: Recording;
  /** It is put off as if it led so many ticks away from a win. */
  readonly reluctance: number;
}

export interface Estimate {
  /** About how many ticks are left. Only differences count, so it may be below 0. */
  readonly ticks: number;
}

/** Ever finer names of a position. */
export interface Names {
  /** The more often the search has been in an area, the longer it puts off another try there. */
  readonly area: string;
  /** A position is put off much longer for each that had this name before. */
  readonly coarse: string;
  /** Only one position of this name is tried, and those with a clearly better estimate. */
  readonly fine: string;
}

export interface Tactics<Own extends Estimate = Estimate> {
  /** The most promising first, and so in rising `reluctance`. The next is tried only when these lead nowhere. */
  readonly actions: (journey: Journey, estimate: Own) => readonly Action[];
  /** `before` is that of the position that this one came from. */
  readonly estimate: (journey: Journey, before?: Own) => Own;
  readonly names: (journey: Journey, estimate: Own) => Names;
  /** The search ends after so many ticks without a better estimate, and some more for each new cell. */
  readonly patience: (best: Own) => number;
  /** Is told of each new cell or footing of the player and of the estimate before it, and says whether that is news. */
  readonly visit?: (journey: Journey, before: Own) => boolean;
}

export interface Outcome<Own extends Estimate = Estimate> {
  /** From the search's start to a win, with no life lost. */
  readonly run?: Recording;
  /** The position with the lowest estimate. */
  readonly best: { readonly journey: Journey; readonly estimate: Own };
  /** Absent if it won, ran out of patience or tried all that it could tell apart. */
  readonly stoppedBy?: 'time' | 'memory';
}

/** In ticks of the estimate, for each earlier position of the same name. */
const REPEAT_COST = { area: 2, coarse: 40 };
/** An estimate that is so many ticks better makes an area or a position new again. */
const GAIN = { area: 80, position: 3 };
/** The share of the time so far that counts against a position, so that of two equal ones the sooner goes first. */
const HASTE = 0.02;
/** After so many ticks without progress, every other try goes to where the search has least often been. */
const RESTLESS_TICKS = 6000;
/** A new cell earns the search so many more ticks. */
const NEWS_TICKS = 300;
const MOST_BYTES = 300e6;
/** Roughly: a position with its names, and each thing that moves in it. */
const BYTES = { position: 1100, walker: 220 };

interface Position<Own> {
  /** Let go once all its actions are tried. */
  journey: Journey | undefined;
  readonly estimate: Own;
  readonly parent: Position<Own> | undefined;
  readonly inputs: Recording;
  readonly priority: number;
  readonly area: string;
  /** How many came to its area before it. */
  readonly rank: number;
  tried: number;
}

/** The same inputs, with ticks that follow each other as one number. */
export function joined(entries: Recording): Recording {
  const run: (Input | number)[] = [];
  for (const entry of entries) {
    const last = run.at(-1);
    if (typeof entry === 'number' && typeof last === 'number') run[run.length - 1] = last + entry;
    else run.push(entry);
  }
  return run;
}

function runTo<Own>(end: Position<Own>, last: Recording): Recording {
  const parts = [last];
  for (let each: Position<Own> | undefined = end; each; each = each.parent) parts.push(each.inputs);
  return joined(parts.reverse().flat());
}

const hasMoved = ({ game: a }: Journey, { game: b }: Journey): boolean =>
  a.player?.cell !== b.player?.cell || a.player?.body?.footing !== b.player?.body?.footing;

/** How many positions have had each name. One whose estimate is better by `gain`, as after a useful wait, begins anew. */
class Tally {
  readonly #known = new Map<string, { count: number; ticks: number }>();

  constructor(readonly gain: number) {}

  /** Gives how many came before. */
  add(name: string, { ticks }: Estimate): number {
    const known = this.#known.get(name);
    if (known && ticks > known.ticks - this.gain) return known.count++;
    this.#known.set(name, { count: 1, ticks });
    return 0;
  }
}

/** Looks for a win from any position. Finding none proves nothing. */
export function searchInRealTime<Own extends Estimate>(
  levels: Levels,
  start: Journey,
  tactics: Tactics<Own>,
  budget: Budget,
): Outcome<Own> {
  const [promising, unfamiliar] = [new FlatQueue<Position<Own>>(), new FlatQueue<Position<Own>>()];
  const [areas, coarse, fine] = [new Tally(GAIN.area), new Tally(GAIN.position), new Tally(GAIN.position)];
  let best = { journey: start, estimate: tactics.estimate(start) };
  let [stalled, bytes] = [0, 0];

  function add(journey: Journey, parent: Position<Own> | undefined, inputs: Recording): void {
    const estimate = parent ? tactics.estimate(journey, parent.estimate) : best.estimate;
    const names = tactics.names(journey, estimate);
    if (fine.add(names.fine, estimate) > 0) return;
    if (estimate.ticks < best.estimate.ticks - 1) [best, stalled] = [{ journey, estimate }, 0];
    const waited = parent?.area === names.area && estimate.ticks <= parent.estimate.ticks - GAIN.position;
    const rank = waited ? 0 : areas.add(names.area, estimate);
    const repeats = REPEAT_COST.area * rank + REPEAT_COST.coarse * coarse.add(names.coarse, estimate);
    const priority = estimate.ticks + repeats + HASTE * (journey.game.tick - start.game.tick);
    const position = { journey, estimate, parent, inputs, priority, area: names.area, rank, tried: 0 };
    promising.push(position, priority);
    unfamiliar.push(position, rank);
    bytes += BYTES.position + BYTES.walker * journey.game.walkers.length;
  }

  /** Nothing if it costs a life. It ends early at a win. */
  function play(from: Journey, estimate: Own, inputs: Recording): Journey | undefined {
    let journey = from;
    for (const entry of inputs) {
      const [input, times] = typeof entry === 'number' ? [TICK, entry] : [entry, 1];
      for (let done = 0; done < times && journey.game.status === 'playing'; done++) {
        const before = journey;
        journey = stepJourney(levels, journey, input);
        stalled++;
        if (journey.game.lives < from.game.lives) return undefined;
        if (hasMoved(before, journey) && tactics.visit?.(journey, estimate))
          stalled = Math.max(0, stalled - NEWS_TICKS);
      }
      budget.spend(times * TICK_EFFORT);
    }
    return journey;
  }

  function explore(): Omit<Outcome, 'best'> {
    tactics.visit?.(start, best.estimate);
    add(start, undefined, []);
    for (let turn = 0; stalled < tactics.patience(best.estimate); turn++) {
      if (bytes > MOST_BYTES) return { stoppedBy: 'memory' };
      const queue = stalled > RESTLESS_TICKS && turn % 2 === 1 ? unfamiliar : promising;
      const from = queue.pop();
      if (!from) break;
      if (!from.journey) continue;
      const actions = tactics.actions(from.journey, from.estimate);
      const [inputs = [], next] = [actions[from.tried]?.inputs, actions[++from.tried]];
      const journey = play(from.journey, from.estimate, inputs);
      if (journey?.game.status === 'won') return { run: runTo(from, inputs) };
      if (journey?.game.status === 'playing') add(journey, from, inputs);
      if (!next) from.journey = undefined;
      else if (queue === promising) queue.push(from, from.priority + next.reluctance);
      else queue.push(from, from.rank + Math.max(0, next.reluctance) / REPEAT_COST.area);
    }
    return {};
  }

  const ending = start.game.status === 'won' ? { run: [] } : unlessStopped(explore);
  return { ...(ending ?? { stoppedBy: 'time' }), best };
}
