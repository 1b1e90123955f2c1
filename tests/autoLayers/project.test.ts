import { describe, expect, test } from 'vitest';
import { GameCheck } from '../../src/check/game/gameCheck';
import { renamedTileset } from '../../src/edit/autoLayers/renaming';
import { placeTiles } from '../../src/edit/painting/cells';
import { changeTiles, changeTileset } from '../../src/edit/tilesets/tiles';
import { replaceImage } from '../../src/edit/tilesets/tilesets';
import { readLevel, writeLevel } from '../../src/formats';
import { blocks } from '../../src/level/meaning/blocking';
import { withProperty } from '../../src/level/properties/properties';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { withRuleSet } from '../../src/level/rules/ruleSet';
import { isParsed } from '../../src/project/maps';
import { sourceOf, unusedPath } from '../../src/project/project';
import { replacing } from '../../src/project/search/replacements';
import { templateTransaction } from '../../src/project/templates';
import { finished } from '../../src/project/transaction';
import { belongs } from '../../src/storage/disk/listing';
import { completedFrom } from '../../src/storage/looseFiles';
import { changedLines, dangling } from '../support/linkedGame';
import { ProjectDriver } from '../support/projectDriver';
import { sheetOf } from '../support/sampleGame';
import { retiled, sharedGame, staleMaps, withText } from './sharedGame';
import { artOf, SOURCE, WALL } from './support';

const [ONE, TWO, THREE, RULES] = ['maps/1.tmx', 'maps/2.tmx', 'maps/3.tmx', 'cave.rules.json'];
const open = (files = sharedGame()) => new ProjectDriver(files, ONE);
const stale = (driver) => staleMaps(driver.catchUp().files());
const textOf = (files, path) => Buffer.from(files.get(path)).toString();
const unsaved = ({ project }) => [...project.edits.keys(), ...project.changes.keys()];

describe('maps that share rules', () => {
  test('follow a change in its own undo step, whichever of them undoes it', () => {
    const driver = open();
    const before = artOf(driver.levelAt(THREE));
    expect(stale(driver.edit(retiled(5)))).toEqual([]);
    expect(artOf(driver.levelAt(THREE))).not.toEqual(before);
    expect(driver.workspace.history.past).toHaveLength(1);
    expect(unsaved(driver.open(TWO).travel('past').catchUp())).toEqual([]);
    expect(stale(driver.open(THREE).travel('future'))).toEqual([]);
    expect(artOf(driver.levelAt(THREE))).not.toEqual(before);
  });

  test('are not read by a click, and follow each step back through a run of clicks', () => {
    const driver = open(sharedGame(30));
    for (const column of [4, 5, 6]) driver.edit(retiled(column));
    expect(isParsed(driver.project, TWO)).toBe(false);
    for (let left = 3; left > 0; left--) expect(stale(driver.catchUp().travel('past'))).toEqual([]);
    expect(unsaved(driver)).toEqual([]);
  });

  test('are drawn as they open', () => {
    const driver = open().edit(retiled(5)).open(TWO);
    expect(staleMaps(driver.files())).toEqual([THREE]);
  });

  test('follow a tile that gets another value', () => {
    const revalued = (tile) => ({
      ...tile,
      properties: withProperty(tile.properties, { name: 'value', type: 'int', value: 2 }),
    });
    const driver = open().edit((level) => changeTiles(level, WALL, [0], revalued));
    expect(staleMaps(driver.files())).toEqual([TWO, THREE]);
    expect(stale(driver)).toEqual([]);
  });

  test('get the tileset that the rules move to', () => {
    const files = sharedGame();
    const driver = open(withText(new Map(files).set('ice.tsx', files.get('art.tsx')), 'ice.tsx', String));
    driver.edit((level) =>
      withRuleSet(level, RULES, { ...level.ruleSets[0].ruleSet, tileset: { path: 'ice.tsx' } }),
    );
    const level = driver.catchUp().levelAt(TWO);
    expect(level.tilesets.at(-1)).toMatchObject({ firstGid: 67, tileset: { path: 'ice.tsx' } });
    expect(artOf(level)).toContain('Art 3.1: 76 at 0,2');
  });

  test('show the tiles that a grown sheet brings', () => {
    const driver = open().edit(retiled(8)).catchUp();
    driver.edit((level) => {
      const { image } = level.tilesets[0].tileset;
      return replaceImage(level, image, { ...image, width: 144, bytes: sheetOf(9, 8) });
    });
    expect(stale(driver)).toEqual([]);
    expect(artOf(driver.levelAt(TWO))).toContain('Art 1.1: 27 at 0,2');
  });
});

