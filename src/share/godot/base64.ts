const DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const PADDING = '='.charCodeAt(0);

/** Writes whole groups of three bytes, and gives the place after them. */
function writeGroups(bytes: Uint8Array, from: number, to: number, target: Uint8Array, start: number): number {
  let at = start;
  for (let index = from; index < to; index += 3) {
    const bits = ((bytes[index] ?? 0) << 16) | ((bytes[index + 1] ?? 0) << 8) | (bytes[index + 2] ?? 0);
    target[at++] = DIGITS[bits >> 18] ?? 0;
    target[at++] = DIGITS[(bits >> 12) & 63] ?? 0;
    target[at++] = DIGITS[(bits >> 6) & 63] ?? 0;
    target[at++] = DIGITS[bits & 63] ?? 0;
  }
  return at;
}

/** Encodes straight into `target`, since a large layer is longer than a string can be. */
export function* writeBase64(
  pieces: Iterable<Uint8Array>,
  target: Uint8Array,
  start: number,
): Generator<number> {
  const rest = new Uint8Array(3);
  let [at, held] = [start, 0];
  for (const piece of pieces) {
    let from = 0;
    while (held % 3 > 0 && from < piece.length) rest[held++] = piece[from++] ?? 0;
    if (held === 3) [at, held] = [writeGroups(rest, 0, 3, target, at), 0];
    const to = piece.length - ((piece.length - from) % 3);
    at = writeGroups(piece, from, to, target, at);
    for (const byte of piece.subarray(to)) rest[held++] = byte;
    yield 0;
  }
  if (held === 0) return;
  writeGroups(rest.fill(0, held), 0, 3, target, at);
  target.fill(PADDING, at + held + 1, at + 4);
}
