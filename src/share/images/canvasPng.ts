import type { Context, Platform } from '../../render/platform';
import { readBackOf } from '../../render/readBack';
import { encodePng } from './encodePng';

const HIDDEN =
  'This browser hides what is drawn on a canvas, to resist fingerprinting, so the picture would be noise. ' +
  'Allow this site to read canvas data (in Firefox, at the icon in the address bar) and try again, or use the command tilewalk render.';

const NOISY =
  'This browser adds faint noise to a canvas, to resist fingerprinting, so some colours are slightly off. ' +
  'For exact ones, turn that off for this site, or use the command tilewalk render.';

/** Sentences on how a picture of a canvas falls short here. Throws if there can be none. */
export function checkReadBack(platform: Platform): string[] {
  const readBack = readBackOf(platform);
  if (readBack === 'hidden') throw new Error(HIDDEN);
  return readBack === 'noisy' ? [NOISY] : [];
}

/** Only for what nothing but the renderer can draw. Art goes through `treatedPng`. */
export async function canvasPng(
  platform: Platform,
  context: Context,
  pause?: () => Promise<void>,
): Promise<Uint8Array> {
  checkReadBack(platform);
  return encodePng(
    context.canvas,
    ({ x, y, width, height }) => context.getImageData(x, y, width, height).data,
    pause,
  );
}
