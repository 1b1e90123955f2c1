import { cellCentre } from '../../level/geometry';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type Point, samePoint } from '../../level/plane';
import { fieldOf, wayBetween } from '../../level/wrap';
import { cellBeyond, cellKey, hasKind, indexBy, thingsOfKind } from '../board';
import { type Game, type Robot, withEvent } from '../game';
import type { Actor } from './actor';
import { isHazard } from './hazard';

const firstRobots = memoize((level: Level): readonly Robot[] =>
  thingsOfKind(level, 'robot').map(({ key, cell }) => ({ key, cell })),
);

const scrapKeys = memoize((scrap: Game['scrap']) => new Set(scrap.map(cellKey)));

const isScrap = (game: Game, cell: Point): boolean => scrapKeys(game.scrap).has(cellKey(cell));

const anyAt = (robots: readonly Robot[], cell: Point): boolean =>
  robots.some((each) => samePoint(each.cell, cell));

function chase(level: Level, from: Point, prey: Point): Point {
  const way = wayBetween(fieldOf(level), from, prey);
  const [x, y] = [Math.sign(way.x), Math.sign(way.y)];
  const straight = cellBeyond(level, from, { x, y });
  if (straight || x === 0 || y === 0) return straight ?? from;
  return cellBeyond(level, from, { x, y: 0 }) ?? cellBeyond(level, from, { x: 0, y }) ?? from;
}

function settleCrashes(level: Level, game: Game): Game {
  const robots: Robot[] = [];
  let settled = game;
  for (const crowd of indexBy(game.robots, ({ cell }) => [cellKey(cell)]).values()) {
    const [first] = crowd;
    if (!first) continue;
    const deadly = isHazard(level, first.cell) || isScrap(game, first.cell);
    if (!deadly && crowd.length === 1) {
      robots.push(first);
      continue;
    }
    settled = withEvent(settled, { kind: 'crash', at: cellCentre(level, first.cell), points: crowd.length });
    if (!deadly) settled = { ...settled, scrap: [...settled.scrap, first.cell] };
  }
  return { ...settled, robots };
}

const lineUp = (level: Level, game: Game): Game => ({ ...game, robots: firstRobots(level), scrap: [] });

export const robot: Actor = {
  start: lineUp,
  reset: lineUp,
  bars: (_level, game, cell) => isScrap(game, cell),
  harm: (_level, game, cell) => (anyAt(game.robots, cell) ? 'robot' : undefined),
  answer(level, game) {
    const prey = game.player?.cell;
    if (!prey || game.robots.length === 0) return game;
    const robots = game.robots.map(({ key, cell }) => ({ key, cell: chase(level, cell, prey) }));
    if (!anyAt(robots, prey)) return settleCrashes(level, { ...game, robots });
    return withEvent({ ...game, robots }, { kind: 'hurt', at: cellCentre(level, prey), cause: 'robot' });
  },
  pending: (level, game) => game.robots.length > 0 && !hasKind(level, 'goal'),
};
