import { DEFAULT_LEVEL, type Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import type { ProjectPath } from '../../level/paths';
import { ORIGIN, type Size } from '../../level/geometry/plane';
import type { Tileset } from '../../level/tileset';
import { pastLimit } from '../formatError';
import { backgroundLayers } from './background';
import type { MapContext, ProjectContext } from './context';
import { fieldProperties, withDefaults } from './fields';
import { layersOf } from './layers';
import { Palette } from './palette';
import type { LdtkLayer, LdtkLevel } from './project';
import type { RuleFiles } from './rules/ruleFiles';
import type { EntityJson } from './schema';

/** In the order of their ids, which start at 1. */
export const entitiesOf = ({ layers }: LdtkLevel): EntityJson[] =>
  layers.flatMap(({ __type, entityInstances }) => (__type === 'Entities' ? entityInstances : []));

export function sizeInCells({ pxWid, pxHei, fail }: LdtkLevel, side: number): Size {
  const [width, height] = [Math.ceil(pxWid / side), Math.ceil(pxHei / side)];
  if (Math.max(width, height) > LIMITS.mapSide)
    fail(pastLimit(`a map of ${width}x${height}`, LIMITS.mapSide, 'cells a side'));
  return { width, height };
}

function tilesetsOf({ art, valueTilesetOf }: ProjectContext, level: LdtkLevel): Tileset[] {
  const uids = [
    ...level.layers.map(({ tileset }) => tileset?.uid),
    ...entitiesOf(level).map(({ __tile }) => __tile?.tilesetUid),
  ];
  return [
    ...uids.flatMap((uid) => art.tilesets.get(uid ?? NaN) ?? []),
    ...level.layers.flatMap((layer) => valueTilesetOf(layer) ?? []),
  ];
}

export function toLevel(
  shared: ProjectContext,
  level: LdtkLevel,
  path: ProjectPath,
  ruleFiles: RuleFiles,
): Level {
  const { project, side } = shared;
  const size = sizeInCells(level, side);
  const lastId = { entity: 0, object: entitiesOf(level).length, layer: 0 };
  const layerIds = { tiles: new Map<LdtkLayer, number>(), values: new Map<LdtkLayer, number>() };
  const checked = (id: number): number =>
    id > LIMITS.objects ? level.fail(pastLimit('the map', LIMITS.objects, 'objects')) : id;
  checked(lastId.object);
  const context: MapContext = {
    ...shared,
    level,
    path,
    grid: { ...size, side, reserve: () => shared.reserveCells(size.width * size.height, level.fail) },
    palette: new Palette(tilesetsOf(shared, level), level.fail),
    nextEntityId: () => ++lastId.entity,
    nextObjectId: () => checked(++lastId.object),
    nextLayerId: () => ++lastId.layer,
    layerId(layer, part) {
      const id = layerIds[part].get(layer) ?? ++lastId.layer;
      layerIds[part].set(layer, id);
      return id;
    },
  };
  const rules = level.layers.map((layer) => ruleFiles.of(level, layer));
  const layers = [
    ...backgroundLayers(context).map((layer) => ({ ...layer, id: context.nextLayerId() })),
    ...level.layers.flatMap((layer, at) => layersOf(context, layer, rules[at])),
  ];
  const ruleSets = new Map(rules.flatMap((file) => (file ? [[file.path, file.ruleSet]] : [])));
  const hasParallax = layers.some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1);
  return {
    ...DEFAULT_LEVEL,
    ...size,
    path,
    className: project.levelFields.length > 0 ? shared.typeNames.classes.Level : '',
    tileWidth: side,
    tileHeight: side,
    backgroundColour: (level.__bgColor ?? project.bgColor)?.toLowerCase(),
    parallaxOrigin: hasParallax ? { x: level.pxWid / 2, y: level.pxHei / 2 } : ORIGIN,
    properties: withDefaults(fieldProperties(context, level.fieldInstances, level.fail), {
      iid: level.iid,
      worldDepth: level.worldDepth || undefined,
      movement: shared.isSideView ? 'platformer' : undefined,
    }),
    tilesets: context.palette.tilesets(),
    ruleSets: Array.from(ruleSets, ([file, ruleSet]) => ({ path: file, ruleSet })),
    layers,
    nextLayerId: lastId.layer + 1,
    nextObjectId: lastId.object + 1,
  };
}
