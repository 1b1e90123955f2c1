import type { LayerBase } from '../level/layers';
import { mapLayers } from '../level/layerTree';
import type { Level } from '../level/level';

export const changeLayer = (level: Level, id: number, change: Partial<LayerBase>): Level =>
  mapLayers(level, (layer) => (layer.id === id ? { ...layer, ...change } : layer));
