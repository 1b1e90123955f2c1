export interface Row {
  measure: string;
  result: string;
  ratio?: string;
  target?: string;
  holds?: boolean;
}

export const FRAME_MS = 1000 / 60;

const line = (cells) => `| ${cells.join(' | ')} |`;

export const tableOf = (rows: Row[]) =>
  [
    ['Measure', 'Result', 'Ratio', 'Target', 'Holds'],
    Array(5).fill('---'),
    ...rows.map(({ measure, result, ratio = '', target = '', holds }) => [
      measure,
      result,
      ratio,
      target,
      holds === undefined ? '' : holds ? 'yes' : '**no**',
    ]),
  ]
    .map(line)
    .join('\n');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** To two significant digits, or whole from 100 up. */
export const figure = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(2)));

/** The cells of a row whose target is that `value` is at most `limit` times `yardstick`. */
export const atMost = (limit, value, yardstick, name) => ({
  ratio: `${figure(value / yardstick)}x ${name}`,
  target: `at most ${limit}x`,
  holds: value <= limit * yardstick,
});

/** Median, mean and worst. */
export const spread = (times) =>
  `${[median(times), mean(times), Math.max(...times)].map(figure).join(' / ')} ms`;

export const zoomName = (zoom) =>
  ({ whole: 'whole map', farthest: 'farthest zoom' })[zoom] ?? `${zoom * 100}%`;
