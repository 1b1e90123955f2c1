import type { CellFormat } from '../cells/format';
import type { Fail } from '../formatError';
import { field } from '../schema/field';
import type { Reader } from '../schema/reader';
import { gid } from '../schema/scalars';
import { isBlank, TEXT, textOf, type TreeNode } from '../syntax/tree';

const GID = field('gid', gid);

/** Cells with comments, entities or the like among them, which the parser had to read, in their plain form. */
function plainXml(piece: Reader, { encoding }: CellFormat): string {
  if (encoding !== 'elements') return textOf(piece.node);
  return piece
    .takeAll(['tile'])
    .map((tile) => `<tile gid="${GID.read(piece.within(tile), 0)}"/>`)
    .join('');
}

function plainJson({ kind, children, value }: TreeNode): string {
  return kind === 'value' ? String(value) : children.map(({ raw }) => raw ?? 'a list or object').join();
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
    return bulk ?? new TextEncoder().encode(plainJson(node));
  }
  if (bulk) return bulk.every((byte) => byte <= 32) ? undefined : bulk;
  const text = plainXml(piece, format);
  return isBlank(text) ? undefined : new TextEncoder().encode(text);
}
