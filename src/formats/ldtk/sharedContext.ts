import { valueTileset } from '../../level/rules/valueSheet';
import { LIMITS } from '../../level/limits';
import type { ProjectPath } from '../../level/paths';
import { kindOfClass } from '../../level/meaning/kinds';
import type { Tileset } from '../../level/tileset';
import { type Fail, pastLimit } from '../formatError';
import { type ArtSource, ProjectArt } from './art';
import type { ProjectContext } from './context';
import { LDTK_LIMITS } from './limits';
import { hasWalls, type Meanings, meaningsOf } from './meanings';
import type { Notes } from './notes';
import type { LdtkLayer, LdtkLevel, LdtkProject } from './project';
import { isSideView } from './sideView';
import { entitiesOf, sizeInCells } from './toLevel';
import { typeNamesOf } from './types/names';

/** The finest grid that has walls, since a whole cell blocks or not. Without walls, the one that holds most. */
function cellSide(layers: readonly LdtkLayer[], meanings: Meanings): number | undefined {
  const walled = layers.filter((layer) => hasWalls(meanings, layer));
  if (walled.length > 0)
    return walled.reduce((least, { __gridSize }) => Math.min(least, __gridSize), Infinity);
  const held = new Map<number, number>();
  for (const { __gridSize: side, autoLayerTiles, gridTiles, values } of layers)
    held.set(
      side,
      (held.get(side) ?? 0) + autoLayerTiles.length + gridTiles.length + Math.sign(values.length),
    );
  return [...held].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function valueTilesets(
  meanings: Meanings,
  cell: number,
  source: ArtSource,
): ProjectContext['valueTilesetOf'] {
  const made = new Map<string, Tileset>();
  let pixels = 0;
  return ({ __identifier, __type, __gridSize, definition, fail }) => {
    const values = meanings.get(definition);
    if (__type !== 'IntGrid' || !values?.size) return undefined;
    const side = __gridSize % cell === 0 ? cell : __gridSize;
    const [key, name] = [`${definition.uid} ${side}`, `${__identifier} values`];
    if (!made.has(key)) {
      if ((pixels += values.size * side ** 2) > LDTK_LIMITS.valuePixels)
        fail(pastLimit('a square of its grid for each value', LDTK_LIMITS.valuePixels, 'pixels'));
      const tiles = [...values.values()].map(({ role, ...value }) =>
        role === 'wall' ? { ...value, solid: true } : { ...value, className: role },
      );
      made.set(key, valueTileset(name, source.tilesetPath(name), tiles, { width: side, height: side }));
    }
    return made.get(key);
  };
}

function cellBudget(): ProjectContext['reserveCells'] {
  let cells = 0;
  return (count: number, fail: Fail) => {
    if ((cells += count) > LIMITS.cells)
      fail(pastLimit('the project', LIMITS.cells, 'cells over all layers'));
  };
}

export function sharedContext(
  project: LdtkProject,
  paths: ReadonlyMap<LdtkLevel, ProjectPath>,
  source: ArtSource,
  notes: Notes,
): ProjectContext {
  const meanings = meaningsOf(project, notes);
  const layers = project.levels.flatMap((level) => level.layers);
  const side = cellSide(layers, meanings) ?? project.defaultGridSize;

  // Each layer becomes at least one, so most projects past the limit are refused before a cell is made.
  const reserveAtLeast = cellBudget();
  for (const level of project.levels) {
    const { width, height } = sizeInCells(level, side);
    reserveAtLeast(
      width * height * level.layers.filter(({ __type }) => __type !== 'Entities').length,
      level.fail,
    );
  }

  const entities = [...paths].flatMap(([level, map]) =>
    entitiesOf(level).map(({ iid, __identifier }, index) => ({
      iid,
      name: __identifier,
      map,
      id: index + 1,
    })),
  );
  const context: ProjectContext = {
    project,
    meanings,
    notes,
    side,
    typeNames: typeNamesOf(project),
    art: new ProjectArt(project, source, notes),
    isSideView: isSideView(project, meanings),
    kinds: new Set(entities.map(({ name }) => kindOfClass(name))),
    targets: new Map(entities.flatMap((entity) => (entity.iid === undefined ? [] : [[entity.iid, entity]]))),
    valueTilesetOf: valueTilesets(meanings, side, source),
    reserveCells: cellBudget(),
  };
  if (context.isSideView) notes.add('sideView', project.name);
  if (!layers.some((layer) => hasWalls(meanings, layer))) notes.add('noWalls', project.name);
  return context;
}
