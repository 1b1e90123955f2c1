// A solution played by the real game, and what it met on the way.
import { cellKey } from '../../level/cells/cellKey';
import { geometryOf } from '../../level/geometry';
import type { Point } from '../../level/geometry/plane';
import { fieldOf, neighbour, wrapCell } from '../../level/geometry/wrap';
import { covers } from '../../level/meaning/footprint';
import type { ProjectPath } from '../../level/paths';
import {
  type Cast,
  castOf,
  cellsOfPlayer,
  type Game,
  type Input,
  type Journey,
  type Levels,
  type Recording,
  startJourney,
  stepJourney,
  STRIDES,
  TICK,
} from '../../play';
import type { Stride } from '../../play/moves';
import { walkersNear } from '../../play/places/crowd';
import { stepToExit } from '../../play/step';
import { untimed } from '../explorer';

export interface Solution {
  readonly start: ProjectPath;
  readonly run: Recording;
  /** It leaves out what moves in real time. */
  readonly isUntimed: boolean;
}

interface Step {
  readonly before: Journey;
  readonly input: Input;
  readonly after: Journey;
}

/** Ends with the run or with the game. */
export function* stepsOf(levels: Levels, { start, run, isUntimed }: Solution): Generator<Step> {
  function entered(journey: Journey): Journey {
    const level = isUntimed && levels(journey.path);
    return level ? { ...journey, game: untimed(level, journey.game) } : journey;
  }
  let before = entered(startJourney(levels, start));
  for (const entry of run) {
    const [input, times] = typeof entry === 'number' ? [TICK, entry] : [entry, 1];
    for (let time = 0; time < times; time++) {
      if (before.game.status !== 'playing') return;
      const next = stepJourney(levels, before, input);
      const after = next.path === before.path ? next : entered(next);
      yield { before, input, after };
      before = after;
    }
  }
}

/** Where the player is, and how it fares. Two playthroughs go the same way if this is the same after each input. */
export const stateName = ({ path, game }: Journey): string =>
  `${game.player ? cellKey(game.player.cell) : ''} ${game.lives} ${game.status} ${path}`;

export interface Playthrough {
  /** The `stateName`s, each with the number of inputs for which it lasts. */
  readonly way: readonly { readonly name: string; readonly steps: number }[];
  /** For each map, in the order of entry: the keys of the things that the player met, or that something moved onto. */
  readonly met: ReadonlyMap<ProjectPath, ReadonlySet<string>>;
  readonly pushes: number;
  readonly end: Game;
}

/** Things count whether they are there or not, as an open gate does. */
function meetAt(cast: Cast, game: Game, cell: Point | undefined, met: Set<string>): void {
  if (!cell) return;
  for (const { key } of cast.fixedIn(cell)) met.add(key);
  for (const list of cast.lists) {
    for (const walker of walkersNear(cast, game[list], cell)) {
      const thing = cast.movers.get(walker.key);
      if (thing && covers(cast.level, thing, walker.cell, cell)) met.add(walker.key);
    }
  }
}

/** Notes all cells on the way to `game`, and gives the number of pushes. */
function meetOnWay(cast: Cast, game: Game, met: Set<string>): number {
  const { level } = cast;
  for (const cell of game.player ? cellsOfPlayer(level, game.player) : []) meetAt(cast, game, cell, met);
  for (const { kind, at } of game.events)
    if (kind !== 'locked') meetAt(cast, game, wrapCell(fieldOf(level), geometryOf(level).cellAt(at)), met);
  return game.events.filter(({ kind }) => kind === 'push').length;
}

/** The cell that a move led into. A slide goes on from there without an event. */
function meetAhead(cast: Cast, { before: { game }, input, after }: Step, met: Set<string>): void {
  if (input.kind !== 'move' || !(input.move in STRIDES) || !game.player || after.game.turn === game.turn)
    return;
  meetAt(cast, game, neighbour(fieldOf(cast.level), game.player.cell, STRIDES[input.move as Stride]), met);
}

function meetByOthers(cast: Cast, before: Game, after: Game, met: Set<string>): void {
  for (const list of cast.lists.filter((each) => before[each] !== after[each])) {
    for (const [index, { cell }] of after[list].entries())
      if (cell !== before[list][index]?.cell) for (const { key } of cast.fixedIn(cell)) met.add(key);
  }
}

export function playThrough(levels: Levels, solution: Solution): Playthrough {
  const way: { name: string; steps: number }[] = [];
  const met = new Map<ProjectPath, Set<string>>([[solution.start, new Set()]]);
  function placeOf({ path }: Journey): [Cast, Set<string>] {
    const [level, keys] = [levels(path), met.get(path) ?? new Set<string>()];
    if (!level) throw new Error(`The game has left its maps for ${path}.`);
    met.set(path, keys);
    return [castOf(level), keys];
  }
  let [pushes, end] = [0, startJourney(levels, solution.start).game];
  for (const step of stepsOf(levels, solution)) {
    const { before, input, after } = step;
    const [name, last] = [stateName(after), way.at(-1)];
    if (last?.name === name) last.steps++;
    else way.push({ name, steps: 1 });
    end = after.game;
    if (after === before) continue;
    const [cast, keys] = placeOf(before);
    // Events stay behind in the map that is left.
    const here = after.left === before.left ? after.game : stepToExit(cast, before.game, input);
    meetAhead(cast, step, keys);
    meetByOthers(cast, before.game, here, keys);
    pushes += meetOnWay(cast, here, keys);
    if (here !== after.game) {
      const [there, theirs] = placeOf(after);
      meetOnWay(there, after.game, theirs);
    }
  }
  return { way, met, pushes, end };
}
