/** What is known of which positions can be won, by their names. One win settles all that lead to it. */
export class Winnable {
  readonly #known = new Set<string>();
  /** For each position that is still open, those that can be won if it can. */
  readonly #waiting = new Map<string, Set<string>>();

  has(name: string): boolean {
    return this.#known.has(name);
  }

  add(name: string): void {
    const names = [name];
    for (const each of names) {
      this.#known.add(each);
      for (const other of this.#waiting.get(each) ?? []) names.push(other);
      this.#waiting.delete(each);
    }
  }

  /** Either can be won if the other can. */
  join(name: string, other: string): void {
    this.follow(name, other);
    this.follow(other, name);
  }

  /** `name` can be won if `other` can. */
  follow(name: string, other: string): void {
    if (this.has(name)) return;
    if (this.has(other)) this.add(name);
    else this.#waiting.set(other, (this.#waiting.get(other) ?? new Set<string>()).add(name));
  }
}
