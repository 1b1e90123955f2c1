import { someNames } from '../../level/wording';

/** What does not carry over: each sentence once, followed by the things that it is true of. */
export class Notes {
  readonly #subjects = new Map<string, Set<string>>();

  /** `sentence` has no full stop. */
  add(sentence: string, subject?: string): void {
    const subjects = this.#subjects.get(sentence) ?? new Set();
    this.#subjects.set(sentence, subject === undefined ? subjects : subjects.add(`“${subject}”`));
  }

  list(): string[] {
    return [...this.#subjects].map(([sentence, subjects]) =>
      subjects.size > 0 ? `${sentence}: ${someNames([...subjects])}.` : `${sentence}.`,
    );
  }
}
