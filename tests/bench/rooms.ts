import { BEATABLE, UNBEATABLE } from '../check/linkedRooms';
import { verdictOf } from '../check/support';
import { headline } from '../../src/check/verdict';
import { figure, type Row } from './table';

const MOST_MS = 2000;

/** The checker on levels of many parts that do not interact. */
export function run(): Row[] {
  return Object.entries({ ...BEATABLE, ...UNBEATABLE }).map(([name, make]) => {
    const maps = make();
    const began = performance.now();
    const verdict = verdictOf(maps, () => performance.now() - began > 5 * MOST_MS);
    const time = performance.now() - began;
    return {
      measure: `Verdict on ${name}`,
      result: `${figure(time)} ms: ${headline(verdict)}`,
      target: `at most ${MOST_MS / 1000} s`,
      holds: time <= MOST_MS && verdict.verdict === (name in BEATABLE ? 'solved' : 'unsolvable'),
    };
  });
}
