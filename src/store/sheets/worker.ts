// Guesses at sheets of tiles and of sprites, which takes too long for the page.
import { type Draft, guessCharacter, guessFor } from '../../edit/characters/guess';
import { inkOf } from '../../edit/characters/ink';
import { looksLikeWalker } from '../../edit/characters/recognise';
import { asSeen, guessSlicing, type Pixels } from '../../edit/tilesets/guess';
import type { Slicing } from '../../edit/tilesets/slicing';
import { decodeImage } from '../../formats/images/decode';
import type { LevelImage } from '../../level/image';
import { croppedRgba } from '../../level/pixels/rgba';
import type { Tileset } from '../../level/tileset';
import { serve } from '../../storage/background/serve';

/** Of a larger sheet, the guess reads this much of the top left. */
const MOST_READ = 4096;

async function pixelsOf({ bytes = new Uint8Array() }: LevelImage): Promise<Pixels> {
  const image = await decodeImage(bytes);
  const [width, height] = [Math.min(image.width, MOST_READ), Math.min(image.height, MOST_READ)];
  return asSeen(croppedRgba(image, { x: 0, y: 0, width, height }));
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
