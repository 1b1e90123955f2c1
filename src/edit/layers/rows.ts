// The layers as the user knows them. An auto layer, or a layer of stacked tiles, is one row however many it holds.
import type { Layer, TileLayer } from '../../level/layers';
import {
  findLayer,
  isKind,
  objectLayers,
  type PlacedLayer,
  type PlacedObject,
  tileLayers,
} from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type AutoLayer, autoLayersOf, findAutoLayer, isArt, rulesPathOf } from '../../level/rules/autoLayer';
import { isStacked } from '../../level/stackedLayer';

type PlacedTiles = PlacedLayer<TileLayer>;

/** Whether it is a group that stands for one layer. */
export const isOneRow = (layer: Layer): boolean => rulesPathOf(layer) !== undefined || isStacked(layer);

/** Whether it is a group whose layers have rows of their own. */
export const isFolder = (layer: Layer): boolean => layer.kind === 'group' && !isOneRow(layer);

/** The layer itself, or the group that stands for it. */
export function rowOf(placed: PlacedLayer): PlacedLayer {
  let row = placed;
  for (let at = placed.parent; at; at = at.parent) if (isOneRow(at.layer)) row = at;
  return row;
}

export function findRow(level: Level, id: number): PlacedLayer | undefined {
  const placed = findLayer(level, id);
  return placed && rowOf(placed);
}

/** The auto layer in whose row a layer is. */
export const autoLayerAt = (level: Level, id: number): AutoLayer | undefined =>
  findAutoLayer(level, findRow(level, id)?.layer.id ?? 0);

/** The auto layers that draw from a layer's values. */
export const readersOf = (level: Level, id: number): AutoLayer[] =>
  autoLayersOf(level).filter(({ source }) => source?.layer.id === id);

export const isSource = (level: Level, id: number): boolean => readersOf(level, id).length > 0;

/** The tile layers that tools work on, bottom first. Art is left out, and a source counts as seen while its art is. */
export const paintedLayers = memoize((level: Level): readonly PlacedTiles[] =>
  tileLayers(level).flatMap((placed) => {
    if (isArt(placed)) return [];
    const showsAsArt =
      !placed.visible && readersOf(level, placed.layer.id).some(({ group }) => group.visible);
    return showsAsArt ? { ...placed, visible: true } : placed;
  }),
);

/** Of those, the ones for tiles that are no values. */
export const plainLayers = memoize((level: Level): readonly PlacedTiles[] =>
  tileLayers(level).filter(
    (placed) => rulesPathOf(rowOf(placed).layer) === undefined && !isSource(level, placed.layer.id),
  ),
);

/** The tile layers that tools work on while a layer is chosen, bottom first. */
export function layersBehind(level: Level, id: number): PlacedTiles[] {
  const [placed, auto] = [findLayer(level, id), autoLayerAt(level, id)];
  const wanted = auto && (!placed || !isKind(placed, 'tiles') || isArt(placed)) ? auto.source?.layer.id : id;
  const stack = placed && isStacked(placed.layer) ? placed : undefined;
  return paintedLayers(level).filter(({ layer, parent }) => (stack ? parent === stack : layer.id === wanted));
}

/** Those that no rule writes. */
export const ownObjectLayers = memoize((level: Level) => objectLayers(level).filter((home) => !isArt(home)));

/** A new array each time, from the lowest layer up. */
export const ownObjects = (level: Level): PlacedObject[] =>
  ownObjectLayers(level).flatMap((home) => home.layer.objects.map((object) => ({ object, home })));
