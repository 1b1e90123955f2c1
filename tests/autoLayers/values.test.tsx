import { decode } from 'fast-png';
import { expect, test, vi } from 'vitest';
import { addAutoLayer, newRules, turnIntoSource } from '../../src/edit/autoLayers/adding';
import { faultOf, renameLayer, setBiomes, setSource } from '../../src/edit/autoLayers/settings';
import { addValue, colourValue } from '../../src/edit/autoLayers/values';
import { valuesOf } from '../../src/edit/autoLayers/valueStamps';
import { deleteLayer } from '../../src/edit/layers/stack';
import { autoLayerAt } from '../../src/edit/layers/rows';
import { readLevel, writeLevel } from '../../src/formats';
import { tileLayers } from '../../src/level/layerTree';
import { thingsOf } from '../../src/level/meaning/things';
import { baked } from '../../src/level/rules/baked';
import { sharedGame } from '../../src/share/sharedGame';
import { cellAt, forEachTile } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { blocks, isSolidLayer, solidTilesIn } from '../../src/level/meaning/blocking';
import { autoLayersOf, biomesOf } from '../../src/level/rules/autoLayer';
import { valuesIn } from '../../src/level/rules/values';
import { levelAt } from '../../src/project/maps';
import { pathsIn, placesFor, withFiles } from '../../src/project/project';
import { writtenFiles } from '../../src/project/written';
import { ShownValues } from '../../src/render/editor/values';
import { copy, paste } from '../../src/store/editing/clipboard';
import { getState, setState } from '../../src/store/store';
import { artOf, autoGame, painter, ruleFile, SOURCE, WALL, WATER } from './support';

vi.mock('../../src/render/tiles/seeThrough');
vi.mock('../../src/store/view/decodeImages');

const TOP = { pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['1,0'] };
const game = (rules = [TOP]) => autoGame(ruleFile(rules));
const onLevel = (change) => (editor) => ({ ...editor, level: change(editor.level) });
const rulesOn = ({ level, workspace }, name) =>
  newRules(level, name, level.tilesets[0].tileset, placesFor(workspace.project));

function withNewLayer(name) {
  const driver = painter(game());
  return driver.apply((editor) => addAutoLayer(editor, name, rulesOn(driver, name)));
}

test('a new auto layer has a solid wall in hand, and files that take no other’s place', () => {
  const driver = withNewLayer('Cave').use('brush', [[1, 1]]);
  expect(pathsIn(driver.workspace.project)).toEqual(
    expect.arrayContaining(['cave.rules.json', 'cave-2.rules.json', 'cave-values.tsx', 'cave-values.png']),
  );
  expect(blocks(driver.level, { x: 1, y: 1 })).toBe(true);
  expect(artOf(driver.level)).toEqual([]);
  expect(pathsIn(driver.undo().undo().workspace.project)).toHaveLength(4);
});

test('values are added past the end of a row and coloured, and those that were painted stay', () => {
  const driver = withNewLayer('Walls').use('brush', [[1, 1]]);
  const { firstGid } = driver.level.tilesets.at(-1);
  for (let count = 0; count < 9; count++) driver.apply(onLevel((level) => addValue(level, firstGid).level));
  driver.apply(onLevel((level) => colourValue(level, firstGid + 9, '#102030')));
  const { tileset } = valuesOf(driver.level, autoLayersOf(driver.level)[1]);
  expect(valuesIn(tileset).map(({ tile, value }) => value - tile.id)).toEqual(Array(10).fill(1));
  const { width, data } = decode(tileset.image.bytes);
  expect([width, ...data.slice(4 * (16 * width + 16)).slice(0, 4)]).toEqual([128, 16, 32, 48, 255]);
  driver.tile(firstGid + 9).use('brush', [[2, 2]]);
  expect([blocks(driver.level, { x: 1, y: 1 }), blocks(driver.level, { x: 2, y: 2 })]).toEqual([true, false]);
});

test('a layer’s tiles become values', () => {
  const driver = painter(game())
    .choose({ layerId: 3 })
    .tile(5)
    .use('brush', [[1, 1]]);
  driver.apply((editor) => turnIntoSource(editor, 3, rulesOn(driver, 'Rock')));
  expect(autoLayersOf(driver.level)[1].source.layer.id).toBe(3);
  expect(blocks(driver.level, { x: 1, y: 1 })).toBe(true);
});

