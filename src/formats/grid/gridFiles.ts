import { placedObjects, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { extensionOf, fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { utf8 } from '../cells/format';
import type { FormatOptions, Imported, Note, ReadRequest, WriteRequest } from '../format';
import { FormatError, quoted } from '../formatError';
import type { Written } from '../tiled/write';
import { collisionGrid, isFromGrid, type LevelGrid, levelGrid, shownTileLayers } from './fromLevel';
import { guessFirst, type Legend, legendOf } from './legend';
import { readGrid } from './read';
import { gridLevel } from './toLevel';
import { arrayText, csvText } from './write';

function summary({ first, meanings }: Legend): string {
  if (first !== undefined) return `the numbers were read as tile ids from ${first}`;
  const pairs = [...meanings].map(([number, { role }]) => `${number}=${role}`);
  return `the numbers were read as --roles ${pairs.join(',')}`;
}

/** Guesses what the numbers stand for, as far as the options leave that open. */
export async function importGrids({
  sources,
  folder,
  builtInTileset,
  options = {},
}: ReadRequest): Promise<Imported> {
  const tileset = options.tileset ?? (await builtInTileset());
  const [levels, notes]: [Map<ProjectPath, Level>, Note[]] = [new Map<ProjectPath, Level>(), []];
  for (const [path, bytes] of sources) {
    const grid = readGrid(path, bytes);
    const legend = legendOf(grid, {
      palette: { tileset, isBuiltIn: !options.tileset },
      first: options.first ?? (options.tileset ? 0 : guessFirst(grid)),
      chosen: options.roles ?? new Map(),
    });
    levels.set(`${folder}${withoutExtension(fileName(path))}.tmx`, gridLevel(path, grid, legend));
    notes.push({ path, text: summary(legend) });
  }
  return { levels, notes };
}

function chosenGrid(level: Level, path: ProjectPath, { layer, collision }: FormatOptions): LevelGrid {
  if (collision) return collisionGrid(level);
  const layers = tileLayers(level);
  if (layer !== undefined) {
    const named = layers.find((placed) => placed.layer[typeof layer === 'number' ? 'id' : 'name'] === layer);
    const names = layers.map((placed) => quoted(placed.layer.name)).join(', ') || 'none';
    if (!named)
      throw new FormatError(
        path,
        `it has no tile layer ${typeof layer === 'number' ? `of the id ${layer}` : quoted(layer)} (it has ${names})`,
      );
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

function tableFile(out: ProjectPath, { grid, notes }: LevelGrid, isOfWalls = false): Written {
  if (extensionOf(out) === 'js')
    return { bytes: utf8(arrayText(grid, isOfWalls ? 'walls' : 'level')), notes: [...notes] };
  const csv = csvText(grid);
  return { bytes: utf8(extensionOf(out) === 'tsv' ? csv.replaceAll(',', '\t') : csv), notes: [...notes] };
}

export const exportGrid = ({ level, path, out, options = {} }: WriteRequest): Written =>
  tableFile(out, chosenGrid(level, path, options), options.collision);

export const rewriteGrid = (path: ProjectPath, bytes: Uint8Array, out: ProjectPath): Written =>
  tableFile(out, { grid: readGrid(path, bytes), notes: [] });
