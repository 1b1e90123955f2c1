// Image layers and the background colour.
import { mapBounds } from '../../level/geometry';
import type { ImageLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { parallaxShift } from '../../level/geometry/parallax';
import { add, cornersOf, ORIGIN, subtract } from '../../level/geometry/plane';
import type { LayerContent, SceneJob } from './job';
import type { SceneNode } from './text';
import { colour, external, packedVector2s, rect2, vector2, vector2Unless } from './values';

/** A repeated image fills a view of so many pixels each way. */
const WIDEST_VIEW = 8192;
const REPEAT = 2;

export async function imageLayerContent(
  job: SceneJob,
  placed: PlacedLayer<ImageLayer>,
): Promise<LayerContent> {
  const { name, image: given, repeatX, repeatY } = placed.layer;
  const image = given && (await job.images.add(given));
  if (given && !image) job.notes.add('The image of these layers is missing', name);
  if (!image?.path) return { type: 'Node2D' };
  const fields = { texture: external('Texture2D', image.path), centered: false };
  if (!repeatX && !repeatY) return { type: 'Sprite2D', fields };
  // One sprite holds many copies, since Parallax2D draws each of its own by itself.
  const span = (side: number, repeats: boolean): number =>
    repeats ? Math.ceil(WIDEST_VIEW / side) * side : side;
  const [width, height] = [span(image.width, repeatX), span(image.height, repeatY)];
  // The copies are laid round the Parallax2D's own origin, so the layer's offset must go into that.
  const shift = { x: repeatX ? placed.offset.x : 0, y: repeatY ? placed.offset.y : 0 };
  return {
    type: 'Sprite2D',
    position: subtract(ORIGIN, shift),
    fields: {
      texture_repeat: REPEAT,
      ...fields,
      region_enabled: true,
      region_rect: rect2({ ...ORIGIN, width, height }),
    },
    parallax: {
      scroll_offset: vector2Unless(0, add(parallaxShift(job.level, placed.parallax, ORIGIN), shift)),
      repeat_size: vector2({ x: repeatX ? width : 0, y: repeatY ? height : 0 }),
      repeat_times: 2,
    },
  };
}

/** It fills the box round the map. */
export function backgroundNodes(level: Level): SceneNode[] {
  if (!level.backgroundColour) return [];
  const polygon = packedVector2s(cornersOf(mapBounds(level)));
  return [
    {
      name: 'Background colour',
      type: 'Polygon2D',
      fields: { color: colour(level.backgroundColour), polygon },
    },
  ];
}
