import { toBase64 } from '../base64';
import type { WriteContext } from '../schema/context';
import { newLine } from '../syntax/output';
import { jsonText } from '../syntax/printJson';
import { pack } from './compression';
import { type CellFormat, type CellLayout, utf8 } from './format';
import { printNumbers } from './numbers';

/** How and where cells are to be written. `depth` is that of the XML element or JSON value that holds them. */
export interface CellTarget {
  readonly format: CellFormat;
  readonly layout: CellLayout;
  readonly depth: number;
  readonly context: WriteContext;
}

type Spacing = Required<Pick<CellLayout, 'lead' | 'tail' | 'comma' | 'rowBreak'>>;

/** As Tiled lays cells out: a row of the map to a line. */
function usualSpacing({ format, depth, context: { syntax, style } }: CellTarget): Spacing {
  const [inner, outer] = [newLine(style, depth + 1), newLine(style, depth)];
  const none = { lead: '', tail: '', comma: ',', rowBreak: ',' };
  if (style.indent === 'none' || (syntax === 'json' && format.encoding === 'base64')) return none;
  if (format.encoding === 'elements') return { ...none, lead: inner, tail: outer };
  if (format.encoding === 'base64') return { ...none, lead: '\n   ', tail: '\n  ' };
  if (syntax === 'xml') return { lead: '\n', tail: '\n', comma: ',', rowBreak: ',\n' };
  if (style.indent === 'tiled') return { ...none, comma: ', ', rowBreak: `,${outer}` };
  return { lead: inner, tail: outer, comma: ', ', rowBreak: `,${inner}` };
}

function spacing(target: CellTarget): Spacing {
  const usual = usualSpacing(target);
  const space = (which: keyof Spacing): string =>
    (target.layout[which] ?? usual[which]).replaceAll('\n', target.context.style.lineEnd);
  return { lead: space('lead'), tail: space('tail'), comma: space('comma'), rowBreak: space('rowBreak') };
}

function encodeElements(cells: Uint32Array, width: number, target: CellTarget): Uint8Array {
  const { lead, tail } = spacing(target);
  const rows = [];
  for (let start = 0; start < cells.length; start += width) {
    const row = Array.from(cells.subarray(start, start + width), (gid) =>
      gid || target.layout.statesZero ? `${lead}<tile gid="${gid}"/>` : `${lead}<tile/>`,
    ).join('');
    target.context.cellOutput.reserve(row.length);
    rows.push(row);
  }
  return utf8(rows.join('') + tail);
}

export function encodeBytes(bytes: Uint8Array, target: CellTarget): Uint8Array {
  const { syntax, style } = target.context;
  const { lead, tail } = spacing(target);
  target.context.cellOutput.reserve(Math.ceil(bytes.length / 3) * 4);
  const text = toBase64(bytes);
  return utf8(syntax === 'xml' ? lead + text + tail : jsonText(text, style).slice(1, -1));
}

export function encodeCells(cells: Uint32Array, width: number, target: CellTarget): Uint8Array {
  const { format, layout } = target;
  const output = target.context.cellOutput;
  if (format.encoding === 'elements') return encodeElements(cells, width, target);
  if (format.encoding === 'csv') {
    const { lead, tail, comma, rowBreak } = spacing(target);
    const between = { lead: utf8(lead), tail: utf8(tail), comma: utf8(comma), rowBreak: utf8(rowBreak) };
    return printNumbers(cells, width, between, output.reserve);
  }
  const plain = new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
  const gzip = format.compression === 'gzip';
  return encodeBytes(
    format.compression ? pack(plain, gzip, output.compressionLevel, layout.system) : plain,
    target,
  );
}
