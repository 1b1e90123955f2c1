// One jump of a run, and whether a player who takes off at another moment can still make it.
import { clamp } from '../../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import { sameFlags } from '../../../level/script/flags';
import { castOf, type Controls, type Journey, stepJourney } from '../../../play';
import { thingByKey } from '../../../play/places/board';
import type { Body } from '../../../play/smooth/body';
import { isTaken, takenKeys } from '../../../play/taken';
import { carrierOf, placeOf } from './carrier';
import type { Rehearsal } from './rehearsal';

/** The run's footing in so many ticks after a landing is where it can go on from. */
const ONWARD_TICKS = 250;
/** A player who has landed elsewhere has so long to walk there, and gives up after standing still for so long. */
const [WALK_TICKS, STUCK_TICKS] = [120, 12];
/** In cells. */
const [NEAR, BESIDE, SAME_BOUNCE] = [0.35, 0.5, 1.5];
/** Once a way to steer has worked, only so many are tried. */
const STYLES_KEPT = 3;
/** A body at full speed stops in the way that it covers in so many seconds. */
const BRAKING_SECONDS = 0.06;

export const bodyOf = ({ game }: Journey): Body | undefined => game.player?.body;

export const isFooted = (journey: Journey): boolean => bodyOf(journey)?.footing !== 'air';

/** A way to steer: as the run does, or for a point so far beside where the run is at a tick. */
interface Style {
  readonly aim?: { readonly tick: number; readonly beside: number };
  /** For how many ticks the jump is held. */
  readonly held: number;
}

const bounces = (before: Journey, after: Journey): boolean =>
  !isFooted(before) && (bodyOf(before)?.velocity.y ?? 0) > 0 && (bodyOf(after)?.velocity.y ?? 0) < 0;

export class Flight {
  /** The first tick before which the run has footing again, or has ended or left the map. */
  readonly landing: number;
  /** The last tick before which it had footing, and the first of that stretch. */
  readonly edge: number;
  readonly footedSince: number;
  /** The key of the moving thing on which it lands. To land on that at any moment is to make the jump. */
  readonly carrier: string | undefined;
  /** Where it first comes down: the landing, or what throws it up again on the way. */
  readonly #contact: number;
  /** The last tick of the stretch on which it lands. */
  readonly #leaving: number;

  /** The lowest that the run comes from the take-off on. A player who falls far below that has missed. */
  readonly #floor: number;
  /** The last that worked comes first. */
  #styles: readonly Style[];
  #isKnown = false;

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
    let tick = takeOff + 1;
    let bounce: number | undefined;
    for (; tick < tape.length && isHere(tick) && !isDown(tick); tick++)
      if (tick > takeOff + 1 && bounces(rehearsal.at(tick - 1), rehearsal.at(tick))) bounce ??= tick;
    this.landing = tick;
    const last = isHere(tick) ? tick : tick - 1;
    this.#contact = bounce ?? last;
    this.carrier = carrierOf(rehearsal, rehearsal.at(last));
    while (isDown(tick + 1)) tick++;
    this.#leaving = isHere(tick) ? tick : tick - 1;
    for (tick = takeOff; isHere(tick - 1) && !isDown(tick);) tick--;
    this.edge = tick;
    while (isDown(tick - 1)) tick--;
    this.footedSince = tick;

    const heights = states.slice(takeOff, this.landing + ONWARD_TICKS).map((each) => bodyOf(each)?.y ?? 0);
    this.#floor = fieldOf(level).wrapY ? Infinity : Math.max(...heights) + 1;

