import { DEFAULT_IMAGE_LAYER, DEFAULT_OBJECT_LAYER, type Layer } from '../../level/layers';
import { DEFAULT_OBJECT } from '../../level/objects';
import type { MapContext } from './context';

const BASE = { name: 'Background image', locked: true };

/** An image layer can be neither scaled nor cropped, so such a background is a tile object. */
export function backgroundLayers({ level, art, palette, notes, nextObjectId }: MapContext): Layer[] {
  if (!level.bgRelPath) return [];
  const { topLeftPx, scale, cropRect } = level.__bgPos ?? {};
  const [x, y] = topLeftPx ?? [0, 0];
  const [scaleX, scaleY] = scale ?? [1, 1];
  const [left, top, width, height] = cropRect ?? [0, 0, 0, 0];
  const declared = {
    width: Math.max(0, Math.ceil(left + width)),
    height: Math.max(0, Math.ceil(top + height)),
  };
  const image = art.image(level.bgRelPath, declared, level.fail);
  if (level.bgPos === 'Repeat') notes.add('repeated', level.identifier);
  const isPlain = scaleX === 1 && scaleY === 1 && width === image.width && height === image.height;
  const cut = isPlain ? undefined : palette.part(image, { x: left, y: top, width, height });
  if (!cut) return [{ ...DEFAULT_IMAGE_LAYER, ...BASE, image, offset: { x, y } }];
  const size = { width: Math.abs(width * scaleX), height: Math.abs(height * scaleY) };
  const object = { ...DEFAULT_OBJECT, id: nextObjectId(), className: 'background', gid: cut.gid, ...size };
  return [{ ...DEFAULT_OBJECT_LAYER, ...BASE, objects: [{ ...object, x, y: y + size.height }] }];
}
