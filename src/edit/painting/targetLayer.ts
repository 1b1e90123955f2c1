import type { TileLayer } from '../../level/layers';
import { samePoint } from '../../level/geometry/plane';
import { findLayer, type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Stamp } from './stamp';
import { paintedLayers, plainLayers } from '../layers/rows';
import { isArt } from '../../level/rules/autoLayer';
import { autoLayerFor } from '../autoLayers/valueStamps';

type PlacedTiles = PlacedLayer<TileLayer>;

export const isEditable = (placed: PlacedLayer): boolean =>
  placed.visible && !placed.locked && !isArt(placed);

/** The tile layers that can be changed, bottom first. */
export const openLayers = (level: Level): PlacedTiles[] => paintedLayers(level).filter(isEditable);

/** Of those, the ones that scroll with the layer `layerId`. Any other shows different cells in the same place. */
export function layersInStep(level: Level, layerId: number): PlacedTiles[] {
  const { parallax = { x: 1, y: 1 } } = findLayer(level, layerId) ?? {};
  return openLayers(level).filter((placed) => samePoint(placed.parallax, parallax));
}

/** Whether what it holds shows, and shows where the game has it: it has no parallax. */
export const staysInPlace = ({ parallax, opacity }: PlacedLayer): boolean =>
  parallax.x === 1 && parallax.y === 1 && opacity > 0;

/** Whether it also shows tiles as the palette does, unlike a layer of shadows. */
export const isPlain = (placed: PlacedLayer): boolean =>
  staysInPlace(placed) && placed.opacity === 1 && placed.layer.blendMode === 'normal';

/** The lowest of the layers that suits best. A locked one is better than none, since it says why nothing is painted. */
function lowestFit(layers: readonly PlacedTiles[]): PlacedTiles | undefined {
  const shown = layers.filter((placed) => placed.visible && staysInPlace(placed));
  const open = shown.filter(isEditable);
  return open.find(isPlain) ?? open[0] ?? shown[0];
}

/**
 * The layers called Ground and Scenery or, failing those names, the lowest and the next above it. Either may be
 * locked or hidden: that keeps it from being painted, and does not hand its tiles to the other.
 */
export function usualLayers(level: Level): Partial<Record<'ground' | 'scenery', PlacedTiles>> {
  const all = plainLayers(level);
  function called(name: string): PlacedTiles | undefined {
    const namesakes = all.filter(
      (placed) => placed.layer.name.toLowerCase() === name && staysInPlace(placed),
    );
    return namesakes.find(isEditable) ?? namesakes[0];
  }
  const named = called('scenery');
  const ground =
    called('ground') ?? lowestFit(all.filter((placed) => placed !== named)) ?? named ?? all.find(isEditable);
  const scenery = named ?? (ground && lowestFit(all.slice(all.indexOf(ground) + 1)));
  return { ground, scenery: scenery === ground ? undefined : scenery };
}

/**
 * Values go to their auto layer, a picked tile back where it came from, a see-through one on the scenery, and an opaque
 * one on the ground.
 */
export function layerForStamp(level: Level, stamp: Stamp): number | undefined {
  const { homeId, seeThrough } = stamp;
  const auto = autoLayerFor(level, stamp);
  if (auto) return auto.group.layer.id;
  const { ground, scenery } = usualLayers(level);
  const home = plainLayers(level).find(({ layer }) => layer.id === homeId);
  return (home ?? (seeThrough ? scenery : undefined) ?? ground)?.layer.id;
}
