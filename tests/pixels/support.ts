import { apply } from '../../src/edit/desk';
import { blockSurface, withDabs } from '../../src/edit/pixels/surface';
import { decodeImage } from '../../src/formats/images/decode';
import { writePng } from '../../src/formats/images/writePng';
import { rasterOf } from '../../src/level/pixels/raster';
import { tileSource } from '../../src/level/tileset';
import { withDesk } from '../../src/project/workspace';
import { ProjectDriver } from '../support/projectDriver';

export const RED = 0xff0000ff;

/** A PNG whose pixel at each point is what `pixelAt` gives. */
export function pngOf(width, height, pixelAt) {
  const pixels = Uint32Array.from({ length: width * height }, (_, at) =>
    pixelAt(at % width, Math.floor(at / width)),
  );
  return writePng(rasterOf({ width, height, rgba: new Uint8Array(pixels.buffer) }));
}

export async function pixelsOf(file) {
  return [...new Uint32Array((await decodeImage(file.slice())).rgba.slice().buffer)];
}

const text = (words) => new TextEncoder().encode(words);

/** A map of 2x1 cells on a sheet of 2x2 tiles of 4 px, with a pixel between tiles. Every pixel is translucent. */
export const sheetGame = () =>
  new Map([
    ['sheet.png', pngOf(9, 9, (x, y) => 0x03100000 + y * 256 + x)],
    [
      'sheet.tsx',
      text(
        '<tileset name="Sheet" tilewidth="4" tileheight="4" spacing="1"><image source="sheet.png" width="9" height="9"/></tileset>',
      ),
    ],
    [
      'a.tmx',
      text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" source="sheet.tsx"/><layer id="1" name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>',
      ),
    ],
  ]);

export const sheetDriver = (files = sheetGame()) => new ProjectDriver(files, 'a.tmx');

/** Draws on a row of the first tileset's tiles, as one step. */
export function dab(driver, ids, dabs) {
  const { tileset } = driver.level.tilesets[0];
  const surface = blockSurface(
    ids.map((id) => tileSource(tileset, id)),
    ids.length,
    true,
  );
  const desk = apply(driver.workspace.desk, 'Draw', (editor) => withDabs(editor, surface, dabs));
  driver.workspace = withDesk(driver.workspace, desk);
  return driver;
}
