/** Mixes whole numbers into 32 well-spread bits. The same numbers always give the same bits. */
export function hash(...numbers: number[]): number {
  let bits = 0x9e3779b9;
  for (const number of numbers) {
    bits = Math.imul(bits ^ number, 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
    bits ^= bits >>> 13;
  }
  return bits >>> 0;
}

/** A number from 0 up to, but not including, 1 that depends on `numbers` alone. */
export const chance = (...numbers: number[]): number => hash(...numbers) / 2 ** 32;
