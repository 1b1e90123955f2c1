// Puts the claims of causes to the test, by playing every move in every position.
import { geometryOf } from '../../src/level/geometry';
import { samePoint } from '../../src/level/geometry/plane';
import { fieldOf, neighbour } from '../../src/level/geometry/wrap';
import { holds } from '../../src/level/script/flags';
import { castOf, startJourney, step, stepJourney, STRIDES, stridesOf } from '../../src/play';
import { isGoalOpen } from '../../src/play/outcome';
import { isTaken } from '../../src/play/taken';
import { journeyName, levelsOf } from './support';

/** The cells that a turn led across within one map, before the one in which it ended. */
function crossed(levels, before, move, after) {
  if (after === before || after.left !== before.left) return [];
  const level = levels(before.path);
  const cells = step(level, before.game, { kind: 'move', move }).events.flatMap((event) => {
    if (event.kind === 'slide' && !event.key) return event.cell;
    return event.kind === 'portal' ? geometryOf(level).cellAt(event.at) : [];
  });
  const hasSlid = after.game.events.find(({ kind, key }) => kind === 'portal' || (kind === 'slide' && !key));
  const first = hasSlid?.kind === 'slide' && move !== '.';
  return first ? [neighbour(fieldOf(level), before.game.player.cell, STRIDES[move]), ...cells] : cells;
}

/** Every position, each with the cells that were crossed on a way to it. Nothing if there are too many. */
export function allPositions(maps, most) {
  const levels = levelsOf(maps);
  const start = startJourney(levels, 'a');
  const found = new Map([[journeyName(start), { journey: start, trail: [] }]]);
  for (const { journey: before } of found.values()) {
    if (found.size > most) return undefined;
    for (const move of [...stridesOf(levels(before.path)), '.']) {
      const journey = stepJourney(levels, before, { kind: 'move', move });
      if (journey.game.lives < before.game.lives) continue;
      const name = journeyName(journey);
      if (!found.has(name)) found.set(name, { journey, trail: [] });
      found.get(name).trail.push(...crossed(levels, before, move, journey));
    }
  }
  return [...found.values()];
}

function isTrue(levels, fact, { journey, trail }) {
  const isHere = fact.path === journey.path;
  const game = () =>
    isHere ? journey.game : (journey.left.get(fact.path) ?? startJourney(levels, fact.path)).game;
  const isThere = (cell) => samePoint(cell, fact.cell);
  const hasCrate = () => game().crates.some(({ key, cell }) => isThere(cell) && key === (fact.key ?? key));
  return {
    comesTo: () => isHere && [journey.game.player.cell, ...trail].some(isThere),
    standsOn: () => isHere && isThere(journey.game.player.cell),
    crateOn: hasCrate,
    crateOff: () => !hasCrate(),
    gone: () => isTaken(game().taken, fact.key),
    holds: () => holds(fact.condition, journey.game.flags),
    goalOpen: () => isHere && isGoalOpen(castOf(levels(fact.path)), journey.game),
    won: () => journey.game.status === 'won',
  }[fact.is]();
}

/** Those of a cause's claims that the positions prove wrong. */
export const falseClaims = (maps, positions, { claims }) =>
  claims.filter(({ facts, most = Infinity, least = 0 }) => {
    const counts = positions.map((each) => facts.filter((fact) => isTrue(levelsOf(maps), fact, each)).length);
    return Math.max(...counts) > most || Math.max(...counts) < least;
  });
