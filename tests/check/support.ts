import { findDeadEnd } from '../../src/check/deadEnds/findDeadEnd';
import { problemsOf } from '../../src/check/problems';
import { solve, solveSurveyed, survey } from '../../src/check/solve';
import { recordingOfMoves, replay, startJourney, stepJourney, stridesOf } from '../../src/play';
import { takenKeys } from '../../src/play/taken';

export const never = () => false;

/** One level, as `a`, or several by name. Games start in `a`. */
export const levelsOf = (maps) => (path) => (maps.layers ? { a: maps } : maps)[path];

export const verdictOf = (maps, shouldStop = never) => solve(levelsOf(maps), 'a', shouldStop);

export function deadEndOf(maps, shouldStop = never) {
  const surveyed = survey(levelsOf(maps), 'a', never);
  return findDeadEnd(surveyed, solveSurveyed(surveyed, never), shouldStop);
}

export const problemsIn = (maps) =>
  problemsOf(survey(levelsOf(maps), 'a', never), (path) => levelsOf(maps)(path) !== undefined);

export const after = (maps, moves) =>
  replay(levelsOf(maps), startJourney(levelsOf(maps), 'a'), recordingOfMoves(moves)).game;

/** All of a game, but for what only counts or shows. It knows nothing of what the actors say of themselves. */
const state = (game) => ({
  ...game,
  turn: 0,
  score: 0,
  events: 0,
  speech: 0,
  player: 0,
  spawn: 0,
  taken: takenKeys(game.taken).sort(),
});
const sorted = (_, value) => (value instanceof Map ? [...value].sort() : value);

export function journeyName({ path, game, left }) {
  const others = [...left].map(([name, visit]) => [name, state(visit.game)]);
  return JSON.stringify([path, game.player.cell, state(game), others], sorted);
}

/** The length of the shortest win, by trying every move in every position. Nothing if there are too many. */
export function bruteForce(maps, mostPositions = 3000, from = undefined) {
  const levels = levelsOf(maps);
  const seen = new Set();
  let edge = [from ?? startJourney(levels, 'a')];
  if (edge[0].game.status === 'won') return 0;
  for (let length = 1; edge.length > 0; length++) {
    const next = [];
    for (const before of edge) {
      for (const move of [...stridesOf(levels(before.path)), '.']) {
        const journey = stepJourney(levels, before, { kind: 'move', move });
        const { game } = journey;
        if (game.lives < before.game.lives) continue;
        if (game.status === 'won') return length;
        const name = journeyName(journey);
        if (!seen.has(name)) next.push(journey);
        seen.add(name);
      }
    }
    if (seen.size > mostPositions) return undefined;
    edge = next;
  }
  return Infinity;
}
