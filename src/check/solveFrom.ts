import { isSmooth, type Journey } from '../play';
import { unlessStopped } from './budget';
import { isSandbox } from './linkedMaps';
import { openReaches, wholeReaches } from './shortcuts/openReach';
import { mayBeWon } from './shortcuts/reach';
import { isTooLarge, searched, type Survey } from './solve';
import { type Verdict, unknown } from './verdict';

/**
 * The verdict on any position in the surveyed maps, however the player and the crates came to be where they are.
 * Its moves lead on from `journey`. Calls with one survey share their tables. A smooth map is not searched.
 * `shouldStop` is asked at fixed points of the work, so one that counts its calls gives results that repeat.
 */
export function solveFrom(
  { linked, reaches }: Survey,
  journey: Journey,
  shouldStop: () => boolean,
  { shortest = false }: { readonly shortest?: boolean } = {},
): Verdict {
  const { path, game } = journey;
  const level = linked.places.get(path)?.level;
  if (!level) return unknown('unplayable');
  if (isSandbox(linked)) return unknown('sandbox');
  if (game.status === 'lost') return { verdict: 'unsolvable', without: [] };
  if (game.status === 'won') return { verdict: 'solved', moves: '', shortest: true };
  if (isSmooth(level) || !game.player) return unknown('real time');
  if (!reaches) return unknown(isTooLarge(linked) ? 'too large' : 'time');

  const [open, whole] = [openReaches(reaches), wholeReaches(reaches)];
  const here = open.get(path);
  const within = here?.cells[here.plan.indexOf(game.player.cell)] ? open : whole;
  // What has to be taken or filled may be so already, wherever it lies.
  const finales = [...whole.values()].flatMap((reach) =>
    mayBeWon(reach, linked) ? (within.get(reach.path) ?? []) : [],
  );
  const quest = { journey, finales, shortens: shortest };
  return unlessStopped(() => searched(linked, within, level, quest, shouldStop)) ?? unknown('time');
}
