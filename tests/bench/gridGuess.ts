// Measures the grid guess on pictures of maps whose grid is known. See docs/screenshots.md.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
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

const SHOTS_OF_EACH = 8;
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
  return detailed < 24 ? undefined : { file, tileWidth, tileHeight, canvas: context.canvas, digest };
}

/** A window of up to 30 × 20 cells at any offset, with six sprites and perhaps a strip, enlarged 1 to 4 times. */
function shotOf({ canvas, tileWidth, tileHeight }, seed, index) {
  let draws = 0;
  const below = (most) => hash(seed, index, draws++) % most;
  const width = Math.min(canvas.width - tileWidth, (16 + below(15)) * tileWidth) - below(tileWidth);
  const height = Math.min(canvas.height - tileHeight, (14 + below(7)) * tileHeight) - below(tileHeight);
  const [x, y] = [below(canvas.width - width), below(canvas.height - height)];
  const scale = 1 + (index % 4);
  const context = platform.createContext(width * scale, height * scale, true);
  context.imageSmoothingEnabled = false;
  context.scale(scale, scale);
  context.drawImage(canvas, -x, -y);
  const { detailed } = tallyOf(
    rasterIn(context),
    { tileWidth: tileWidth * scale, tileHeight: tileHeight * scale, left: 0, top: 0 },
    'equal',
  );
  for (let sprite = 0; sprite < 6; sprite++)
    context.drawImage(sprites, 16 * below(4), 16 * below(4), 16, 16, below(width), below(height), 16, 16);
  if (index >= SHOTS_OF_EACH / 2) {
    context.fillRect(0, 0, width, 21);
    for (let icon = 0; icon < 5; icon++) context.drawImage(sprites, 0, 0, 16, 16, 3 + 18 * icon, 2, 16, 16);
  }
  const truth = {
    tileWidth: tileWidth * scale,
    tileHeight: tileHeight * scale,
    left: ((tileWidth - (x % tileWidth)) % tileWidth) * scale,
    top: ((tileHeight - (y % tileHeight)) % tileHeight) * scale,
  };
  return detailed < 24 ? [] : [{ picture: rasterIn(context), truth }];
}

/** The maps under the folders, in two halves. A picture that several files give counts once. */
export async function halvesOf(folders) {
  const scenes = new Map();
  for (const folder of folders) {
    for (const name of readdirSync(folder, { recursive: true }).sort()) {
      const scene = /\.tm[xj]$/.test(name) && (await sceneOf(`${folder}/${name}`).catch(() => undefined));
      if (scene && !scenes.has(scene.digest)) scenes.set(scene.digest, scene);
    }
  }
  const maps = [...scenes.values()].map((scene, seed) => ({
    name: basename(scene.file),
    shots: () => Array.from({ length: SHOTS_OF_EACH }, (_, index) => shotOf(scene, seed, index)).flat(),
  }));
  return { tuning: maps.filter((_, at) => at % 2 === 0), 'held-out': maps.filter((_, at) => at % 2 === 1) };
}

function measure({ name, shots }) {
  const row = { name, pictures: 0, size: 0, 'size and offset': 0, 'seen as a scene': 0 };
  for (const { picture, truth } of shots()) {
    const cut = guessCut(picture);
    const agree = (...keys) => keys.every((key) => cut[key] === truth[key]);
    row.pictures++;
    row.size += agree('tileWidth', 'tileHeight');
    row['size and offset'] += agree('tileWidth', 'tileHeight', 'left', 'top');
    row['seen as a scene'] += looksLikeScene(tallyOf(picture, cut, 'equal'));
  }
  return row;
}

if (process.argv[2].endsWith('gridGuess.ts')) {
  for (const [half, maps] of Object.entries(await halvesOf(['public/examples', ...process.argv.slice(3)]))) {
    const rows = maps.map(measure);
    const sum = (key) => (key === 'name' ? `All ${half}` : rows.reduce((all, row) => all + row[key], 0));
    console.table([...rows, Object.fromEntries(Object.keys(rows[0]).map((key) => [key, sum(key)]))]);
  }
}
