import type { Layer } from '../layers';
import { mapLayers } from '../layerTree';
import type { Level } from '../level';
import { AUTO, autoLayersOf } from './autoLayer';

const NAMES = new Set<string>(Object.values(AUTO));

const plain = (layer: Layer): Layer =>
  layer.properties.some(({ name }) => NAMES.has(name))
    ? { ...layer, properties: layer.properties.filter(({ name }) => !NAMES.has(name)) }
    : layer;

/** The level with plain groups for auto layers. It looks and plays the same, and needs no rule file. */
export const baked = (level: Level): Level =>
  autoLayersOf(level).length === 0 ? level : { ...mapLayers(level, plain), ruleSets: [] };
