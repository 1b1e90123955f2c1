// For where no route is known, or the known one is barred: a character may have to move first, or another way be taken.
import FlatQueue from 'flatqueue';
import { castOf, type Journey, type Recording, stridesOf } from '../../play';
import type { Budget } from '../budget';
import { untimed } from '../explorer';
import type { LinkedMaps } from '../linkedMaps';
import { positionNamer } from '../position';
import { type Beat, nextBeat, runUpTo } from './beat';

/** It is no time, so that results repeat. */
const MOST_BEATS = 20_000;
/** In beats: what each earlier visit to a position counts against it, and each thing that was taken for it. */
const [VISIT, TAKEN] = [8, 64];

/** Tries every move on every beat, first from the positions where the player has least often been. */
export function anyRoute(linked: LinkedMaps, start: Journey, budget: Budget): Recording | undefined {
  const { levels } = linked;
  const queue = new FlatQueue<Beat>();
  /** The beats on which each position was come to, whatever moves in real time aside. */
  const visits = new Map<string, Set<number>>();
  queue.push({ journey: start, beats: 0 }, 0);
  for (let count = 0, from = queue.pop(); from && count < MOST_BEATS; from = queue.pop()) {
    const here = levels(from.journey.path);
    for (const move of here ? [undefined, ...stridesOf(here), '.' as const] : []) {
      count++;
      const next = nextBeat(levels, from, budget, move);
      const level = next && levels(next.journey.path);
      if (!level) continue;
      const { journey, beats } = next;
      if (journey.game.status === 'won') return runUpTo(next);
      const position = positionNamer(linked)(castOf(level), {
        ...journey,
        game: untimed(level, journey.game),
      });
      const name = `${journey.path} ${position}`;
      const earlier = visits.get(name) ?? new Set<number>();
      if (earlier.has(beats)) continue;
      queue.push(next, beats + VISIT * earlier.size - TAKEN * journey.game.taken.size);
      visits.set(name, earlier.add(beats));
    }
  }
  return undefined;
}
