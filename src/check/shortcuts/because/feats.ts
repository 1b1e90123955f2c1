// Where no one thing is to blame: what can be achieved, and what cannot.
import { counted } from '../../../level/wording';
import { neededPickups } from '../../../play/actors/pickup';
import { formsOfKind, hasGoal, thingsOfKind } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import { cellCount, plainTargets, type Reach } from '../reach';
import {
  type Cause,
  cause,
  type Fact,
  factsAt,
  gone,
  LOST,
  never,
  type Located,
  inMap,
  these,
} from './cause';
import type { Feat, Sightings } from './exploration';

/** Pairs are looked for among so many things. */
const MOST_PAIRED = 40;

const count = (done: readonly boolean[]): number => done.filter(Boolean).length;

/** One sort of thing that a win needs all of. */
interface Task {
  readonly noun: 'pickup' | 'target';
  readonly verb: 'taken' | 'filled';
  readonly things: readonly Located[];
  readonly factsOf: (things: readonly Located[]) => Fact[];
}

function tasksOf({ path, level }: Reach): Task[] {
  const targets = plainTargets(level);
  // Otherwise a crate in a target's cell is not all that it takes, or fills two.
  const isSimple = formsOfKind(level, 'crate').every(isPlain) && cellCount(targets) === targets.length;
  const tasks: Task[] = [
    { noun: 'pickup', verb: 'taken', things: inMap(path, neededPickups(level)), factsOf: gone },
    {
      noun: 'target',
      verb: 'filled',
      things: isSimple ? inMap(path, targets) : [],
      factsOf: (things) => factsAt('crateOn', things),
    },
  ];
  return tasks.filter(({ things }) => things.length > 0);
}

const bestOf = (feats: readonly Feat[], { verb }: Task): readonly boolean[] =>
  feats.map((feat) => feat[verb]).reduce((best, each) => (count(each) > count(best) ? each : best));

/** No position achieves more than the `best`. */
function atMost({ noun, verb, things, factsOf }: Task, best: readonly boolean[]): Cause[] {
  const [most, left] = [count(best), things.filter((_, at) => !best[at])];
  const when = noun === 'target' ? 'at once' : 'in one game';
  const text = `At most ${most} of ${counted(things.length, noun)} can be ${verb} ${when}. The best try leaves ${these(left.length, noun)}`;
  return cause('unachievable', text, left, { facts: factsOf(things), most, least: most });
}

function shortfall(feats: readonly Feat[], task: Task): Cause[] {
  const { noun, verb, things, factsOf } = task;
  const best = bestOf(feats, task);
  if (count(best) === things.length) return [];
  const lost = things.filter((_, at) => !feats.some((feat) => feat[verb][at]));
  if (lost.length > 0) {
    const which = these(lost.length, noun);
    return noun === 'target'
      ? cause('unfilled-target', `No crate can be pushed to ${which}`, lost, never(factsOf(lost)))
      : cause('unachievable', `The player can never take ${which}`, lost, never(factsOf(lost)));
  }
  const left = things.filter((_, at) => !best[at]);
  for (const one of left.slice(0, MOST_PAIRED)) {
    const withIt = feats.filter((feat) => feat[verb][things.indexOf(one)]);
    const other = things.find((_, at) => !withIt.some((feat) => feat[verb][at]));
    if (!other) continue;
    const text = `Each of these two ${noun}s can be ${verb}, but not both`;
    const alone = [one, other].map((each) => ({ facts: factsOf([each]), least: 1 }));
    return cause('unachievable', text, [one, other], { facts: factsOf([one, other]), most: 1 }, ...alone);
  }
  return atMost(task, best);
}

/** From all the feats that there are. */
export const shortfalls = (reach: Reach, feats: readonly Feat[]): Cause[] =>
  tasksOf(reach).flatMap((task) => shortfall(feats, task));

/** From an exploration that is complete. */
export function featCauses(seen: Sightings): Cause[] {
  const { path, level } = seen.reach;
  const [feats, tasks] = [[...seen.feats.values()], tasksOf(seen.reach)];
  const short = shortfalls(seen.reach, feats);
  if (short.length > 0) return short;
  const facts = tasks.flatMap(({ things, factsOf }) => factsOf(things));
  const each = tasks.map(({ things, factsOf }) => ({ facts: factsOf(things), least: things.length }));
  const done = tasks
    .map(({ noun, verb }, at) => `${at ? 'every' : 'Every'} ${noun} can be ${verb}`)
    .join(' and ');
  if (!feats.some((feat) => tasks.every(({ verb }) => feat[verb].every(Boolean)))) {
    const things = tasks.flatMap((task) => task.things);
    const claim = { facts, most: facts.length - 1 };
    return cause('unachievable', `${done}, but not in one game`, things, claim, ...each);
  }
  if (!seen.wasOpen) {
    const targets = inMap(path, formsOfKind(level, 'target'));
    const text = 'The targets are never all filled while the player is in this map';
    const isAll = targets.length > 0 && neededPickups(level).length === 0;
    return isAll ? cause('unfilled-target', text, targets, never([{ is: 'goalOpen', path }])) : [];
  }
  if (!hasGoal(level)) {
    const robots = seen.fewestRobots > 0 ? inMap(path, thingsOfKind(level, 'robot')) : [];
    const text = `The robots cannot all be destroyed: at least ${seen.fewestRobots} will be left`;
    return cause('unachievable', text, robots, LOST);
  }
  const goals = inMap(path, formsOfKind(level, 'goal'));
  const [isThere, isFree] = [goals.every(({ thing }) => !thing.script?.when), tasks.length === 0];
  if (isFree && isThere) return [];
  const text = isFree
    ? 'The goal is never there when the player comes to it'
    : `${done}, but the goal cannot be reached afterwards${isThere ? '' : ', while it is there'}`;
  return cause('unachievable', text, goals, LOST, { facts, least: facts.length });
}

/** From some of the feats. It leans on the verdict, and so only speaks where one task is all there is. */
export function bestTry(reach: Reach, feats: readonly Feat[]): Cause[] {
  const { level } = reach;
  const [task, other] = tasksOf(reach);
  const needs = neededPickups(level).length + formsOfKind(level, 'target').length;
  if (!task || other || needs > task.things.length) return [];
  if (hasGoal(level) || formsOfKind(level, 'robot').length + formsOfKind(level, 'prize').length > 0)
    return [];
  const { noun, verb, things, factsOf } = task;
  const best = bestOf(feats, task);
  const left = things.filter((_, at) => !best[at]);
  if (left.length === 1) return atMost(task, best);
  const rest =
    left.length < things.length ? `. The best try that was found leaves ${these(left.length, noun)}` : '';
  const text = `The ${counted(things.length, noun)} can never all be ${verb}${rest}`;
  const claim = { facts: factsOf(things), most: things.length - 1, least: count(best) };
  return cause('unachievable', text, left, claim);
}