const sourceOf = (level, at) => autoLayersOf(level)[at].source;
const isWall = ({ level }) => blocks(level, { x: 1, y: 1 });

test('a solid layer that is turned into values does not make later ones solid', () => {
  const driver = painter(game())
    .choose({ layerId: 3 })
    .tile(5)
    .use('brush', [[1, 1]]);
  driver.apply(onLevel((level) => renameLayer(level, 3, 'Walls')));
  driver.apply((editor) => turnIntoSource(editor, 3, rulesOn(driver, 'Rock')));
  expect(isWall(driver)).toBe(true);
  expect(isSolidLayer(sourceOf(driver.level, 1))).toBe(false);
});

test('values that no layer draws from any more do not stay behind as unseen walls', () => {
  const driver = withNewLayer('Moss').use('brush', [[1, 1]]);
  const [moss, own] = [driver.editor.layerId, sourceOf(driver.level, 1).layer.id];
  const draw = (id, from?) => driver.apply(onLevel((level) => setSource(level, id, from)));
  expect(isWall(draw(moss, SOURCE))).toBe(false);
  expect(isWall(driver.undo())).toBe(true);
  draw(1, own);
  expect(isWall(draw(moss))).toBe(true);
  driver.apply((editor) => addAutoLayer(editor, 'Third', rulesOn(driver, 'Third')));
  expect(isWall(draw(moss, autoLayerAt(driver.level, driver.editor.layerId).source.layer.id))).toBe(true);
  expect(isWall(driver.choose({ layerId: 1 }).apply(deleteLayer))).toBe(false);
  expect(isWall(driver.undo().choose({ layerId: moss }).apply(deleteLayer))).toBe(true);
  expect(sourceOf(driver.level, 0).layer.id).toBe(own);
});

test('values that are handed on to “Walls” do not become solid by that name', () => {
  const driver = painter(game())
    .tile(WATER)
    .use('brush', [[1, 1]]);
  driver.apply((editor) => addAutoLayer(editor, 'Walls', rulesOn(driver, 'Walls'), SOURCE));
  driver.choose({ layerId: 1 }).apply(deleteLayer);
  expect([sourceOf(driver.level, 0).layer.id, isWall(driver)]).toEqual([SOURCE, false]);
});

test('on an isometric map, values are diamonds', () => {
  const driver = painter(game()).apply(onLevel((level) => ({ ...level, orientation: 'isometric' })));
  driver.apply((editor) => addAutoLayer(editor, 'Rock', rulesOn(driver, 'Rock')));
  const { level } = addValue(driver.level, driver.level.tilesets.at(-1).firstGid);
  const { width, data } = decode(level.tilesets.at(-1).tileset.image.bytes);
  const alphas = (y) => [0, 8, 16, 24].map((x) => data[4 * (y * width + x) + 3]);
  expect([alphas(0), alphas(8)]).toEqual([
    [0, 255, 0, 255],
    [255, 255, 255, 255],
  ]);
});

test('a shared game shows the values that a play-test shows, and plays the same', () => {
  const driver = withNewLayer('Walls').use('brush', [[1, 1]]);
  const { firstGid } = driver.level.tilesets.at(-1);
  driver.apply(onLevel((level) => addValue(level, firstGid, { className: 'hazard' }).level));
  driver.tile(firstGid + 1).use('brush', [[2, 1]]);
  driver
    .choose({ layerId: SOURCE })
    .tile(WALL)
    .use('brush', [
      [4, 4],
      [4, 5],
    ]);
  const levels = new Map([['a.tmx', driver.level]]);
  const shared = sharedGame({ start: 'a.tmx', levels, missing: [] }, { title: '' }).levels.get('a.tmx');
  const seen = [];
  for (const { layer, visible } of tileLayers(shared))
    forEachTile(layer.cells, (x, y, gid) => {
      const { tileset, id } = resolveGid(shared.tilesets, gid);
      if (visible) seen.push(`${x},${y}: ${tileset.image.path} ${id}`);
    });
  expect(seen).toEqual(['4,4: art.png 1', '1,1: walls-values.png 0', '2,1: walls-values.png 1']);
  expect(thingsOf(shared)).toHaveLength(1);
  const area = { x: 0, y: 0, width: 8, height: 8 };
  expect(solidTilesIn(shared, area)).toEqual(solidTilesIn(driver.level, area));
  // A link that has no room for the rules holds it as a file.
  const files = new Map(writtenFiles(driver.workspace.project)).set(
    'a.tmx',
    writeLevel(baked(shared), 'a.tmx').bytes,
  );
  const { level: sent } = readLevel('a.tmx', (path) => files.get(path));
  expect(sent.tilesets.at(-1).tileset.image.bytes).toEqual(files.get('walls-values.png'));
  expect(thingsOf(sent)).toHaveLength(1);
});

