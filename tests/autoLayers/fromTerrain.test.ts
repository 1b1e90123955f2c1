import { expect, test } from 'vitest';
import { madeFrom } from '../../src/edit/autoLayers/fromTerrain/picks';
import { withTerrainRules } from '../../src/edit/autoLayers/fromTerrain/withTerrain';
import { rulesSample } from '../../src/edit/autoLayers/reuse/sample';
import { placeOf, SQUARE_FACE } from '../../src/edit/terrain/face';
import { GAP, LAYOUTS, PATCH } from '../../src/edit/terrain/layouts';
import { hasSpot, turn } from '../../src/edit/terrain/marks';
import { masksOf, withNewTerrain } from '../../src/edit/terrain/newTerrain';
import { planFor, planWith, withInnerCorners } from '../../src/edit/terrain/planning';
import { Rules } from '../../src/edit/terrain/rules';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { cellAt } from '../../src/level/cells/grid';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { mapLayers } from '../../src/level/layerTree';
import { DEFAULT_LEVEL } from '../../src/level/level';
import { chance } from '../../src/level/random';
import { autoLayersOf, valueTilesOf } from '../../src/level/rules/autoLayer';
import { DEFAULT_RULE_SET } from '../../src/level/rules/ruleSet';
import { DEFAULT_TILE, DEFAULT_TILESET } from '../../src/level/tileset';

const SIDE = 48;
const SHEET = {
  ...DEFAULT_TILESET,
  name: 'art',
  tileWidth: 16,
  tileHeight: 16,
  image: { width: 256, height: 256 },
};
const NO_RULES = { ...DEFAULT_RULE_SET, tileset: { embedded: 'art' } };
const layoutOf = (note) => LAYOUTS.find((layout) => layout.note === note);
const rulesFor = (tileset) => new Rules({ firstGid: 1, tileset }, tileset.terrainSets[0]);
const placed = (layout, sheet = SHEET, more = {}) =>
  withNewTerrain(sheet, { layout, at: { x: 0, y: 0 }, ...more }, 'Rock').tileset;
const allRules = ({ groups }) => groups.flatMap(({ rules }) => rules);

/** Runs the rules of a terrain set on the values that `valueAt` gives, and gives each cell's tile. */
function drawn(tileset, values, valueAt, isBetween = false) {
  const rules = rulesFor(tileset);
  const ruleSet = withTerrainRules(NO_RULES, { rules, values: new Map(values), isBetween }, () => 'Rock');
  expect(readRuleSet('a.rules.json', writeRuleSet(ruleSet, 'a.rules.json'))).toEqual(ruleSet);
  const sample = rulesSample(DEFAULT_LEVEL, tileset, ruleSet, [1, 2]);
  const [first] = valueTilesOf(sample).keys();
  const draft = new GridDraft();
  for (const [x, y] of CELLS) draft.set(x, y, valueAt(x, y) && first + valueAt(x, y) - 1);
  const cells = draft.finish();
  const level = mapLayers({ ...sample, width: SIDE, height: SIDE }, (layer) =>
    layer.id === 2 ? { ...layer, cells } : layer,
  );
  const [{ art }] = autoLayersOf(drawnAfresh(level));
  expect(art).toHaveLength(1);
  return { rules, ruleSet, layer: art[0], gidAt: (x, y) => cellAt(art[0].cells, x, y) };
}

const CELLS = Array.from({ length: (SIDE - 2) ** 2 }, (_, at) => [
  1 + (at % (SIDE - 2)),
  1 + Math.floor(at / (SIDE - 2)),
]);
const isInside = (x, y) => Math.min(x, y) > 0 && Math.max(x, y) < SIDE - 1;
const strewn = (x, y) => Number(isInside(x, y) && chance(x, y, 1) < 0.7);

test.each(LAYOUTS.map((layout) => [`${layout.name}, ${layout.note}`, layout]))(
  '%s: a cell gets the tile for its neighbours, or a stand-in, by no more rules than there are tiles',
  (_, layout) => {
    const tileset = placed(layout);
    const masks = masksOf(tileset, { layout, at: { x: 0, y: 0 } });
    const { ruleSet, gidAt } = drawn(tileset, [[1, 1]], strewn);
    expect(allRules(ruleSet).length).toBeLessThanOrEqual(masks.size);
    for (const [x, y] of CELLS) {
      expect(gidAt(x, y) > 0).toBe(strewn(x, y) > 0);
      const has = (spot) => strewn(x + 2 * placeOf(spot).x - 1, y + 2 * placeOf(spot).y - 1);
      const joins = (spot) => has(spot) && (spot % 2 === 0 || (has(turn(spot, 1)) && has(turn(spot, -1))));
      const all = [0, 1, 2, 3, 4, 5, 6, 7].reduce((mask, spot) => mask | (joins(spot) << spot), 0);
      const wanted = all & { corner: 0xaa, edge: 0x55, mixed: 0xff }[layout.type];
      const isThin = [0, 2, 4, 6].some(
        (spot) => has(spot) && !hasSpot(all, turn(spot, 1)) && !hasSpot(all, turn(spot, -1)),
      );
      const isExact =
        [...masks.values()].includes(wanted) && !(layout.type === 'corner' && (isThin || !wanted));
      if (strewn(x, y) && isExact) expect(masks.get(gidAt(x, y) - 1)).toBe(wanted);
    }
  },
);

function twoTerrains() {
  const dual = layoutOf('Dual grid');
  // The second lies on the full tile of the first.
  return placed(dual, placed(dual), { at: { x: 4, y: 0 }, surroundings: 18 });
}

