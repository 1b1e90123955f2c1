// A flight through the air as a row of steps from cell to cell, worked out from the level's own physics.
import { clamp } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { paceOf } from '../../../level/meaning/settings';
import { physicsOf } from '../../../play/smooth/platformer';

/** `aside` is the time for one cell to the left or right. */
export type Step = 'aside' | 'up' | 'down';

/** A fall is worked out for so many rows, of which the last few repeat. */
const FALL_ROWS = { all: 14, repeated: 6 };
/** What a body's width and a late take-off add to a jump. */
const EDGE = { cells: 0.7, seconds: 0.1 };

function secondsToFall(level: Level, cells: number): number {
  const { gravity, terminal } = physicsOf(level);
  const speeding = terminal ** 2 / (2 * gravity);
  return Math.sqrt((2 * Math.min(cells, speeding)) / gravity) + Math.max(0, cells - speeding) / terminal;
}

/** The widest gap that a jump clears to land so many cells higher. Nothing if it does not get that high. */
export function widestGap(level: Level, rise: number): number | undefined {
  const { runSpeed, jumpHeight, jumpTime } = paceOf(level);
  if (rise > jumpHeight) return undefined;
  const seconds = secondsToFall(level, jumpHeight - rise) + (jumpHeight > 0 ? jumpTime + EDGE.seconds : 0);
  return Math.floor(runSpeed * seconds + EDGE.cells);
}

/**
 * A phase is an index into `steps`. A body's tier is how many rows it will still rise, 0 in the row of its apex,
 * and below 0 on the way down.
 */
export class Flight {
  readonly steps: Step[] = [];
  /** The phase at take-off, where there is jumping. */
  readonly jump: number | undefined;
  /** The phase of one who steps off a ledge or ends a rise early. */
  readonly fall: number;
  readonly #top: number;
  /** For each tier from the top, the phase that leaves it. */
  readonly #exits: number[] = [];

  /** `highest` is the most that anything throws the player. */
  constructor(
    readonly level: Level,
    highest: number,
  ) {
    const { runSpeed, jumpHeight, jumpTime } = paceOf(level);
    const { gravity } = physicsOf(level);
    const spare = jumpHeight % 1;
    const cellsBy = (seconds: number): number => Math.round(runSpeed * (seconds + jumpTime));
    const leaves = (tier: number): number =>
      cellsBy(tier > 0 ? -Math.sqrt((2 * (spare + tier - 1)) / gravity) : secondsToFall(level, spare - tier));
    this.#top = Math.floor(Math.max(jumpHeight, highest));
    for (let tier = this.#top; tier >= -FALL_ROWS.all; tier--) {
      const aside = Math.max(tier === 0 ? 1 : 0, leaves(tier) - leaves(tier + 1));
      this.steps.push(...Array<Step>(aside).fill('aside'));
      this.#exits.push(this.steps.push(tier > 0 ? 'up' : 'down') - 1);
    }
    const rows = Math.floor(jumpHeight);
    this.jump = jumpHeight > 0 ? this.phaseIn(rows, leaves(rows)) : undefined;
    this.fall = this.phaseIn(0, jumpHeight > 0 ? 1 : 0);
  }

  /** With up to so many steps `aside` left in the tier. */
  phaseIn(tier: number, aside: number): number {
    const index = this.#top - clamp(tier, -FALL_ROWS.all, this.#top);
    return Math.max((this.#exits[index - 1] ?? -1) + 1, (this.#exits[index] ?? 0) - aside);
  }

  after(phase: number): number {
    return phase + 1 < this.steps.length
      ? phase + 1
      : this.phaseIn(FALL_ROWS.repeated - FALL_ROWS.all, Infinity);
  }

  /** Of a body whose feet are `height` above the floor of their row, and that goes down at `speed`. */
  phaseOf(height: number, speed: number): number {
    const { gravity } = physicsOf(this.level);
    const rows = Math.floor(height + speed ** 2 / (2 * gravity));
    const seconds =
      speed < 0 && rows > 0
        ? -speed - Math.sqrt(Math.max(0, speed ** 2 - 2 * gravity * (1 - height)))
        : -speed + Math.sqrt(speed ** 2 + 2 * gravity * height);
    return this.phaseIn(
      speed < 0 ? rows : -rows,
      Math.round((paceOf(this.level).runSpeed * seconds) / gravity),
    );
  }
}
