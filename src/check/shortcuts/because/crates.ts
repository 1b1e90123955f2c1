// What the walls alone say about which crate can come to which target.
import { isSmooth } from '../../../play';
import { castOf } from '../../../play/cast';
import { isRoaming } from '../../../play/actors/npc';
import { thingsOfKind } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import type { Budget } from '../../budget';
import { opposite, WALL } from '../../floorPlan';
import { allowedIn } from '../../linkedMaps';
import type { Reach } from '../reach';
import { type Cause, cause, cratesOn, factsAt, never, type Located, inMap, these } from './cause';
import type { Puzzle } from './puzzle';
import { capitalised } from '../../../level/wording';

/** By the index of their cell. Of several crates in one, the game keeps only one. */
function byIndex({ path, level, plan, game }: Reach, kind: 'crate' | 'target'): Map<number, Located> {
  const kept = new Set(game.crates.map(({ key }) => key));
  const things = thingsOfKind(level, kind).filter(({ key }) => kind === 'target' || kept.has(key));
  return new Map(inMap(path, things).map((each) => [plan.indexOf(each.cell), each]));
}

/** Where a crate goes from a cell by one push, among `frozen` ones. It is -1 if it cannot be pushed that way. */
type Push = (from: number, way: number) => number;

function pushesAmong({ level, plan, cells, game }: Reach, frozen: ReadonlySet<number>): Push {
  const lasting = (['hazard', 'portal', 'npc'] as const)
    .flatMap((kind) => thingsOfKind(level, kind))
    .filter((thing) => isPlain(thing) && !(thing.kind === 'npc' && isRoaming(level, thing)));
  const barred = new Set(lasting.map(({ cell }) => plan.indexOf(cell)));
  const start = game.player && plan.indexOf(game.player.cell);
  return (from, way) => {
    if (from < 0 || plan.has(from, WALL)) return -1;
    const [stand, to] = [plan.beside(from, opposite(way)), plan.beside(from, way)];
    const canStand = cells[stand] && (!frozen.has(stand) || stand === start);
    return canStand && !plan.has(to, WALL) && !barred.has(to) && !frozen.has(to) ? to : -1;
  };
}

/** The crates of which none can be the first to move. */
function frozenAmong(reach: Reach, crates: Iterable<number>, budget: Budget): Set<number> {
  const frozen = new Set(crates);
  const push = pushesAmong(reach, frozen);
  const ways = [...Array(reach.plan.ways).keys()];
  for (let count = Infinity; frozen.size < count;) {
    count = frozen.size;
    budget.spend(10 * count);
    for (const crate of frozen) if (ways.some((way) => push(crate, way) >= 0)) frozen.delete(crate);
  }
  return frozen;
}

/** For each target, the crates that might come to it. A crate is followed only until it has met them all. */
function suppliers(reach: Reach, frozen: Set<number>, budget: Budget): Map<number, number[]> {
  const push = pushesAmong(reach, frozen);
  const sources = new Map(
    [...byIndex(reach, 'target').keys()].map((target): [number, number[]] => [target, []]),
  );
  for (const crate of byIndex(reach, 'crate').keys()) {
    const cells = new Set([crate]);
    let unmet = sources.size;
    for (const from of cells) {
      budget.spend(10);
      if (sources.get(from)?.push(crate) && --unmet === 0) break;
      for (let way = 0; way < reach.plan.ways; way++) {
        const to = push(from, way);
        if (to >= 0) cells.add(to);
      }
    }
  }
  return sources;
}

/** Some of the keys that have fewer values between them than they are (Hall's theorem), if any do. */
function shortage(choices: ReadonlyMap<number, number[]>, budget: Budget): [number[], number[]] | undefined {
  const owners = new Map<number, number>();
  function assign(key: number, tried: Set<number>): boolean {
    const values = choices.get(key) ?? [];
    budget.spend(values.length);
    const found =
      values.find((value) => !owners.has(value)) ??
      values.find((value) => !tried.has(value) && assign(owners.get(value) ?? key, tried.add(value)));
    if (found !== undefined) owners.set(found, key);
    return found !== undefined;
  }
  for (const key of choices.keys()) {
    const tried = new Set<number>();
    if (!assign(key, tried))
      return [[key, ...[...tried].flatMap((value) => owners.get(value) ?? [])], [...tried]];
  }
  return undefined;
}

