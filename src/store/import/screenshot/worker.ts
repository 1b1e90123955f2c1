// Holds one picture's pixels and answers questions about them.
import type { Cut } from '../../../edit/screenshot/cut';
import { guessCut } from '../../../edit/screenshot/guess';
import type { Merging } from '../../../edit/screenshot/merge';
import { type Raster, rasterOf } from '../../../edit/screenshot/raster';
import { type Tally, tallyOf } from '../../../edit/screenshot/tally';
import { trace, type Tracing } from '../../../edit/screenshot/tracing';
import { imageFormat } from '../../../formats/image';
import { decodeImage } from '../../../formats/images/decode';
import { serve } from '../../../storage/background/serve';

interface Cutting {
  readonly cut: Cut;
  readonly merging: Merging;
}

let picture: Raster;

const METHODS = {
  /** Gives a guess at the picture's grid. */
  async open(file: Uint8Array): Promise<Cut> {
    try {
      const image = await decodeImage(file);
      picture = rasterOf(image, image.rgba);
      return guessCut(picture, imageFormat(file) === 'jpeg');
    } catch (error) {
      throw new Error(`The picture cannot be read: ${(error as Error).message}`, { cause: error });
    }
  },
  tally: ({ cut, merging }: Cutting): Tally => tallyOf(picture, cut, merging),
  trace: ({ cut, merging, shrinks }: Cutting & { shrinks: boolean }): Tracing =>
    trace(picture, cut, merging, shrinks),
};

export type AnalysisMethods = typeof METHODS;

serve(METHODS);
