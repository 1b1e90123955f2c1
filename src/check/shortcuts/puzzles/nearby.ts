// Hands the crate puzzle at which a search is stuck to the Sokoban solver, without the rest of the level, so that
// puzzles add up and do not multiply. It only suggests moves, which the game then plays: it proves nothing.
import type { Point } from '../../../level/geometry/plane';
import type { Journey, Move } from '../../../play';
import { thingsOfKind } from '../../../play/places/board';
import { isBareFloor } from '../../../play/places/occupants';
import type { Budget } from '../../budget';
import type { Explorer, Leg } from '../../explorer';
import { type FloorPlan, WALL } from '../../floorPlan';
import { boardOf } from '../sokoban/board';
import { solveBoard } from '../sokoban/solve';

/** The floor that is looked at, nearest the player first. */
const MOST_CELLS = 2 ** 12;
/** A puzzle begins with the plates and targets within so many steps of an empty one. The sizes are tried in turn. */
const SIZES = [8, 0, 16];
/** None that is further off belongs to it. */
const FURTHEST = 32;
const MOST_CRATES = 12;
/** So many empty plates and targets are tried, the nearest, if no puzzle is solved sooner. */
const MOST_SEEDS = 3;
/** In the units of `Budget`, for one puzzle of one size. */
const SOLVER_EFFORT = 1_000_000;
const SOLVER_BYTES = 2 ** 24;

/** Cells of a floor plan. Plates count as targets. */
interface Puzzle {
  readonly crates: readonly number[];
  readonly targets: readonly number[];
}

/** The floor around the player, with all its crates and targets. */
interface Room extends Puzzle {
  readonly plan: FloorPlan;
  readonly floor: ReadonlyMap<number, number>;
  readonly player: number;
}

/** The steps to each cell from `seed`, nearest first. `mayEnter` is told the cell, and the way that leads there. */
function stepsFrom(
  plan: FloorPlan,
  seed: number,
  mayEnter: (index: number, way: number) => boolean,
  budget: Budget,
  most = Infinity,
): Map<number, number> {
  const steps = new Map([[seed, 0]]);
  for (const [from, count] of steps) {
    for (let way = 0; way < 4 && count < most && steps.size < MOST_CELLS; way++) {
      const index = plan.beside(from, way);
      if (!steps.has(index) && mayEnter(index, way)) steps.set(index, count + 1);
    }
  }
  budget.spend(8 * steps.size);
  return steps;
}

function roomOf(explorer: Explorer, journey: Journey): Room | undefined {
  const [plan, cast, { game }] = [explorer.planOf(journey), explorer.castOf(journey), journey];
  const wanted = [...thingsOfKind(cast.level, 'plate'), ...thingsOfKind(cast.level, 'target')];
  if (!game.player || wanted.length === 0) return undefined;
  const player = plan.indexOf(game.player.cell);
  const cleared = { ...game, crates: [], player: undefined };
  const isFloor = (index: number): boolean =>
    !plan.has(index, WALL) && (plan.cells[index] === 0 || isBareFloor(cast, cleared, plan.cellAt(index)));
  const floor = stepsFrom(plan, player, isFloor, explorer.budget);
  function among(things: readonly { readonly cell: Point }[]): number[] {
    const cells = new Set(things.map(({ cell }) => plan.indexOf(cell)));
    return [...floor.keys()].filter((index) => cells.has(index));
  }
  const crates = among(game.crates);
  return crates.includes(player) ? undefined : { plan, floor, player, crates, targets: among(wanted) };
}

/** Guesses at what belongs with the target `seed`, the best first. */
function* puzzlesAround({ plan, floor, ...all }: Room, seed: number, budget: Budget): Generator<Puzzle> {
  const steps = stepsFrom(plan, seed, (index) => floor.has(index), budget, FURTHEST);
  const within = (cells: readonly number[], size: number): number[] =>
    cells.filter((index) => (steps.get(index) ?? Infinity) <= size);
  const mayPull = (index: number, way: number): boolean =>
    steps.has(index) && floor.has(plan.beside(index, way));
  const nearby = within(all.crates, FURTHEST);
  const choices = within(all.targets, FURTHEST)
    .slice(0, 4 * MOST_CRATES)
    .map((target) => {
      const from = stepsFrom(plan, target, mayPull, budget);
      return { target, crates: nearby.filter((index) => from.has(index)) };
    });
  // Targets that vie for a crate belong together.
  for (const size of SIZES) {
    const group = new Set(choices.filter(({ target }) => within([target], size).length > 0));
    for (const { crates } of group)
      for (const other of choices) if (other.crates.some((each) => crates.includes(each))) group.add(other);
    yield {
      crates: [...new Set([...group].flatMap(({ crates }) => crates))],
      targets: [...group].map(({ target }) => target),
    };
  }
  // In the open all vie, and a crate that is of no use may still be in the way.
  for (const size of SIZES) yield { crates: within(all.crates, size), targets: within(all.targets, size) };
}

const rising = (cells: Iterable<number>): number[] => [...cells].sort((a, b) => a - b);

/** The moves that solve a puzzle with the room's other crates left where they are. */
function movesFor(room: Room, { crates, targets }: Puzzle, budget: Budget): string | undefined {
  const cells = new Set(room.floor.keys());
  for (const index of room.crates) if (!crates.includes(index)) cells.delete(index);
  const beside = (index: number, way: number): number => room.plan.beside(index, way);
  const board = boardOf(rising(cells), beside, room.player, crates, targets);
  const last = budget.spent + SOLVER_EFFORT;
  budget.spend(board.size * (8 + crates.length));
  function shouldStop(): boolean {
    budget.spend(30 + board.size / 4);
    return budget.spent > last;
  }
  const found = solveBoard(board, shouldStop, SOLVER_BYTES, false);
  return found.verdict === 'solved' ? found.moves : undefined;
}

function played(explorer: Explorer, start: Journey, moves: string): Leg | undefined {
  let [journey, count]: [Journey | undefined, number] = [start, 0];
  while (count < moves.length && journey?.game.status === 'playing')
    journey = explorer.turn(journey, moves[count++] as Move);
  return journey && { moves: moves.slice(0, count), journey };
}

/** A way to fill the plates and targets of a puzzle near the player. */
function nearestPuzzle(explorer: Explorer, journey: Journey): Leg | undefined {
  const room = roomOf(explorer, journey);
  if (!room) return undefined;
  const tried = new Set<string>();
  for (const seed of room.targets.filter((index) => !room.crates.includes(index)).slice(0, MOST_SEEDS)) {
    for (const guess of puzzlesAround(room, seed, explorer.budget)) {
      const [crates, targets] = [rising(guess.crates), rising(guess.targets)];
      const name = `${crates.join()};${targets.join()}`;
      if (crates.length < targets.length || crates.length > MOST_CRATES || tried.has(name)) continue;
      tried.add(name);
      const moves = movesFor(room, { crates, targets }, explorer.budget);
      const leg = moves && played(explorer, journey, moves);
      if (leg) return leg;
    }
  }
  return undefined;
}

/** The ways to solve one puzzle, that and the next, and so on. */
export function puzzlesInTurn(explorer: Explorer, start: Journey): Leg[] {
  const legs: Leg[] = [];
  let [moves, journey] = ['', start];
  while (legs.length < start.game.crates.length && journey.game.status === 'playing') {
    const leg = nearestPuzzle(explorer, journey);
    if (!leg) break;
    [moves, journey] = [moves + leg.moves, leg.journey];
    legs.push({ moves, journey });
  }
  return legs;
}
