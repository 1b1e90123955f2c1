// The randomness of rules. It gives the same numbers as LDtk's, so that imported rules place the same tiles.
import { GRADIENTS } from './gradients';

/** A whole number from 0 up to, but not including, `count`. The products lose their low bits on purpose. */
export function randomAt(seed: number, x: number, y: number, count: number): number {
  const mixed = seed + x * 374761393 + y * 668265263;
  const spread = (mixed ^ (mixed >> 13)) * 1274126177;
  return (spread ^ (spread >> 16)) % count;
}

/** The noise repeats after so many of its own cells. */
const PERIOD = 50;

const ease = (t: number): number => t * t * t * (t * (6 * t - 15) + 10);

const mix = (a: number, b: number, share: number): number => a * (1 - share) + b * share;

function slope(seed: number, cornerX: number, cornerY: number, x: number, y: number): number {
  const mixed = seed * 1013 + (cornerX % PERIOD) * 1619 + (cornerY % PERIOD) * 31337;
  const at = 2 * ((mixed ^ (mixed >>> 8)) & 255);
  return (GRADIENTS[at] ?? 0) * (x - cornerX) + (GRADIENTS[at + 1] ?? 0) * (y - cornerY);
}

function octave(seed: number, x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = ease(x - left);
  const upper = mix(slope(seed, left, top, x, y), slope(seed, left + 1, top, x, y), across);
  const lower = mix(slope(seed, left, top + 1, x, y), slope(seed, left + 1, top + 1, x, y), across);
  return mix(upper, lower, ease(y - top));
}

/** Whether a place is in one of the patches of Perlin noise, which cover about half of the plane. */
export function isInPatch(seed: number, x: number, y: number, octaves: number): boolean {
  let sum = 0;
  for (let index = 0, zoom = 1; index < octaves; index++, zoom *= 2)
    sum += octave(seed + index, x * zoom, y * zoom) / zoom;
  return sum >= 0;
}
