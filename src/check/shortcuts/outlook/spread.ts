// How far the player might get through the graph, if nothing that is won were ever lost again.
import { formOf } from '../../../level/meaning/forms';
import { lockColour } from '../../../level/meaning/lockColour';
import { type Flags } from '../../../level/script/flags';
import { type Trigger, TRIGGERS } from '../../../level/script/script';
import type { Action } from '../../../level/script/syntax';
import type { Budget } from '../../budget';
import { type Node, NODE_EFFORT, type Part } from './graph';
import { mayFail, mayHold, type RangeOf, Ranges } from './ranges';

/** A position, as far as it bears on the graph. */
export interface Outset {
  readonly start: Node;
  readonly flags: Flags;
  readonly keys: readonly string[];
  readonly isGone: (part: Part) => boolean;
  /** The barriers that are there. */
  readonly standing: ReadonlySet<Part>;
  /** The flags that plates set. */
  readonly plateFlags: readonly string[];
  /** Whether a flag is sure to be 0 whenever the player could pass this barrier. */
  readonly isIdle: (flag: string, barrier: Part) => boolean;
}

export interface Spread {
  readonly reached: ReadonlySet<Node>;
  /** The barriers that might go without a key. */
  readonly mayGo: (barrier: Part) => boolean;
  /** The things whose `win` might run. */
  readonly winners: readonly Part[];
  /** What was come up to, but stayed shut, away or without effect. */
  readonly obstacles: () => Part[];
  readonly rangesAt: (part: Part) => RangeOf;
  /** Wherever the player is. */
  readonly rangeOf: RangeOf;
}

const TAKEN_KINDS = ['pickup', 'key', 'door'];

/** Whether the thing is gone, or something else for good, once these actions have run. */
function runsOnce({ level, thing }: Part, trigger: Trigger): boolean {
  if (trigger === 'onEnter' && TAKEN_KINDS.includes(thing.kind)) return true;
  return !!thing.script?.[trigger].some(
    (action) =>
      !action.only &&
      (action.verb === 'remove' ||
        // To become a class that does not exist changes nothing.
        (action.verb === 'become' && !thing.became && formOf(level, thing, action.name))),
  );
}

interface Deed {
  readonly part: Part;
  readonly trigger: Trigger;
  readonly action: Action;
}

/** One key opens every door of its colour, and crates are never in the way. The barriers in `shut` never give way. */
export function spread(outset: Outset, budget: Budget, shut?: ReadonlySet<Part>): Spread {
  const [ranges, colours] = [new Ranges(outset.flags), new Set(outset.keys)];
  for (const flag of outset.plateFlags) for (const value of [0, 1]) ranges.set(flag, value);
  const [reached, waiting] = [new Set([outset.start]), new Set<Node>()];
  const [deeds, changed, winners] = [new Set<Deed>(), new Set<Part>(), [] as Part[]];

  const rangesAt =
    (part: Part): RangeOf =>
    (flag) =>
      outset.standing.has(part) && outset.isIdle(flag, part) ? { low: 0, high: 0 } : ranges.of(flag);
  const mayGo = (part: Part): boolean =>
    !outset.standing.has(part) || changed.has(part) || mayFail(part.thing.script?.when, rangesAt(part));
  const givesWay = (part: Part): boolean =>
    !shut?.has(part) && (mayGo(part) || (part.thing.kind === 'door' && colours.has(lockColour(part.thing))));
  const admits = ({ part, barriers }: Node): boolean =>
    part ? !outset.isGone(part) && mayHold(part.thing.script?.when, ranges.of) : barriers.every(givesWay);

  function perform({ part, trigger, action }: Deed): void {
    if (action.verb === 'set') ranges.set(action.flag, action.value);
    if (action.verb === 'clear' || action.verb === 'toggle') ranges.set(action.flag, 0);
    if (action.verb === 'toggle') ranges.set(action.flag, 1);
    if (action.verb === 'add' && action.value !== 0)
      ranges.add(action.flag, action.value * (runsOnce(part, trigger) ? 1 : Infinity));
    if (action.verb === 'remove' || action.verb === 'become') changed.add(part);
    if (action.verb === 'win') winners.push(part);
  }

  function meet(part: Part): void {
    if (part.thing.kind === 'key') colours.add(lockColour(part.thing));
    for (const trigger of TRIGGERS)
      for (const action of part.thing.script?.[trigger] ?? []) deeds.add({ part, trigger, action });
  }

  for (let fresh = [outset.start], isBusy = true; isBusy;) {
    for (const node of fresh) {
      if (node.part) meet(node.part);
      for (const next of node.next) {
        if (reached.has(next)) continue;
        if (admits(next)) {
          reached.add(next);
          fresh.push(next);
        } else waiting.add(next);
      }
    }
    budget.spend(NODE_EFFORT * (fresh.length + waiting.size + deeds.size));
    const due = [...deeds].filter(({ action }) => mayHold(action.only, ranges.of));
    for (const deed of due) if (deeds.delete(deed)) perform(deed);
    for (const node of waiting) if (reached.has(node)) waiting.delete(node);
    fresh = [...waiting].filter(admits);
    for (const node of fresh) reached.add(node);
    isBusy = fresh.length + due.length > 0;
  }

  const obstacles = (): Part[] =>
    [
      ...new Set([
        ...[...waiting].flatMap(({ part, barriers }) => part ?? barriers.filter((each) => !givesWay(each))),
        ...[...deeds].map(({ part }) => part),
      ]),
    ].filter((part) => !outset.isGone(part));
  return { reached, mayGo, winners, obstacles, rangesAt, rangeOf: ranges.of };
}
