import { enlarged, type Picture } from './picture';
import { pandaFace } from './sprites/panda';
import { packSprites } from './sprites/sheet';
import { buildTileset } from './tiled/tileset';
import { TILEWALK } from './tiles/sheet';

function atlasJson(atlas: Record<string, number[][]>): string {
  const lines = Object.entries(atlas).map(([name, frames]) => `  "${name}": ${JSON.stringify(frames)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Every file that the art's source builds, by its path from the project's root: text, or a picture for a PNG. */
export function buildOutputs(): Map<string, string | Picture> {
  const { sheet, atlas } = packSprites();
  const outputs = new Map<string, string | Picture>([
    ['public/icon.png', enlarged(pandaFace, 4)],
    ['public/sprites.png', sheet],
    ['src/render/spriteAtlas.json', atlasJson(atlas)],
  ]);
  for (const tileset of [TILEWALK]) {
    const { image, tsx } = buildTileset(tileset);
    outputs.set(`public/examples/${tileset.file}.png`, image);
    outputs.set(`public/examples/${tileset.file}.tsx`, tsx);
  }
  return outputs;
}
