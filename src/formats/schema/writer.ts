import { FormatError } from '../formatError';
import {
  childNamed,
  childrenNamed,
  recordNode,
  type Scalar,
  type Syntax,
  type TreeNode,
  valueNode,
} from '../syntax/tree';
import type { WriteContext } from './context';
import { type Claim, mergeChildren } from './merge';
import { type Origin, originWithin } from './origin';

/** Writes one record over the one it was read from, so that only what changed is spelled anew. */
export class Writer {
  readonly context: WriteContext;
  readonly depth: number;
  readonly origin: Origin | undefined;
  readonly #claims: Claim[];

  constructor(context: WriteContext, depth: number, origin: Origin | undefined, claims: Claim[] = []) {
    this.context = context;
    this.depth = depth;
    this.origin = origin;
    this.#claims = claims;
  }

  get syntax(): Syntax {
    return this.context.syntax;
  }

  /** The record as it was read, if that was in the syntax being written. */
  get source(): TreeNode | undefined {
    return this.origin?.syntax === this.syntax ? this.origin.node : undefined;
  }

  stated(name: string): TreeNode | undefined {
    return childNamed(this.source, name);
  }

  claims(name: string): boolean {
    return this.#claims.some(({ names }) => names.includes(name));
  }

  claimedNames(): Set<string> {
    return new Set(this.#claims.flatMap(({ names }) => names));
  }

  /** Makes `nodes` the only children with these names. The order of calls is the order of new XML. */
  put(names: readonly string[], nodes: readonly TreeNode[]): void {
    this.#claims.push({ names, nodes });
  }

  keep(names: readonly string[]): void {
    this.put(names, childrenNamed(this.source, names));
  }

  set(name: string, value: Scalar): void {
    const old = this.stated(name);
    this.put([name], [valueNode(name, value, old?.kind === 'value' ? old : undefined)]);
  }

  /** Writes more of the same part in the record `name`. */
  within(name: string, write: (to: Writer) => void): void {
    const inner = new Writer(this.context, this.depth + 1, originWithin(this.origin, name));
    write(inner);
    this.put([name], [inner.finish(name)]);
  }

  /** For fields that XML keeps in the element `name`, and JSON in this record itself. */
  enclose(name: string, write: (to: Writer) => void): void {
    if (this.syntax === 'xml') this.within(name, write);
    else write(this);
  }

  /** The same record, with a changed context. */
  with(context: Partial<WriteContext>): Writer {
    return new Writer({ ...this.context, ...context }, this.depth, this.origin, this.#claims);
  }

  finish(name: string): TreeNode {
    const children = mergeChildren(this.syntax, this.source?.children ?? [], this.#claims);
    return this.source?.name === name ? { ...this.source, children } : recordNode(name, children);
  }

  fail(cause: string): never {
    throw new FormatError(this.context.path, cause);
  }
}
