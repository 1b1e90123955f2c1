import { cssColour } from '../../level/colour';
import { objectLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { objectOutline } from '../../level/objectShape';
import { centreOf } from '../../level/plane';
import { kindOfObject } from '../../level/things';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { parallaxShift } from '../view';
import { drawOutline } from './outline';

const DEFAULT_MARKER_COLOUR = '#e8e8f0';

/** Shows the objects that have no picture: areas, points and paths. */
export function drawMarkers(context: Context, level: Level, lens: Lens): void {
  for (const home of objectLayers(level)) {
    if (!home.visible) continue;
    const shifted = lens.shifted(parallaxShift(level, home.parallax, centreOf(lens.visible)));
    const colour = cssColour(home.layer.colour ?? DEFAULT_MARKER_COLOUR);
    for (const object of home.layer.objects) {
      const { visible, gid, shape, width, height } = object;
      if (!visible || gid || shape.kind === 'text') continue;
      const isSprite =
        shape.kind === 'rectangle' && width <= 4 * level.tileWidth && height <= 2 * level.tileHeight;
      if (isSprite && kindOfObject(level, object)) continue;
      const style = { colour, fillOpacity: 0.18, open: shape.kind === 'polyline' };
      drawOutline(context, level, shifted, objectOutline(level, { object, home }), style);
    }
  }
}
