import { samePoint } from '../../level/geometry/plane';
import { flagValue } from '../../level/script/flags';
import { type GameEvent, type Journey, stridesOf } from '../../play';
import { flagsRead } from '../../play/actors/scripts';
import { thingByKey } from '../../play/places/board';
import type { Mishap } from '../deadEnds/deadEnd';
import type { Explorer } from '../explorer';

/** What the move from `before` to `after` did that cannot be made good. */
export function mishapOf(explorer: Explorer, before: Journey, after: Journey): Mishap {
  const { level } = explorer.castOf(before);
  const [was, now] = [before.game, after.game];
  const here = { path: after.path, cell: now.player?.cell };
  const has = (wanted: GameEvent['kind']): boolean => now.events.some(({ kind }) => kind === wanted);

  const moves = [...stridesOf(explorer.castOf(after).level), '.' as const];
  const isSafe = (move: (typeof moves)[number]): boolean =>
    (explorer.turn(after, move)?.game.turn ?? now.turn) > now.turn;
  if (!moves.some(isSafe)) return { ...here, text: 'Every move from there costs a life' };

  if (after.path !== before.path || has('portal'))
    return { ...here, text: 'No win is left after the portal that leads here' };
  const crate = now.crates.find(({ key, cell }) =>
    was.crates.some((old) => old.key === key && !samePoint(old.cell, cell)),
  );
  if (crate && has('push'))
    return { ...here, cell: crate.cell, text: 'A crate is pushed to the wrong place' };
  if (has('open')) return { ...here, text: 'A key is spent on the wrong door' };
  const changed = [...now.became].find(([key, name]) => was.became.get(key) !== name);
  const thing = changed && thingByKey(level, changed[0]);
  if (thing?.kind === 'crumble') return { ...here, cell: thing.cell, text: 'The floor crumbles too soon' };
  const flag = flagsRead(explorer.linked.casts).find(
    (name) => flagValue(was.flags, name) !== flagValue(now.flags, name),
  );
  if (flag) return { ...here, text: `The flag "${flag}" changes to ${flagValue(now.flags, flag)}` };
  return has('slide') ? { ...here, text: 'No win is left after the slide that ends here' } : here;
}
