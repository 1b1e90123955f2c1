// Where two sides differ in what the model has no field for. Both values are kept as their files had them.
import type { Level } from '../../../level/level';
import { quoted } from '../../formatError';
import { compareNodes, type OnClash, withNodesAt } from '../../syntax/mergeNodes';
import { type Syntax, TEXT, type TreeNode } from '../../syntax/tree';
import { respelled, type Trail } from './respelled';

export interface UnknownClash {
  readonly part: Trail;
  /** These lead from the part's record to the nodes. */
  readonly names: readonly string[];
  readonly syntax: Syntax;
  readonly ours: readonly TreeNode[];
  readonly theirs: readonly TreeNode[];
}

/** What Tiled knows and the model does not. */
const CARRIED = /^@?(target|format|compressionlevel)$/;

/** Without what only holds in the file that it was read from. */
const portable = (node: TreeNode): TreeNode => ({
  ...node,
  at: undefined,
  children: node.children.map(portable),
});

/** Passes over the fields, which the merge of the models has dealt with. */
export const unknownOnly =
  (part: Trail, syntax: Syntax, onClash: (clash: UnknownClash) => void): OnClash =>
  (names, ours, theirs) => {
    const { name = '', role } = ours[0] ?? theirs[0] ?? {};
    if (!role || CARRIED.test(name))
      onClash({ part, names, syntax, ours: ours.map(portable), theirs: theirs.map(portable) });
  };

/** For a file that both sides added. */
export function unknownDifferences(ours: Level, theirs: Level): UnknownClash[] {
  const clashes: UnknownClash[] = [];
  respelled(ours, [ours, ours, theirs], {
    origin(own, [, , other], part) {
      const onClash = unknownOnly(part, own.syntax, (clash) => clashes.push(clash));
      if (own.syntax === other.syntax) compareNodes(own.node, other.node, onClash);
      return own;
    },
  });
  return clashes;
}

function shown(nodes: readonly TreeNode[]): string {
  const text = ({ value, raw, children }: TreeNode): string =>
    value === undefined && children.length > 0
      ? children.map(text).join(' ').trim()
      : String(value ?? raw ?? '');
  return nodes.length === 0 ? 'nothing' : nodes.map((node) => quoted(text(node))).join(', ');
}

function ownerOf([start, label, , list, id]: Trail): string {
  if (start === 'layer' || start === 'object') return `${start} ${label}`;
  return start === 'tilesets' ? `${label}${list === 'tiles' ? `, tile ${id}` : ''}` : 'Map';
}

export function clashWords({ part, names, ours, theirs }: UnknownClash): string {
  const name = names.flatMap((each) => (each === TEXT ? [] : each.replace(/^@/, ''))).join('.');
  return `${ownerOf(part)}: ${name || 'its text'}, which Tilewalk does not know, ${shown(ours)} → ${shown(theirs)} [ours → theirs]`;
}

/** A kept conflict's data reads JSON's `null` as no value. */
const whole = (node: TreeNode): TreeNode => ({
  ...node,
  ...(node.kind === 'value' && { value: node.value ?? null }),
  children: node.children.map(whole),
});

/** Nothing if the part is gone, or the file is now in the other syntax. */
export function withTheirNodes(level: Level, clash: UnknownClash): Level | undefined {
  const result = respelled(level, [level, level, level], {
    origin(own, _, part) {
      const isIt = own.syntax === clash.syntax && part.join('\n') === clash.part.join('\n');
      const node = isIt && withNodesAt(own.node, clash.names, clash.theirs.map(whole));
      return node ? { ...own, node } : own;
    },
  });
  return result === level ? undefined : result;
}
