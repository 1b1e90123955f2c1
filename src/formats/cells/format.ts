export const ENCODINGS = ['csv', 'base64'] as const;
export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const;

export type Compression = (typeof COMPRESSIONS)[number];

/** How a layer's cells are stored. `csv` is an array in JSON; `elements` is XML's `<tile>` for each cell. */
export interface CellFormat {
  readonly encoding: (typeof ENCODINGS)[number] | 'elements';
  readonly compression?: Compression;
}

/** How stored cells were laid out. Whatever is absent is done as Tiled does it. */
export interface CellLayout {
  /** The whitespace before the first cell and after the last. */
  readonly lead?: string;
  readonly tail?: string;
  /** What separates numbers within a row, and between rows. */
  readonly comma?: string;
  readonly rowBreak?: string;
  /** Whether an empty cell's element says `gid="0"`. */
  readonly statesZero?: boolean;
  /** The operating system that a gzip header names. */
  readonly system?: number;
}

/** The whitespace at either end of stored cells, unless there is an unreasonable amount. */
export function margins(text: Uint8Array): CellLayout {
  const [start, end] = [snippet(text.subarray(0, 200)), snippet(text.subarray(-200))];
  return { lead: /^([ \t\n]*)\S/.exec(start)?.[1], tail: /\S([ \t\n]*)$/.exec(end)?.[1] };
}

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const snippet = (bytes: Uint8Array): string => String.fromCharCode(...bytes).replace(/\r\n?/g, '\n');

export const wrongCount = (found: number | 'more', wanted: number): string =>
  found === 'more'
    ? `it holds more than its ${wanted} cells`
    : `it holds ${found} cells, and should hold ${wanted}`;

/** Takes `rows` rows of cells that begin at row `top`. It must not keep the array. */
export type RowSink = (top: number, rows: number, cells: Uint32Array) => void;
