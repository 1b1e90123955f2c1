import type { Gid } from '../../level/cells/gid';
import type { PoseName } from '../../level/characters/poses';
import type { TilesetUse } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { SpriteName } from '../../render/things/sprites';

/** A tileset's own file, or the place of one that is embedded in the open map. */
export type TilesetRef = { readonly path: ProjectPath } | { readonly firstGid: Gid; readonly name: string };

export const refOf = ({ firstGid, tileset: { path, name } }: TilesetUse): TilesetRef =>
  path === undefined ? { firstGid, name } : { path };

/** Tiles in rows of `columns`, with gaps where there is no id. One tile shows the frames of its animation. */
export interface TilesTarget {
  readonly kind: 'tiles';
  readonly tileset: TilesetRef;
  readonly ids: readonly (number | undefined)[];
  readonly columns: number;
}

/** What the pixel editor draws on. It names no tileset's image, since a stroke may put a copy in that one's place. */
export type PixelTarget = (
  | TilesTarget
  /** Without a pose, or one that the character lacks, it is the first. */
  | { readonly kind: 'character'; readonly tileset: TilesetRef; readonly pose?: PoseName }
  | { readonly kind: 'sprite'; readonly name: SpriteName }
  /** While there is a file at `copy`, which a stroke made, that stands for it. */
  | { readonly kind: 'image'; readonly path: ProjectPath; readonly copy?: ProjectPath }
) & {
  /** Counted from 0. Without it, a tile opens on the frame that is itself. */
  readonly frame?: number;
};

export const tileTarget = (use: TilesetUse, id: number): TilesTarget => ({
  kind: 'tiles',
  tileset: refOf(use),
  ids: [id],
  columns: 1,
});