    let own = 1;
    while (tape[takeOff + own]?.jump) own++;
    const rises = (bodyOf(rehearsal.at(takeOff + own))?.velocity.y ?? 0) < 0;
    const holds = rises ? [Infinity, own] : [Infinity];
    const aims = [...new Set([this.#contact, last])].flatMap((at) =>
      [BESIDE, -BESIDE].map((beside) => ({ tick: at, beside: beside * (this.way || 1) })),
    );
    this.#styles = [...holds.flatMap((held) => aims.map((aim) => ({ aim, held }))), { held: own }];
  }

  /** -1 to the left, 1 to the right, and 0 for a jump that comes down where it began. */
  get way(): number {
    const across = this.across(this.rehearsal.at(this.edge), this.rehearsal.at(this.#contact));
    return Math.abs(across) < BESIDE ? 0 : Math.sign(across);
  }

  /** In cells, up to where it first comes down. What it climbs counts too. */
  get length(): number {
    const [from, to] = [this.rehearsal.at(this.takeOff), this.rehearsal.at(this.#contact)];
    return Math.abs(this.across(from, to)) + (bodyOf(from)?.y ?? 0) - (bodyOf(to)?.y ?? 0);
  }

  /** In cells, the short way round. */
  across(from: Journey, to: Journey): number {
    const [here, there] = [bodyOf(from), bodyOf(to)];
    return here && there ? wayBetween(fieldOf(this.level), here, there).x : 0;
  }

  /** Whether a jump that is pressed now can be steered to where the run goes on, unhurt. */
  isMadeFrom(start: Journey): boolean {
    const style = this.#styles
      .slice(0, this.#isKnown ? STYLES_KEPT : undefined)
      .find((each) => this.#isMade(start, each));
    if (!style) return false;
    this.#styles = [style, ...this.#styles.filter((each) => each !== style)];
    return (this.#isKnown = true);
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

  #steering(journey: Journey, aim: Style['aim']): Omit<Controls, 'jump'> {
    const { rehearsal } = this;
    const now = journey.game.tick - rehearsal.at(0).game.tick;
    if (!aim) {
      const { x = 0, y = 0 } = rehearsal.tape[clamp(now, this.takeOff, this.#leaving)] ?? {};
      return { x, y };
    }
    // What it lands on may move.
    const target = rehearsal.at(aim.tick < this.landing ? aim.tick : clamp(now, aim.tick, this.#leaving));
    const isLadder = bodyOf(target)?.footing === 'ladder';
    const [was, is] = [target, journey].map((each) => this.carrier && placeOf(each, this.carrier));
    const shift = was && is ? wayBetween(fieldOf(this.level), was, is).x : 0;
    const ahead = this.across(journey, target) + shift + (isLadder || isFooted(journey) ? 0 : aim.beside);
    const miss = ahead - (bodyOf(journey)?.velocity.x ?? 0) * BRAKING_SECONDS;
    const isAbove = (bodyOf(target)?.y ?? 0) <= (bodyOf(journey)?.y ?? 0) || !isFooted(journey);
    return {
      x: Math.abs(miss) < NEAR / 3 ? 0 : Math.sign(miss),
      y: isLadder && Math.abs(ahead) < BESIDE ? (isAbove ? -1 : 1) : 0,
    };
  }

  /** What follows a bounce is a matter of steering, and no longer of when the jump was pressed. */
  #isAtBounce(journey: Journey): boolean {
    const old = this.rehearsal.at(this.#contact);
    const rise = (bodyOf(old)?.y ?? 0) - (bodyOf(journey)?.y ?? 0);
    return this.#contact < this.landing - 1 && Math.hypot(this.across(journey, old), rise) < SAME_BOUNCE;
  }

  #isMade(start: Journey, { aim, held }: Style): boolean {
    const { rehearsal } = this;
    let journey = stepJourney(rehearsal.levels, start, { kind: 'hold', x: 0, y: 0, jump: false });
    const ticks = this.landing - this.takeOff + WALK_TICKS;
    for (let tick = 0, stuck = 0, jump = true; tick < ticks && stuck < STUCK_TICKS; tick++) {
      const before = journey;
      journey = rehearsal.play(journey, { ...this.#steering(journey, aim), jump });
      const [from, to] = [bodyOf(before), bodyOf(journey)];
      if (journey.game.lives < start.game.lives) return false;
      if (this.rejoinedAt(journey) !== undefined) return true;
      if (this.carrier && carrierOf(rehearsal, journey) === this.carrier) return true;
      if (tick > 0 && bounces(before, journey) && this.#isAtBounce(journey)) return true;
      if (!from || !to || to.y > this.#floor) return false;
      jump &&= tick + 1 < held && !isFooted(journey);
      stuck = to.x === from.x && to.y === from.y ? stuck + 1 : 0;
    }
    return false;
  }
}
