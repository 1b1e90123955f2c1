import { scaledCells } from '../../edit/painting/cellShape';
import { type LevelPlan, newLevel, TILE_SIZES } from '../../edit/map/newLevel';
import { singleTile } from '../../edit/painting/stamp';
import { sliced, type Slicing } from '../../edit/tilesets/slicing';
import { addTileset, firstTile, fitOf } from '../../edit/tilesets/tilesets';
import { readTileset } from '../../formats';
import type { LevelImage } from '../../level/image';
import { tilesetImages } from '../../level/images';
import { type TilesetUse } from '../../level/level';
import { asFileName, extensionOf, type ProjectPath, resolvePath } from '../../level/paths';
import { clamp } from '../../level/geometry/plane';
import { alphasOf, averagedRgba } from '../../level/pixels/rgba';
import { type Tileset, tileSource } from '../../level/tileset';
import { currentSource, newProject, unusedPath } from '../../project/project';
import { art } from '../view/art';
import { decodeImages } from '../view/decodeImages';
import { chooseStamp, editLevel } from '../editing/editing';
import { broughtIn } from './foreign';
import { showNewMap } from '../files/newMap';
import { getState, levelOf, setState, type State } from '../store';
import { useTilesetView } from './view';
import { firstViewOf } from '../view/viewport';

export type Destination = 'open' | 'new';

const NEW_MAP: LevelPlan = { width: 24, height: 18, tileSize: 16, wrap: 'none' };

/** Sheets often begin with a blank, which would make the first stroke look as if it had failed. */
const TILES_TO_TRY = 256;

/** An example that was only looked at is not the map that the art is for, and neither is one of another scale. */
export const defaultDestination = (state: State, tileset: Tileset): Destination =>
  state.example !== undefined || fitOf(levelOf(state), tileset) === 'differs' ? 'new' : 'open';

export const newSheet = (name: string, image: LevelImage, slicing: Slicing): Tileset => ({
  ...sliced(image, slicing),
  name,
  path: `${asFileName(name)}.tsx`,
});

/** Puts the brush in hand with one of its tiles. */
export function takeUpTileset({ firstGid, tileset }: TilesetUse): void {
  function showsMuch(id: number): boolean {
    const source = id < TILES_TO_TRY ? tileSource(tileset, id) : undefined;
    const pixels = source && art.pixels(source.image, source.rect);
    return (
      !!pixels &&
      alphasOf(averagedRgba(pixels, { width: 4, height: 4 }).rgba).filter((alpha) => alpha > 63).length > 4
    );
  }
  useTilesetView.setState({ marking: false });
  chooseStamp(singleTile(firstGid + firstTile(tileset, showsMuch)));
}

function addToOpenMap(tileset: Tileset): void {
  const adapts = fitOf(levelOf(getState()), tileset) === 'adapts';
  editLevel('Add tileset', (level) => addTileset(level, tileset));
  if (adapts) setState((state) => ({ view: firstViewOf(levelOf(state)) }));
}

/** The new map joins the open project, unless that is an example. */
async function startMap(tileset: Tileset): Promise<void> {
  const state = getState();
  const alone = state.example !== undefined;
  const home = alone ? newProject(tileset.name || 'Untitled', new Map()) : state.project;
  const beside = alone ? 'new.tmx' : state.path;
  const path = unusedPath(home, resolvePath(beside, `${asFileName(tileset.name)}.${extensionOf(beside)}`));
  // A square grid takes the size of the tiles by itself.
  const open = levelOf(state);
  const tileSize = tileset.image
    ? clamp(tileset.tileWidth, TILE_SIZES.least, TILE_SIZES.most)
    : open.tileWidth;
  const alike =
    alone || open.orientation === 'orthogonal' ? {} : { tileSize, cells: scaledCells(open, tileSize) };
  const level = addTileset(
    newLevel({ ...NEW_MAP, ...alike }, []),
    broughtIn({ ...state, project: home, path }, false)(tileset),
  );
  await showNewMap(home, path, level);
}

async function takeUpLast(): Promise<void> {
  const level = levelOf(getState());
  await decodeImages(level);
  const use = levelOf(getState()).tilesets.at(-1);
  if (use) takeUpTileset(use);
}

/** Brings in a tileset from outside the project. Its files go beside the map. */
export async function bringTileset(tileset: Tileset, destination: Destination): Promise<void> {
  await art.load(tilesetImages(tileset));
  if (destination === 'new') await startMap(tileset);
  else addToOpenMap(broughtIn(getState(), false)(tileset));
  await takeUpLast();
}

export async function addProjectTileset(path: ProjectPath): Promise<void> {
  addToOpenMap(readTileset(path, currentSource(getState().project)).tileset);
  await takeUpLast();
}
