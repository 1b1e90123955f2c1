import type { Style } from './tree';

/** Collects a file from text and ready-made bytes. */
export class Output {
  readonly #lineEnd: Style['lineEnd'];
  readonly #pieces: Uint8Array[] = [];
  #text = '';

  constructor({ lineEnd }: Style) {
    this.#lineEnd = lineEnd;
  }

  /** `\n` becomes the file's line end. */
  text(text: string): void {
    this.#text += text;
    if (this.#text.length > 2 ** 16) this.#flush();
  }

  bytes(bytes: Uint8Array): void {
    this.#flush();
    this.#pieces.push(bytes);
  }

  finish(): Uint8Array {
    this.#flush();
    const whole = new Uint8Array(this.#pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of this.#pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }

  #flush(): void {
    this.#pieces.push(new TextEncoder().encode(this.#text.replaceAll('\n', this.#lineEnd)));
    this.#text = '';
  }
}

/** A new line, indented for `depth`. Tiled's JSON takes four spaces a step. */
export function newLine({ indent }: Style, depth: number): string {
  return indent === 'none' ? '' : `\n${(indent === 'tiled' ? '    ' : indent.step).repeat(depth)}`;
}
