import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { exampleFromSelection } from '../../src/edit/ruleExample/fromSelection';
import { withRuns } from '../../src/edit/selection/selection';
import { exampleRows } from '../../src/formats/ruleSet/example';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { mapLayers } from '../../src/level/layerTree';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { autoGame, painter, ruleFile, SOURCE, WATER } from '../autoLayers/support';

const [DETAILS, ROCK, TUFT] = [3, 2, 3];

function painted(cells, { layerId = DETAILS, level = blank(), properties } = {}) {
  const draft = new GridDraft();
  for (const [x, y, gid] of cells) draft.set(x, y, gid);
  return mapLayers(level, (layer) =>
    layer.id === layerId ? { ...layer, cells: draft.finish(), ...(properties && { properties }) } : layer,
  );
}

const blank = (options) => painter(autoGame(ruleFile([]), { width: 3, height: 2, ...options })).level;

function taken(level, area = { x: 0, y: 0, width: 2, height: 2 }) {
  const { example, valuesFrom } = exampleFromSelection(level, withRuns(level, undefined, [area], true), {
    auto: autoLayersOf(level)[0],
    use: level.tilesets[0],
    value: 1,
    coverOf: (gid) => (gid === ROCK ? 1 : 0.2),
  });
  return [valuesFrom, ...exampleRows(example)];
}

describe('an example from a selection', () => {
  const floor = [
    [0, 0, TUFT],
    [0, 1, ROCK],
    [2, 1, ROCK],
  ];

  it('takes filled cells for the value, but not tufts, and only values from beyond the selection', () => {
    expect(taken(painted(floor))).toEqual(['filled', '0:2,0 . 0', '1:1,0 . 1']);
  });

  it('prefers what is solid, and above that real values', () => {
    const level = painted(floor, { properties: [{ name: 'solid', type: 'bool', value: true }] });
    expect(taken(level)).toEqual(['solid', '1:2,0 . 0', '1:1,0 . 1']);
    expect(taken(painted([[0, 1, WATER]], { layerId: SOURCE, level }))).toEqual([
      'values',
      '0:2,0 . 0',
      '2:1,0 . 0',
    ]);
  });

  it('reads on across the seam', () => {
    const level = painted(
      [
        [7, 1, ROCK],
        [0, 1, ROCK],
      ],
      { level: blank({ width: 8, wrap: 'both', height: 8 }) },
    );
    expect(taken(level, { x: -1, y: 1, width: 2, height: 1 })[4]).toBe('0 0 0 1:1,0 1:1,0 0 0 0');
  });

  it('says why there is nothing to learn', () => {
    expect(() => taken(blank())).toThrow('shows no tile of "art"');
    expect(() => taken(blank({ width: 99 }), { x: 0, y: 0, width: 65, height: 1 })).toThrow(
      'at most 64 by 64',
    );
  });
});

it.each([
  [['1 1', '1'], 'must have 2 cells in each row'],
  [['1:a'], 'which is no cell'],
  [[], 'must have from 1 to 80 cells'],
])('a rule file with the example %j is refused', (rows, cause) => {
  expect(() => readRuleSet('a.rules.json', strToU8(ruleFile([], { example: { rows } })))).toThrow(cause);
});
