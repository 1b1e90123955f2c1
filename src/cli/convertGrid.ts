import { InvalidArgumentError } from 'commander';
import { FormatError, readTileset, writeLevel } from '../formats';
import { quoted } from '../formats/formatError';
import {
  collisionGrid,
  csvText,
  gridLevel,
  guessFirst,
  isFromGrid,
  type Legend,
  legendOf,
  type LevelGrid,
  levelGrid,
  readGrid,
  ROLES,
  shownTileLayers,
  type Wishes,
} from '../formats/grid';
import { isGridPath } from '../formats/grid/detect';
import { isSokobanPath } from '../formats/sokoban/collection';
import { tilesetImages } from '../level/images';
import { placedObjects, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { extensionOf, fileName, type ProjectPath, resolvePath } from '../level/paths';
import type { Tileset } from '../level/tileset';
import { shownPath, writeToDisk } from './disk';
import { copyNeeded } from './exampleCopy';
import { type Input, loadLevel, openInput, tellMissing } from './input';
import { builtInTileset } from './levels';
import { tell, UsageError } from './messages';

export interface GridOptions {
  readonly roles?: Wishes['chosen'];
  readonly tileset?: string;
  readonly first?: string;
  readonly layer?: string;
  readonly collision?: boolean;
}

export function rolesOption(text: string): Wishes['chosen'] {
  return new Map(
    text.split(',').map((pair) => {
      const [, number, name] = /^\s*(-?\d+)\s*=\s*(\w+)\s*$/.exec(pair) ?? [];
      const role = ROLES.find((each) => each === name?.toLowerCase());
      if (!role)
        throw new InvalidArgumentError(
          `Use pairs such as 1=wall,2=player. The roles are ${ROLES.join(', ')}.`,
        );
      return [Number(number), { role }];
    }),
  );
}

function writeGrid(out: ProjectPath, { grid, notes }: LevelGrid): void {
  const csv = csvText(grid);
  writeToDisk(out, new TextEncoder().encode(extensionOf(out) === 'tsv' ? csv.replaceAll(',', '\t') : csv));
  for (const note of notes) tell(`${shownPath(out)}: ${note}`);
}

function chosenGrid(level: Level, path: ProjectPath, { layer, collision }: GridOptions): LevelGrid {
  if (collision) return collisionGrid(level);
  const layers = tileLayers(level);
  if (layer !== undefined) {
    const named = layers.find((placed) => placed.layer.name === layer);
    const names = layers.map((placed) => quoted(placed.layer.name)).join(', ') || 'none';
    if (!named) throw new FormatError(path, `it has no tile layer ${quoted(layer)} (it has ${names})`);
    return levelGrid(level, named);
  }
  const { grid, notes } = levelGrid(level);
  const merged = `Each cell has the topmost tile of ${shownTileLayers(level).length} of the ${layers.length} layers; --layer NAME writes one alone.`;
  const lacksObjects = !isFromGrid(level) && placedObjects(level).length > 0;
  return {
    grid,
    notes: [
      ...notes,
      ...(layers.length > 1 ? [merged] : []),
      ...(lacksObjects ? ['Objects are left out.'] : []),
    ],
  };
}

/** The built-in tileset as if it lay beside `out`. */
function builtInBeside(out: ProjectPath): Tileset {
  const { path, files } = builtInTileset();
  return readTileset(resolvePath(out, fileName(path)), (wanted) => files(resolvePath(path, fileName(wanted))))
    .tileset;
}

function loadTileset(argument: string): Tileset {
  const { path, files } = openInput(argument);
  const { tileset, missing } = readTileset(path, files);
  tellMissing(path, missing);
  return tileset;
}

function summary({ first, meanings }: Legend): string {
  if (first !== undefined) return `the numbers were read as tile ids from ${first}`;
  const pairs = [...meanings].map(([number, { role }]) => `${number}=${role}`);
  return `the numbers were read as --roles ${pairs.join(',')}`;
}

function convertFromGrid({ path, bytes }: Input, out: ProjectPath, options: GridOptions): void {
  const grid = readGrid(path, bytes);
  if (isGridPath(out)) {
    writeGrid(out, { grid, notes: [] });
    return;
  }
  if (!['tmx', 'tmj', 'json'].includes(extensionOf(out)))
    throw new FormatError(out, 'a grid converts to a map, whose name must end in .tmx, .tmj, .json');
  const own = options.tileset === undefined ? undefined : loadTileset(options.tileset);
  const tileset = own ?? builtInBeside(out);
  const first = options.first === undefined ? (own ? 0 : guessFirst(grid)) : Number(options.first);
  const legend = legendOf(grid, {
    palette: { tileset, isBuiltIn: !own },
    first,
    chosen: options.roles ?? new Map(),
  });
  const written = writeLevel(gridLevel(path, grid, legend), out);
  const images = own ? [] : tilesetImages(tileset);
  copyNeeded(
    new Map(images.flatMap(({ path, bytes }) => (path && bytes ? [[path, bytes]] : []))),
    'the map',
    'Tilewalk',
  );
  writeToDisk(out, written.bytes);
  tell(`${shownPath(path)}: ${summary(legend)}`);
}

/** Converts if IN or OUT is a grid, and says whether it did. */
export function convertGrid(input: Input, out: ProjectPath, options: GridOptions): boolean {
  const [reads, writes] = [
    isGridPath(input.path) && !isGridPath(out),
    isGridPath(out) && !isGridPath(input.path),
  ];
  if (!reads && (options.roles ?? options.tileset ?? options.first) !== undefined)
    throw new UsageError('--roles, --tileset and --first are for converting a .csv file to a map');
  if (!writes && (options.layer ?? options.collision) !== undefined)
    throw new UsageError('--layer and --collision are for converting a map to a .csv file');
  if (writes && isSokobanPath(input.path))
    throw new FormatError(input.path, 'convert the collection to maps first, and then each map to a grid');
  if (writes) writeGrid(out, chosenGrid(loadLevel(input), input.path, options));
  else if (isGridPath(input.path)) convertFromGrid(input, out, options);
  return writes || isGridPath(input.path);
}
