import type { Gid } from '../../level/cells/gid';
import type { Point } from '../../level/geometry/plane';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Fields } from './values';

/** A tile as a layer shows it, or without a layer as it is in its tileset. */
export interface TileSite {
  readonly level: Level;
  readonly placed?: PlacedLayer<TileLayer>;
  /** Without flips where Godot flips the cell, which flips its polygons too. */
  readonly gid: Gid;
  /** Where the middle of the cell 0, 0 lies in the world, without the layer's offset. Polygons are relative to it. */
  readonly centre: Point;
}

/** The TileSet's fields for its physics layers. */
export const PHYSICS_LAYERS: Fields = {};

/** Fields of a TileData, such as `physics_layer_0/polygon_0/points`. Each further answer makes an alternative tile. */
export const tilePhysics: (site: TileSite) => Fields = () => ({});
