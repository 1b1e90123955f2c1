// What walking into a cell does, as its things' actors have stated it.
import type { Point } from '../level/geometry/plane';
import { blocks } from '../level/meaning/blocking';
import type { Thing } from '../level/meaning/things';
import { memoize } from '../level/memoize';
import { actionsOf, type Script } from '../level/script/script';
import type { Cast, Game } from '../play';
import { hasEffect } from '../play/actors/scripts';
import { type Role, ROLES } from '../play/actors/shortcuts';
import { isLittered } from '../play/places/occupants';
import { checkWin, isGoalOpen } from '../play/outcome';
import { perform } from '../play/phases';
import { bars, thingsIn } from '../play/places/presence';
import { allowedIn } from './linkedMaps';

const acts = memoize((script: Script) => actionsOf(script).some(hasEffect));

export function roleOfThing(cast: Cast, game: Game, thing: Thing): Role {
  if (thing.script && acts(thing.script)) return 'event';
  const actor = cast.actorOf(thing);
  if (!actor.bars && bars(cast, game, thing)) return 'closed';
  return actor.role?.(cast, game, thing) ?? 'event';
}

export function roleOf(
  cast: Cast,
  game: Game,
  cell: Point,
  goalOpen: boolean,
  overlooks?: (thing: Thing) => boolean,
): Exclude<Role, 'finish'> {
  let rank = 0;
  for (const thing of thingsIn(cast, game, cell))
    if (!overlooks?.(thing)) rank = Math.max(rank, ROLES.indexOf(roleOfThing(cast, game, thing)));
  const role = isLittered(cast, game, cell) ? 'closed' : (ROLES[rank] ?? 'event');
  return role !== 'finish' ? role : goalOpen ? 'loot' : 'floor';
}

/** Whether anything answers even a step over bare floor. */
export const isBusy = (cast: Cast, game: Game): boolean =>
  cast.actors.some((actor) => actor.isBusy?.(cast, game));

/**
 * Whether the player can cross bare floor, and come back, with nothing changed. It cannot while others move, at the
 * far end of a portal, or where the game began in a wall, on loot or with all already done.
 */
export function walksFreely(cast: Cast, game: Game): boolean {
  const { player } = game;
  if (!player || !allowedIn(cast, 'walk') || isBusy(cast, game)) return false;
  if (checkWin(cast, game) !== game || perform(cast, game, 'settle') !== game) return false;
  // Something solid may be waiting for the player to leave.
  const without = cast.isScripted ? { ...game, player: undefined } : game;
  return (
    roleOf(cast, without, player.cell, isGoalOpen(cast, game)) === 'floor' && !blocks(cast.level, player.cell)
  );
}
