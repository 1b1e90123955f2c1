import { errorAt } from '../syntax/source';
import { childNamed, childrenNamed, recordNode, type Syntax, type TreeNode } from '../syntax/tree';
import type { ReadContext } from './context';
import type { Origin } from './origin';

/** Reads one record. What nobody takes from it stays unknown, and is written back as it is. */
export class Reader {
  readonly node: TreeNode;
  readonly context: ReadContext;
  /** Of the part of the model that is being read, whose fields may lie in records within its own. */
  readonly origin: Origin;

  constructor(node: TreeNode, context: ReadContext, origin?: Origin) {
    this.node = node;
    this.context = context;
    this.origin = origin ?? { node, path: context.path, syntax: context.syntax };
    if (node.kind !== 'record') this.fail(`${node.name || 'this'} should be an object, in braces`);
  }

  get syntax(): Syntax {
    return this.context.syntax;
  }

  has(name: string): boolean {
    return childNamed(this.node, name) !== undefined;
  }

  /** JSON's `null` counts as absent. */
  takeAll(names: readonly string[]): TreeNode[] {
    const nodes = childrenNamed(this.node, names);
    for (const node of nodes) node.role ??= 'field';
    return nodes.filter(({ value }) => value !== null);
  }

  take(name: string): TreeNode | undefined {
    return this.takeAll([name]).at(-1);
  }

  /** A reader for more of the same part, in a record that counts as empty when it is absent. */
  within(node: TreeNode | undefined): Reader {
    return new Reader(node ?? { ...recordNode('', []), at: this.node.at }, this.context, this.origin);
  }

  /** For fields that XML keeps in the element `name`, and JSON in this record itself. */
  enclosed(name: string): Reader {
    return this.syntax === 'xml' ? this.within(this.take(name)) : this;
  }

  with(context: Partial<ReadContext>): Reader {
    return new Reader(this.node, { ...this.context, ...context }, this.origin);
  }

  fail(cause: string, node = this.node): never {
    throw errorAt(this.context.source, node.at ?? this.node.at, cause);
  }
}
