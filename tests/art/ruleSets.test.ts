import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../art/rules';
import { withFrames } from '../../art/tiled/tileset';
import { addBuiltInLayer, BUILT_IN_RULES, startedWith } from '../../src/edit/autoLayers/builtIn';
import { matchesIn } from '../../src/edit/autoLayers/match';
import { planOf } from '../../src/edit/autoLayers/plan';
import { startEditor } from '../../src/edit/editor';
import { newLevel } from '../../src/edit/map/newLevel';
import { readTileset } from '../../src/formats';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { cellAt } from '../../src/level/cells/grid';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { DEFAULT_IMAGE_LAYER, DEFAULT_OBJECT_LAYER } from '../../src/level/layers';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { valuesIn } from '../../src/level/rules/values';
import { builtInName } from '../../src/project/builtInNames';

const files = (name) =>
  existsSync(`public/examples/${name}`) ? new Uint8Array(readFileSync(`public/examples/${name}`)) : undefined;

function rulesOf(name) {
  const path = `tilewalk-${name}.rules.json`;
  const ruleSet = readRuleSet(path, files(path));
  const tilesets = [ruleSet.values, ruleSet.tileset].map((each) => readTileset(each.path, files).tileset);
  return { path, ruleSet, tilesets };
}

const PLAN = { width: 24, height: 18, tileSize: 16, wrap: 'none' };
const started = (name, more = {}) => startedWith(newLevel({ ...PLAN, ...more }, []), name, rulesOf(name));

describe.each(Object.keys(BUILT_IN_RULES))('%s', (name) => {
  const { tilesets } = rulesOf(name);
  const values = valuesIn(tilesets[0]).map(({ value }) => value);

  test('draws each value in every neighbourhood, among each other value, at the edge and across the seam', () => {
    const bare = [];
    for (const wrap of ['none', 'both']) {
      const level = started(name, { width: 3, height: 3, wrap });
      const plan = planOf(level, autoLayersOf(level)[0]);
      // A rule that only now and then adds to others decorates, and does not count.
      const sure = plan.rules.filter(({ rule }) => rule.stops || (rule.chance === 1 && rule.every.x === 1));
      for (const own of values) {
        const drawing = sure.filter(({ rule }) => {
          const term = rule.pattern[rule.pattern.length >> 1];
          return term?.value === own && !term.isNot;
        });
        for (const other of [0, ...values].filter((value) => value !== own)) {
          for (let bits = 0; bits < 512; bits++) {
            const cells = Uint32Array.from({ length: 9 }, (_, at) => (bits & (1 << at) ? own : other));
            const [draft, area] = [new GridDraft(), { x: 0, y: 0, width: 3, height: 3 }];
            draft.write(area, cells);
            const matches = matchesIn(plan, { values: draft.finish(), masks: [] }, area);
            const drawn = new Set(
              drawing.flatMap(({ index }) => matches[index] ?? []).map(({ x, y }) => y * 3 + x),
            );
            if (cells.some((value, at) => value === own && !drawn.has(at))) bare.push(`${wrap} ${cells}`);
          }
        }
      }
    }
    expect(bare.slice(0, 5)).toEqual([]);
  });

  test('has art that neither blocks nor is a thing', () => {
    const tiles = [...tilesets[1].tiles.values()];
    expect(tiles.filter((tile) => tile.className || tile.properties.length > 0 || tile.collision)).toEqual(
      [],
    );
  });

  test('has tilesets that are supplied by name, at any size', () => {
    for (const { path } of tilesets) {
      const shipped = path.replace('.tsx', '');
      expect(builtInName(`maps/${path}`)).toEqual({ stem: shipped, shipped, size: undefined });
      expect(builtInName(`${shipped}-32.png`)).toEqual({ stem: `${shipped}-32`, shipped, size: 32 });
    }
  });

  test('starts a map with its first value in hand and its backdrop on', () => {
    const level = started(name);
    expect(level.layers.map((layer) => layer.name)).toEqual([
      BUILT_IN_RULES[name].label,
      'Scenery',
      'Things',
    ]);
    expect(autoLayersOf(level)[0].options).toEqual([BUILT_IN_RULES[name].backdrop]);
    expect(startEditor(level).stamp.gids).toEqual([level.tilesets[0].firstGid]);
  });

  test('does not hide the tiles of a map that it is added to', () => {
    const { level } = addBuiltInLayer(startEditor(newLevel(PLAN, [], 1)), name, rulesOf(name));
    expect(autoLayersOf(level)[0].options).toEqual([]);
  });

  test.each([
    ['a picture', { ...DEFAULT_IMAGE_LAYER, id: 9 }],
    ['a thing', { ...DEFAULT_OBJECT_LAYER, id: 9, objects: [{ ...DEFAULT_OBJECT, id: 1 }] }],
  ])('starts with its backdrop off only if %s is below it', (_, layer) => {
    const blank = { ...newLevel(PLAN, []), nextLayerId: 10 };
    const optionsAmong = (layers) => {
      const editor = { ...startEditor({ ...blank, layers }), layerId: 2 };
      return autoLayersOf(addBuiltInLayer(editor, name, rulesOf(name)).level)[0].options;
    };
    expect(optionsAmong([layer, ...blank.layers])).toEqual([]);
    expect(optionsAmong([...blank.layers, layer])).toEqual([BUILT_IN_RULES[name].backdrop]);
  });
});

test.each([{ infinite: true }, { width: 1000, height: 1000 }])(
  'a forest of %o lies on plain grass',
  (more) => {
    const level = started('forest', more);
    expect(level.layers.map(({ name }) => name)).toEqual(['Ground', 'Forest', 'Scenery', 'Things']);
    expect(cellAt(level.layers[0].cells, 5, 5)).toBeGreaterThan(0);
    expect(autoLayersOf(level)[0].options).toEqual([]);
  },
);

test('a dungeon has no wall where it wraps', () => {
  const { cells } = autoLayersOf(started('dungeon', { wrap: 'x' }))[0].source.layer;
  expect([cellAt(cells, 0, 5), cellAt(cells, 5, 0)]).toEqual([0, 1]);
});

// Links name these sheets without carrying them, so a tile that moves would spoil maps that are out there.
test.each([
  ['forest', 257, 'c2751e46cf22'],
  ['dungeon', 115, '936712bda30b'],
  ['ground', 116, '620297575eaf'],
])('the released tiles of %s keep their places', (name, count, digest) => {
  const pictures = withFrames(RULE_SETS[name].art)
    .all.slice(0, count)
    .map(({ picture }) => picture);
  expect(createHash('sha1').update(pictures.join()).digest('hex').slice(0, 12)).toBe(digest);
});
