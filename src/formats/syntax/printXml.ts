import { newLine, Output } from './output';
import { type Envelope, isBlank, type TreeNode } from './tree';

export const NEW_XML: Envelope = {
  before: '<?xml version="1.0" encoding="UTF-8"?>\n',
  after: '\n',
  lineEnd: '\n',
  indent: { step: ' ' },
};

const ENTITIES = new Map(Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }));
const NOT_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function printXml(root: TreeNode, envelope: Envelope, notes: Set<string>): Uint8Array {
  const out = new Output(envelope);

  function escaped({ value }: TreeNode, special: RegExp): string {
    return String(value)
      .replace(special, (character) => ENTITIES.get(character) ?? `&#${character.charCodeAt(0)};`)
      .replace(NOT_IN_XML, () => {
        notes.add(
          'Control characters, which XML cannot hold, were replaced with \uFFFD. JSON can hold them.',
        );
        return '\uFFFD';
      });
  }

  function printContent(node: TreeNode, depth: number): void {
    if (node.bulk) out.bytes(node.bulk);
    else if (node.kind === 'record') printElement(node, depth);
    else out.text(node.raw ?? escaped(node, /[&<>"\r]/g));
  }

  function printElement(node: TreeNode, depth: number): void {
    out.text(`<${node.name}`);
    for (const child of node.children) {
      if (child.kind !== 'value') continue;
      const value = child.raw ?? `"${escaped(child, /[&<>"\t\n\r]/g)}"`;
      out.text(`${child.gap ?? ' '}${child.head ?? `${child.name.slice(1)}=`}${value}`);
    }
    const hasMarkup = node.children.some(({ kind }) => kind === 'record' || kind === 'remark');
    const content = node.children.filter(
      ({ kind, raw }) => kind !== 'value' && !(hasMarkup && kind === 'text' && raw && isBlank(raw)),
    );
    if (content.length === 0 && node.raw === undefined) {
      out.text(`${node.head ?? ''}/>`);
      return;
    }

    // Whitespace next to text would become part of it.
    const hasText = content.some(({ kind }) => kind === 'text');
    const space = (asRead: string | undefined, fits: boolean, steps: number): string =>
      hasText ? (asRead ?? '') : ((fits ? asRead : undefined) ?? newLine(envelope, steps));
    out.text(`${node.head ?? ''}>`);
    for (const child of content) {
      out.text(space(child.gap, child.depth === depth + 1, depth + 1));
      printContent(child, depth + 1);
    }
    out.text(`${hasMarkup ? space(node.tail, node.depth === depth, depth) : ''}</${node.name}>`);
  }

  out.text(envelope.before);
  printElement(root, 0);
  out.text(envelope.after);
  return out.finish();
}
