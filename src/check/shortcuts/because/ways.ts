// Follows what is out of reach back to why: from a goal to its door, to that door's key, to the gate before the key.
import { lockColour } from '../../../level/meaning/lockColour';
import type { Thing } from '../../../level/meaning/things';
import { actionsOf } from '../../../level/script/script';
import type { Condition } from '../../../level/script/syntax';
import { formsOfKind, thingsAt } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import type { LinkedMaps } from '../../linkedMaps';
import type { Place } from '../../problem';
import { type Cause, cause, factsAt, gone, never, type Located, inMap, placeName } from './cause';
import { negated, platesWithoutCrate, whyNever } from './conditions';
import { type Obstacle, obstacleTo } from './obstacle';
import { type Evidence, isAbsent, mayTake, nounOf } from './evidence';

/** Of several things that would each do, so many are followed. */
const MOST_FOLLOWED = 4;

/** What keeps the player from standing in a cell, the strongest first. */
const SENDERS = ['portal', 'conveyor', 'ice'] as const;

export const locksOf = ({ places }: LinkedMaps, kind: 'key' | 'door', colour: string): Located[] =>
  [...places.values()].flatMap(({ path, level }) =>
    inMap(
      path,
      formsOfKind(level, kind).filter((thing) => lockColour(thing) === colour),
    ),
  );

const nameOf = ({ path, thing }: Located): string => `${path} ${thing.key}`;

/** Each method gives the root first, and what follows from it after. Nothing is explained twice. */
export class Ways {
  /** Of each colour, a door that stays shut although a key for it might be had. */
  readonly shutDoors: Located[] = [];
  /** Whether something that is needed lies where walls leave no way. */
  hasMetWalls = false;
  readonly #explained = new Set<string>();
  readonly #obstacles = new Map<string, Obstacle | undefined>();

  constructor(readonly evidence: Evidence) {}

  #obstacleTo(wanted: Located): Obstacle | undefined {
    const name = nameOf(wanted);
    if (!this.#obstacles.has(name)) this.#obstacles.set(name, obstacleTo(this.evidence, wanted));
    return this.#obstacles.get(name);
  }

