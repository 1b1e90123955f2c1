import type { TileLayer } from '../level/layers';
import { type PlacedLayer, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import type { Stamp } from './stamp';

export const isEditable = ({ visible, locked }: PlacedLayer): boolean => visible && !locked;

/** The tile layers that can be changed, bottom first. To the automatic layer the first is the ground. */
export const openLayers = (level: Level): PlacedLayer<TileLayer>[] => tileLayers(level).filter(isEditable);

/** A picked tile goes back where it came from, a see-through one above the ground, and an opaque one on it. */
export function layerForStamp(level: Level, { homeId, seeThrough }: Stamp): number | undefined {
  const open = openLayers(level);
  return (open.find(({ layer }) => layer.id === homeId) ?? (seeThrough ? open[1] : undefined) ?? open[0])
    ?.layer.id;
}
