import { strToU8 } from 'fflate';
import { automapped } from '../../src/edit/automap/automap';
import { readLevel } from '../../src/formats';
import { readRuleMap } from '../../src/formats/automap/readRuleMap';
import { cellAt } from '../../src/level/cells/grid';
import { tileLayers } from '../../src/level/layerTree';
import { finished } from '../../src/project/transaction';

const FLIPPED = 2 ** 31;
/** Digits are tiles of the sheet, `f` is 1 flipped, and the signs are Negate, Ignore, NonEmpty, Empty and Other. */
const GIDS = { '.': 0, f: FLIPPED + 1, '!': 101, '-': 102, '#': 103, x: 104, '?': 105 };

export const sheet = (name, more = '') =>
  `name="${name}" tilewidth="16" tileheight="16" ${more}><image source="${name}.png" width="48" height="48"/></tileset>`;
export const OWN = '<tileset firstgid="1" source="art.tsx"/>';
export const SPECIAL = '<tileset firstgid="101" source=":/automap-tiles.tsx"/>';
export const TILESETS = { 'art.tsx': `<tileset ${sheet('art')}`, 'more.tsx': `<tileset ${sheet('more')}` };

export const stated = (values = {}) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

/** A layer is XML, or its name, its rows parted by spaces, its properties and more attributes. */
export function mapText(
  layers,
  { properties, tilesets = OWN + SPECIAL, grid = 'orientation="orthogonal"' } = {},
) {
  const rows = layers.find(Array.isArray)[1].split(' ');
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const texts = layers.map((layer) => {
    if (!Array.isArray(layer)) return layer;
    const [name, cells, own, more = ''] = layer;
    const gids = Array.from(cells.replaceAll(' ', ''), (sign) => GIDS[sign] ?? sign);
    return `<layer name="${name}" ${size} ${more}>${stated(own)}<data encoding="csv">${gids}</data></layer>`;
  });
  return `<map ${grid} ${size} tilewidth="16" tileheight="16">${stated(properties)}${tilesets}${texts.join('')}</map>`;
}

export const sourceOf = (texts) => (path) => (path in texts ? strToU8(texts[path]) : undefined);

export const levelFrom = (text, path = 'a.tmx') =>
  readLevel(path, sourceOf({ ...TILESETS, [path]: text })).level;

export const ruleMap = (layers, properties, more) =>
  readRuleMap(levelFrom(mapText(layers, { properties, ...more }), 'rules.tmx'));

export const mapOf = (layers, properties, more) =>
  levelFrom(mapText(layers, { properties, tilesets: OWN, ...more }));

export const run = (level, ...ruleMaps) => finished(automapped(level, ruleMaps));

/** Nothing if there is no such layer. */
export function rowsOf(level, name) {
  const { cells } = tileLayers(level).find(({ layer }) => layer.name === name)?.layer ?? {};
  const signOf = (gid) => (gid === 0 ? '.' : gid === GIDS.f ? 'f' : gid.toString(36));
  const row = (y) => Array.from({ length: level.width }, (_, x) => signOf(cellAt(cells, x, y))).join('');
  return cells && Array.from({ length: level.height }, (_, y) => row(y)).join(' ');
}
