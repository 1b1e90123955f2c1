// One jump of a run, and whether a player who takes off at another moment can still make it.
import { clamp } from '../../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import { sameFlags } from '../../../level/script/flags';
import { castOf, type Controls, type Journey, stepJourney } from '../../../play';
import { thingByKey } from '../../../play/places/board';
import type { Body } from '../../../play/smooth/body';
import { isTaken, takenKeys } from '../../../play/taken';
import type { Rehearsal } from './rehearsal';

/** The run's footing in so many ticks after a landing is where it can go on from. */
const ONWARD_TICKS = 250;
/** A player who has landed elsewhere has so long to walk there, and gives up after standing still for so long. */
const [WALK_TICKS, STUCK_TICKS] = [120, 12];
/** In cells. */
const [NEAR, BESIDE] = [0.35, 0.5];
/** A body at full speed stops in the way that it covers in so many seconds. */
const BRAKING_SECONDS = 0.06;

export const bodyOf = ({ game }: Journey): Body | undefined => game.player?.body;

export const isFooted = (journey: Journey): boolean => bodyOf(journey)?.footing !== 'air';

/** A way to steer: as the run does, or for a point beside its landing. The key is held for so many ticks. */
interface Style {
  readonly aim: number | undefined;
  readonly held: number;
}

export class Flight {
  /** The first tick before which the run has footing again, or has ended or left the map. */
  readonly landing: number;
  /** The last tick before which it had footing, and the first of that stretch. */
  readonly edge: number;
  readonly footedSince: number;
  /** Where it is thrown up again on the way, and then the landing. */
  readonly #contacts: number[] = [];
  /** The last tick of the stretch on which it lands. */
  readonly #leaving: number;

  #styles: readonly Style[];

