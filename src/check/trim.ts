// Shortens a win by leaving out or putting off its stops. Unlike a search for the shortest, its work grows with the
// length of the win, and not with all that the player could do instead.
import type { Journey, Move } from '../play';
import type { Explorer, Leg, Stop } from './explorer';
import { positionNamer } from './position';

/** A stop is moved past at most so many others. */
const FURTHEST = 4;

interface Errand extends Leg {
  readonly stop: Stop;
}

const lengthOf = (errands: readonly Errand[]): number =>
  errands.reduce((sum, { moves }) => sum + moves.length, 0);

const isWon = (leg: Leg | undefined): boolean => leg?.journey.game.status === 'won';

/** The moves as walks that each end in a stop. */
function errandsOf(explorer: Explorer, start: Journey, moves: string): Errand[] {
  const errands: Errand[] = [];
  let [journey, walk]: [Journey | undefined, string] = [start, ''];
  for (const move of moves) {
    if (!journey) break;
    const stop = explorer.stopOf(journey, move);
    [journey, walk] = [explorer.turn(journey, move as Move), walk + move];
    if (!stop || !journey) continue;
    errands.push({ stop, moves: walk, journey });
    walk = '';
  }
  return errands;
}

/** A win that is no longer than `moves`, after about so much `effort`. */
export function trimmed(explorer: Explorer, start: Journey, moves: string, effort: number): string {
  const { budget } = explorer;
  const last = budget.spent + effort;
  const positionName = positionNamer(explorer.linked);
  const nameOf = (leg: Leg | undefined): string | undefined =>
    leg && positionName(explorer.castOf(leg.journey), leg.journey);
  let errands = errandsOf(explorer, start, moves);
  if (!isWon(errands.at(-1))) return moves;

  /** Makes `stops` instead of the errands from `first` up to `end`, if that is shorter and wins or ends the same. */
  function replace(first: number, end: number, stops: readonly Errand[]): boolean {
    const old = errands.slice(first, end);
    const fresh: Errand[] = [];
    let saved = lengthOf(old);
    for (const { stop } of stops) {
      const from = (fresh.at(-1) ?? errands[first - 1])?.journey ?? start;
      const leg = budget.spent < last && explorer.legTo(from, stop);
      if (!leg || (saved -= leg.moves.length) <= 0) return false;
      fresh.push({ ...leg, stop });
      if (isWon(leg)) break;
    }
    const wins = isWon(fresh.at(-1));
    if (!wins && (end >= errands.length || nameOf(fresh.at(-1)) !== nameOf(old.at(-1)))) return false;
    errands = errands.toSpliced(first, wins ? Infinity : old.length, ...fresh);
    return true;
  }

  function move(first: number, count: number): boolean {
    const end = first + count + 1;
    const [among, after] = [errands.slice(first, end - 1), errands.slice(end - 1, end)];
    return [1, -1].some((cut) =>
      replace(first, end, [...among.slice(cut), ...among.slice(0, cut), ...after]),
    );
  }

  for (let before = Infinity; lengthOf(errands) < before;) {
    before = lengthOf(errands);
    for (let at = errands.length - 2; at >= 0 && budget.spent < last; at--)
      replace(at, Infinity, errands.slice(at + 1));
    for (let at = 0; at < errands.length && budget.spent < last; at++)
      for (let count = 2; count <= FURTHEST + 1 && at + count < errands.length; count++) move(at, count);
  }
  return errands.map((each) => each.moves).join('');
}
