import { cellKey } from '../../level/cells/cellKey';
import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { memoizeHot } from '../../level/memoize';

type OfCell<Answer> = (level: Level, cell: Point) => Answer;

/** Remembers the answer for each cell for as long as the level lives. */
export function memoizeByCell<Answer extends boolean | object>(derive: OfCell<Answer>): OfCell<Answer> {
  const answersOf = memoizeHot<Level, Map<number, Answer>>(() => new Map());
  return (level, cell) => {
    const answers = answersOf(level);
    let answer = answers.get(cellKey(cell));
    if (answer === undefined) answers.set(cellKey(cell), (answer = derive(level, cell)));
    return answer;
  };
}
