export type Syntax = 'xml' | 'json';

export type Scalar = string | number | boolean | null;

/** The whitespace of a whole file, which new nodes follow. */
export interface Style {
  readonly lineEnd: '\n' | '\r\n';
  /** One step of indentation, or Tiled's own layout of JSON, or everything on one line. */
  readonly indent: { readonly step: string } | 'tiled' | 'none';
}

/** What surrounds the root: byte-order mark, XML declaration, DOCTYPE, comments, the last line end. */
export interface Envelope extends Style {
  readonly before: string;
  readonly after: string;
}

/** How a node stood in its file. Whatever is absent is printed in the file's style. */
export interface Spelling {
  /** Where it began, for messages. */
  readonly at?: number;
  /** Its whitespace only fits at this depth. */
  readonly depth?: number;
  /** What separated it from the node before. */
  readonly gap?: string;
  /** From its name to its value; in an XML element, the space at the end of the start tag. */
  readonly head?: string;
  /** Its value as written. In a record or list without children, what stood between the brackets or tags. */
  readonly raw?: string;
  /** The whitespace after its last child. */
  readonly tail?: string;
}

/**
 * XML and JSON as one kind of tree, which prints back to the text it was parsed from. An XML element is a
 * record whose children are its attributes (named `@id`), its text (`#text`) and its elements.
 */
export interface TreeNode extends Spelling {
  readonly kind: 'value' | 'record' | 'list' | 'text' | 'remark';
  /** Empty for an item of a list. */
  readonly name: string;
  readonly value?: Scalar;
  readonly children: readonly TreeNode[];
  readonly envelope?: Envelope;
  /** Cell data, still as the file's own bytes, in place of a value or children. Reading takes it away. */
  bulk?: Uint8Array;
  /** Set by reading: it became a part of the model, or a field of one. Without a role it is unknown to us. */
  role?: 'part' | 'field';
}

export const TEXT = '#text';
export const REMARK = '#remark';

export const NO_CHILDREN: readonly TreeNode[] = [];

/** Gives all nodes one shape, which saves time and memory where there are millions. */
export function treeNode(node: Omit<TreeNode, 'children'> & Partial<TreeNode>): TreeNode {
  const { kind, name, value, children = NO_CHILDREN, at, depth, gap, head, raw, tail, bulk } = node;
  return { kind, name, value, children, at, depth, gap, head, raw, tail, bulk, role: undefined };
}

/** Names and whitespace repeat all through a file, and are kept once each. */
export function stringPool(): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => known.get(text) ?? (known.set(text, text), text);
}

export const valueNode = (name: string, value: Scalar, { depth, gap, head }: Spelling = {}): TreeNode =>
  treeNode({ kind: name === TEXT ? 'text' : 'value', name, value, depth, gap, head });

export const recordNode = (name: string, children: readonly TreeNode[]): TreeNode =>
  treeNode({ kind: 'record', name, children });

export const listNode = (name: string, children: readonly TreeNode[]): TreeNode => ({
  kind: 'list',
  name,
  children,
});

/** Of several with one name the last counts, as in Tiled. */
export const childNamed = (node: TreeNode | undefined, name: string): TreeNode | undefined =>
  node?.children.findLast((child) => child.name === name);

export const childrenNamed = (node: TreeNode | undefined, names: readonly string[]): TreeNode[] =>
  node?.children.filter((child) => names.includes(child.name)) ?? [];

export const textOf = (node: TreeNode | undefined): string =>
  childrenNamed(node, [TEXT])
    .map(({ value }) => value)
    .join('');

/** The name of the node that holds a plain value: in XML, an attribute. */
export const valueName = (syntax: Syntax, name: string): string => (syntax === 'xml' ? `@${name}` : name);

export const isBlank = (text: string): boolean => !/[^ \t\r\n]/.test(text);

/** Something that is called or done differently in the two syntaxes. */
export type PerSyntax<Value> = Readonly<Record<Syntax, Value>>;
