import { expect, test } from 'vitest';
import { blockOf, countOffSheet } from '../../src/edit/autoLayers/reuse/copying';
import { reused } from '../../src/edit/autoLayers/reuse/reusing';
import { addTileset } from '../../src/edit/tilesets/tilesets';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { PAST_THE_EDGE } from '../../src/level/rules/ruleSet';
import { valuesIn } from '../../src/level/rules/values';
import { writtenFiles } from '../../src/project/written';
import { projectRules } from '../../src/store/rules/choosing';
import { artOf, autoGame, painter, ruleFile, WATER } from './support';

const RULES = [
  { pattern: ['? !1 ?', '? 1 ?', '? ? ?'], tiles: ['1,0'], outside: 1 },
  { pattern: ['1'], tiles: ['1,1'] },
];

function start() {
  const driver = painter(autoGame(ruleFile(RULES, { opaque: '1,0 1,1' })));
  driver.down('brush', [1, 1]).move([1, 2]).up();
  return driver.tile(WATER).down('brush', [4, 0]).up();
}

function copyOf({ level }, more) {
  const { groups } = autoLayersOf(level)[0].rules.ruleSet;
  const { tileset } = level.tilesets[0];
  return {
    groups,
    from: tileset,
    to: tileset,
    block: blockOf(groups),
    at: { x: 3, y: 2 },
    isOpaque: (id) => id === 27,
    ...more,
  };
}

function reuse(driver, more) {
  const [auto] = autoLayersOf(driver.level);
  driver.apply(
    (editor) => reused(editor, auto, auto.rules.ruleSet, copyOf(driver, more), (path) => path).editor,
  );
  return autoLayersOf(driver.level).map(({ rules }) => rules);
}

const tilesOf = ({ level }) => artOf(level).map((line) => line.replace('Art 1.1: ', ''));

test('a copy for the same values draws in place of the original, in one undo step', () => {
  const driver = start();
  const [{ ruleSet }] = reuse(driver);
  expect(tilesOf(driver)).toEqual(['20 at 1,1', '28 at 1,2']);
  expect(ruleSet.groups.map(({ enabled }) => enabled)).toEqual([true, false]);
  expect(new Set(ruleSet.groups.flatMap(({ rules }) => rules.map(({ id }) => id))).size).toBe(4);
  expect(ruleSet.opaque.map(({ column, row }) => `${column},${row}`)).toEqual(['1,0', '1,1', '3,3']);
  expect(tilesOf(driver.undo())).toEqual(['10 at 1,2', '2 at 1,1']);
});

test('a copy for another value draws beside the original, and has that value past the edge', () => {
  const driver = start();
  reuse(driver, { value: 2 });
  expect(tilesOf(driver)).toEqual(['10 at 1,2', '2 at 1,1', '28 at 4,0']);
});

const AT_THE_TOP = {
  pattern: [`? ${PAST_THE_EDGE} ?`, '? * ?', '? ? ?'],
  tiles: ['1,0'],
  outside: PAST_THE_EDGE,
};

test('a copy for another value still finds the edge of the map', () => {
  const driver = painter(autoGame(ruleFile([AT_THE_TOP])));
  driver.tile(WATER).down('brush', [4, 0]).move([4, 1]).up();
  reuse(driver, { value: 2 });
  expect(tilesOf(driver)).toEqual(['20 at 4,0']);
});

test('rules that name no tileset of values get no value for the edge of the map', () => {
  const { workspace, level } = painter(autoGame(ruleFile([AT_THE_TOP], { values: undefined })));
  const [, values] = projectRules(workspace.project, level, 'cave.rules.json').tilesets;
  expect(valuesIn(values, level.types).map(({ value }) => value)).toEqual([1]);
});

test('tiles outside the block keep their places, and those past the sheet are counted', () => {
  const driver = start();
  expect(countOffSheet(copyOf(driver, { at: { x: 0, y: 7 } }))).toBe(1);
  reuse(driver, { block: { x: 1, y: 0, width: 1, height: 1 } });
  expect(tilesOf(driver)).toEqual(['10 at 1,2', '20 at 1,1']);
});

function withSnow(driver) {
  const art = driver.level.tilesets[0].tileset;
  driver.apply((editor) => ({
    ...editor,
    level: addTileset(editor.level, { ...art, path: undefined, name: 'Snow' }),
  }));
  return driver.level.tilesets.at(-1);
}

test('a copy for another sheet gets a file of its own, with what is opaque there', () => {
  const driver = start();
  const { firstGid, tileset } = withSnow(driver);
  const [{ path, ruleSet }] = reuse(driver, { to: tileset });
  expect([path, ruleSet.opaque]).toEqual(['snow.rules.json', [{ column: 3, row: 3 }]]);
  expect(tilesOf(driver)).toEqual([`${firstGid + 19} at 1,1`, `${firstGid + 27} at 1,2`]);
  expect([...writtenFiles(driver.workspace.project).keys()]).toEqual(
    expect.arrayContaining(['cave.rules.json', path]),
  );
});

test('for another sheet and another value, it gets a layer of its own on the same source', () => {
  const driver = start();
  const both = reuse(driver, { to: withSnow(driver).tileset, value: 2 });
  expect(both.map(({ path }) => path)).toEqual(['cave.rules.json', 'snow.rules.json']);
  const [first, second] = autoLayersOf(driver.level);
  expect([second.source.layer.id, second.art.length]).toEqual([first.source.layer.id, 1]);
});
