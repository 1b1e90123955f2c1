import {
  type Controls,
  type Input,
  type Journey,
  type Levels,
  type Recording,
  replay,
  stepJourney,
  TICK,
} from '../../play';
import { NO_CONTROLS } from '../../play/smooth/body';

/** What a tick with smooth movement costs a `Budget`. */
export const TICK_EFFORT = 200;

/** What is held during one tick, after any other `inputs` that came just before it. */
export interface Frame extends Controls {
  readonly inputs?: readonly Input[];
}

/** A run, tick by tick, which is the form in which it is easy to change. */
export type Tape = readonly Frame[];

export type Channel = keyof Controls;

/** The ticks from `start` up to `end`, in which one channel keeps its value. */
export interface Hold {
  readonly start: number;
  readonly end: number;
}

export const sameControls = (a: Controls, b: Controls): boolean =>
  a.x === b.x && a.y === b.y && a.jump === b.jump;

const holdOf = ({ x, y, jump }: Controls): Input => ({ kind: 'hold', x, y, jump });

export const ticksOf = (run: Recording): number =>
  run.reduce<number>((sum, entry) => sum + (typeof entry === 'number' ? entry : 0), 0);

export function tapeOf(run: Recording): Tape {
  const tape: Frame[] = [];
  let held = NO_CONTROLS;
  let inputs: Input[] = [];
  function pass(ticks: number): void {
    if (inputs.at(-1)?.kind === 'hold') inputs.pop();
    tape.push(inputs.length > 0 ? { ...held, inputs } : held);
    for (let tick = 1; tick < ticks; tick++) tape.push(held);
    inputs = [];
  }
  for (const entry of run) {
    if (typeof entry === 'number') {
      if (entry > 0) pass(entry);
    } else if (entry.kind === 'tick') pass(1);
    else {
      if (entry.kind === 'hold') held = { x: entry.x, y: entry.y, jump: entry.jump };
      inputs.push(entry);
    }
  }
  if (inputs.length > 0) pass(1);
  return tape;
}

export function runOf(tape: Tape): Recording {
  const run: (Input | number)[] = [];
  let held = NO_CONTROLS;
  for (const frame of tape) {
    for (const input of frame.inputs ?? []) {
      run.push(input);
      if (input.kind === 'hold') held = input;
    }
    if (!sameControls(frame, held)) run.push(holdOf(frame));
    held = frame;
    const last = run.at(-1);
    if (typeof last === 'number') run[run.length - 1] = last + 1;
    else run.push(1);
  }
  return run;
}

/** The journey one tick later. */
export function played(levels: Levels, from: Journey, frame: Frame): Journey {
  let journey = frame.inputs ? replay(levels, from, frame.inputs) : from;
  if (!sameControls(frame, journey.game.controls)) journey = stepJourney(levels, journey, holdOf(frame));
  return stepJourney(levels, journey, TICK);
}

export function holdsOf(tape: Tape, channel: Channel): Hold[] {
  const holds: Hold[] = [];
  for (let start = 0, end = 1; start < tape.length; end++) {
    if (tape[end]?.[channel] === tape[start]?.[channel]) continue;
    holds.push({ start, end });
    start = end;
  }
  return holds;
}
