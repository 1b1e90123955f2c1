import { type CellFormat, utf8 } from '../cells/format';
import type { Fail } from '../formatError';
import { field } from '../schema/field';
import type { Reader } from '../schema/reader';
import { gid, parseNumber } from '../schema/scalars';
import { isBlank, TEXT, textOf, type TreeNode } from '../syntax/tree';

const GID = field('gid', gid);
const FULL_STOP = 46;

/** Cells with comments, entities or the like among them, which the parser had to read, in their plain form. */
function plainXml(piece: Reader, { encoding }: CellFormat): string {
  if (encoding !== 'elements') return textOf(piece.node);
  return piece
    .takeAll(['tile'])
    .map((tile) => `<tile gid="${GID.read(piece.within(tile), 0)}"/>`)
    .join('');
}

/** Other tools write whole numbers as `1.0` or `"1"`, which Tiled accepts. */
function plainJson({ kind, children, value }: TreeNode, bulk: Uint8Array | undefined): Uint8Array {
  if (bulk && (kind === 'value' || !bulk.includes(FULL_STOP))) return bulk;
  if (bulk) return utf8(new TextDecoder().decode(bulk).replace(/\.0+\b/g, ''));
  if (kind === 'value') return utf8(String(value));
  return utf8(children.map((cell) => parseNumber(cell.value) ?? cell.raw ?? 'a list or object').join());
}

/** The stored cells of a layer or chunk, if it has any. The tree lets go of them, and so of the file's bytes. */
export function takeCellText(piece: Reader, format: CellFormat, fail: Fail): Uint8Array | undefined {
  const node = piece.take(piece.syntax === 'xml' ? TEXT : 'data');
  const bulk = node?.bulk;
  if (node) node.bulk = undefined;
  if (piece.syntax === 'json') {
    if (!node) return undefined;
    node.role = 'part';
    const [kind, expected] =
      format.encoding === 'base64' ? ['value', 'a string'] : ['list', 'a list of numbers'];
    if (node.kind !== kind) fail(`with the encoding ${format.encoding}, its data should be ${expected}`);
    return plainJson(node, bulk);
  }
  if (bulk) return bulk.every((byte) => byte <= 32) ? undefined : bulk;
  const text = plainXml(piece, format);
  return isBlank(text) ? undefined : utf8(text);
}
