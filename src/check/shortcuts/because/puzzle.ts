// A plain crate puzzle, on the Sokoban solver's board, where pushes cost far less than turns of the game.
import FlatQueue from 'flatqueue';
import type { Thing } from '../../../level/meaning/things';
import { thingsOfKind } from '../../../play/places/board';
import type { Budget } from '../../budget';
import { WALL } from '../../floorPlan';
import type { Reach } from '../reach';
import { isCratePuzzle } from '../sokoban';
import { type Board, boardOf, type Motion, motionOf } from '../sokoban/board';
import { Floor } from '../sokoban/floor';
import { solveBoard } from '../sokoban/solve';
import { type Cause, cause, cratesOn, type Located, inMap } from './cause';
import type { Feat } from './exploration';

const MOST_CELLS = 2 ** 12;

/** In the units of `Budget`: for one crate or a few, for all such groups, and for all the crates together. */
const [GROUP_EFFORT, GROUPS_EFFORT, WHOLE_EFFORT] = [400_000, 3_000_000, 5_000_000];
const PUSH_EFFORT = 30;

/** The pushes that the solver may try, in all, to fill every target but one. */
const SOLVER_PUSHES = 20_000;

const rising = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);

function* groupsOf(items: readonly number[], size: number): Generator<number[]> {
  for (const [at, item] of items.entries()) {
    if (size === 1) yield [item];
    else for (const rest of groupsOf(items.slice(at + 1), size - 1)) yield [item, ...rest];
  }
}

/** Taking crates away only ever helps the others, so what a few cannot do alone they cannot do at all. */
export class Puzzle {
  readonly #motion: Motion;

  private constructor(
    /** Its crates and targets are in the level's order, as those below are. */
    readonly board: Board,
    readonly crates: readonly Located[],
    readonly targets: readonly Located[],
    readonly budget: Budget,
  ) {
    this.#motion = motionOf(board, 'push');
  }

  /** Of the map in which the level starts. Nothing unless each crate and target has a cell of its own in the room. */
  static of({ path, level, plan, cells, game }: Reach, budget: Budget): Puzzle | undefined {
    if (!isCratePuzzle(level) || !game.player || cells.length > 16 * MOST_CELLS) return undefined;
    const room = [...cells.keys()].filter((index) => cells[index] && !plan.has(index, WALL));
    const indexOf = ({ cell }: Pick<Located, 'cell'>): number => plan.indexOf(cell);
    const [crates = [], targets = []] = (['crate', 'target'] as const).map((kind) =>
      inMap(path, thingsOfKind(level, kind)),
    );
    const beside = (index: number, way: number): number => plan.beside(index, way);
    const board = boardOf(room, beside, indexOf(game.player), crates.map(indexOf), targets.map(indexOf));
    const areApart = (list: readonly number[]): boolean => new Set([0, ...list]).size > list.length;
    const fits =
      room.length < MOST_CELLS && areApart([board.player, ...board.crates]) && areApart(board.targets);
    return fits && targets.length > 0 ? new Puzzle(board, crates, targets, budget) : undefined;
  }

  /**
   * Pushes some of the crates about with the others gone, until `see`, which is told which targets are filled, has
   * seen enough. Gives whether every position was seen.
   */
  #pushAbout(crates: readonly number[], effort: number, see: (filled: boolean[]) => unknown): boolean {
    const { board, budget } = this;
    const [floor, { to, before }] = [new Floor({ ...board, crates }), this.#motion];
    const [open, names] = [new FlatQueue<readonly number[]>(), new Set<string>()];
    const last = budget.spent + effort;
    /** Gives whether it is enough. */
    function offer(player: number): boolean {
      budget.spend(PUSH_EFFORT + board.size / 2 + 2 * crates.length);
      const position = [...floor.crates.toSorted(), floor.flood(player)];
      const name = String.fromCharCode(...position);
      if (names.has(name)) return false;
      names.add(name);
      const filled = board.targets.map((target) => floor.blocked[target] === 1);
      open.push(position, names.size / effort - filled.filter(Boolean).length);
      return see(filled) === true;
    }
    if (offer(board.player)) return false;
    for (let position = open.pop(); position; position = open.pop()) {
      if (budget.spent > last) return false;
      floor.arrange(position, 0);
      floor.flood(position.at(-1) ?? 0);
      const pushes = [...floor.crates].flatMap((cell, index) =>
        [0, 1, 2, 3]
          .map((way) => ({ index, cell, push: 4 * cell + way }))
          .filter(({ push }) => !floor.blocked[to[push] ?? 0] && floor.reached(before[push] ?? 0)),
      );
      for (const { index, cell, push } of pushes) {
        floor.moveCrate(index, to[push] ?? 0);
        if (offer(cell)) return false;
        floor.moveCrate(index, cell);
      }
    }
    return true;
  }

  /** For each crate, the targets to which it could not be pushed even if it were the only one. */
  deniedTargets(): Map<Thing, Set<Thing>> {
    const { board, targets } = this;
    return new Map(
      this.crates.map(({ thing }, at) => {
        const denied = new Set(targets.map((target) => target.thing));
        const isComplete = this.#pushAbout(
          board.crates.slice(at, at + 1),
          GROUPS_EFFORT / board.crates.length,
          (filled) => {
            const target = targets[filled.indexOf(true)];
            if (target) denied.delete(target.thing);
            return denied.size === 0;
          },
        );
        return [thing, isComplete ? denied : new Set()];
      }),
    );
  }

  /** Two or three crates that can never all be on targets, where none is spare. */
  jam(): Cause[] {
    const { board, budget, targets } = this;
    const last = budget.spent + GROUPS_EFFORT;
    for (const size of board.crates.length === targets.length ? [2, 3] : []) {
      for (const group of size < targets.length ? groupsOf(board.crates, size) : []) {
        if (budget.spent > last) return [];
        if (!this.#pushAbout(group, GROUP_EFFORT, (filled) => filled.filter(Boolean).length === size))
          continue;
        const crates = this.crates.filter((_, at) => group.includes(board.crates[at] ?? 0));
        const which = size === 2 ? 'two crates can never both' : '3 crates can never all';
        const text = `These ${which} be on targets, even with the other crates gone`;
        return cause('stuck-crate', text, crates, { facts: cratesOn(crates, targets), most: size - 1 });
      }
    }
    return [];
  }

  /** The sets of targets that can be filled at once. */
  feats(): { readonly feats: Feat[]; readonly isComplete: boolean } {
    const { board } = this;
    const found = new Map<string, boolean[]>();
    const isComplete = this.#pushAbout(board.crates, WHOLE_EFFORT, (filled) =>
      found.set(filled.join(), filled),
    );
    const feats = [...found.values()];
    const isNearlyDone = (): boolean => feats.some((filled) => filled.filter((each) => !each).length === 1);
    for (const left of isComplete ? [] : board.targets) {
      if (isNearlyDone()) break;
      let pushes = SOLVER_PUSHES / board.targets.length;
      const fewer = {
        ...board,
        crates: rising(board.crates),
        targets: rising(board.targets.filter((target) => target !== left)),
      };
      if (solveBoard(fewer, () => pushes-- < 0, undefined, false).verdict === 'solved')
        feats.push(board.targets.map((target) => target !== left));
    }
    return { feats: feats.map((filled) => ({ taken: [], filled })), isComplete };
  }
}
