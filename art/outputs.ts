import { cliffs } from './examples/cliffs';
import { CRATES } from './examples/crates';
import { DUNGEON } from './examples/dungeon';
import { HILLS } from './examples/hills/levels';
import { meadow } from './examples/meadow';
import { mushroomBear } from './examples/mushroomBear';
import { pandaMaze } from './examples/pandaMaze';
import { PIP } from './examples/pip/levels';
import { PIP_TILES } from './examples/pip/things';
import { RAMBLE } from './examples/ramble';
import { robots } from './examples/robots';
import { THIN_ICE, WINTER } from './examples/thinIce/levels';
import { WRAP_WORLD_TILES, wrapWorld } from './examples/wrapWorld';
import { enlarged, filled, paint, type Picture, pixelAt, stack } from './picture';
import { RULE_SETS } from './rules';
import { drawnMap, previewOf } from './rules/drawn';
import { encodePng } from './png';
import { pandaFace } from './sprites/panda';
import { packSprites } from './sprites/sheet';
import { buildMap } from './tiled/map';
import { buildTileset } from './tiled/tileset';
import { TILES, TILEWALK } from './tiles/sheet';
import { SPECIAL_TILES } from './tiles/specialTiles';

const EXAMPLES = {
  meadow,
  'wrap-world': wrapWorld,
  'panda-maze': pandaMaze,
  'mushroom-bear': mushroomBear,
  robots,
  ...CRATES,
  ...DUNGEON,
  cliffs,
  ...THIN_ICE,
  ...PIP,
  ...HILLS,
};

function atlasJson(atlas: Record<string, number[][]>): string {
  const lines = Object.entries(atlas).map(([name, frames]) => `  "${name}": ${JSON.stringify(frames)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Every file that the art's source builds, by its path from the project's root: text, or a picture for a PNG. */
export function buildOutputs(): Map<string, string | Picture> {
  const { sheet, atlas } = packSprites();
  const outputs = new Map<string, string | Picture>([
    ['public/icon.png', enlarged(pandaFace, 4)],
    ['public/icon-192.png', enlarged(pandaFace, 12)],
    ['public/icon-512.png', enlarged(pandaFace, 32)],
    // Launchers cut this one to a shape of their own, and spare only a circle in the middle.
    ['public/icon-maskable.png', enlarged(stack(filled('g', 32), [pandaFace, 8, 8]), 16)],
    ['public/sprites.png', sheet],
    ['src/render/spriteAtlas.json', atlasJson(atlas)],
    [
      'src/formats/automap/specialTiles.json',
      `"${Buffer.from(encodePng(SPECIAL_TILES)).toString('base64')}"\n`,
    ],
  ]);
  for (const { art, json } of Object.values(RULE_SETS))
    outputs.set(`public/examples/${art.file}.rules.json`, json);
  const ruled = Object.values(RULE_SETS).flatMap(({ art, values }) => [art, values]);
  for (const tileset of [TILEWALK, WRAP_WORLD_TILES, WINTER, PIP_TILES, ...ruled]) {
    const { image, tsx } = buildTileset(tileset);
    outputs.set(`public/examples/${tileset.file}.png`, image);
    outputs.set(`public/examples/${tileset.file}.tsx`, tsx);
  }
  for (const [name, map] of Object.entries(EXAMPLES))
    outputs.set(`public/examples/${name}.tmx`, buildMap(map));
  function texts(name: string): string | undefined {
    const content = outputs.get(`public/examples/${name}`);
    return typeof content === 'string' ? content : undefined;
  }
  for (const [name, map] of Object.entries(RAMBLE))
    outputs.set(`public/examples/${name}.tmx`, drawnMap(map, texts));
  for (const [name, rules] of Object.entries(RULE_SETS))
    outputs.set(`public/examples/preview-${name}.png`, previewOf(rules, texts));
  outputs.set(
    'public/examples/preview-lawn.png',
    paint(80, 64, (x, y) => pixelAt(TILES.grass.picture, x % 16, y % 16)),
  );
  return outputs;
}
