import { joined } from '../../../level/bytes';
import { type PngChunk, pngChunks } from '../../../level/pixels/png/chunks';

export const COLOUR_TYPE = { rgb: 2, indexed: 3, rgba: 6 };
const HEADER = { depth: 24, colourType: 25 };

export const ascii = (text: string): Uint8Array => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

export const SIGNATURE = ascii('\x89PNG\r\n\x1a\n');

export const isPng = (file: Uint8Array): boolean => SIGNATURE.every((byte, at) => byte === file[at]);
export const depthOf = (png: Uint8Array): number => png[HEADER.depth] ?? 0;
export const colourTypeOf = (png: Uint8Array): number => png[HEADER.colourType] ?? 0;

export const word = (value: number): Uint8Array => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function pngChunk(name: string, ...data: readonly Uint8Array[]): Uint8Array {
  const length = data.reduce((sum, piece) => sum + piece.length, 0);
  const whole = joined([word(length), ascii(name), ...data, word(0)]);
  let crc = -1;
  for (let at = 4; at < length + 8; at++)
    crc = (CRC_TABLE[(crc ^ (whole[at] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  whole.set(word(~crc), length + 8);
  return whole;
}

/** The ancillary chunks that a new version keeps, by where they stand. */
export interface Extras {
  readonly beforePalette: readonly Uint8Array[];
  /** It is true only of the colour type that `isIndexed` gives. */
  readonly background?: { readonly whole: Uint8Array; readonly isIndexed: boolean };
  readonly afterPixels: readonly Uint8Array[];
}

export const NO_EXTRAS: Extras = { beforePalette: [], afterPixels: [] };

/** They say what the numbers of a pixel mean, which no stroke changes. */
const COLOUR_SPACES = ['gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP', 'mDCV'];

/** What stays true of a PNG when its pixels change. The format marks most of that by a small last letter. */
export function extrasOf(png: Uint8Array): Extras {
  const chunks = [...pngChunks(png)];
  const [pixels, end] = ['IDAT', 'IEND'].map((wanted) => chunks.findIndex(({ name }) => name === wanted));
  const isGrey = !(colourTypeOf(png) & COLOUR_TYPE.rgb);
  const stays = ({ name, data, whole }: PngChunk): boolean =>
    whole.length === data.length + 12 &&
    (/^[a-z][A-Za-z]{2}[a-z]$/.test(name) || (COLOUR_SPACES.includes(name) && !(isGrey && name === 'iCCP')));
  const kept = (among: PngChunk[]): Uint8Array[] => among.filter(stays).map(({ whole }) => whole);
  const whole = isGrey || depthOf(png) > 8 ? undefined : chunks.find(({ name }) => name === 'bKGD')?.whole;
  return {
    beforePalette: kept(chunks.slice(0, pixels)),
    background: whole && { whole, isIndexed: colourTypeOf(png) === COLOUR_TYPE.indexed },
    afterPixels: kept(chunks.slice(pixels, end)),
  };
}