test('the biome is set, and what keeps rules from running is named', () => {
  const { level } = painter(game());
  const [auto] = autoLayersOf(level);
  expect(biomesOf(setBiomes(level, auto.rules.ruleSet, ['Ice', 'Night']), auto.rules.ruleSet)).toEqual([
    'Ice',
    'Night',
  ]);
  const faultIn = (each) => faultOf(each, autoLayersOf(each)[0]);
  expect(faultIn(level)).toBeUndefined();
  expect(faultIn({ ...level, tilesets: level.tilesets.slice(1) })).toMatch('art.tsx, is not in this map');
  expect(faultIn(painter(autoGame('{')).level)).toMatch('cave.rules.json');
});

test('values show where they have no art, as strokes come and go', () => {
  const [driver, values] = [painter(game()), new ShownValues()];
  function shown(all, inHand?) {
    const cells = [];
    for (const layer of values.of(driver.level, all, inHand)?.layers ?? [])
      forEachTile(layer.cells, (x, y) => cells.push(`${x},${y}`));
    return cells;
  }
  driver.use('brush', [[1, 2]]);
  expect(shown(false, SOURCE)).toEqual([]);
  driver
    .use('brush', [[1, 1]])
    .tile(WATER)
    .use('brush', [[5, 5]]);
  expect(shown(false, SOURCE)).toEqual(['1,2', '5,5']);
  expect(shown(false)).toEqual(['5,5']);
  expect(shown(true)).toEqual(['1,1', '1,2', '5,5']);
  driver.undo().undo();
  expect(shown(false, SOURCE)).toEqual([]);
});

test.each([
  ['joins its like', (driver) => driver],
  ['brings the layer and its rules', (driver) => driver.apply(deleteLayer)],
])('pasting values into another project %s', async (_, prepare) => {
  const from = painter(game())
    .use('brush', [[1, 1]])
    .use('selectCells', [
      [1, 1],
      [1, 1],
    ]);
  setState({ ready: true, ...from.workspace });
  copy();
  const to = prepare(painter(game([{ ...TOP, tiles: ['2,0'] }])));
  const hadLayer = autoLayersOf(to.level).length > 0;
  setState({ ...to.workspace, project: { ...to.workspace.project, id: 'other' } });
  await paste();
  to.workspace = getState();
  to.use('brush', [[4, 4]]);
  expect(autoLayersOf(to.level).map(({ path }) => path)).toEqual([
    hadLayer ? 'cave.rules.json' : 'cave-2.rules.json',
  ]);
  expect(artOf(to.level)).toEqual([`Art 1.1: ${hadLayer ? 3 : 2} at 4,4`]);
});

test('a new value leaves the later tiles of another map as they looked', () => {
  const { workspace, level } = withNewLayer('Moss');
  const values = level.tilesets.at(-1);
  const other = `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="moss-values.tsx"/><tileset firstgid="2" source="art.tsx"/><layer id="1" name="A" width="1" height="1"><data encoding="csv">2</data></layer></map>`;
  const project = withFiles(workspace.project, new Map([['b.tmx', new TextEncoder().encode(other)]]));
  const driver = Object.assign(painter(game()), { workspace: { ...workspace, project } });
  driver.apply(onLevel((old) => addValue(old, values.firstGid).level));
  const { tilesets, layers } = levelAt(driver.workspace.project, 'b.tmx');
  expect(resolveGid(tilesets, cellAt(layers[0].cells, 0, 0))).toMatchObject({
    id: 0,
    tileset: { name: 'art' },
  });
});
