import { quoted } from '../formatError';
import { errorAt, type Source } from '../syntax/source';
import { childNamed, type TreeNode } from '../syntax/tree';

/** A value in a rule file. What is not as expected throws a `FormatError` with its line and column. */
export class Member {
  constructor(
    readonly source: Source,
    readonly node: TreeNode,
    readonly name: string,
  ) {}

  fail(cause: string): never {
    throw errorAt(this.source, this.node.at, `${this.name} ${cause}`);
  }

  /** A misspelt member would otherwise be passed over, and the art be wrong without a word. */
  allow(names: readonly string[]): this {
    const stray = this.members().find(({ node }) => !names.includes(node.name));
    return stray ? stray.fail(`means nothing in ${this.name}`) : this;
  }

  members(): Member[] {
    if (this.node.kind !== 'record') this.fail('must be an object');
    return this.node.children.map((child) => new Member(this.source, child, quoted(child.name)));
  }

  get(name: string): Member | undefined {
    const child = childNamed(this.node, name);
    return child && child.value !== null ? new Member(this.source, child, quoted(name)) : undefined;
  }

  need(name: string): Member {
    return this.get(name) ?? this.fail(`has no ${quoted(name)}`);
  }

  items(name = this.name): Member[] {
    if (this.node.kind !== 'list') this.fail('must be a list');
    return this.node.children.map((child) => new Member(this.source, child, name));
  }

  text(): string {
    return typeof this.node.value === 'string' ? this.node.value : this.fail('must be text');
  }

  words(): string[] {
    return this.text().match(/\S+/g) ?? [];
  }

  flag(): boolean {
    return typeof this.node.value === 'boolean' ? this.node.value : this.fail('must be true or false');
  }

  number(least: number, most: number): number {
    const { value } = this.node;
    return typeof value === 'number' && value >= least && value <= most
      ? value
      : this.fail(`must be a number from ${least} to ${most}`);
  }

  whole(least: number, most = 2 ** 31 - 1): number {
    const value = this.number(least, most);
    return Number.isInteger(value) ? value : this.fail('must be a whole number');
  }

  pair(least: number, most?: number): [number, number] {
    const [first, second, third] = this.items();
    if (!first || !second || third) this.fail('must be a list of two numbers');
    return [first.whole(least, most), second.whole(least, most)];
  }

  oneOf<Choice extends string>(...choices: Choice[]): Choice {
    const found = choices.find((choice) => choice === this.node.value);
    return found ?? this.fail(`must be one of ${choices.map(quoted).join(', ')}`);
  }
}
