import { imageMeta } from 'image-meta';
import type { LevelImage } from '../level/image';
import { LIMITS } from '../level/limits';
import type { ProjectPath } from '../level/paths';
import type { Size } from '../level/geometry/plane';
import { sheetLayout, type Tileset } from '../level/tileset';
import { type Fail, pastLimit, failIn } from './formatError';
import { svgRootOf, svgSize } from './images/svgRoot';
import { otherImageKind, whyUnreadable } from './unreadable';

const SIGNATURES = {
  // First, since it starts with the file's length, which may spell another signature. The depth is 8, 16 or 32.
  aseprite: /^.{4}\xe0\xa5.{6}[\b\cP ]\0/s,
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  bmp: /^BM/,
  webp: /^RIFF.{4}WEBP/s,
};

type SignedFormat = keyof typeof SIGNATURES;
export type ImageFormat = SignedFormat | 'svg';

/** The format's name, if the bytes begin like an image that can be decoded. */
export function imageFormat(bytes: Uint8Array): ImageFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 14));
  const signed = (Object.keys(SIGNATURES) as SignedFormat[]).find((name) => SIGNATURES[name].test(start));
  return signed ?? (svgRootOf(bytes) && 'svg');
}

function asepriteSize(bytes: Uint8Array): Size {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: header.getUint16(8, true), height: header.getUint16(10, true) };
}

/** The size in the image's header, unless it is no image. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  const format = imageFormat(bytes);
  if (!format) return undefined;
  try {
    const root = format === 'svg' && svgRootOf(bytes);
    const { width, height } = root
      ? svgSize(root)
      : format === 'aseprite'
        ? asepriteSize(bytes)
        : imageMeta(bytes);
    return width > 0 && height > 0 ? { width, height } : undefined;
  } catch {
    return undefined;
  }
}

const HEAD_BYTES = 512;

/** Enough of a file that is not Tiled's to tell what it is, and an image's size. A JPEG or an SVG may state that late. */
export function headOf(bytes: Uint8Array): Uint8Array {
  const whole = imageSize(bytes);
  let length = HEAD_BYTES;
  while (whole && JSON.stringify(imageSize(bytes.subarray(0, length))) !== JSON.stringify(whole)) length *= 8;
  return bytes.subarray(0, length);
}

/** For decoders, which know no file's name. */
export function refuseImage(cause: string): never {
  throw new Error(cause);
}

export function checkImageSize({ width, height }: Size, fail: Fail): void {
  if (Math.max(width, height) > LIMITS.imageSide) {
    fail(pastLimit(`an image of ${width}x${height}`, LIMITS.imageSide, 'pixels a side'));
  }
}

export function checkSheetSize(tileset: Tileset, fail: Fail): void {
  const { columns, rows } = sheetLayout(tileset);
  if (columns * rows > LIMITS.sheetTiles)
    fail(pastLimit(`a sheet of ${columns}x${rows}`, LIMITS.sheetTiles, 'tiles'));
}

export function readImage(path: ProjectPath, bytes: Uint8Array): LevelImage {
  const fail: Fail = failIn(path);
  const size =
    imageSize(bytes) ??
    fail(
      otherImageKind(path, bytes) || svgRootOf(bytes)
        ? `it ${whyUnreadable(path, bytes)}`
        : 'this is not a PNG, JPEG, GIF, BMP, WebP, SVG or Aseprite image',
    );
  checkImageSize(size, fail);
  return { path, bytes, ...size };
}