  #isFirst(name: string): boolean {
    return !this.#explained.has(name) && !!this.#explained.add(name);
  }

  /** Nothing where only walls are in the way. With `locksOnly`, for a place that a crate might come to instead. */
  whyMissed(wanted: Located, locksOnly = false): Cause[] {
    const obstacle = this.#obstacleTo(wanted);
    this.hasMetWalls ||= !obstacle && !locksOnly;
    if (!obstacle) return [];
    const { at, thing, portal } = obstacle;
    const barrier = thing && { ...at, thing };
    if (barrier?.thing.kind === 'door') return this.#whyLocked(barrier);
    const when = thing?.script?.when;
    if (barrier && when) return this.#whyShut(barrier, when);
    const name = `the ${nounOf(this.evidence, wanted)}`;
    const only = barrier && this.#awaitedToGo(barrier);
    if (barrier && only) {
      const change = nameOf(barrier) === nameOf(wanted) && thing.kind !== wanted.thing.kind;
      const text = `This ${nounOf(this.evidence, barrier)} never ${change ? `becomes ${name}` : 'gives way'}`;
      return this.whyNot(barrier, only, text);
    }
    if (portal && isAbsent(this.evidence, portal)) return this.whyAbsent(portal);
    return locksOnly ? [] : this.#whyBarred(obstacle, name);
  }

  /** Nothing if it might be there at some time. */
  whyAbsent(subject: Located): Cause[] {
    const when = subject.thing.script?.when;
    if (!when || !isAbsent(this.evidence, subject)) return [];
    return this.whyNot(subject, when, `This ${nounOf(this.evidence, subject)} never appears`);
  }

  /** Of a thing that its own actions would take away, were it not for a condition that never holds. */
  #awaitedToGo({ thing }: Located): Condition | undefined {
    const ends = actionsOf(thing.script).filter(({ verb }) => ['remove', 'become', 'move'].includes(verb));
    return ends.every(({ only }) => only && !this.evidence.mayHold(only)) ? ends[0]?.only : undefined;
  }

  #whyAllMissed(things: readonly Located[]): Cause[] {
    return things
      .slice(0, MOST_FOLLOWED)
      .flatMap((each) => (isAbsent(this.evidence, each) ? this.whyAbsent(each) : this.whyMissed(each)));
  }

  /** For a thing that needs `condition`. `start` begins the sentence. */
  whyNot(subject: Located, condition: Condition, start: string): Cause[] {
    if (!this.#isFirst(`${start} ${JSON.stringify(condition)}`)) return [];
    const isBehind = (setter: Located): boolean => {
      const { at, thing } = this.#obstacleTo(setter) ?? {};
      return at?.path === subject.path && thing?.key === subject.thing.key;
    };
    const { text, things, claims, missed = [], waiting = [] } = whyNever(this.evidence, condition, isBehind);
    return [
      ...this.#whyAllMissed(missed),
      ...waiting
        .slice(0, MOST_FOLLOWED)
        .flatMap((each) =>
          this.whyNot(
            each.setter,
            each.condition,
            `This ${nounOf(this.evidence, each.setter)} never sets "${each.flag}"`,
          ),
        ),
      ...cause('unmet-condition', `${start}: ${text}`, [subject, ...things], ...claims),
    ];
  }

  #whyShut(gate: Located, when: Condition): Cause[] {
    const [open, noun] = [negated(when), nounOf(this.evidence, gate)];
    const isGate = gate.thing.kind === 'gate';
    if (!this.evidence.mayHold(open))
      return this.whyNot(gate, open, `This ${noun} never ${isGate ? 'opens' : 'goes away'}`);
    const plates = platesWithoutCrate(this.evidence, open);
    if (!(plates ?? this.evidence.isExact) || !this.#isFirst(nameOf(gate))) return [];
    return cause(
      'unmet-condition',
      `This ${noun} is ${isGate ? 'open' : 'away'} ${plates?.text ?? 'at times, but never when the player could pass'}`,
      [gate, ...(plates?.things ?? [])],
      never(factsAt('comesTo', [gate])),
      ...(plates?.claims ?? [{ facts: [{ is: 'holds', condition: open }], least: 1 }]),
    );
  }

  #whyLocked(door: Located): Cause[] {
    const colour = lockColour(door.thing);
    if (!this.#isFirst(`door ${colour}`)) return [];
    const keys = locksOf(this.evidence.linked, 'key', colour);
    const shut = never(factsAt('comesTo', [door]));
    const [first] = keys;
    if (!first) return cause('door-without-key', `The ${colour || 'plain'} door has no key`, [door], shut);
    if (keys.some((key) => mayTake(this.evidence, key))) {
      this.shutDoors.push(door);
      return [];
    }
    const key = `${keys.length > 1 ? 'Every' : 'The'} ${colour || 'plain'} key`;
    const barriers = keys.slice(0, MOST_FOLLOWED).map((each) => this.#obstacleTo(each));
    const [{ at = door, thing } = {}] = barriers;
    const isSame =
      thing && keys.length === barriers.length && barriers.every((each) => each?.thing === thing);
    const isLock = isSame && (thing.kind === 'door' || thing.kind === 'gate');
    const isOwn = isLock && thing.kind === 'door' && lockColour(thing) === colour;
    const lock = isLock && (thing.kind === 'door' ? `the ${lockColour(thing) || 'plain'} door` : 'a gate');
    const where = lock ? `behind ${isOwn ? 'its own door' : lock}` : undefined;
    return [
      ...this.#whyAllMissed(keys),
      ...cause(
        'key-out-of-reach',
        `${key} is ${where ?? `out of reach, so its door stays locked`}`,
        [...keys, where ? at : door],
        shut,
        never(gone(keys)),
      ),
    ];
  }

  #whyBarred({ at, from, thing, portal }: Obstacle, wanted: string): Cause[] {
    const { linked, reaches, mayStandOn } = this.evidence;
    const barred = never(factsAt('comesTo', [at]));
    const level = linked.levels(from.path);
    const reach = reaches.get(at.path);
    // The flood counts a portal's cell as reached, and ends there.
    const isPassing = !mayStandOn(from) || !reach?.cells[reach.plan.indexOf(at.cell)];
    const [sender] =
      level && !portal && isPassing ? SENDERS.flatMap((kind) => thingsAt(level, kind, from.cell)) : [];
    if (!thing && sender) {
      const text =
        sender.kind === 'ice'
          ? `The ice never lets the player stop here, to turn towards ${wanted}`
          : `The ${sender.kind} always carries the player off from here, on the way to ${wanted}`;
      return cause('blocked-way', text, [from, at], barred, never(factsAt('standsOn', [from])));
    }
    const text = this.#whatBars(at, thing, wanted);
    return text && this.#isFirst(placeName(at)) ? cause('blocked-way', text, [at], barred) : [];
  }

  #whatBars(at: Place, thing: Thing | undefined, wanted: string): string | undefined {
    const { isExact, hasHurt, mayHaveCrate } = this.evidence;
    if (thing?.kind === 'crate') return `This crate cannot be pushed out of the way to ${wanted}`;
    if (thing && (isPlain(thing) || !hasHurt(at)))
      return `This ${nounOf(this.evidence, { ...at, thing })} blocks the way to ${wanted}`;
    if (hasHurt(at)) return `The player cannot come here alive, on the way to ${wanted}`;
    return isExact && mayHaveCrate(at)
      ? `A crate gets pushed here, and blocks the way to ${wanted}`
      : undefined;
  }
}
