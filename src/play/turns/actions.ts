import { cellCentre } from '../../level/geometry';
import { formOf } from '../../level/meaning/forms';
import type { Thing } from '../../level/meaning/things';
import { flagValue, holds, withFlag, withValues } from '../../level/script/flags';
import type { Trigger } from '../../level/script/script';
import type { Action } from '../../level/script/syntax';
import type { Cast } from '../actors/actor';
import { type Game, hurt, withEvent, withManyEvents } from '../game';
import { objectCell } from '../links';
import { isBarred } from '../places/occupants';
import { allWalkers, bars, cellOf, currentForm, isUnderfoot, originalOf } from '../places/presence';
import { say } from './speech';
import { isTaken, withTaken } from '../taken';
import { withWalkers } from '../places/walkers';

export function setFlag(game: Game, name: string, value: number): Game {
  const flags = withFlag(game.flags, name, value);
  return flags === game.flags ? game : { ...game, flags };
}

const regrouped = (cast: Cast, game: Game, { key }: Thing): Game =>
  cast.movers.has(key) ? withWalkers(cast, game, allWalkers(cast, game)) : game;

/** The thing is gone for good. */
export const remove = (cast: Cast, game: Game, thing: Thing): Game =>
  isTaken(game.taken, thing.key)
    ? game
    : regrouped(cast, { ...game, taken: withTaken(game.taken, [thing.key]) }, thing);

/** The maps of what things became that a trip under way has made. No earlier state has them, so they are added to in place. */
const drafts = new WeakMap<Game['became'], Map<string, string>>();

/** As `withManyEvents`, for a trip from `start` on which thousands of things may also become something else. */
export function withManyChanges(start: Game, work: (lighten: (game: Game) => Game) => Game): Game {
  const end = withManyEvents((lighten) =>
    work((game) => {
      if (game.became === start.became || drafts.has(game.became)) return lighten(game);
      const became = new Map(game.became);
      drafts.set(became, became);
      return lighten({ ...game, became });
    }),
  );
  drafts.delete(end.became);
  return end;
}

function become(cast: Cast, game: Game, thing: Thing, name: string): Game {
  const { key } = thing;
  const isNew = !isTaken(game.taken, key) && game.became.get(key) !== name;
  if (!isNew || !formOf(cast.level, originalOf(thing), name)) return game;
  const became = (drafts.get(game.became) ?? new Map(game.became)).set(key, name);
  return regrouped(cast, { ...game, became }, thing);
}

/** A thing stays where it is while the place is barred, and a solid one while the player is there too. */
function move(cast: Cast, game: Game, thing: Thing, name: string): Game {
  const [from, cell] = [cellOf(cast, game, thing), objectCell(cast.level, name)];
  if (!from || !cell || (from.x === cell.x && from.y === cell.y) || isBarred(cast, game, cell)) return game;
  const form = currentForm(cast, game, originalOf(thing));
  if (bars(cast, game, form) && isUnderfoot(cast, game, form, cell)) return game;
  const walkers = allWalkers(cast, game).map((each) =>
    each.key === thing.key ? { key: each.key, cell } : each,
  );
  return withWalkers(cast, game, walkers);
}

function act(cast: Cast, game: Game, thing: Thing, action: Action): Game {
  const at = (): ReturnType<typeof cellCentre> =>
    cellCentre(cast.level, cellOf(cast, game, thing) ?? thing.cell);
  switch (action.verb) {
    case 'set':
      return setFlag(game, action.flag, action.value);
    case 'clear':
      return setFlag(game, action.flag, 0);
    case 'toggle':
      return setFlag(game, action.flag, Number(flagValue(game.flags, action.flag) === 0));
    case 'add':
      return setFlag(game, action.flag, flagValue(game.flags, action.flag) + action.value);
    case 'say':
      return say(game, 'talk', { text: withValues(action.text, game.flags), at: at(), speaker: thing.key });
    case 'sound':
      return withEvent(game, { kind: 'sound', at: at(), name: action.name });
    case 'remove':
      return remove(cast, game, thing);
    case 'become':
      return become(cast, game, thing, action.name);
    case 'move':
      return move(cast, game, thing, action.name);
    case 'goto':
      return { ...game, exit: { to: action.name } };
    case 'hurt':
      return hurt(game, cellCentre(cast.level, game.player?.cell ?? thing.cell), 'action');
    case 'win':
      return { ...game, status: 'won' };
  }
}

/** Runs a thing's actions in order. A `goto` or a `hurt` is only noted: see `arrive`. */
export function trigger(cast: Cast, game: Game, thing: Thing, when: Trigger): Game {
  let next = game;
  for (const action of thing.script?.[when] ?? [])
    if (holds(action.only, next.flags)) next = act(cast, next, thing, action);
  return next;
}
