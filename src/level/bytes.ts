export const sameBytes = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a === b || (a.length === b?.length && a.every((byte, at) => byte === b[at]));

/** The pieces end to end, in a buffer of their own. */
export function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
