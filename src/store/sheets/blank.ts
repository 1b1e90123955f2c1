// Sheets and characters to draw on from nothing.
import { singleTile } from '../../edit/painting/stamp';
import { addTileset } from '../../edit/tilesets/tilesets';
import { isJsonPath } from '../../formats';
import { writePng } from '../../formats/images/writePng';
import { EMPTY_GRID } from '../../level/cells/grid';
import { FRAME_MS } from '../../level/characters/poses';
import type { Size } from '../../level/geometry/plane';
import { asFileName, resolvePath } from '../../level/paths';
import { DEFAULT_TILESET, type Tileset } from '../../level/tileset';
import type { Wearer } from '../../project/looks';
import { copyPath } from '../../project/painting/copies';
import { setLook } from '../characters/looks';
import { chooseStamp, editLevel } from '../editing/editing';
import { openPixelEditor } from '../pixels/pixelEditor';
import { tileTarget } from '../pixels/target';
import { getState, levelOf } from '../store';
import { useTilesetView } from '../tilesets/view';

/** In pixels. */
export const LARGEST_BLANK_TILE = 512;

/** Its files lie beside the open map, and overwrite nothing. `tiles` counts columns and rows. */
function blankTileset(name: string, tile: Size, tiles: Size): Tileset {
  const { project, path: map } = getState();
  const place = (extension: string): string =>
    copyPath(project, resolvePath(map, asFileName(name)), extension);
  const size = { width: tile.width * tiles.width, height: tile.height * tiles.height };
  return {
    ...DEFAULT_TILESET,
    name,
    path: place(isJsonPath(map) ? 'tsj' : 'tsx'),
    tileWidth: tile.width,
    tileHeight: tile.height,
    image: { ...size, path: place('png'), bytes: writePng({ ...size, pixels: EMPTY_GRID }) },
  };
}

/** One undo step. Its first tile is then in hand, and in the pixel editor. */
export function addBlankSheet(name: string, tile: Size): void {
  const tileset = blankTileset(name, tile, { width: 8, height: 4 });
  editLevel('New blank sheet', (level) => addTileset(level, tileset));
  const use = levelOf(getState()).tilesets.find((each) => each.tileset.path === tileset.path);
  if (!use) return;
  useTilesetView.setState({ marking: false });
  chooseStamp(singleTile(use.firstGid));
  openPixelEditor(tileTarget(use, 0));
}

/** One undo step. Its one pose serves for all until there are more, mirrored for the left. Throws a `Refusal`. */
export function addBlankCharacter(name: string, frame: Size, wearer: Wearer): void {
  const poses = new Map([['idle right', [{ tileId: 0, duration: FRAME_MS }]]] as const);
  const tileset = blankTileset(name, frame, { width: 4, height: 1 });
  setLook(wearer, { tileset, poses });
  if (tileset.path) openPixelEditor({ kind: 'character', tileset: { path: tileset.path } });
}
