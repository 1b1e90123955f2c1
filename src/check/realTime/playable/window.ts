/** A failure that is shorter than so many steps may be stepped over. */
const STRIDE = 12;
/** An answer may be too low by this share. */
const PRECISION = 0.06;

/** How many steps from 0, and at most `most`, `works` keeps holding. It must hold at 0. */
export function reachOf(works: (steps: number) => boolean, most: number): number {
  let [good, bad] = [0, most + 1];
  while (good < most && (bad > most || bad - good > 1 + good * PRECISION)) {
    const next = bad > most ? Math.min(good + STRIDE, most) : (good + bad) >> 1;
    if (works(next)) good = next;
    else bad = next;
  }
  return good;
}