  /** The run jumps in the tick `takeOff`, in `level`. */
  constructor(
    readonly rehearsal: Rehearsal,
    readonly level: Level,
    readonly takeOff: number,
  ) {
    const { states, tape } = rehearsal;
    const { path } = rehearsal.at(takeOff);
    const isHere = (tick: number): boolean => states[tick]?.path === path;
    const isDown = (tick: number): boolean => isHere(tick) && isFooted(rehearsal.at(tick));
    const rising = (tick: number): number => -(bodyOf(rehearsal.at(tick))?.velocity.y ?? 0);
    let tick = takeOff + 1;
    for (; tick < tape.length && isHere(tick) && !isDown(tick); tick++)
      if (tick > takeOff + 1 && rising(tick) > 0 && rising(tick - 1) < 0) this.#contacts.push(tick);
    this.landing = tick;
    this.#contacts.push(isHere(tick) ? tick : tick - 1);
    while (isDown(tick + 1)) tick++;
    this.#leaving = isHere(tick) ? tick : tick - 1;
    for (tick = takeOff; isHere(tick - 1) && !isDown(tick);) tick--;
    this.edge = tick;
    while (isDown(tick - 1)) tick--;
    this.footedSince = tick;

    let own = 1;
    while (tape[takeOff + own]?.jump) own++;
    const holds = takeOff + own >= this.landing ? [Infinity] : [Infinity, own];
    this.#styles = [
      ...holds.flatMap((held) => [BESIDE, -BESIDE].map((aim) => ({ aim: aim * (this.way || 1), held }))),
      { aim: undefined, held: own },
    ];
  }

  /** -1 to the left, 1 to the right, and 0 for a jump that comes down where it began. */
  get way(): number {
    const across = this.across(this.rehearsal.at(this.edge), this.rehearsal.at(this.#contacts[0] ?? 0));
    return Math.abs(across) < BESIDE ? 0 : Math.sign(across);
  }

  /** In cells, the short way round. */
  across(from: Journey, to: Journey): number {
    const [here, there] = [bodyOf(from), bodyOf(to)];
    return here && there ? wayBetween(fieldOf(this.level), here, there).x : 0;
  }

  /** Whether a jump that is pressed now can be steered to where the run goes on, unhurt. */
  isMadeFrom(start: Journey): boolean {
    const style = this.#styles.find((each) => this.#isMade(start, each));
    if (style) this.#styles = [style, ...this.#styles.filter((each) => each !== style)];
    return style !== undefined;
  }

  /** The tick at which the run stands where this journey does, if that has missed nothing that the run has by then. */
  rejoinedAt(journey: Journey): number | undefined {
    const { rehearsal, landing } = this;
    const { path, game } = journey;
    const body = bodyOf(journey);
    if (game.status === 'won') return rehearsal.tape.length;
    if (path !== rehearsal.at(this.takeOff).path)
      return path === rehearsal.at(landing).path ? landing : undefined;
    if (!body || body.footing === 'air') return undefined;
    const cast = castOf(this.level);
    const later = rehearsal.states.slice(landing, landing + ONWARD_TICKS).findIndex((old) => {
      const there = old.path === path && isFooted(old) && bodyOf(old);
      if (!there || Math.abs(there.y - body.y) > NEAR || Math.abs(this.across(journey, old)) > NEAR)
        return false;
      const isMissed = (key: string): boolean => {
        const thing = isTaken(game.taken, key) ? undefined : thingByKey(this.level, key);
        return !!thing && cast.actorOf(thing).role?.(cast, game, thing) === 'loot';
      };
      return sameFlags(game.flags, old.game.flags) && !takenKeys(old.game.taken).some(isMissed);
    });
    return later < 0 ? undefined : landing + later;
  }

  #steering(journey: Journey, aim: number | undefined, bounces: number): Omit<Controls, 'jump'> {
    const { rehearsal } = this;
    const now = journey.game.tick - rehearsal.at(0).game.tick;
    if (aim === undefined) {
      const { x = 0, y = 0 } = rehearsal.tape[clamp(now, this.takeOff, this.#leaving)] ?? {};
      return { x, y };
    }
    const isLast = bounces >= this.#contacts.length - 1;
    const contact = this.#contacts[isLast ? this.#contacts.length - 1 : bounces] ?? 0;
    // What it lands on may move.
    const target = rehearsal.at(isLast ? clamp(now, contact, this.#leaving) : contact);
    const isLadder = bodyOf(target)?.footing === 'ladder';
    const ahead = this.across(journey, target) + (isLast && !isLadder && !isFooted(journey) ? aim : 0);
    const miss = ahead - (bodyOf(journey)?.velocity.x ?? 0) * BRAKING_SECONDS;
    const isAbove = (bodyOf(target)?.y ?? 0) <= (bodyOf(journey)?.y ?? 0) || !isFooted(journey);
    return {
      x: Math.abs(miss) < NEAR / 3 ? 0 : Math.sign(miss),
      y: isLadder && Math.abs(ahead) < BESIDE ? (isAbove ? -1 : 1) : 0,
    };
  }

  #isMade(start: Journey, { aim, held }: Style): boolean {
    const { rehearsal } = this;
    let journey = stepJourney(rehearsal.levels, start, { kind: 'hold', x: 0, y: 0, jump: false });
    const ticks = this.landing - this.takeOff + WALK_TICKS;
    for (let tick = 0, bounces = 0, stuck = 0; tick < ticks && stuck < STUCK_TICKS; tick++) {
      const before = bodyOf(journey);
      const isHeld = tick < held && (tick === 0 || !isFooted(journey));
      const jump = bounces > 0 || (isHeld && (tick === 0 || journey.game.controls.jump));
      journey = rehearsal.play(journey, { ...this.#steering(journey, aim, bounces), jump });
      const body = bodyOf(journey);
      if (journey.game.lives < start.game.lives) return false;
      if (this.rejoinedAt(journey) !== undefined) return true;
      if (!before || !body) return false;
      if (tick > 0 && before.velocity.y > 0 && body.velocity.y < 0) bounces++;
      stuck = body.x === before.x && body.y === before.y ? stuck + 1 : 0;
    }
    return false;
  }
}