test('between the cells, each corner of a tile has the terrain of the cell that it lies in', () => {
  const valueAt = (x, y) =>
    x > 4 && y > 4 && x < 20 && y < 20
      ? 1 + strewn(x, y)
      : x < 24 && y < 24
        ? Number(isInside(x, y))
        : strewn(x, y);
  const { rules, layer, gidAt } = drawn(
    twoTerrains(),
    [
      [1, 1],
      [2, 2],
    ],
    valueAt,
    true,
  );
  expect(layer.offset).toEqual({ x: 8, y: 8 });
  for (const [x, y] of CELLS) {
    const marks = rules.patternOf(gidAt(x, y))?.marks ?? Array(8).fill(0);
    expect([7, 1, 5, 3].map((spot) => marks[spot])).toEqual([
      valueAt(x, y),
      valueAt(x + 1, y),
      valueAt(x, y + 1),
      valueAt(x + 1, y + 1),
    ]);
  }
});

test('between the cells, one tile lies on every corner of every cell, up to the edge of the map', () => {
  const rules = rulesFor(twoTerrains());
  const choice = { rules, values: new Map([1, 2].map((each) => [each, each])), isBetween: true };
  const ruleSet = withTerrainRules(NO_RULES, choice, () => 'Rock');
  const sample = rulesSample(DEFAULT_LEVEL, rules.use.tileset, ruleSet, [1, 2]);
  const [first] = valueTilesOf(sample).keys();
  const rows = ['1101', '0111', '1001', '1111'];
  const valueAt = (x, y) => Number(rows[y]?.[x] ?? 0);
  const draft = new GridDraft();
  for (let at = 0; at < 16; at++) draft.set(at % 4, at >> 2, valueAt(at % 4, at >> 2) && first);
  const cells = draft.finish();
  const level = mapLayers({ ...sample, width: 4, height: 4 }, (layer) =>
    layer.id === 2 ? { ...layer, cells } : layer,
  );
  const [{ art }] = autoLayersOf(drawnAfresh(level));
  for (let at = 0; at < 25; at++) {
    const [x, y] = [(at % 5) - 1, Math.floor(at / 5) - 1];
    const found = art
      .map(({ cells, offset }) => cellAt(cells, x + Number(offset.x < 0), y + Number(offset.y < 0)))
      .filter(Boolean)
      .map((gid) => [7, 1, 5, 3].map((spot) => rules.patternOf(gid).marks[spot]));
    const wanted = [valueAt(x, y), valueAt(x + 1, y), valueAt(x, y + 1), valueAt(x + 1, y + 1)];
    expect(found).toEqual(wanted.some(Boolean) ? [wanted] : []);
  }
});

test('a terrain goes on under one that lies on it', () => {
  const valueAt = (x, y) => (x > 4 && y > 4 && x < 9 && y < 9 ? 2 : 1);
  const { rules, gidAt } = drawn(
    twoTerrains(),
    [
      [1, 1],
      [2, 2],
    ],
    valueAt,
  );
  expect(rules.patternOf(gidAt(4, 6)).marks).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
  expect(rules.patternOf(gidAt(5, 6)).marks).toEqual([0, 2, 0, 2, 0, 1, 0, 1]);
});

test('variants keep their probabilities, and allowed flips stand in for missing tiles', () => {
  const rows = [
    [8, 40],
    [10, 170],
    [170, 170],
  ];
  const tiles = new Map(
    [32, 33].map((id) => [id, { ...DEFAULT_TILE, id, probability: id === 32 ? 0.25 : 0 }]),
  );
  const transformations = { flipX: true, flipY: true, rotate: false, preferUntransformed: true };
  const { gidAt } = drawn(
    placed({ ...PATCH, rows }, { ...SHEET, tiles, transformations }),
    [[1, 1]],
    () => 1,
  );
  const share = (gid) => CELLS.filter(([x, y]) => gidAt(x, y) === gid).length / (SIDE - 4) ** 2;
  expect(share(33)).toBeCloseTo(0.2, 1);
  expect(share(34)).toBe(0);
  expect([gidAt(SIDE - 2, 1), gidAt(SIDE - 2, SIDE - 2)]).toEqual([0x80000001, 0xc0000001]);
});

test('a layout is laid over the empty columns and rows of a block', () => {
  const pixelsOf = (id) => new Uint8ClampedArray(1024).fill(id % 2 === 0 && (id >> 4) % 2 === 0 ? 200 : 0);
  const sheet = { tileset: SHEET, face: SQUARE_FACE, pixelsOf };
  const plan = planFor(sheet, { x: 1, y: 0, width: 6, height: 5 });
  expect([...masksOf(SHEET, plan).keys()]).toEqual([2, 4, 6, 34, 36, 38, 66, 68, 70]);
  expect([...masksOf(SHEET, plan).values()]).toEqual(PATCH.rows.flat());
  expect(planWith(sheet, PATCH, { x: 2, y: 0, width: 3, height: 3 })).toEqual(plan);
  expect(withInnerCorners(sheet, plan, { x: 8, y: 0 }).innerRows[1]).toEqual([GAP, GAP, GAP]);
  const rules = rulesFor(withNewTerrain(SHEET, plan, 'Rock').tileset);
  expect(
    madeFrom(DEFAULT_LEVEL, NO_RULES, { rules, picks: [[1, 1]], isBetween: false, isLayout: true }).count,
  ).toBe(9);
});
