// Values, as a change's line shows them.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flipsOf, type Gid, withoutFlips } from '../../level/cells/gid';
import type { Point, Size } from '../../level/geometry/plane';
import { resolveGid, type TilesetUse } from '../../level/level';
import type { PropertyValue } from '../../level/properties/properties';
import { counted } from '../../level/wording';

const LONGEST = 60;
const LEAD = 20;

/** Half of an emoji that a cut has gone through. */
const HALF = /\p{Surrogate}/gu;

export const clipped = (text: string, from = 0): string =>
  (from > 0 ? '…' : '') +
  text.slice(from, from + LONGEST).replace(HALF, '') +
  (text.length > from + LONGEST ? '…' : '');

const quoted = (text: string, from = 0): string => `“${clipped(text, from).replace(/\r?\n/g, '\\n')}”`;

export const arrow = (before: string, after: string): string => `${before} → ${after}`;

/** Long texts are shown from just before where they differ. */
export function textsWords(a: string, b: string): string {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const from = Math.max(a.length, b.length) > LONGEST && same > LEAD * 2 ? same - LEAD : 0;
  return arrow(quoted(a, from), quoted(b, from));
}

const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Two paths, without the folders that both begin with. */
export function filesWords(a: string | undefined, b: string | undefined, lacking = 'none'): string {
  if (!a || !b) return arrow(a ? fileName(a) : lacking, b ? fileName(b) : lacking);
  const [old, fresh] = [a.split('/'), b.split('/')];
  const from = old.findIndex(
    (part, at) => part !== fresh[at] || at === old.length - 1 || at === fresh.length - 1,
  );
  return arrow(old.slice(from).join('/'), fresh.slice(from).join('/'));
}

export const numberWords = (value: number): string => String(Number(value.toFixed(6)));

export const pointWords = ({ x, y }: Point): string => `${numberWords(x)},${numberWords(y)}`;

export const sizeWords = ({ width, height }: Size): string =>
  `${numberWords(width)} × ${numberWords(height)}`;

export function plainWords(value: unknown): string {
  if (typeof value === 'number') return numberWords(value);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string') return clipped(value) || 'none';
  if (typeof value !== 'object' || !value) return 'none';
  return 'width' in value
    ? `${sizeWords(value as Size)} at ${pointWords(value as unknown as Point)}`
    : pointWords(value as Point);
}

export function propertyWords(typed: PropertyValue): string {
  switch (typed.type) {
    case 'string':
      return quoted(typed.value);
    case 'file':
      return fileName(typed.value) || 'no file';
    case 'color':
      return typed.value || 'no colour';
    case 'object':
      return typed.value ? `object ${typed.value}` : 'no object';
    case 'class':
      return `{${clipped(typed.value.map((member) => `${member.name}: ${propertyWords(member)}`).join(', '))}}`;
    case 'list':
      return typed.value.length > 5
        ? counted(typed.value.length, 'item')
        : `[${typed.value.map(propertyWords).join(', ')}]`;
    default:
      return String(typed.value);
  }
}

export function tileWords(gid: Gid, tilesets: readonly TilesetUse[] = []): string {
  if (gid === 0) return 'none';
  const tile = resolveGid(tilesets, gid);
  const flips = [
    [FLIP_X, 'across'],
    [FLIP_Y, 'down'],
    [FLIP_DIAGONAL, 'diagonally'],
  ] as const;
  const ways = flips.flatMap(([bit, word]) => (gid & bit ? word : [])).join(' and ');
  const turned = ways ? ` flipped ${ways}` : ' turned';
  return (
    (tile ? `${clipped(tile.tileset.name)} ${tile.id}` : `tile ${withoutFlips(gid)}`) +
    (flipsOf(gid) ? turned : '')
  );
}
