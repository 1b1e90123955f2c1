import type { ProjectPath } from '../../level/paths';
import { parseJson } from './parseJson';
import { parseXml } from './parseXml';
import { printJson } from './printJson';
import { printXml } from './printXml';
import { readSource, type Source } from './source';
import { childNamed, type Envelope, NO_CHILDREN, stringPool, type TreeNode, treeNode } from './tree';

export interface Document {
  readonly source: Source;
  readonly root: TreeNode;
}

export function parseDocument(path: ProjectPath, bytes: Uint8Array): Document {
  const source = readSource(path, bytes);
  return { source, root: source.syntax === 'xml' ? parseXml(source) : parseJson(source) };
}

/** A document that passes between threads quickly. Cloning its tree would take as long as parsing it. */
export interface ParsedFile {
  readonly source: Omit<Source, 'pooled'>;
  readonly envelope: Envelope | undefined;
  /** The nodes as JSON, each after its children. */
  readonly pieces: readonly Uint8Array[];
  readonly bulks: readonly Uint8Array[];
  /** The file with only as many objects as it takes to refer to all the same files. */
  readonly digest: Uint8Array;
}

/** `children` is their number, and `bulk` a place in `bulks`. */
type FlatNode = Omit<TreeNode, 'children' | 'bulk'> & { readonly children?: number; readonly bulk?: number };

const NODES_IN_PIECE = 2000;

function digestOf({ source: { syntax }, root }: Document): Uint8Array {
  const templates = new Set<unknown>();
  function isWanted(node: TreeNode, parent: TreeNode): boolean {
    if (syntax === 'xml' ? node.name !== 'object' : parent.name !== 'objects') return true;
    const template = childNamed(node, syntax === 'xml' ? '@template' : 'template')?.value;
    return !templates.has(template) && templates.add(template).size > 0;
  }
  const thinned = (node: TreeNode): TreeNode => ({
    ...node,
    children: node.children.filter((child) => isWanted(child, node)).map(thinned),
  });
  const envelope = { before: '', after: '', lineEnd: '\n', indent: 'none', ...root.envelope } as const;
  return syntax === 'xml' ? printXml(thinned(root), envelope, new Set()) : printJson(thinned(root), envelope);
}

export function parseFile(path: ProjectPath, bytes: Uint8Array): ParsedFile {
  const document = parseDocument(path, bytes);
  const pieces: Uint8Array[] = [];
  const bulks: Uint8Array[] = [];
  const waiting: FlatNode[] = [];
  const flush = (): unknown => pieces.push(new TextEncoder().encode(JSON.stringify(waiting.splice(0))));
  function add(node: TreeNode): void {
    node.children.forEach(add);
    const bulk = node.bulk && bulks.push(node.bulk) - 1;
    // JSON has no infinite number and no negative zero, so numbers are taken from their text again.
    const value = typeof node.value === 'number' ? 0 : node.value;
    const flat = { ...node, value, bulk, children: node.children.length || undefined, envelope: undefined };
    if (waiting.push(flat) === NODES_IN_PIECE) flush();
  }
  add(document.root);
  flush();
  const { syntax, text, lineEnd, cuts } = document.source;
  const source = { path, syntax, text, lineEnd, cuts };
  return { source, envelope: document.root.envelope, pieces, bulks, digest: digestOf(document) };
}

/** Makes a new tree each time, since reading marks one. Yields the share that is done. */
export function* documentOf(path: ProjectPath, file: ParsedFile): Generator<number, Document> {
  const { source, envelope, pieces, bulks } = file;
  const orphans: TreeNode[] = [];
  for (const [index, piece] of pieces.entries()) {
    for (const flat of JSON.parse(new TextDecoder().decode(piece)) as FlatNode[]) {
      const children = flat.children ? orphans.splice(-flat.children) : NO_CHILDREN;
      const bulk = flat.bulk === undefined ? undefined : bulks[flat.bulk];
      const value = typeof flat.value === 'number' ? Number(flat.raw) : flat.value;
      orphans.push(treeNode({ ...flat, value, children, bulk }));
    }
    yield (index + 1) / pieces.length;
  }
  const [root] = orphans as [TreeNode];
  return { source: { ...source, path, pooled: stringPool() }, root: { ...root, envelope } };
}
