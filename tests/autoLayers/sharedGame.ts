import { strToU8 } from 'fflate';
import { outOfDate } from '../../src/edit/autoLayers/faults';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { placeTiles } from '../../src/edit/painting/cells';
import { writeLevel } from '../../src/formats';
import { withRuleSet } from '../../src/level/rules/ruleSet';
import { levelAt } from '../../src/project/maps';
import { bareProject, mapsAmong } from '../../src/project/project';
import { sheetOf } from '../support/sampleGame';
import { autoGame, ruleFile, SOURCE, WALL } from './support';

export const RULES = [
  { id: 1, pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['1,1'], stops: false },
  { id: 2, pattern: ['2'], tiles: ['2,0'], jitter: { x: [-3, 3] }, alpha: 0.35 },
  { id: 3, pattern: ['1'], tiles: ['0,0', '3,0'] },
];

/** `maps/1.tmx` and so on share one rule file. Each has a row of walls and its art. */
export function sharedGame(count = 3, size = 8) {
  const files = new Map([
    ...autoGame(ruleFile(RULES), { width: size, height: size }),
    ['art.png', sheetOf(8, 8)],
    ['values.png', sheetOf(2, 1)],
  ]);
  const blank = levelAt(bareProject(new Map(files)), 'a.tmx');
  const maps = Array.from({ length: count }, (_, at) => {
    const y = 1 + (at % 6);
    const walls = Array.from({ length: size }, (_, x) => ({ x, y, gid: x === 3 ? WALL + 1 : WALL }));
    const path = `maps/${at + 1}.tmx`;
    return [path, writeLevel(drawnAfresh(placeTiles(blank, SOURCE, walls)), path).bytes];
  });
  files.delete('a.tmx');
  return new Map([...maps, ...files]);
}

export const withText = (files, path, change) =>
  new Map(files).set(path, strToU8(change(Buffer.from(files.get(path)).toString())));

/** The maps whose files differ from a fresh run of their rules. */
export const staleMaps = (files) =>
  mapsAmong(files).filter((path) => outOfDate(levelAt(bareProject(files), path)).length > 0);

/** An edit that gives the last rule of the level's first rule set another tile. */
export const retiled = (column) => (level) => {
  const [{ path, ruleSet } = {}] = level.ruleSets;
  if (!ruleSet) return level;
  const [group] = ruleSet.groups;
  const rule = { ...group.rules.at(-1), choices: [[{ column, row: 2, flips: 0, x: 0, y: 0 }]] };
  return withRuleSet(level, path, { ...ruleSet, groups: [{ ...group, rules: group.rules.with(-1, rule) }] });
};

/** A rule file as it is written, with nothing at its default. */
export const EVERY_MEMBER = `{
  "type": "rules",
  "version": 1,
  "tileset": "art.tsx",
  "values": {"embedded":"values"},
  "valueGroups": {"wet":[2,3]},
  "biomeProperty": "region",
  "hangs": true,
  "opaque": "0,0 1,0",
  "groups": [
    {
      "name": "Höhle",
      "enabled": false,
      "optional": true,
      "biomes": ["ice","fire"],
      "needsAllBiomes": true,
      "rules": [
        { "id": 7, "enabled": false, "pattern": ["wet"], "tiles": ["1,1"] }
      ]
    },
    {
      "name": "Rock",
      "rules": [
        { "id": 1, "pattern": ["? . ?","* 1 !wet","? !2 ?"], "outside": 1, "mirror": "xy", "tiles": ["1,1hv","2,1 2,0d@0.5,-1"], "chance": 0.5, "noise": {"seed":3,"scale":0.2,"octaves":2}, "every": [2,1], "from": [1,0], "checker": "x", "offset": [0,-2], "jitter": {"x":[-1,1],"y":[0,0]}, "alpha": 0.8, "stops": false },
        { "id": 2, "pattern": ["1"], "tiles": ["0,0"] }
      ]
    }
  ]
}
`;
