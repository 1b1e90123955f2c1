// The things of a map that an author expects a solution to use.
import { cellKey } from '../../level/cells/cellKey';
import { fieldOf, neighbour } from '../../level/geometry/wrap';
import { type Level, resolveGid } from '../../level/level';
import { fillsItsBox } from '../../level/meaning/kinds';
import { lockColour } from '../../level/meaning/lockColour';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { objectClass } from '../../level/properties/inheritance';
import type { Properties } from '../../level/properties/properties';
import { actionsOf } from '../../level/script/script';
import { type Cast, castOf, type Game, hasEffect, STRIDES } from '../../play';
import { indexBy } from '../../play/places/board';
import { shuts } from '../../play/places/occupants';
import { bars } from '../../play/places/presence';
import { climbingKind } from '../../play/smooth/scenery';
import type { PlayableMap } from '../linkedMaps';

/** Whether it is there to be used, as a danger, a decoration and what a win asks for are not. */
function isFeature(cast: Cast, game: Game, thing: Thing): boolean {
  const { key, cell, kind, script } = thing;
  const actor = cast.actorOf(thing);
  if (actor.pending ?? actor.harm) return false;
  if (!cast.movers.has(key) && !cast.fixedIn(cell).includes(thing)) return false;
  if (actor.land ?? climbingKind(cast.level, kind) === 'ladder') return true;
  const verbs = actionsOf(script).flatMap((action) => (hasEffect(action) ? action.verb : []));
  if (verbs.some((verb) => verb !== 'hurt' && verb !== 'remove')) return true;
  // A wall that can go is a door of sorts. A message that comes and goes is not.
  if ((script?.when ?? verbs.includes('remove')) && shuts(cast, game, thing)) return true;
  return ['loot', 'passage', 'event'].includes(actor.role?.(cast, game, thing) ?? 'event');
}

/** Whether to meet it is to use it. The others, such as a key or a switch, are only used if something comes of it. */
export function isUsedByMeeting(cast: Cast, game: Game, thing: Thing): boolean {
  const { slide, exit, land, shelters } = cast.actorOf(thing);
  return !!(slide ?? exit ?? land ?? shelters) || bars(cast, game, thing);
}

const spelled = memoize((properties: Properties) => JSON.stringify(properties));

/** The groups of things that are alike and side by side. One that `joins` no others is a group by itself. */
export function fieldsAmong(
  level: Level,
  things: readonly Thing[],
  joins: (thing: Thing) => boolean,
): Thing[][] {
  const [cast, field] = [castOf(level), fieldOf(level)];
  // A belt is one field round its corners.
  const sortOf = (thing: Thing): string =>
    thing.kind + (cast.actorOf(thing).slide ? '' : spelled(thing.properties));
  const fields = things.filter((thing) => !joins(thing)).map((thing) => [thing]);
  for (const alike of indexBy(things.filter(joins), (thing) => [sortOf(thing)]).values()) {
    const left = indexBy(alike, ({ cell }) => [cellKey(cell)]);
    function take(key: number): Thing[] {
      const found = left.get(key) ?? [];
      left.delete(key);
      return found;
    }
    for (const key of left.keys()) {
      const group = take(key);
      for (const { cell } of group) {
        for (const step of [STRIDES.l, STRIDES.r, STRIDES.u, STRIDES.d]) {
          const next = neighbour(field, cell, step);
          if (next) group.push(...take(cellKey(next)));
        }
      }
      fields.push(group);
    }
  }
  return fields;
}

/** Each is used or not as a whole: a lake of ice, a gate three tiles high, or one crate. */
export function featuresOf({ level, game }: PlayableMap): Thing[][] {
  const cast = castOf(level);
  const isGround = (thing: Thing): boolean =>
    !cast.movers.has(thing.key) && !cast.actorOf(thing).collect && (!thing.object || fillsItsBox(thing.kind));
  const features = thingsOf(level).filter((thing) => isFeature(cast, game, thing));
  return fieldsAmong(level, features, isGround);
}

/** Such as `red key` or `switch “north”`. */
export function nameOf(level: Level, thing: Thing): string {
  const { kind, object, gid } = thing;
  const stated = object ? objectClass(level, object) : resolveGid(level.tilesets, gid)?.tile?.className;
  const className = kind === 'custom' ? stated || (gid ? 'tile with actions' : 'object with actions') : kind;
  const own = object?.name && object.name.toLowerCase() !== className.toLowerCase() && `“${object.name}”`;
  return [lockColour(thing), className, own].filter(Boolean).join(' ');
}
