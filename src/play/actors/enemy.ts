import { type Point, samePoint } from '../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../level/geometry/wrap';
import { sameItems } from '../../level/incremental';
import { blocks } from '../../level/meaning/blocking';
import { movementOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import type { Game, Walker } from '../game';
import { directionOf } from '../moves';
import { cellAhead, isVacant } from '../places/occupants';
import { formOfWalker, presentOfKind } from '../places/presence';
import { isSmooth } from '../smooth/body';
import { withoutFallen } from '../smooth/loose';
import { prowl } from '../smooth/prowl';
import { sceneOf } from '../smooth/scene';
import { stepEach } from '../places/walkers';
import type { Actor, Cast } from './actor';
import { gaitOf, isStopped } from './paths';
import { allBut, always } from './shortcuts';
import { stomp } from './stomp';

/** An enemy goes wherever the player could stand. */
function stride(cast: Cast, game: Game, from: Point, step: Point): Point | undefined {
  const cell = step.x !== 0 || step.y !== 0 ? cellAhead(cast, game, from, step) : undefined;
  return cell && isVacant(cast, game, cell) ? cell : undefined;
}

function walk(cast: Cast, game: Game, self: Walker, thing: Thing): Walker {
  const ahead = self.way ?? directionOf(thing);
  for (const way of [ahead, { x: 0 - ahead.x, y: 0 - ahead.y }]) {
    const cell = stride(cast, game, self.cell, way);
    // The first way is left unsaid, so that the same position has the same key.
    if (cell)
      return samePoint(way, directionOf(thing)) ? { key: self.key, cell } : { key: self.key, cell, way };
  }
  return self;
}

/** Along the axis on which the player is further away, or else along the other. */
function chase(cast: Cast, game: Game, self: Walker): Walker {
  const { x, y } = wayBetween(fieldOf(cast.level), self.cell, game.player?.cell ?? self.cell);
  const [across, along] = [
    { x: Math.sign(x), y: 0 },
    { x: 0, y: Math.sign(y) },
  ];
  const steps = Math.abs(x) >= Math.abs(y) ? [across, along] : [along, across];
  if (movementOf(cast.level) === 'grid8') steps.unshift({ x: across.x, y: along.y });
  const [cell] = steps.flatMap((step) => stride(cast, game, self.cell, step) ?? []);
  return cell ? { key: self.key, cell } : self;
}

const roams = (thing: Thing): boolean =>
  thing.kind === 'enemy' && gaitOf(thing) !== 'path' && !isStopped(thing);

function glide(cast: Cast, game: Game): Game {
  if (!isSmooth(cast.level)) return game;
  const scene = sceneOf(cast, game);
  const walkers = game.walkers.map((self) => {
    const thing = formOfWalker(cast, game, self);
    if (thing?.kind !== 'enemy') return self;
    const gait = gaitOf(thing);
    if (gait === 'path') return self.at ? self : { ...self, at: self.cell };
    return prowl(cast, game, scene, self, thing, gait === 'chase');
  });
  return withoutFallen(cast.level, sameItems(walkers, game.walkers) ? game : { ...game, walkers }, 'walkers');
}

export const enemy: Actor = {
  list: 'walkers',
  harm: () => 'enemy',
  clutters: always,
  answer(cast, game) {
    if (isSmooth(cast.level)) return game;
    return stepEach(cast, game, 'walkers', (now, self, thing) => {
      if (!roams(thing)) return self;
      return gaitOf(thing) === 'chase' ? chase(cast, now, self) : walk(cast, now, self, thing);
    });
  },
  glide,
  // One that was walled in begins its next tick on its cell, from where it finds room.
  revise({ before, after }, game) {
    const walkers = game.walkers.map((walker) => {
      const { key, cell, way, at, patrol } = walker;
      return at && way && !patrol && blocks(after, cell) && !blocks(before, cell)
        ? { key, cell, way }
        : walker;
    });
    return { ...game, walkers };
  },
  land: stomp,
  // The common list is in the key wherever it is in use.
  position: () => '',
  shortcuts: () => allBut('gather', 'unobstructed', 'harmless'),
  role: () => 'closed',
  isBusy: (cast, game) => presentOfKind(cast, game, 'enemy').some(({ thing }) => roams(thing)),
};
