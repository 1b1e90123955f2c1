import type { Fail } from '../../formatError';

/** Reads little-endian values one after another, and fails at the end of its bytes. */
export class Cursor {
  readonly fail: Fail;
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array, fail: Fail) {
    this.#bytes = bytes;
    this.fail = fail;
  }

  /** Without a length, all that are left. */
  bytes(length = this.#bytes.length - this.#at): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  skip(length: number): this {
    if (length < 0 || this.#at + length > this.#bytes.length) this.fail('it is cut short or damaged');
    this.#at += length;
    return this;
  }

  /** A frame or a chunk: it starts with its length, which counts those four bytes too. */
  block(): Cursor {
    return new Cursor(this.bytes(this.dword() - 4), this.fail);
  }

  byte(): number {
    this.skip(1);
    return this.#bytes[this.#at - 1] ?? 0;
  }

  word(): number {
    return this.byte() + this.byte() * 2 ** 8;
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  dword(): number {
    return this.word() + this.word() * 2 ** 16;
  }

  string(): string {
    return new TextDecoder().decode(this.bytes(this.word()));
  }
}
