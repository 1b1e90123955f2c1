import { type NumberGrid, rowOf } from './numberGrid';

const rowsOf = (grid: NumberGrid, separator: string): string[] =>
  Array.from({ length: grid.height }, (_, y) => rowOf(grid, y).join(separator));

/** The comma after a lone number keeps a long one from being taken for a row of digits. */
export const csvText = (grid: NumberGrid): string =>
  rowsOf(grid, ',')
    .map((row) => (grid.width === 1 && row.length > 4 ? `${row},\n` : `${row}\n`))
    .join('');

/** No text of the user's goes into the code. */
export const arrayText = (grid: NumberGrid, variable: 'level' | 'walls'): string =>
  `const ${variable} = [\n${rowsOf(grid, ', ')
    .map((row) => `  [${row}],\n`)
    .join('')}];\n`;
