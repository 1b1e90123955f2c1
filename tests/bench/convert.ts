import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { imageOf } from '../support/canvas';
import { builtCommand, measured } from '../support/command';
import { cellsOf } from './stage/workload';
import { atMost, figure, median, type Row } from './table';

const SIDE = 2048;
const RUNS = 3;
const ENCODINGS = {
  CSV: (cells) => `<data encoding="csv">${cells.join()}</data>`,
  zlib: (cells) =>
    `<data encoding="base64" compression="zlib">${deflateSync(cells).toString('base64')}</data>`,
};

function mapOf(encode) {
  const [size, tileSize] = [`width="${SIDE}" height="${SIDE}"`, 'tilewidth="16" tileheight="16"'];
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" ${size} ${tileSize}>
<tileset firstgid="1" name="sheet" ${tileSize} tilecount="256" columns="16"><image source="sheet.png" width="256" height="256"/></tileset>
${cellsOf(SIDE)
  .map((cells, at) => `<layer id="${at + 1}" name="Layer ${at}" ${size}>${encode(cells)}</layer>`)
  .join('\n')}
</map>`;
}

export async function run({ folder }): Promise<Row[]> {
  if (!measured(folder, ['tiled', '--version']))
    return [{ measure: 'convert', result: 'skipped: needs `tiled` and GNU `time`' }];
  const command = await builtCommand(folder);
  writeFileSync(join(folder, 'sheet.png'), imageOf(256, 256, (x, y) => [x, y, 0, 255]).bytes);
  return Object.entries(ENCODINGS).flatMap(([name, encode]) => {
    writeFileSync(join(folder, 'in.tmx'), mapOf(encode));
    const runs = Array.from({ length: RUNS }, () => [
      measured(folder, [...command, 'convert', 'in.tmx', 'ours.tmx']),
      measured(folder, ['tiled', '--export-map', 'tmx', 'in.tmx', 'theirs.tmx']),
    ]);
    if (runs.flat().includes(undefined)) throw new Error(`Converting the ${name} map failed.`);
    return [
      ['time', 's', 0.7],
      ['memory', 'MB', 1],
    ].map(([key, unit, limit]) => {
      const [ours, theirs] = [0, 1].map((who) => median(runs.map((pair) => pair[who][key])));
      return {
        measure: `Convert a ${SIDE}x${SIDE} TMX, ${name}: ${key}`,
        result: `${figure(ours)} ${unit}; Tiled ${figure(theirs)} ${unit}`,
        ...atMost(limit, ours, theirs, 'Tiled'),
      };
    });
  });
}
