import { cellKey } from '../../../level/cells/cellKey';
import { geometryOf } from '../../../level/geometry';
import { centreOf, type Point } from '../../../level/geometry/plane';
import { fieldOf, wayBetween, wrapCell } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import type { Thing } from '../../../level/meaning/things';
import type { ProjectPath } from '../../../level/paths';
import { counted } from '../../../level/wording';
import type { Journey } from '../../../play';
import { thingsOfKind } from '../../../play/places/board';
import { lengthOf } from '../../../play/smooth/sweep';
import { isTaken } from '../../../play/taken';
import type { SearchProgress } from '../../verdict';

/** Bears are looked at once in so many ticks. */
const GLANCE_TICKS = 3;

/** Where bears flew in one map, and which of its prizes they hit, in all tries together. */
export class Sightings {
  readonly #cells = new Map<number, Point>();
  #neverHit: readonly Thing[];
  /** Those left in the best try. */
  #fewest: readonly Thing[];

  constructor(
    readonly path: ProjectPath,
    readonly level: Level,
  ) {
    this.#neverHit = this.#fewest = thingsOfKind(level, 'prize');
  }

  noteBears({ path, game }: Journey): void {
    if (path !== this.path || game.tick % GLANCE_TICKS !== 0) return;
    for (const { box } of game.bears) {
      const cell = wrapCell(fieldOf(this.level), geometryOf(this.level).cellAt(centreOf(box)));
      if (cell) this.#cells.set(cellKey(cell), cell);
    }
  }

  notePrizes({ path, game }: Journey): void {
    if (path !== this.path) return;
    const isLeft = ({ key }: Thing): boolean => !isTaken(game.taken, key);
    this.#neverHit = this.#neverHit.filter(isLeft);
    const left = thingsOfKind(this.level, 'prize').filter(isLeft);
    if (left.length < this.#fewest.length) this.#fewest = left;
  }

  /** The gap is between the first prize that was missed and the nearest cell that a bear came to. */
  get progress(): SearchProgress {
    const { path, level } = this;
    const cells = [...this.#cells.values()];
    const reached = new Map([[path, cells]]);
    const missed = this.#neverHit.length > 0 ? this.#neverHit : this.#fewest;
    const to = missed[0]?.cell;
    if (!to) return { reached };
    const distance = (cell: Point): number => lengthOf(wayBetween(fieldOf(level), cell, to));
    const from = cells.reduce(
      (best, cell) => (distance(cell) < distance(best) ? cell : best),
      cells[0] ?? to,
    );
    const prizes = counted(missed.length, 'prize');
    const text =
      missed === this.#neverHit ? `${prizes} that no bear ever hit` : `${prizes} left in the best try`;
    return { reached, gap: { path, from, to, text } };
  }
}
