import type { TileLayer } from '../level/layers';
import { type PlacedLayer, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import type { Stamp } from './stamp';

export const isEditable = ({ visible, locked }: PlacedLayer): boolean => visible && !locked;

/** The tile layers that can be changed, bottom first. */
export const openLayers = (level: Level): PlacedLayer<TileLayer>[] => tileLayers(level).filter(isEditable);

/** The layers called Ground and Scenery or, failing those names, the lowest and the one above it. */
export function autoLayers(level: Level): Partial<Record<'ground' | 'scenery', PlacedLayer<TileLayer>>> {
  const open = openLayers(level);
  const called = (name: string): PlacedLayer<TileLayer> | undefined =>
    open.find(({ layer }) => layer.name.toLowerCase() === name);
  const ground = called('ground') ?? open[0];
  const scenery = called('scenery') ?? (ground && open[open.indexOf(ground) + 1]);
  return { ground, scenery: scenery === ground ? undefined : scenery };
}

/** A picked tile goes back where it came from, a see-through one on the scenery, and an opaque one on the ground. */
export function layerForStamp(level: Level, { homeId, seeThrough }: Stamp): number | undefined {
  const { ground, scenery } = autoLayers(level);
  const home = openLayers(level).find(({ layer }) => layer.id === homeId);
  return (home ?? (seeThrough ? scenery : undefined) ?? ground)?.layer.id;
}
