import FlatQueue from 'flatqueue';
import { flagValue } from '../level/script/flags';
import type { Cast, Journey } from '../play';
import { flagsRead } from '../play/actors/scripts';
import type { Budget } from './budget';
import type { Estimates } from './shortcuts/estimate';
import type { Explorer } from './explorer';
import { Familiarity } from './familiarity';
import { positionNamer } from './position';

/** In bytes, roughly: all that a search may hold, a position seen, and a game still to be played on. */
const MOST_MEMORY = 400e6;
const POSITION_BYTES = 260;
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

/** How much more a position's promise counts than the moves that led to it. */
const GREED = 8;
/** In moves: what a push costs that brings a win no nearer, so that spare crates are left alone at first. */
const IDLE_PUSH = 24;
/**
 * After so much work without a more promising position, the search looks for a proof, and then wider. It trusts
 * the promise again after each gain, but for less.
 */
const TRUSTING_EFFORT = 1_000_000;
const WARY_EFFORT = 150_000;
/** So many times, a search for the shortest asks itself whether it can still finish. */
const REVIEWS = 10;

/** One number that sorts by three in turn. */
const ranked = (first: number, second: number, third: number): number =>
  (first * 2 ** 16 + second) * 2 ** 20 + third;

interface Node {
  readonly parent: Node | undefined;
  readonly moves: string;
  readonly length: number;
  readonly name: string;
  /** What its journey holds. */
  readonly bytes: number;
  /** These three are 0 in a search for the shortest. */
  readonly achieved: number;
  readonly promise: number;
  readonly idlePushes: number;
  /** Dropped once it has been played on. */
  journey: Journey | undefined;
}

const UNRANKED = { achieved: 0, promise: 0, idlePushes: 0 };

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
 * (A*), for a win of fewer than `under` moves, and gives up after that much `effort`.
 */
export function search(
  explorer: Explorer,
  estimates: Estimates,
  start: Journey,
  shortest?: { readonly under: number; readonly effort: number },
): Finding {
  const { budget } = explorer;
  const positionName = positionNamer(explorer.linked);
  const read = flagsRead(explorer.linked.casts);
  const lengths = new Map<string, number>();
  const open = new FlatQueue<Node>();
  // The least familiar positions: of those that have achieved most, and of all, in case that was a wrong turning.
  const [furthest, unfamiliar] = [new FlatQueue<Node>(), new FlatQueue<Node>()];
  const familiarity = new Familiarity();
  const queues = [open, furthest, unfamiliar];
  let [bestPromise, lastGain, hasDoubted] = [Infinity, budget.spent, false];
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
    if (shortest) return open.push({ parent, moves, length, name, bytes, ...UNRANKED, journey }, least);
    const { achieved, promise, flags } = estimates.standing(cast, journey);
    const isIdle =
      parent && promise >= parent.promise && journey.game.events.some(({ kind }) => kind === 'push');
    const idlePushes = (parent?.idlePushes ?? 0) + Number(isIdle ?? false);
    const node = { parent, moves, length, name, bytes, achieved, promise, idlePushes, journey };
    open.push(node, length + IDLE_PUSH * idlePushes + GREED * promise);
    if (promise < bestPromise) [bestPromise, lastGain] = [promise, budget.spent];
    const values = read.map((flag) => flagValue(flags, flag));
    const seen = familiarity.note(cast, journey, `${achieved} ${journey.path}`, values);
    furthest.push(node, ranked(-achieved, seen, length));
    unfamiliar.push(node, ranked(seen, -achieved, length));
  }

  /** Each queue has every position, so any is empty only when all have been played on. */
  function next(queue = open): Node | undefined {
    while (queue.length > 0 && !queue.peek()?.journey) queue.pop();
    return queue.pop();
  }

  offer(undefined, '', start);
  for (let turn = 0; !shortest || (open.peekValue() ?? Infinity) < under; turn++) {
    const doubts: boolean =
      !shortest && budget.spent - lastGain > (hasDoubted ? WARY_EFFORT : TRUSTING_EFFORT);
    if (doubts && !hasDoubted && estimates.isLost(start, 'thorough')) break;
    hasDoubted ||= doubts;
    const bound = open.peekValue() ?? 0;
    const node = next(doubts ? queues[turn % queues.length] : open);
    if (!node?.journey) break;
    if (memory + familiarity.bytes > MOST_MEMORY || isTooSlow?.(under - bound))
      return { moves: best, complete: false };
    const { journey } = node;
    node.journey = undefined;
    memory -= node.bytes;
    if (node.length !== lengths.get(node.name)) continue;
    // What looks like progress draws the search on, so that is where a waste must be noticed.
    const isGain = !shortest && node.achieved > (node.parent?.achieved ?? -Infinity);
    if (isGain && estimates.isLost(journey, 'quick')) continue;
    for (const leg of explorer.legs(journey, !shortest)) {
      if (leg.journey.game.status !== 'won') offer(node, leg.moves, leg.journey);
      else if (node.length + leg.moves.length < under) {
        best = movesOf(node) + leg.moves;
        under = best.length;
        if (!shortest) return { moves: best, complete: false };
      }
    }
  }
  return { moves: best, complete: true };
}
