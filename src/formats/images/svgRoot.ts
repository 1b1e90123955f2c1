import { strFromU8 } from 'fflate';
import type { Size } from '../../level/geometry/plane';

/** Licences and declarations before the root may be long. */
const MOST_PROLOG = 2 ** 16;

/** One part of what may stand before the root. A document type's own declarations count as parts. */
const PROLOG_PART = /\s+|<\?.*?\?>|<!--.*?-->|<![A-Z](?:"[^"]*"|'[^']*'|[^"'>[])*[>[]|%[\w.-]+;|\]\s*>/sy;
const ROOT = /<((?:[\w.-]+:)?svg)((?:\s+[^\s=<>/]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(?=\/?>)/y;

export interface SvgRoot {
  /** With its prefix, if it has one. */
  readonly name: string;
  /** As they are written, without their quotes. */
  readonly attributes: ReadonlyMap<string, string>;
  /** Where its last attribute ends. */
  readonly end: number;
}

/** The opening tag, if the text is an SVG. */
export function svgRoot(text: string): SvgRoot | undefined {
  let at = 0;
  for (PROLOG_PART.lastIndex = 0; PROLOG_PART.test(text);) at = PROLOG_PART.lastIndex;
  ROOT.lastIndex = at;
  const [, name, stated = ''] = ROOT.exec(text) ?? [];
  const pairs = [...stated.matchAll(/([^\s=]+)\s*=\s*(["'])(.*?)\2/gs)];
  const attributes = new Map(pairs.map(([, key = '', , value = '']) => [key, value]));
  return name === undefined ? undefined : { name, attributes, end: ROOT.lastIndex };
}

/** Goes by the file's start, in UTF-8, UTF-16 or any encoding of single bytes. */
export function svgRootOf(file: Uint8Array): SvgRoot | undefined {
  const start = (length: number): string =>
    strFromU8(file.subarray(0, length), true)
      .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '')
      .replaceAll('\0', '');
  return /^\s*(<|$)/.test(start(16)) ? svgRoot(start(MOST_PROLOG)) : undefined;
}

export const SVG_DPI = 90;

const PIXELS_IN: Readonly<Record<string, number>> = { in: SVG_DPI, cm: 35.43307, mm: 3.543307 };

/** Tiled takes a point for a pixel in an image's size, and for 1.25 in what it shows. */
const POINT = 1.25;

const lengthsOf = ({ attributes }: SvgRoot): string[] =>
  ['width', 'height'].map((name) => attributes.get(name)?.trim() ?? '');

/** Tiled cannot read a length that depends on a font. */
const pixelsOf = (length: string): number =>
  /e[mx]$/.test(length) ? 0 : parseFloat(length) * (PIXELS_IN[length.slice(-2)] ?? 1);

/** Left, top, width and height of what the image shows, in the drawing's own units. */
export function viewBoxOf(root: SvgRoot): number[] {
  const stated = (root.attributes.get('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/, 4)
    .map(parseFloat);
  if (stated.slice(2).filter((side) => side > 0).length === 2) return stated;
  const sides = lengthsOf(root).map((length) =>
    length.endsWith('%') ? 0 : pixelsOf(length) * (length.endsWith('pt') ? POINT : 1),
  );
  return [0, 0, ...sides];
}

/** The size in pixels that Tiled gives it. A side is 0 or not a number if the file states none. */
export function svgSize(root: SvgRoot): Size {
  const box = viewBoxOf(root).slice(2);
  const stated = lengthsOf(root).map((length, axis) => {
    const whole = Math.trunc(pixelsOf(length));
    return length.endsWith('%') ? (whole / 100) * (box[axis] ?? 0) : whole;
  });
  const [width = 0, height = 0] = (stated.every((side) => side > 0) ? stated : box).map(Math.round);
  return { width, height };
}
