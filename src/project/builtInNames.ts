// The tilesets that Tilewalk supplies to a map that names them, wherever it expects them.
import { TILE_SIZES } from '../edit/map/newLevel';
import { fileName, type ProjectPath } from '../level/paths';

/** The side of the tiles as they are shipped. */
export const NATIVE_SIZE = 16;

/** The names that each shipped tileset shares with its image. A rule set has one for its art and one for its values. */
export const SHIPPED_STEMS = [
  'tilewalk',
  'wrap-world',
  ...['forest', 'dungeon', 'ground'].flatMap((name) => [`tilewalk-${name}`, `tilewalk-${name}-values`]),
];

/** The stem of a shipped tileset that is redrawn with tiles of this size. */
export const sizedStem = (shipped: string, size: number): string =>
  size === NATIVE_SIZE ? shipped : `${shipped}-${size}`;

export interface BuiltInName {
  /** The name that the tileset and its image share. */
  readonly stem: string;
  /** The stem without a size. */
  readonly shipped: string;
  /** Of its tiles, if it is a shipped one redrawn at another size. */
  readonly size: number | undefined;
}

export function builtInName(path: ProjectPath): BuiltInName | undefined {
  const [, stem = '', shipped = '', size] =
    /^(([a-z-]+)(?:-([1-9]\d{0,2}))?)\.(?:tsx|png)$/.exec(fileName(path)) ?? [];
  if (!SHIPPED_STEMS.includes(shipped)) return undefined;
  if (size && (shipped === 'wrap-world' || Number(size) > TILE_SIZES.most)) return undefined;
  return { stem, shipped, size: size ? Number(size) : undefined };
}
