/** A failure that is shorter than so many ticks may be stepped over. */
const STRIDE = 8;

/** How many steps from 0, and at most `most`, `works` keeps holding. It must hold at 0. */
export function reachOf(works: (steps: number) => boolean, most: number): number {
  let [good, bad] = [0, most + 1];
  while (bad - good > 1) {
    const next = bad > most ? Math.min(good + STRIDE, most) : (good + bad) >> 1;
    if (works(next)) good = next;
    else bad = next;
  }
  return good;
}
