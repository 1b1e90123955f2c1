import { solve } from '../../src/check/solve';
import { generatedPlatformer } from './platformerMaps';
import { figure, median } from './table';

const LEVELS = 40;
const MOST_MS = 10_000;

/** The CPU time that proving a level takes, or Infinity. */
function timeToProve(level) {
  const start = process.cpuUsage();
  const spent = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1000;
  const { verdict } = solve(
    () => level,
    'level',
    () => spent() > MOST_MS,
  );
  return verdict === 'solved' ? spent() : Infinity;
}

export function run() {
  const times = Array.from({ length: LEVELS }, (_, seed) => timeToProve(generatedPlatformer(100 + seed)));
  const row = (limit, share, target) => {
    const count = times.filter((time) => time <= limit).length;
    const measure = `Platformers of 200x20 cells proven within ${limit / 1000} s`;
    return { measure, result: `${count} of ${LEVELS}`, target, holds: count >= share * LEVELS };
  };
  return [
    {
      measure: 'Proving one, median / worst',
      result: `${figure(median(times))} / ${figure(Math.max(...times))} ms`,
    },
    row(1000, 0.9, '9 of 10'),
    row(MOST_MS, 1, 'all'),
  ];
}
