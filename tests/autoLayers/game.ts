// It imports nothing of the product, so that journeys can use it.
import { strToU8 } from 'fflate';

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