function faultsOf(files) {
  const game = new GameCheck();
  game.update(files, { shipped: new Map(), leftOut: [] });
  return finished(game.findings())
    .newList()
    .faults.map(({ path, text }) => `${path}: ${text}`);
}

describe('changes from outside', () => {
  const OLD = 'The auto layer “Cave” has art that is out of date';
  const changedRules = () => withText(sharedGame(), RULES, (text) => text.replace('"1,1"', '"1,3"'));

  test('a sound game has no problems', () => expect(faultsOf(sharedGame())).toEqual([]));

  test('other rules change no map, also when files are renamed, and are noticed', () => {
    const driver = open().dispatch({ files: new Map([[RULES, changedRules().get(RULES)]]) });
    expect(unsaved(driver.open(TWO).catchUp())).toEqual([]);
    expect(faultsOf(driver.files())).toEqual([ONE, TWO, THREE].map((path) => `${path}: ${OLD}`));
    expect(stale(driver.move('art.tsx', 'rock.tsx'))).toEqual([ONE, TWO, THREE]);
  });

  test('values that another editor changed are noticed', () => {
    const files = withText(sharedGame(), TWO, (text) => text.replace('65,65,65,66', '0,65,65,66'));
    expect(faultsOf(files)).toEqual([`${TWO}: ${OLD}`]);
  });

  test.each([
    ['"version":1', '"version":2', /line 1, column \d+: "version" is 2, so a newer Tilewalk wrote this/],
    ['"stops"', '"stop"', /line 1, column \d+: "stop" means nothing in a rule/],
    ['"groups":', '"groups"', /line 1, column \d+/],
  ])('a rule file with %s as %s is named with its place, and the art stays', (from, to, message) => {
    const files = withText(sharedGame(), RULES, (text) => text.replace(from, to));
    expect(faultsOf(files)).toEqual([expect.stringMatching(message)]);
    const driver = open(files);
    const before = artOf(driver.level);
    driver.edit((level) => placeTiles(level, SOURCE, [{ x: 0, y: 5, gid: WALL }]));
    expect(artOf(driver.level)).toEqual(before);
  });

  test('a missing source or tileset is named', () => {
    const sourceless = withText(sharedGame(1), ONE, (text) => text.replace(/<layer id="2".*?<\/layer>/s, ''));
    expect(faultsOf(sourceless)).toEqual([
      `${ONE}: The auto layer “Cave” has no layer of values to draw from`,
    ]);
    const bare = withText(sharedGame(1), ONE, (text) => text.replace(/<tileset firstgid="1".*?>/, ''));
    expect(faultsOf(bare)[0]).toContain('draws with the tileset art.tsx, which this map does not have');
  });

  test('another program’s file with the same ending is no problem', () => {
    const files = sharedGame().set('database.rules.json', Buffer.from('{"rules":{"tileset":"x"}}'));
    expect(faultsOf(files)).toEqual([]);
  });
});

