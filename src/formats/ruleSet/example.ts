// The example in a rule file. A cell is one word: its value, and then its tiles after colons, such as `1:3,4:5,0h`.
import { ORIGIN } from '../../level/geometry/plane';
import { type Example, type ExampleCell, EXAMPLE_LIMITS, MIRRORINGS } from '../../level/rules/example';
import { pastLimit, quoted } from '../formatError';
import type { Member } from './members';
import { pieceOf, pieceWord } from './words';

const NOTHING = '.';

function cellOf(word: string, row: Member): ExampleCell {
  if (word === NOTHING) return { value: 0, tiles: [] };
  const fail = (): never => row.fail(`has ${quoted(word)}, which is no cell such as ".", "1" or "1:3,4"`);
  const [value = '', ...words] = word.split(':');
  if (!/^\d{1,9}$/.test(value) || words.length > EXAMPLE_LIMITS.stack || word.includes('@')) fail();
  const tiles = words
    .map((each) => pieceOf(each) ?? fail())
    .map(({ column, row, flips }) => ({ column, row, flips }));
  return tiles.length > 0 ? { value: Number(value), tiles } : { value: Number(value) };
}

export function readExample(member: Member): Example {
  const list = member.allow(['mirror', 'gave', 'rows']).need('rows');
  const rows = list.items();
  const width = rows[0]?.words().length ?? 0;
  if (width === 0 || Math.max(width, rows.length) > EXAMPLE_LIMITS.side)
    list.fail(`must have from 1 to ${EXAMPLE_LIMITS.side} cells each way`);
  const cells = rows.flatMap((row) => {
    if (row.words().length !== width) row.fail(`must have ${width} cells in each row`);
    return row.words().map((word) => cellOf(word, row));
  });
  if (new Set([0, ...cells.map(({ value }) => value)]).size > EXAMPLE_LIMITS.values)
    list.fail(pastLimit('has a number of values that', EXAMPLE_LIMITS.values, 'values'));
  return {
    width,
    height: rows.length,
    cells,
    mirror: member.get('mirror')?.oneOf(...MIRRORINGS) ?? 'x',
    gave: (member.get('gave')?.items() ?? []).map((sum) => sum.whole(0)),
  };
}

const wordOf = ({ value, tiles }: ExampleCell): string =>
  value === 0 && tiles?.length === 0
    ? NOTHING
    : [value, ...(tiles ?? []).map((tile) => pieceWord({ ...tile, ...ORIGIN }))].join(':');

export const exampleRows = ({ width, height, cells }: Example): string[] =>
  Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map(wordOf)
      .join(' '),
  );
