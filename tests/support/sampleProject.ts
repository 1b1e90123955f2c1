import { imageOf } from './canvas';

export const sheet = (colour) => imageOf(32, 16, (x) => (x < 16 ? colour : [20, 20, 20, 255])).bytes;

export const map = (rows, tileset = '../tiles/sét one.tsx') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" width="${rows[0].length}" height="${rows.length}" tilewidth="16" tileheight="16" infinite="0" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" source="${tileset}"/>
 <layer id="1" name="Floor" width="${rows[0].length}" height="${rows.length}">
  <data encoding="csv">
${rows.map((row) => [...row].join(',')).join(',\n')}
</data>
 </layer>
</map>
`;

export const TILESET_FILE = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="one" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="art/sheet.png" width="32" height="16"/>
</tileset>
`;

export const GREEN = [0, 160, 0, 255];

/** Two maps that share a tileset, in folders as a game would have them, with some clutter. */
export const sampleProject = () => ({
  'maps/a.tmx': map(['111', '111', '111']),
  'maps/b.tmx': map(['222', '212', '222']),
  'tiles/sét one.tsx': TILESET_FILE,
  'tiles/art/sheet.png': sheet(GREEN),
  'src/App.tsx': 'export const App = () => <div />;',
  'package.json': '{"name": "game"}',
  'node_modules/thing/demo.tmx': map(['1']),
});
