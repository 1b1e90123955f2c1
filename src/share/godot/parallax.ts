import { parallaxShift } from '../../level/geometry/parallax';
import { ORIGIN, type Point } from '../../level/geometry/plane';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { SceneNode } from './text';
import { type Fields, vector2, vector2Unless } from './values';

/**
 * Godot scrolls by the corner of the view and Tiled by its middle, so a layer lacks a share of the view's size.
 * A Parallax2D with these fields stands at that share: its view must end at 0, 0, so it begins at minus its size.
 */
const toMiddle = ({ x, y }: Point): Fields => ({
  scroll_scale: vector2({ x: (1 - x) / 2, y: (1 - y) / 2 }),
  limit_end: vector2(ORIGIN),
  ignore_camera_scroll: true,
});

/** Parallax2D nodes add up where Tiled's factors multiply, so a group gets none, and each of its layers its own. */
export function inParallax(level: Level, placed: PlacedLayer, node: SceneNode, own?: Fields): SceneNode {
  const scale = placed.layer.kind === 'group' ? undefined : vector2Unless(1, placed.parallax);
  if (!scale && !own) return node;
  const offset = vector2Unless(0, parallaxShift(level, placed.parallax, ORIGIN));
  const scrolling: SceneNode = {
    name: `${node.name} parallax`,
    type: 'Parallax2D',
    fields: { scroll_scale: scale, scroll_offset: offset, ...own },
    children: [node],
  };
  if (!scale) return scrolling;
  return { ...scrolling, fields: toMiddle(placed.parallax), children: [{ ...scrolling, name: 'Scroll' }] };
}
