import { newLine, Output } from './output';
import type { Envelope, Scalar, Spelling, Style, TreeNode } from './tree';

export const NEW_JSON: Envelope = { before: '', after: '', lineEnd: '\n', indent: 'tiled' };

const UNSPELLED: Spelling = {};

/** Tiled escapes slashes and all that is not ASCII. Doing likewise keeps diffs small when both save a map. */
export function jsonText(value: Scalar | undefined, { indent }: Style): string {
  const text = JSON.stringify(value ?? null);
  if (typeof indent === 'object' || !/[/\x80-\uffff]/.test(text)) return text;
  return text
    .replaceAll('/', '\\/')
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** What comes before a child of `parent`, which stands at `depth`. */
function newGap(parent: TreeNode, index: number, depth: number, style: Style): string {
  const comma = index > 0 ? ',' : '';
  if (style.indent !== 'tiled') return comma + newLine(style, depth + 1);
  if (parent.kind === 'record') return depth === 0 && index === 0 ? ' ' : `${comma}${newLine(style, depth)} `;
  return (comma && ', ') + (parent.children[index]?.kind === 'record' ? newLine(style, depth + 1) : '');
}

function newHead(member: TreeNode, depth: number, style: Style): string {
  const key = `${jsonText(member.name, style)}:`;
  if (style.indent === 'tiled') return member.kind === 'record' ? key + newLine(style, depth) : key;
  return style.indent === 'none' ? key : `${key} `;
}

function newTail({ kind, children }: TreeNode, depth: number, style: Style): string {
  if (style.indent !== 'tiled') return children.length > 0 ? newLine(style, depth) : '';
  return kind === 'list' ? '' : (children.length > 0 ? '' : '\n') + newLine(style, depth);
}

export function printJson(root: TreeNode, envelope: Envelope): Uint8Array {
  const out = new Output(envelope);
  const spellingAt = (node: TreeNode, depth: number): Spelling => (node.depth === depth ? node : UNSPELLED);

  function print(node: TreeNode, depth: number): void {
    if (node.kind === 'value' && !node.bulk) {
      out.text(node.raw ?? jsonText(node.value, envelope));
      return;
    }
    const [open, close] = node.kind === 'value' ? ['"', '"'] : node.kind === 'list' ? ['[', ']'] : ['{', '}'];
    out.text(open);
    node.children.forEach((child, index) => {
      const { gap, head } = spellingAt(child, depth + 1);
      out.text(gap?.includes(',') === index > 0 ? gap : newGap(node, index, depth, envelope));
      if (node.kind === 'record') out.text(head || newHead(child, depth + 1, envelope));
      print(child, depth + 1);
    });
    const { tail, raw } = spellingAt(node, depth);
    if (node.bulk) out.bytes(node.bulk);
    else out.text((node.children.length > 0 ? tail : raw) ?? newTail(node, depth, envelope));
    out.text(close);
  }

  out.text(envelope.before);
  print(root, 0);
  out.text(envelope.after);
  return out.finish();
}
