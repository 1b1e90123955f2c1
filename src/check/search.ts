import FlatQueue from 'flatqueue';
import type { Cast, Journey } from '../play';
import { Agenda, type Rank } from './agenda';
import type { Budget } from './budget';
import type { Estimates } from './shortcuts/estimate';
import { Milestones } from './shortcuts/puzzles/milestones';
import type { Explorer, Leg } from './explorer';
import { positionNamer } from './position';
import { walksFreely } from './roles';

/** In bytes, roughly: all that a search may hold, a position seen, and a game still to be played on. */
const MOST_MEMORY = 400e6;
const POSITION_BYTES = 320;
function gameBytes(cast: Cast, { game }: Journey): number {
  // A list that moves on every turn shares nothing with the game before.
  const each = cast.actors.some(({ answer }) => answer) ? 100 : 8;
  const moving = cast.lists.reduce((sum, list) => sum + game[list].length, 0);
  return (
    600 +
    each * moving +
    30 * (game.taken.size + game.flags.size + game.became.size) +
    150 * game.events.length
  );
}

/** A stalled search first tries so many of a position's legs, the nearest, and comes back for the rest. */
const NEAR_LEGS = 16;
/** So many times, a search for the shortest asks itself whether it can still finish. */
const REVIEWS = 10;

interface Node {
  readonly parent: Node | undefined;
  readonly moves: string;
  readonly length: number;
  readonly name: string;
  /** What its journey holds. */
  readonly bytes: number;
  /** Absent in a search for the shortest. */
  readonly rank: Rank | undefined;
  /** Its nearest legs have been tried. */
  readonly isPostponed?: true;
  /** Dropped once it has been played on. */
  journey: Journey | undefined;
}

export interface Finding {
  readonly moves: string | undefined;
  /** Every way was tried: there is no win, or in a search for the shortest, none shorter. */
  readonly complete: boolean;
}

function movesOf(last: Node): string {
  const legs: string[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) legs.push(node.moves);
  return legs.reverse().join('');
}

/** Makes a function that says whether `effort` is used up, or would be long before a shrinking gap closes. */
function paceKeeper(budget: Budget, effort: number): (gap: number) => boolean {
  const first = budget.spent;
  let [reviews, lastGap] = [0, Infinity];
  return (gap) => {
    const due = Math.floor((REVIEWS * (budget.spent - first)) / effort);
    if (due === reviews) return false;
    // The pace nearly always falls, so twice the latest is a generous guess.
    const hope = 2 * (lastGap - gap + 1) * (REVIEWS - due);
    [reviews, lastGap] = [due, gap];
    return due >= REVIEWS || hope < gap;
  };
}

/**
 * Plays on from the most promising position until any win is found. Given `shortest`, it goes by length instead
 * (A*), for a win of fewer than `under` moves, and gives up after that much `effort`. `isHopeless` is a further
 * proof to try once, if the search stalls.
 */
export function search(
  explorer: Explorer,
  estimates: Estimates,
  start: Journey,
  shortest?: { readonly under: number; readonly effort: number },
  isHopeless?: () => boolean,
): Finding {
  const { budget } = explorer;
  const positionName = positionNamer(explorer.linked);
  const lengths = new Map<string, number>();
  const [byLength, agenda] = [new FlatQueue<Node>(), new Agenda<Node>(estimates)];
  const milestones = new Milestones<Node>(explorer);
  let hasDoubted = false;
  const isTooSlow = shortest && paceKeeper(budget, shortest.effort);
  let [best, under]: [string | undefined, number] = [undefined, shortest?.under ?? Infinity];
  let memory = 0;

  function offer(parent: Node | undefined, moves: string, journey: Journey): void {
    const cast = explorer.castOf(journey);
    const length = (parent?.length ?? 0) + moves.length;
    const name = positionName(cast, journey);
    const known = lengths.get(name);
    if (known !== undefined && (!shortest || known <= length)) return;
    const least = length + Math.max(1, estimates.atLeast(journey));
    if (least >= under) return;
    lengths.set(name, length);
    const bytes = gameBytes(cast, journey);
    memory += POSITION_BYTES + 2 * name.length + moves.length + bytes;
    const rank = shortest ? undefined : agenda.rank(cast, journey, length, parent?.rank);
    const node = { parent, moves, length, name, bytes, rank, journey };
    if (rank) agenda.add(node, rank);
    else byLength.push(node, least);
  }

  /** Gives whether the search is over. */
  function follow(node: Node, legs: readonly Leg[]): boolean {
    for (const leg of legs) {
      if (leg.journey.game.status !== 'won') offer(node, leg.moves, leg.journey);
      else if (node.length + leg.moves.length < under) {
        best = movesOf(node) + leg.moves;
        under = best.length;
        if (!shortest) return true;
      }
    }
    return false;
  }

  offer(undefined, '', start);
  while (!shortest || (byLength.peekValue() ?? Infinity) < under) {
    if (!shortest && !hasDoubted && agenda.isStalled) {
      if (estimates.isLost(start, 'thorough') || isHopeless?.()) break;
      hasDoubted = true;
    }
    const puzzle = milestones.next(agenda.isStalled);
    if (puzzle && follow(puzzle.item, puzzle.legs)) return { moves: best, complete: false };
    const bound = byLength.peekValue() ?? 0;
    const node = shortest ? byLength.pop() : agenda.next();
    if (!node?.journey) break;
    if (memory + agenda.bytes > MOST_MEMORY || isTooSlow?.(under - bound))
      return { moves: best, complete: false };
    const { journey, rank, isPostponed } = node;
    node.journey = undefined;
    memory -= node.bytes;
    if (node.length !== lengths.get(node.name)) continue;
    // What looks like progress draws the search on, so that is where a waste must be noticed.
    if (rank?.isGain && estimates.isLost(journey, 'quick')) continue;
    if (rank?.isGain) milestones.note(node, journey, rank.peak);
    const isBrief =
      hasDoubted && !isPostponed && !rank?.isGain && walksFreely(explorer.castOf(journey), journey.game);
    const most = isBrief ? NEAR_LEGS : Infinity;
    const legs = explorer.legs(journey, !shortest, most);
    if (rank && legs.length >= most) {
      agenda.add({ ...node, journey, isPostponed: true }, rank, true);
      memory += node.bytes;
    }
    if (follow(node, legs)) return { moves: best, complete: false };
  }
  return { moves: best, complete: true };
}
