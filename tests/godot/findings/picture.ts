// Whether a scene looks like our renderer's picture of the level.
import { imagesOf } from '../../../src/level/images';
import { mapLayers } from '../../../src/level/layerTree';
import { Art } from '../../../src/render/art';
import { pictureBlocks, pictureBounds } from '../../../src/render/picture';
import { platform } from '../../support/canvas';
import { drawingsOf } from '../reader/drawings';
import { pictureOf } from '../reader/picture';
import { compose, shift } from '../reader/plane';
import { cameraOf } from './cells';

/** The two round each translucent layer in their own way. */
const ROUNDING = 6;
const LARGEST_SIDE = 2048;

/** In pixels. The canvas is only so exact, so in a slanted picture it may take the texel across a nearby edge. */
const SLIP = 1 / 128;
const SLIPS = [
  [0, 0],
  [SLIP, 0],
  [-SLIP, 0],
  [0, SLIP],
  [0, -SLIP],
];

const isSlanted = ({ transform: [a, b] }) => Math.abs(a * b) > 1e-6;
const slipped = (drawing, [x, y]) =>
  isSlanted(drawing) ? { ...drawing, transform: compose(shift(x, y), drawing.transform) } : drawing;

/** The reader has no fonts. */
const withoutTexts = (level) =>
  mapLayers(level, (layer) =>
    layer.objects ? { ...layer, objects: layer.objects.filter(({ shape }) => shape.kind !== 'text') } : layer,
  );

/** `theirs` is premultiplied. */
function differAt(ours, theirs, at) {
  const alpha = ours[at + 3];
  let most = Math.abs(alpha - theirs[at + 3]);
  for (let part = at; part < at + 3; part++)
    most = Math.max(most, Math.abs(Math.round((ours[part] * alpha) / 255) - theirs[part]));
  return most > ROUNDING;
}

export async function pictureFindings(level, root, sprites) {
  const bounds = pictureBounds(level);
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.min(side, LARGEST_SIDE));
  const art = Object.assign(new Art(platform), { sprites });
  await art.load(imagesOf(level).concat(sprites ?? []));
  const context = pictureBlocks(art, withoutTexts(level), 1, { withThings: true })({
    x: 0,
    y: 0,
    width,
    height,
  });
  const ours = context.getImageData(0, 0, width, height).data;
  const drawings = drawingsOf(root, { camera: cameraOf(level) });
  let wrong = Uint32Array.from({ length: width * height }, (_, pixel) => 4 * pixel);
  for (const slip of SLIPS) {
    const theirs = await pictureOf(
      drawings.map((drawing) => slipped(drawing, slip)),
      { ...bounds, width, height },
    );
    wrong = wrong.filter((at) => differAt(ours, theirs, at));
    if (wrong.length === 0) return [];
  }
  return [`${wrong.length} of ${width * height} pixels differ`];
}
