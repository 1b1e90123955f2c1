// Turns a verdict into a hint. A win that is only `reachable` leaves out what moves in real time, so its next move
// may be barred just now.
import type { Verdict } from '../../../check/verdict';
import { type Journey, type Move, stridesOf } from '../../../play';
import type { Live } from '../../../runtime/live';
import type { Hint } from './advice';
import type { VerdictCache } from './verdictCache';

/** A way round rejoins the win within so many of its moves, and is looked for among so many positions. */
const [MOVES_AHEAD, MOST_POSITIONS] = [8, 80];

/** The names of the positions that the next of `moves` lead to when nobody is in the way. */
function namesAhead(cache: VerdictCache, journey: Journey, moves: string): string[] {
  let position = journey;
  return Array.from(moves.slice(0, MOVES_AHEAD), (move) =>
    cache.nameOf((position = cache.after(cache.positionOf(position), move as Move))),
  );
}

/** The win `moves`, by a way that is free while all stand where they are now. */
function wayRound(cache: VerdictCache, { journey, level }: Live, moves: string): string | undefined {
  const ahead = namesAhead(cache, journey, moves);
  if (cache.nameOf(cache.after(journey, moves[0] as Move)) === ahead[0]) return moves;
  const seen = new Set([cache.nameOf(journey)]);
  const ways = [{ journey, moves: '' }];
  for (const way of ways) {
    if (seen.size > MOST_POSITIONS) break;
    for (const move of stridesOf(level)) {
      const next = cache.after(way.journey, move);
      const name = cache.nameOf(next);
      if (seen.has(name) || next.game.lives < journey.game.lives) continue;
      if (ahead.includes(name)) return way.moves + move + moves.slice(ahead.indexOf(name) + 1);
      seen.add(name);
      ways.push({ journey: next, moves: way.moves + move });
    }
  }
  return undefined;
}

type Win = Extract<Verdict, { moves: string }>;

export class Guide {
  /** The win of the last hint, from its position and from the next. A way round is kept to, though it is longer. */
  #last: { readonly cache: VerdictCache; readonly wins: ReadonlyMap<string, Win> } | undefined;

  /** The win that the last hint set out on, if the player has not left it. */
  winFrom(cache: VerdictCache, journey: Journey): Win | undefined {
    return this.#last?.cache === cache ? this.#last.wins.get(cache.nameOf(journey)) : undefined;
  }

  hint(verdict: Verdict, live: Live, cache: VerdictCache | undefined): Hint {
    if (verdict.verdict === 'unsolvable') return { kind: 'no win', without: verdict.without };
    if (!cache || !('moves' in verdict))
      return { kind: 'unknown', reason: verdict.verdict === 'unknown' ? verdict.reason : 'real time' };
    const win = this.winFrom(cache, live.journey) ?? verdict;
    const needsTiming = win.verdict === 'reachable';
    const free = needsTiming ? wayRound(cache, live, win.moves) : win.moves;
    const moves = free ?? win.moves;
    const [next = ''] = namesAhead(cache, live.journey, moves.slice(0, 1));
    const wins = new Map([
      [next, { ...win, moves: moves.slice(1) }],
      [cache.nameOf(live.journey), { ...win, moves }],
    ]);
    this.#last = { cache, wins };
    const way = free === undefined ? 'barred' : needsTiming ? 'busy' : 'free';
    return { kind: 'move', move: moves[0] as Move, left: moves.length, way };
  }
}
