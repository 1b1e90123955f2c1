import { fieldOf, wayBetween } from '../../../level/geometry/wrap';
import type { Journey, Levels } from '../../../play';
import type { Budget } from '../../budget';
import { type Frame, played, type Tape, TICK_EFFORT } from '../tape';

/** A changed run that is so many cells from the old one, for so many ticks, is given up. */
const ASTRAY = { x: 2, y: 6, ticks: 30 };
/** A changed run may take so many ticks longer to win, with its last controls held. */
const OVERTIME = 50;
const COMPARED_EVERY = 8;
/** They only count or show. */
const TRIFLES = new Set(['events', 'speech', 'score']);

/** `frames` take the place of the ticks from `start` up to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly frames: Tape;
}

/** Equal but for rounding. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < 1e-9;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (a instanceof Map || a instanceof Set) return isAlike([...a], [...(b as Iterable<unknown>)]);
  const [ours, theirs] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((key) => TRIFLES.has(key) || isAlike(ours[key], theirs[key]));
}

/** A winning run with the game at each of its ticks, so that a change is tried only from where it begins. */
export class Rehearsal {
  private constructor(
    readonly levels: Levels,
    readonly budget: Budget,
    public tape: Tape,
    /** The game before each frame, and last the won one. */
    public states: readonly Journey[],
  ) {}

  /** Nothing unless the tape wins. */
  static of(levels: Levels, start: Journey, tape: Tape, budget: Budget): Rehearsal | undefined {
    const states = [start];
    const rehearsal = new Rehearsal(levels, budget, tape, states);
    let journey = start;
    for (const frame of tape)
      if (journey.game.status === 'playing') states.push((journey = rehearsal.play(journey, frame)));
    rehearsal.tape = tape.slice(0, states.length - 1);
    return journey.game.status === 'won' ? rehearsal : undefined;
  }

  /** So many have been played in all. */
  get ticks(): number {
    return this.budget.spent / TICK_EFFORT;
  }

  /** A copy in which an edit has been played, and the rest is taken on trust. It is for measuring, and may not win. */
  sketched({ start, end, frames }: Edit): Rehearsal {
    let journey = this.at(start);
    const states = frames.map((frame) => (journey = this.play(journey, frame)));
    return new Rehearsal(
      this.levels,
      this.budget,
      [...this.tape.slice(0, start), ...frames, ...this.tape.slice(end)],
      [...this.states.slice(0, start + 1), ...states, ...this.states.slice(end + 1)],
    );
  }

  play(journey: Journey, frame: Frame): Journey {
    this.budget.spend(TICK_EFFORT);
    return played(this.levels, journey, frame);
  }

  /** Before the start it is the first, and after the end the last. */
  at(tick: number): Journey {
    return this.states[Math.max(0, Math.min(tick, this.states.length - 1))] as Journey;
  }

  /** Whether a press makes the player jump in that tick. A spring has the same event. */
  jumpsAt(tick: number): boolean {
    const [body, frame] = [this.at(tick).game.player?.body, this.tape[tick]];
    if (!body?.jumpAllowed || !frame || !this.at(tick + 1).game.events.some(({ kind }) => kind === 'jump'))
      return false;
    const { jump, y } = this.at(tick).game.controls;
    return body.jumpWanted > 0 || (frame.jump && !jump) || frame.y < y || !!frame.inputs;
  }

  /** Whether the run keeps to its course for `ticks` after an edit. That is a quick guess at whether it would win. */
  tolerates(edit: Edit, ticks: number): boolean {
    return this.#trial(edit, ticks) !== undefined;
  }

  /** Makes the edit if the run still wins with it, and loses no more lives. */
  adopt(edit: Edit): boolean {
    const trial = this.#trial(edit, Infinity);
    if (!trial) return false;
    const { start, end, frames } = edit;
    const rest = trial.hasMerged ? this.states.slice(start + 1 + trial.states.length) : [];
    this.states = [...this.states.slice(0, start + 1), ...trial.states, ...rest];
    const tape = [...this.tape.slice(0, start), ...frames, ...this.tape.slice(end)];
    const last = this.#frameAt(Infinity);
    this.tape = Array.from({ length: this.states.length - 1 }, (_, tick) => tape[tick] ?? last);
    return true;
  }

  #frameAt(tick: number): Frame {
    const { x = 0, y = 0, jump = false } = this.tape.at(-1) ?? {};
    return this.tape[tick] ?? { x, y, jump };
  }

  #isAstray({ path, game }: Journey, old: Journey): boolean {
    const [level, here, there] = [this.levels(path), game.player?.cell, old.game.player?.cell];
    if (!level || !here || !there || path !== old.path) return path !== old.path;
    const { x, y } = wayBetween(fieldOf(level), here, there);
    return Math.abs(x) > ASTRAY.x || Math.abs(y) > ASTRAY.y;
  }

  /** The states that follow the edit's start, up to a win, or to where they merge with the old ones. */
  #trial({ start, end, frames }: Edit, ticks: number): { states: Journey[]; hasMerged: boolean } | undefined {
    const states: Journey[] = [];
    let journey = this.at(start);
    for (let done = -frames.length, astray = 0; done < ticks; done++) {
      const frame = done < 0 ? frames.at(done) : this.#frameAt(end + done);
      if (!frame || end + done >= this.tape.length + OVERTIME) return undefined;
      states.push((journey = this.play(journey, frame)));
      const old = this.at(end + Math.max(0, done + 1));
      if (journey.game.lives < old.game.lives) return undefined;
      if (journey.game.status === 'won') break;
      if (done < 0) continue;
      astray = this.#isAstray(journey, old) ? astray + 1 : 0;
      if (astray > ASTRAY.ticks) return undefined;
      const mayMerge = done % COMPARED_EVERY === 0 && isAlike(journey.game.player, old.game.player);
      if (mayMerge && frames.length === end - start && isAlike(journey, old))
        return { states, hasMerged: true };
    }
    return { states, hasMerged: false };
  }
}
