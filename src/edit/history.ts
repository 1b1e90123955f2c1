import type { Grid } from '../level/grid';
import type { Level } from '../level/level';

/** Levels share whatever an edit left alone, so a step costs only what it changed. */
const MOST_STEPS = 10_000;

/** The level on the far side of an edit, and what that edit is called. */
interface Step {
  readonly label: string;
  readonly level: Level;
  /** The selected cells before and after, if the edit moved or dropped them. */
  readonly selections?: readonly [Grid | undefined, Grid | undefined];
}

export interface History {
  readonly present: Level;
  /** The latest is last, in both. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

export const startHistory = (present: Level): History => ({ present, past: [], future: [] });

/** `step.level` is the level after the edit. */
export function record(history: History, step: Step): History {
  const past = [...history.past.slice(1 - MOST_STEPS), { ...step, level: history.present }];
  return { present: step.level, past, future: [] };
}

export function stepBack(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { ...step, level: history.present }];
  return { present: step.level, past: history.past.slice(0, -1), future };
}

export function stepForward(history: History): History {
  const mirrored = ({ present, past, future }: History): History => ({ present, past: future, future: past });
  return history.future.length ? mirrored(stepBack(mirrored(history))) : history;
}
