import type { PlacedLayer, PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { objectOutline } from '../../level/objectShape';
import { parallaxShift } from '../../level/parallax';
import { boundsOf, ORIGIN, type Point, type Rect } from '../../level/plane';

/** How far parallax moves a layer while `centre` is in the middle of the view. */
export const drift = (level: Level, { parallax }: PlacedLayer, centre: Point | undefined): Point =>
  centre ? parallaxShift(level, parallax, centre) : ORIGIN;

export function seenShape(level: Level, placed: PlacedObject): { outline: Point[]; bounds: Rect } {
  const outline = objectOutline(level, placed);
  return { outline, bounds: boundsOf(outline) };
}
