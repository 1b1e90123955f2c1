// Measures the grid guess on pictures of maps whose grid is known. See docs/screenshots.md.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { guessCut } from '../../src/edit/screenshot/guess';
import { looksLikeScene } from '../../src/edit/screenshot/likeness';
import { tallyOf } from '../../src/edit/screenshot/tally';
import { readLevel } from '../../src/formats';
import { tileLayers } from '../../src/level/layerTree';
import { hash } from '../../src/level/random';
import { pictureBlocks, pictureSize } from '../../src/render/picture';
import { shownArt } from '../../src/render/shownArt';
import { artFor, platform } from '../support/canvas';
import { rasterIn } from '../support/screenshots';

const KINDS = ['Plain', 'With sprites', 'With sprites and a bar'];
const SCALES = [1, 2, 3, 4];
const sprites = await platform.decode(readFileSync('public/sprites.png'));
const onDisk = (path) => (existsSync(`/${path}`) ? new Uint8Array(readFileSync(`/${path}`)) : undefined);

/** The map's picture, if it is orthogonal, at least 10 × 8 cells, and has all its art. */
async function sceneOf(file) {
  const { level, missing } = readLevel(resolve(file).slice(1), onDisk);
  const { tileWidth, tileHeight } = level;
  const whole = pictureSize(level, 1);
  const isOnGrid = tileLayers(level).every(({ offset }) => offset.x === 0 && offset.y === 0);
  if (level.orientation !== 'orthogonal' || missing.length > 0 || !isOnGrid) return undefined;
  if (whole.width < 10 * tileWidth || whole.height < 8 * tileHeight) return undefined;
  const size = { width: Math.min(whole.width, 2048), height: Math.min(whole.height, 2048) };
  const context = pictureBlocks(await artFor(...shownArt(level).images), level, 1)({ x: 0, y: 0, ...size });
  const raster = rasterIn(context);
  const { detailed } = tallyOf(raster, { tileWidth, tileHeight, left: 0, top: 0 }, 'equal');
  const digest = createHash('sha1').update(raster.pixels).digest('hex');
  return detailed < 24 ? undefined : { tileWidth, tileHeight, canvas: context.canvas, digest };
}

/** A window of up to 30 × 20 cells at any offset. Nothing if it shows too little to judge by. */
function shotOf({ canvas, tileWidth, tileHeight }, seed, kind, scale) {
  let draws = 0;
  const below = (most) => hash(seed, SCALES.length * kind + scale, draws++) % most;
  const width = Math.min(canvas.width - tileWidth, (16 + below(15)) * tileWidth) - below(tileWidth);
  const height = Math.min(canvas.height - tileHeight, (14 + below(7)) * tileHeight) - below(tileHeight);
  const [x, y] = [below(canvas.width - width), below(canvas.height - height)];
  const context = platform.createContext(width * scale, height * scale, true);
  context.imageSmoothingEnabled = false;
  context.scale(scale, scale);
  context.drawImage(canvas, -x, -y);
  const { detailed } = tallyOf(
    rasterIn(context),
    { tileWidth: tileWidth * scale, tileHeight: tileHeight * scale, left: 0, top: 0 },
    'equal',
  );
  for (let sprite = 0; sprite < (kind > 0 ? 6 : 0); sprite++)
    context.drawImage(sprites, 16 * below(4), 16 * below(4), 16, 16, below(width), below(height), 16, 16);
  if (kind > 1) {
    context.fillRect(0, 0, width, 21);
    for (let icon = 0; icon < 5; icon++) context.drawImage(sprites, 0, 0, 16, 16, 3 + 18 * icon, 2, 16, 16);
  }
  const truth = {
    tileWidth: tileWidth * scale,
    tileHeight: tileHeight * scale,
    left: ((tileWidth - (x % tileWidth)) % tileWidth) * scale,
    top: ((tileHeight - (y % tileHeight)) % tileHeight) * scale,
  };
  return detailed < 24 ? undefined : { picture: rasterIn(context), truth };
}

/** The maps under the folders. A picture that several files give counts once. */
async function scenesIn(folders) {
  const scenes = new Map();
  for (const folder of folders) {
    for (const name of readdirSync(folder, { recursive: true }).sort()) {
      const scene = /\.tm[xj]$/.test(name) && (await sceneOf(`${folder}/${name}`).catch(() => undefined));
      if (scene) scenes.set(scene.digest, scene);
    }
  }
  return [...scenes.values()];
}

function measure(scenes, kind) {
  const row = { pictures: 0, size: 0, 'size and offset': 0, 'seen as a scene': 0 };
  for (const [seed, scene] of scenes.entries()) {
    for (const { picture, truth } of SCALES.flatMap((scale) => shotOf(scene, seed, kind, scale) ?? [])) {
      const cut = guessCut(picture);
      const agree = (...keys) => keys.every((key) => cut[key] === truth[key]);
      row.pictures++;
      row.size += agree('tileWidth', 'tileHeight');
      row['size and offset'] += agree('tileWidth', 'tileHeight', 'left', 'top');
      row['seen as a scene'] += looksLikeScene(tallyOf(picture, cut, 'equal'));
    }
  }
  return row;
}

const scenes = await scenesIn(['public/examples', ...process.argv.slice(3)]);
console.log(`${scenes.length} maps`);
console.table(Object.fromEntries(KINDS.map((name, kind) => [name, measure(scenes, kind)])));
