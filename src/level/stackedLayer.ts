// A cell of a layer holds one tile, so another editor's layer with several in a cell becomes a group of layers.
import type { Layer } from './layers';
import { flagProperty, type Property } from './properties/properties';

/** The mark of such a group. */
export const STACKED: Property = { name: 'stacked', type: 'bool', value: true };

/**
 * Whether a group stands for one layer, and so is one row of the Layers panel. It holds tile layers, bottom first, and
 * object layers for tiles that lie off the grid. Painting on its row goes to its topmost tile layer.
 */
export const isStacked = (layer: Layer): boolean =>
  layer.kind === 'group' && flagProperty(layer.properties, STACKED.name) === true;
