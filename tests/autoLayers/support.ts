import { strToU8 } from 'fflate';
import { forEachTile } from '../../src/level/cells/grid';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { newProject } from '../../src/project/project';
import { openWorkspace } from '../../src/project/workspace';
import { Driver } from '../support/driver';

export const SOURCE = 2;
/** The gids of the values 1 and 2. The art is an 8x8 sheet from gid 1. */
export const [WALL, WATER] = [65, 66];

export const ruleFile = (rules, more = {}) =>
  JSON.stringify({
    type: 'rules',
    version: 1,
    tileset: 'art.tsx',
    values: 'values.tsx',
    groups: [{ rules }],
    ...more,
  });

const stated = (values) =>
  `<properties>${Object.entries(values)
    .map(
      ([name, value]) =>
        `<property name="${name}" value="${value}"${name === 'autoRules' ? ' type="file"' : ''}/>`,
    )
    .join('')}</properties>`;

/** The files of a game whose map, `a.tmx`, has one empty auto layer, and above it a plain layer with the id 3. */
export function autoGame(
  rules,
  { width = 8, height = 8, wrap = 'none', infinite = false, side = 16, group = {} } = {},
) {
  const layer = (id, name) =>
    `<layer id="${id}" name="${name}" visible="${Number(id !== SOURCE)}" width="${width}" height="${height}"/>`;
  const texts = {
    'cave.rules.json': rules,
    'art.tsx': `<?xml version="1.0"?><tileset name="art" tilewidth="${side}" tileheight="${side}"><image source="art.png" width="${8 * side}" height="${8 * side}"/></tileset>`,
    'values.tsx': `<?xml version="1.0"?><tileset name="values" tilewidth="16" tileheight="16"><image source="values.png" width="32" height="16"/><tile id="0">${stated({ value: 1, solid: true })}</tile><tile id="1">${stated({ value: 2 })}</tile></tileset>`,
    'a.tmx': `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16" infinite="${Number(infinite)}" nextlayerid="4" nextobjectid="1">${stated({ wrap })}<tileset firstgid="1" source="art.tsx"/><tileset firstgid="65" source="values.tsx"/><group id="1" name="Cave">${stated({ autoRules: 'cave.rules.json', ...group })}${layer(SOURCE, 'Cave values')}</group>${layer(3, 'Details')}</map>`,
  };
  return new Map(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));
}

/** A driver that is ready to paint walls. */
export function painter(files) {
  const workspace = openWorkspace(newProject('Game', files), 'a.tmx');
  const driver = Object.assign(new Driver(workspace.desk.settled), { workspace });
  return driver.choose({ layerId: SOURCE, picksLayer: false }).tile(WALL);
}

/** The art of the first auto layer, without ids: a line for each tile, bottom layer first. */
export function artOf(level) {
  return autoLayersOf(level)[0].art.flatMap((layer) => {
    const looks = `${layer.name}${layer.opacity < 1 ? ` alpha ${layer.opacity}` : ''}${layer.offset.x || layer.offset.y ? ` offset ${layer.offset.x},${layer.offset.y}` : ''}`;
    if (layer.kind === 'objects')
      return layer.objects.map(({ x, y, gid }) => `${looks}: ${gid} at ${x},${y} px`);
    const tiles = [];
    forEachTile(layer.cells, (x, y, gid) => tiles.push(`${looks}: ${gid} at ${x},${y}`));
    return tiles.sort();
  });
}
