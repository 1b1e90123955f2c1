// Guesses at sheets of tiles and of sprites, which takes too long for the page.
import { type Draft, guessCharacter, guessFor } from '../../edit/characters/guess';
import { inkOf } from '../../edit/characters/ink';
import { looksLikeWalker } from '../../edit/characters/recognise';
import { guessSlicing, type Pixels } from '../../edit/tilesets/guess';
import type { Slicing } from '../../edit/tilesets/slicing';
import { decodeImage } from '../../formats/images/decode';
import type { LevelImage } from '../../level/image';
import type { Tileset } from '../../level/tileset';
import { serve } from '../../storage/background/serve';

/** Of a larger sheet, the guess reads this much of the top left. */
const MOST_READ = 4096;

async function pixelsOf({ bytes = new Uint8Array() }: LevelImage): Promise<Pixels> {
  const image = await decodeImage(bytes);
  const [width, height] = [Math.min(image.width, MOST_READ), Math.min(image.height, MOST_READ)];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++)
    data.set(image.rgba.subarray(4 * y * image.width, 4 * (y * image.width + width)), 4 * y * width);
  // A colour that cannot be seen must not sway a guess.
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] === 0) data[at] = data[at + 1] = data[at + 2] = 0;
  return { width, height, data };
}

const METHODS = {
  slicing: async (image: LevelImage): Promise<Slicing> => guessSlicing(await pixelsOf(image)),
  isWalker: async (image: LevelImage): Promise<boolean> => looksLikeWalker(image, await pixelsOf(image)),
  /** With `cut`, the frames are given. */
  async guess({ image, cell, cut }: { image: LevelImage; cell: number; cut?: Tileset }): Promise<Draft> {
    const pixels = await pixelsOf(image);
    return cut
      ? guessFor(inkOf(pixels, cut.image?.colourKey), cut, cell)
      : guessCharacter(image, pixels, cell);
  },
};

export type SheetMethods = typeof METHODS;

serve(METHODS);
