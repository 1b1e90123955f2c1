// Whether a scene looks like our renderer's picture of the level.
import { mapLayers } from '../../../src/level/layerTree';
import { Art } from '../../../src/render/art';
import { pictureBlocks, pictureBounds } from '../../../src/render/picture';
import { shownArt } from '../../../src/render/shownArt';
import { platform } from '../../support/canvas';
import { drawingsOf } from '../reader/drawings';
import { pictureOf } from '../reader/picture';
import { cameraOf } from './cells';

/** The two round each translucent layer in their own way. */
const ROUNDING = 6;
const LARGEST_SIDE = 2048;

/** The reader has no fonts. */
const withoutTexts = (level) =>
  mapLayers(level, (layer) =>
    layer.objects ? { ...layer, objects: layer.objects.filter(({ shape }) => shape.kind !== 'text') } : layer,
  );

/** Premultiplied pixels of both, and how many `differ`. */
export async function pictures(level, root) {
  const bounds = pictureBounds(level);
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.min(side, LARGEST_SIDE));
  const art = new Art(platform);
  await art.load(shownArt(level).images);
  const context = pictureBlocks(art, withoutTexts(level), 1)({ x: 0, y: 0, width, height });
  const ours = context.getImageData(0, 0, width, height).data;
  const theirs = await pictureOf(drawingsOf(root, { camera: cameraOf(level) }), { ...bounds, width, height });
  let differ = 0;
  for (let at = 0; at < ours.length; at += 4) {
    let most = Math.abs(ours[at + 3] - theirs[at + 3]);
    for (let part = at; part < at + 3; part++) {
      ours[part] *= ours[at + 3] / 255;
      most = Math.max(most, Math.abs(ours[part] - theirs[part]));
    }
    if (most > ROUNDING) differ++;
  }
  return { width, height, ours, theirs, differ };
}

export async function pictureFindings(level, root) {
  const { differ, width, height } = await pictures(level, root);
  return differ > 0 ? [`${differ} of ${width * height} pixels differ`] : [];
}
