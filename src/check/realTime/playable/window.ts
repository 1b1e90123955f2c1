/** A failure that is shorter than so many ticks may be stepped over. */
const STRIDE = 16;
/** An end may be short by this share of the whole. */
const PRECISION = 0.03;

/** How far before and after some moment a thing still works, in ticks. */
export interface Leeway {
  readonly early: number;
  readonly late: number;
}

/** `works` must hold at 0. Neither side goes beyond `most`, and the two together not beyond `enough`. */
export function leewayOf(works: (by: number) => boolean, most: Leeway, enough = Infinity): Leeway {
  const early = { way: -1, good: 0, bad: Infinity, most: most.early };
  const late = { way: 1, good: 0, bad: Infinity, most: most.late };
  const isOpen = ({ good, bad, most: end }: typeof early): boolean =>
    good < end && bad - good > 1 + (early.good + late.good) * PRECISION;
  // A failure costs more than a success, so no end is narrowed down while the other may still give enough.
  for (let left = enough; left > 0; left = enough - early.good - late.good) {
    const open = [early, late].filter(isOpen);
    const side = open.find(({ bad }) => bad === Infinity) ?? open[0];
    if (!side) break;
    const { good, bad } = side;
    const next = bad === Infinity ? Math.min(good + Math.min(STRIDE, left), side.most) : (good + bad) >> 1;
    side[works(side.way * next) ? 'good' : 'bad'] = next;
  }
  return { early: early.good, late: late.good };
}
