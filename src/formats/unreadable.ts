import { extensionOf, isInTiled, type ProjectPath } from '../level/paths';
import { svgRootOf } from './images/svgRoot';

interface ImageKind {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly signature?: RegExp;
}

/** Kinds of image that people use and Tilewalk does not read. */
const OTHER_KINDS: readonly ImageKind[] = [
  { name: 'a compressed SVG image', extensions: ['svgz'] },
  { name: 'a TIFF image', extensions: ['tif', 'tiff'], signature: /^(II\*|MM.\*)/s },
  { name: 'a Photoshop file', extensions: ['psd'], signature: /^8BPS/ },
  { name: 'an AVIF image', extensions: ['avif'], signature: /^.{4}ftypavi/s },
  { name: 'a HEIC image', extensions: ['heic', 'heif'], signature: /^.{4}ftyphei/s },
  { name: 'a GIMP file', extensions: ['xcf'] },
  { name: 'a Krita file', extensions: ['kra'] },
  ...'tga pcx dds ktx qoi jxl pbm pgm ppm'.split(' ').map((extension) => named('a', extension)),
  ...'ico exr xbm xpm'.split(' ').map((extension) => named('an', extension)),
];

function named(article: string, extension: string): ImageKind {
  return { name: `${article} ${extension.toUpperCase()} image`, extensions: [extension] };
}

/** What the file is, such as `a TIFF image`, if it is an image of a kind that cannot be read. */
export function otherImageKind(path: ProjectPath, bytes?: Uint8Array): string | undefined {
  const start = String.fromCharCode(...(bytes?.subarray(0, 512) ?? []));
  const kind =
    OTHER_KINDS.find(({ signature }) => signature?.test(start)) ??
    OTHER_KINDS.find(({ extensions }) => extensions.includes(extensionOf(path)));
  return kind?.name;
}

/**
 * Why a map has a placeholder for a file, in words that follow the file's name. Nothing if the file is only
 * missing, so that supplying it would help.
 */
export function whyUnreadable(path: ProjectPath, bytes?: Uint8Array): string | undefined {
  if (isInTiled(path)) return 'is built into Tiled, so only Tiled can show it';
  const kind = otherImageKind(path, bytes);
  if (kind) return `is ${kind}, which Tilewalk cannot read; save it as a PNG and use that`;
  if (bytes && /^t(s[xj]|[xj])$/.test(extensionOf(path))) return 'is damaged';
  if (bytes && svgRootOf(bytes)) return 'states no size; give it a width and a height, or a viewBox';
  return bytes && 'is damaged, or is not a PNG, JPEG, GIF, BMP, WebP, SVG or Aseprite image';
}
