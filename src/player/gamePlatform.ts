import { browserPlatform } from '../render/browserPlatform';
import type { Platform } from '../render/platform';

/** A browser that resists fingerprinting does so even for a blank canvas. */
const givesNoise = (platform: Platform): boolean =>
  platform
    .createContext(4, 4)
    .getImageData(0, 0, 4, 4)
    .data.some((value) => value > 8);

/** A game file carries no decoder, and only images that browsers show as they are stored. */
export function gamePlatform(): Platform {
  const platform = browserPlatform((file) =>
    createImageBitmap(new Blob([file.slice()]), { colorSpaceConversion: 'none' }),
  );
  return { ...platform, isBlind: givesNoise(platform) };
}
