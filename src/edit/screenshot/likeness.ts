import type { Tally } from './tally';

const FEWEST_TO_JUDGE = 24;

/** A sheet has each tile once, and a scene has many of them again and again. */
export const looksLikeScene = ({ detailed, repeating }: Tally): boolean =>
  detailed >= FEWEST_TO_JUDGE && repeating >= 0.25;

export const hardlyRepeats = ({ detailed, repeating }: Tally): boolean =>
  detailed >= FEWEST_TO_JUDGE && repeating < 0.15;