describe('references', () => {
  test('follow a rule file and its tilesets, and change no other line', () => {
    const driver = open().edit(retiled(5)).save();
    const before = driver.files();
    expect(changedLines(before, driver.move('art.tsx', 'art/rock.tsx').files())[RULES]).toEqual([
      '-"tileset": "art.tsx",',
      '+"tileset": "art/rock.tsx",',
    ]);
    driver.move(RULES, 'rules/rock.rules.json').move('art', 'sheets');
    expect(dangling(driver.files())).toEqual([]);
    expect(driver.level.ruleSets[0].ruleSet.tileset).toEqual({ path: 'sheets/rock.tsx' });
  });

  test.each(['"art.tsx"', '{"embedded":"art"}'])(
    'shared rules that name %s go on drawing with an embedded tileset that is renamed',
    (name) => {
      const driver = open(withText(sharedGame(2), RULES, (text) => text.replace('"art.tsx"', name)));
      driver.edit((level) => changeTileset(level, 1, (tileset) => ({ ...tileset, path: undefined })));
      for (const fresh of ['rock', 'stone'])
        driver.edit((level) => renamedTileset(level, 1, { name: fresh }));
      const before = artOf(driver.level);
      driver.edit((level) => placeTiles(level, SOURCE, [{ x: 0, y: 5, gid: WALL }]));
      expect(artOf(driver.level)).not.toEqual(before);
      expect([faultsOf(driver.files()), unsaved(driver)]).toEqual([[], [ONE]]);
      const withoutRules = renamedTileset({ ...driver.level, ruleSets: [] }, 1, { name: 'slate' });
      expect(withoutRules.tilesets[0].tileset.properties).toMatchObject([{ name: 'autoName', value: 'art' }]);
      driver.edit((level) => renamedTileset(level, 1, { name: 'art' }));
      expect(driver.level.tilesets[0].tileset.properties).toEqual([]);
    },
  );

  test.each(['"art.tsx"', '{"embedded":"art"}'])(
    'rules that name %s find it once a template has given it a file',
    (name) => {
      const driver = open(withText(sharedGame(1), RULES, (text) => text.replace('"art.tsx"', name)));
      driver.edit((level) => changeTileset(level, 1, (tileset) => ({ ...tileset, path: undefined })));
      const extractions = [{ use: driver.level.tilesets[0], path: 'maps/art.tsx' }];
      driver.dispatch(
        templateTransaction(driver.workspace, { label: 'Make', versions: new Map(), extractions }),
      );
      const before = artOf(driver.level);
      driver.edit((level) => placeTiles(level, SOURCE, [{ x: 0, y: 5, gid: WALL }]));
      expect(artOf(driver.level)).not.toEqual(before);
      expect(faultsOf(driver.files())).toEqual([]);
    },
  );

  test('a rule file keeps both parts of its ending', () => {
    expect(() => open().move(RULES, 'cave.json')).toThrow('must keep its ending, .rules.json');
    expect(unusedPath(open().project, RULES)).toBe('cave-2.rules.json');
  });

  test('deleting the rules keeps the art, and deleting their art takes them along', () => {
    const { level } = open().delete([RULES]);
    expect(autoLayersOf(level)).toEqual([]);
    expect(level.layers[0].layers).toHaveLength(4);
    expect(open().delete(['art.png']).files().has(RULES)).toBe(false);
    expect(textOf(open().delete(['values.tsx']).files(), RULES)).not.toContain('values');
  });

  test('a folder keeps rule files, and loose ones find their places', () => {
    const files = withText(sharedGame(1), ONE, (text) => text.replace('../cave', '../rules/cave'));
    expect(belongs(RULES, files.get(RULES))).toBe(true);
    expect(completedFrom(files, files).get('rules/cave.rules.json')).toBe(files.get(RULES));
  });
});

describe('replacing across the game', () => {
  const replace = (driver, tileset, from, to) => {
    const [old, fresh] = [from, to].map((id) => ({ tileset, id }));
    const replacement = { kind: 'tile', from: old, to: fresh, home: tileset };
    const { documents, changes } = finished(replacing(driver.files(), replacement));
    driver.dispatch({ documents, step: { label: 'Replace', origin: ONE } });
    return changes;
  };

  test('a value redraws in the same step', () => {
    const driver = open();
    replace(driver, 'values.tsx', 1, 0);
    expect(stale(driver)).toEqual([]);
    expect(artOf(driver.levelAt(TWO)).join()).not.toContain('px');
    expect(unsaved(driver.travel('past').catchUp())).toEqual([]);
  });

  test('a map that followed a later step is still drawn when that is undone', () => {
    const driver = open();
    replace(driver, 'values.tsx', 0, 1);
    expect(stale(driver.edit(retiled(0)).open(TWO).travel('past'))).toEqual([]);
  });

  test('art is left to the rules', () => {
    const driver = open();
    expect(replace(driver, 'art.tsx', 9, 10).get(TWO)).toEqual([
      { before: 'Cells on Cave', count: 7, refusal: 'rules draw it, so change the tile in the rules' },
    ]);
    expect(unsaved(driver)).toEqual([]);
  });
});

test('a map with all embedded is baked, and blocks by its hidden values', () => {
  const { bytes } = writeLevel(open().level, 'out.tmx', { embed: true });
  expect(Buffer.from(bytes).toString()).not.toMatch(/auto[A-Z]|rules\.json/);
  const { level } = readLevel('out.tmx', sourceOf(sharedGame().set('out.tmx', bytes)));
  expect([0, 3].map((x) => blocks(level, { x, y: 1 }))).toEqual([true, false]);
});
