import type { Output } from '../../level/automap/ruleMap';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { EMPTY_GRID } from '../../level/cells/grid';
import {
  DEFAULT_OBJECT_LAYER,
  DEFAULT_TILE_LAYER,
  type Layer,
  type ObjectLayer,
  type TileLayer,
} from '../../level/layers';
import { mapLayers, objectLayers, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { patched } from '../../level/properties/classedParts';
import {
  findProperty,
  type Properties,
  sameValue,
  unspelled,
  withProperty,
} from '../../level/properties/properties';
import type { Work } from '../autoLayers/work';
import { withinLimits } from '../map/limits';
import { type Offered, takenTilesets } from './tileNumbers';
import { WorkingCells } from './workingCells';

/** A layer that rules name. It has the id 0 if the map lacks it. */
export interface WorkingLayer {
  readonly layer: TileLayer | ObjectLayer;
  readonly isLocked: boolean;
  readonly cells: WorkingCells;
  readonly added: MapObject[];
  readonly removed: Set<MapObject>;
  /** Of the output layers that have written to it, in turn. */
  readonly given: Set<Properties>;
}

function withGiven({ layer, given }: WorkingLayer): Properties {
  const merged = [...given]
    .flat()
    .reduce<Properties>((all, each) => withProperty(all, unspelled(each)), [])
    .filter((property) => !sameValue(property, findProperty(layer.properties, property.name)));
  return merged.reduce(withProperty, layer.properties);
}

/** A map while rules change it. */
export class WorkingMap {
  readonly level: Level;
  nextObjectId: number;
  readonly #layers = { tiles: new Map<string, WorkingLayer>(), objects: new Map<string, WorkingLayer>() };
  /** In the order in which those that are new are added. */
  readonly #outputs = new Set<WorkingLayer>();

  constructor(level: Level, outputs: readonly Pick<Output, 'kind' | 'layer'>[]) {
    this.level = level;
    this.nextObjectId = level.nextObjectId;
    for (const { kind, layer } of outputs) this.#outputs.add(this.layer(kind, layer));
  }

  /** The lowest of that kind and name. */
  layer(kind: Output['kind'], name: string): WorkingLayer {
    let working = this.#layers[kind].get(name);
    if (working) return working;
    const placed = (kind === 'tiles' ? tileLayers : objectLayers)(this.level).find(
      ({ layer }) => layer.name === name,
    );
    const layer = placed?.layer ?? {
      ...(kind === 'tiles' ? DEFAULT_TILE_LAYER : DEFAULT_OBJECT_LAYER),
      name,
    };
    const cells = new WorkingCells(layer.kind === 'tiles' ? layer.cells : EMPTY_GRID);
    working = {
      layer,
      isLocked: placed?.locked ?? false,
      cells,
      added: [],
      removed: new Set(),
      given: new Set(),
    };
    this.#layers[kind].set(name, working);
    return working;
  }

  /** The level with the layers and tilesets that have come into use, or the very same one. */
  *finish(offered: readonly Offered[]): Work<Level> {
    const placed = new Set<Gid>();
    const isOffered = (gid: Gid): boolean => withoutFlips(gid) >= (offered[0]?.firstGid ?? Infinity);
    for (const { cells, added } of offered.length > 0 ? this.#outputs : []) {
      for (const { gid } of added) placed.add(gid);
      for (const gids of cells.writtenTiles(isOffered)) {
        for (const gid of gids) placed.add(gid);
        yield 1;
      }
    }
    const { taken, change } = takenTilesets(offered, placed);

    const [changed, fresh] = [new Map<number, Layer>(), [] as Layer[]];
    let { nextLayerId } = this.level;
    for (const working of this.#outputs) {
      const layer = yield* finishedLayer(working, change);
      if (layer.id !== 0) changed.set(layer.id, layer);
      else if (layer.kind === 'tiles' ? layer.cells.regions.size > 0 : layer.objects.length > 0)
        fresh.push({ ...layer, id: nextLayerId++ });
    }
    const level = mapLayers(this.level, (layer) => changed.get(layer.id) ?? layer);
    const { nextObjectId } = this;
    if (fresh.length + taken.length === 0 && nextObjectId === level.nextObjectId) return level;
    return withinLimits({
      ...level,
      layers: [...level.layers, ...fresh],
      tilesets: taken.length > 0 ? [...level.tilesets, ...taken] : level.tilesets,
      nextLayerId,
      nextObjectId,
    });
  }
}

function* finishedLayer(
  working: WorkingLayer,
  change: ((gid: Gid) => Gid) | undefined,
): Work<TileLayer | ObjectLayer> {
  const { layer, cells, added, removed } = working;
  const properties = withGiven(working);
  if (layer.kind === 'tiles') return patched(layer, { properties, cells: yield* cells.finish(change) });
  if (added.length + removed.size === 0) return patched(layer, { properties });
  const objects = [
    ...layer.objects.filter((object) => !removed.has(object)),
    ...added.map((object) => patched(object, { gid: change?.(object.gid) ?? object.gid })),
  ];
  return { ...layer, properties, objects };
}