/** A crate in the middle of a room that is shut off does not look stuck, so it is told apart. */
function unmoved({ plan, cells }: Reach, stuck: readonly Located[]): Cause[] {
  const ways = [...Array(plan.ways).keys()];
  const isMet = ({ cell }: Located): boolean =>
    ways.some((way) => cells[plan.beside(plan.indexOf(cell), way)]);
  const said = (crates: readonly Located[], text: string): Cause[] =>
    cause(
      'stuck-crate',
      `${capitalised(these(crates.length, 'crate'))} ${text}`,
      crates,
      never(crates.map(({ path, cell, thing }) => ({ is: 'crateOff', path, cell, key: thing.key }))),
    );
  return [
    ...said(stuck.filter(isMet), 'can never move'),
    ...said(
      stuck.filter((crate) => !isMet(crate)),
      'cannot be reached',
    ),
  ];
}

/** Why the targets of a map cannot all be filled, if the walls show it, or a `puzzle`'s crates one by one. */
export function crateCauses(reach: Reach, budget: Budget, puzzle?: Puzzle): Cause[] {
  if (isSmooth(reach.level) || !allowedIn(castOf(reach.level), 'stepwise')) return [];
  const [crates, targets] = [byIndex(reach, 'crate'), byIndex(reach, 'target')];
  if (targets.size === 0 || crates.has(-1) || targets.has(-1)) return [];
  const frozen = frozenAmong(reach, crates.keys(), budget);
  const sources = suppliers(reach, frozen, budget);
  const denied = puzzle?.deniedTargets();
  for (const [index, { thing }] of denied ? targets : []) {
    const isDenied = (crate: Located | undefined): boolean =>
      !!crate && !!denied?.get(crate.thing)?.has(thing);
    sources.set(index, sources.get(index)?.filter((crate) => !isDenied(crates.get(crate))) ?? []);
  }
  const lack = shortage(sources, budget);
  if (!lack) return [];
  const ends = new Map([...crates.keys()].map((crate): [number, number[]] => [crate, []]));
  for (const [target, list] of sources) for (const crate of list) ends.get(crate)?.push(target);
  const cratesAt = (indexes: number[]): Located[] => indexes.flatMap((index) => crates.get(index) ?? []);
  const targetsAt = (indexes: number[]): Located[] => indexes.flatMap((index) => targets.get(index) ?? []);

  const useless = [...ends].flatMap(([crate, list]) => (list.length === 0 ? crate : []));
  // A spare crate may be lost.
  const lost = crates.size - useless.length < targets.size ? useless : [];
  const stuck = cratesAt(lost.filter((crate) => frozen.has(crate)));
  const bare = targetsAt([...sources].flatMap(([target, list]) => (list.length === 0 ? target : [])));
  const isAll = bare.length === targets.size && stuck.length === 0;
  const astray =
    isAll && bare.length < lost.length ? [] : cratesAt(lost.filter((crate) => !frozen.has(crate)));
  // Targets that are left over by stuck crates go without saying.
  const starved = stuck.length >= bare.length ? [] : bare;
  const simple = [
    ...unmoved(reach, stuck),
    ...cause(
      'stuck-crate',
      `${capitalised(these(astray.length, 'crate'))} cannot be pushed to any target`,
      astray,
      never(cratesOn(astray, [...targets.values()])),
    ),
    ...cause(
      'unfilled-target',
      `No crate can be pushed to ${these(starved.length, 'target')}`,
      starved,
      never(factsAt('crateOn', starved)),
    ),
  ];
  if (simple.length > 0) return simple;

  const glut = crates.size === targets.size ? shortage(ends, budget) : undefined;
  if (glut && glut[0].length <= lack[0].length) {
    const [many, few] = [cratesAt(glut[0]), targetsAt(glut[1])];
    const others = [...targets.values()].filter((target) => !few.includes(target));
    const same = few.length === 1 ? 'the same target' : `the same ${few.length} targets`;
    const text = `${capitalised(these(many.length, 'crate'))} can only be pushed to ${same}`;
    return cause('stuck-crate', text, [...many, ...few], never(cratesOn(many, others)));
  }
  const [many, few] = [targetsAt(lack[0]), cratesAt(lack[1])];
  const only = few.length === 1 ? 'one crate' : `${few.length} crates`;
  const text = `Only ${only} can be pushed to ${these(many.length, 'target')}`;
  return cause('unfilled-target', text, [...many, ...few], {
    facts: factsAt('crateOn', many),
    most: few.length,
  });
}
