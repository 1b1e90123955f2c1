import { thing } from '../play/driver';
import { asciiLevel } from './levels';

const CLASSES = { '@+': 'player', '$*': 'crate', '.*+': 'target', G: 'goal' };

/** A level from rows in Sokoban's notation, where `G` is a goal. */
export function pushPuzzle(rows, values = {}) {
  const objects = Object.entries(CLASSES).flatMap(([marks, className]) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (marks.includes(mark) ? thing(className, x * 16, y * 16) : [])),
    ),
  );
  return asciiLevel(
    rows.map((row) => row.replace(/[^#]/g, ' ')),
    values,
    objects,
  );
}
