import { geometryOf, mapBounds } from '../../level/geometry';
import { usedArea } from '../../level/cells/grid';
import { DEFAULT_IMAGE_LAYER, type ImageLayer, type TileLayer } from '../../level/layers';
import type { Level } from '../../level/level';
import { grown, moved, ORIGIN, type Rect, roundedOut } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { gidsIn } from './grid';
import type { ImageFolder } from './images';
import { layerPainter } from './layerPixels';
import { placementOf } from './tileLayers';

/** Every graphics card takes a texture of this side. */
const BLOCK = 2048;
const MOST_PIXELS = 2 ** 26;

function boundsToDraw(level: Level, layer: TileLayer | ImageLayer): Rect | undefined {
  if (layer.kind === 'image') {
    const [map, own] = [mapBounds(level), { ...layer.offset, width: 0, height: 0, ...layer.image }];
    const { x, width } = layer.repeatX ? map : own;
    const { y, height } = layer.repeatY ? map : own;
    return { x, y, width, height };
  }
  const area = usedArea(layer.cells);
  let reach = 0;
  for (const gid of gidsIn(layer.cells)) {
    const { width = 0, height = 0, shift = ORIGIN } = placementOf(level, gid) ?? {};
    reach = Math.max(reach, Math.max(width, height) + Math.hypot(shift.x, shift.y));
  }
  return area && moved(grown(geometryOf(level).worldBounds(area), reach), layer.offset);
}

function isClear({ rgba }: Rgba): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at]) return false;
  return true;
}

/** A layer that an engine cannot draw, as plain image layers with id 0. Nothing if those would be too large. */
export async function asPictures(
  level: Level,
  layer: TileLayer | ImageLayer,
  images: ImageFolder,
): Promise<ImageLayer[] | undefined> {
  const exact = boundsToDraw(level, layer);
  if (!exact) return [];
  const bounds = roundedOut(exact);
  if (bounds.width * bounds.height > MOST_PIXELS) return undefined;
  const paint = await layerPainter(images.art, level, layer);
  const { visible, opacity, parallax, blendMode } = layer;
  const pictures: ImageLayer[] = [];
  for (let y = 0; y < bounds.height; y += BLOCK) {
    for (let x = 0; x < bounds.width; x += BLOCK) {
      const [width, height] = [Math.min(BLOCK, bounds.width - x), Math.min(BLOCK, bounds.height - y)];
      const offset = { x: bounds.x + x, y: bounds.y + y };
      const pixels = await paint({ ...offset, width, height });
      if (isClear(pixels)) continue;
      const name = `${layer.name} picture ${pictures.length + 1}`;
      const image = await images.addPixels(name, pixels);
      pictures.push({ ...DEFAULT_IMAGE_LAYER, name, visible, opacity, parallax, blendMode, offset, image });
    }
  }
  return pictures;
}
