import { blocks } from '../level/meaning/blocking';
import { cellKey } from '../level/cells/cellKey';
import type { Level } from '../level/level';
import { contains, type Point, samePoint } from '../level/geometry/plane';
import { movementOf } from '../level/meaning/settings';
import { fieldOf } from '../level/geometry/wrap';
import { sameButPixels } from '../level/pixels/retouch';
import type { Cast } from './actors/actor';
import { hasKind, startOf } from './places/board';
import { ALL_ACTORS, castOf } from './cast';
import { replaceWalker } from './places/crowd';
import { type Edit, stayed } from './edit';
import { nearestOpenCell } from './places/findCell';
import type { Game, Player, Walker } from './game';
import { linkedMaps } from './links';
import { anyAt, harmAmong, isBareFloor, isShut, isVacant } from './places/occupants';
import { steppedAside } from './outcome';
import { perform } from './phases';
import { allWalkers, bars, formOfWalker } from './places/presence';
import { sceneOf } from './smooth/scene';
import { hush } from './turns/speech';
import { standingOn } from './places/stance';
import { startGame, startingLives } from './start';
import { NOTHING_TAKEN, takenKeys, withTaken } from './taken';
import { underfoot } from './turns/trip';
import { revisedWalkers, withWalkers } from './places/walkers';

/** Whether the edit took a cell off the map or made a wall of it. */
function isLost({ before, after }: Edit, cell: Point): boolean {
  const isOpen = (level: Level): boolean => contains(fieldOf(level), cell) && !blocks(level, cell);
  return !isOpen(after) && isOpen(before);
}

/** Moves those aside that were walled in, or on whom the edit put a door or one of the others. */
function makeRoom(edit: Edit, start: Game): Game {
  const [before, cast] = [castOf(edit.before), castOf(edit.after)];
  function isSolid(walker: Walker): boolean {
    const thing = formOfWalker(cast, start, walker);
    return thing !== undefined && bars(cast, start, thing);
  }
  // What has no list of its own goes over walls and others as its path or its actions say.
  const lists = cast.lists.filter((list) => list !== 'walkers').sort();
  const placed = lists.flatMap((list) =>
    start[list].filter((each) => isSolid(each) && !stayed(edit, each.key)),
  );
  const claims = new Map(placed.map(({ key, cell }) => [cellKey(cell), key]));
  const occupied = new Set<number>();
  let game = start;
  for (const list of lists) {
    const walkers: Walker[] = [...game[list]];
    game = { ...game, [list]: walkers };
    for (const [index, walker] of walkers.entries()) {
      const { key, cell: own } = walker;
      if (!formOfWalker(cast, game, walker)) continue;
      const displaced = (claims.get(cellKey(own)) ?? key) !== key || occupied.has(cellKey(own));
      const shutIn = isShut(cast, game, own) && !isShut(before, game, own);
      if (displaced || shutIn || isLost(edit, own)) {
        const cell = nearestOpenCell(edit.after, own, (each) => isBareFloor(cast, game, each));
        if (cell) replaceWalker(walkers, index, { ...walker, cell, ...(walker.at && { at: cell }) });
      }
      if (isSolid(walker)) occupied.add(cellKey((walkers[index] ?? walker).cell));
    }
  }
  return game;
}

/** The player goes with a start that was added or moved, and otherwise stays put. */
function revisePlayer(edit: Edit, game: Game): Game {
  const { before, after } = edit;
  const [old, thing] = [before, after].map(startOf);
  if (!thing && hasKind(after, 'paddle')) return { ...game, player: undefined, spawn: undefined };
  const placed = thing && (!old || !samePoint(old.cell, thing.cell) || edit.placed.includes(thing.key));
  if (!game.player || !game.spawn || placed) {
    const { player } = startGame(after);
    return { ...game, player, spawn: player };
  }
  function carried(player: Player): Player {
    const same = player.key === thing?.key && movementOf(before) === movementOf(after);
    const cell =
      isLost(edit, player.cell) &&
      nearestOpenCell(after, player.cell, (each) => isVacant(castOf(after), game, each));
    return same && !cell ? player : standingOn(after, { ...player, key: thing?.key }, cell || player.cell);
  }
  return { ...game, player: carried(game.player), spawn: carried(game.spawn) };
}

/** Whether the player is in something that blocks or hurts. What passes between cells is not on it for being near. */
function isCrowded(cast: Cast, game: Game): boolean {
  const { player } = game;
  if (!player?.body) return player !== undefined && !isVacant(cast, game, player.cell);
  const isFilled = sceneOf(cast, game).fillOf(player.cell) === 'solid';
  return isFilled || harmAmong(cast, game, underfoot(cast, game)) !== undefined;
}

/**
 * A running game after its level was edited. What was added or moved is where the level now has it, what was
 * removed is gone, and the rest is as it was. An edit never wins, loses or takes anything, and has no events.
 * The things with the keys in `placed` count as moved, even if the level has them where it had.
 */
export function reconcile(before: Level, after: Level, running: Game, placed: readonly string[] = []): Game {
  if (placed.length === 0 && sameButPixels(before, after)) return running;
  const edit = { before, after, placed };
  const kept = takenKeys(running.taken).filter((key) => stayed(edit, key));
  const lives = running.lives && Math.max(1, running.lives + startingLives(after) - startingLives(before));
  let game: Game = {
    ...hush(running),
    lives,
    events: [],
    taken: kept.length === running.taken.size ? running.taken : withTaken(NOTHING_TAKEN, kept),
    ...(running.goalBeyond && { goalBeyond: linkedMaps(after).portals.length > 0 }),
  };
  const [old, cast] = [castOf(before), castOf(after)];
  const walkers = revisedWalkers(edit, old, cast, allWalkers(old, running));
  game = withWalkers(cast, withWalkers(old, game, []), walkers);
  for (const actor of ALL_ACTORS) game = actor.revise?.(edit, game) ?? game;
  // What had become something else may have changed back.
  if (game.became !== running.became) game = withWalkers(cast, game, allWalkers(cast, game));
  const { crates } = game;
  const scrap = game.scrap.filter(
    (cell) => hasKind(after, 'robot') && !isLost(edit, cell) && !anyAt(crates, cell),
  );
  game = perform(cast, revisePlayer(edit, makeRoom(edit, { ...game, scrap })), 'settle');
  const crowded = game.status === 'playing' && isCrowded(cast, game);
  return crowded ? perform(cast, steppedAside(cast, game), 'settle') : game;
}
