import { hash } from '../level/random';
import type { Platform } from './platform';

/** What a browser gives back of a canvas. To resist fingerprinting, some add faint noise, and some give only noise. */
export type ReadBack = 'exact' | 'noisy' | 'hidden';

const SIDE = 16;
/** Faint noise changes a channel by no more than this. */
const FAINT = 8;

/** Tries it out. Ask each time, since the user may allow it at any moment, and a click lets the browser ask them. */
export function readBackOf(platform: Platform): ReadBack {
  const context = platform.createContext(SIDE, SIDE, true);
  const drawn = Array.from({ length: SIDE ** 2 }, (_, at) => {
    const colour = [0, 1, 2].map((channel) => hash(at, channel) & 255);
    context.fillStyle = `rgb(${colour.join()})`;
    context.fillRect(at % SIDE, Math.floor(at / SIDE), 1, 1);
    return [...colour, 255];
  }).flat();
  try {
    const { data } = context.getImageData(0, 0, SIDE, SIDE);
    const worst = Math.max(...drawn.map((value, at) => Math.abs(value - (data[at] ?? 0))));
    return worst === 0 ? 'exact' : worst <= FAINT ? 'noisy' : 'hidden';
  } catch {
    return 'hidden';
  }
}
