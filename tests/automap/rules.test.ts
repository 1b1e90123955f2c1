import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt } from '../../src/level/cells/grid';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { placedObjects } from '../../src/level/layerTree';
import { mapOf, OWN, rowsOf, ruleMap, run, sheet, stated } from './support';

/** Layers as `name: rows`, parted by commas. */
const layers = (text) => text.split(', ').map((layer) => layer.split(': '));
const box = (values, x = 0, width = 16) =>
  `<objectgroup name="rule_options"><object id="1" x="${x}" y="0" width="${width}" height="16">${stated(values)}</object></objectgroup>`;
const outcome = (cells, rules, options, mapOptions) =>
  rowsOf(run(mapOf([['A', cells]], mapOptions), ruleMap(layers(rules), options)), 'B');

describe('matching', () => {
  test.each([
    ['a pattern', '12 21', 'input_A: 12, output_B: .5', '.5 ..'],
    ['any of several layers', '123', 'input_A: 1, input_A: 3, output_B: 5', '5.5'],
    ['indexes apart', '11.12.22', 'input1_A: 11, input2_A: 22, output_B: 5.', '5.....5.'],
    ['inputnot', '12.', 'inputnot_A: 1, output_B: 5', '.55'],
    ['a missing layer as empty', '1.', 'input_A: 1, input_C: x, output_B: 5', '5.'],
    ['names in any case, and none that are left out', '1', 'Input_A: 1, //x: 2, OUTPUT_B: 5', '5'],
    ['rules that touch by a corner as one', '1. .2', 'input_A: 1. .2, output_B: 5. ..', '5. ..'],
    ['the top one of two outputs to a cell', '1', 'regions: 1, input_A: 1, output_B: 5, output_B: 6', '6'],
    ['Empty', '1.', 'input_A: x, output_B: 5', '.5'],
    ['NonEmpty', '1.2', 'input_A: #, output_B: 5', '5.5'],
    ['Ignore', '1.2', 'input_A: 1-2, output_B: 5..', '5..'],
    ['Negate', '12.', 'input_A: 1, input_A: !, output_B: 5', '.55'],
    ['Other, which may be empty', '1121.', 'input_A: 1?, output_B: 5.', '.5.5.'],
    ['flips as other tiles', '1f', 'input_A: 1, output_B: f', 'f.'],
    ['old gaps as another tile, never none', '1121.', 'regions: 11, input_A: 1., output_B: 5.', '.5...'],
    [
      'old regions of input and output',
      '1.',
      'regions_input: 1.., regions_output: .1., input_A: 1.2, output_B: 567',
      '.6',
    ],
  ])('takes %s', (_, cells, rules, expected) => expect(outcome(cells, rules)).toBe(expected));

  test.each([
    [{ IgnoreHorizontalFlip: true }, '1f', '55'],
    [{ IgnoreVerticalFlip: true }, '1f', '5.'],
  ])('with %j', (options, cells, expected) => {
    const rules = ruleMap([['input_A', '1', options], ...layers('output_B: 5')]);
    expect(rowsOf(run(mapOf([['A', cells]]), rules), 'B')).toBe(expected);
  });

  test.each(['StrictEmpty', 'AutoEmpty'])('%s asks for empty cells', (name) => {
    const rules = ruleMap([['input_A', '1.', { [name]: 'yes' }], ...layers('input_C: --, output_B: 5.')]);
    expect(rowsOf(run(mapOf([['A', '121.']]), rules), 'B')).toBe('..5.');
  });

  test('rules see each other only in order, as old ones always do', () => {
    const after = (text, options) => rowsOf(run(mapOf([['A', '1']]), ruleMap(layers(text), options)), 'A');
    const chain = 'input_A: 1.2, output_A: 2.3';
    expect([after(chain), after(chain, { MatchInOrder: true })]).toEqual(['2', '3']);
    expect([after(`regions: 1.1, ${chain}`), after(`regions: 1.1, ${chain}`, { MatchInOrder: 0 })]).toEqual([
      '3',
      '2',
    ]);
  });

  test('agrees with trying every cell, over chunks and the seam', () => {
    const tiles = fc.array(fc.tuple(fc.nat(69), fc.nat(2), fc.integer({ min: 1, max: 2 })), {
      maxLength: 150,
    });
    const pattern = fc.array(fc.constantFrom('1', '2', 'x', '#', '-'), { minLength: 1, maxLength: 3 });
    const agrees = (placed, signs, wraps) => {
      const rows = [0, 1, 2].map(() => Array(70).fill('.'));
      for (const [x, y, gid] of placed) rows[y][x] = `${gid}`;
      const fits = (sign, cell) =>
        cell && { x: cell === '.', '#': cell !== '.', '-': true, [cell]: true }[sign];
      const mark = (row, x) => signs.every((sign, at) => fits(sign, row[wraps ? (x + at) % 70 : x + at]));
      const expected = rows.map((row) => row.map((_, x) => (mark(row, x) ? 5 : '.')).join('')).join(' ');
      const rules = `input_A: ${signs.join('')}, output_B: ${'5'.padEnd(signs.length, '.')}`;
      const got = outcome(
        rows.map((row) => row.join('')).join(' '),
        rules,
        {},
        { wrap: wraps ? 'x' : 'none' },
      );
      expect(got).toBe(expected.includes('5') ? expected : undefined);
    };
    fc.assert(fc.property(tiles, pattern, fc.boolean(), agrees), { seed: 16, numRuns: 60 });
  });
});

describe('edges', () => {
  test.each([
    [{}, 'x1', undefined],
    [{ MatchOutsideMap: true }, 'x1', '5..'],
    [{ OverflowBorder: true }, '11', '5..'],
    [{ WrapBorder: true, OverflowBorder: true }, '31', '5..'],
  ])('with %j', (options, input, expected) =>
    expect(outcome('123', `input_A: ${input}, output_B: .5`, options)).toBe(expected),
  );

  test('a seam is no edge', () =>
    expect(outcome('123', 'input_A: 31, output_B: 45', { OverflowBorder: true }, { wrap: 'x' })).toBe('5.4'));

  test('an infinite map is worked on where its tiles are, however far apart', () => {
    const [level, draft] = [mapOf([['A', '.']]), new GridDraft()];
    for (const far of [-1e6, 1e6]) draft.set(far, far, 1);
    const infinite = { ...level, infinite: true, layers: [{ ...level.layers[0], cells: draft.finish() }] };
    const { cells } = run(infinite, ruleMap(layers('input_A: x1, output_B: 5.'))).layers[1];
    expect([cellAt(cells, -1e6 - 1, -1e6), cellAt(cells, 1e6 - 1, 1e6)]).toEqual([5, 5]);
  });
});

describe('options', () => {
  test.each([
    [{ ModX: 3, OffsetX: 1 }, '.5..5.'],
    [{ Disabled: true }, undefined],
    [{ Probability: 0 }, undefined],
  ])('%j holds for the map, or for the rules in a box', (options, expected) => {
    expect(outcome('111111', 'input_A: 1, output_B: 5', options)).toBe(expected);
    const rules = ruleMap([...layers('input_A: 1.1, output_B: 5.., output_C: ..6'), box(options)]);
    const level = run(mapOf([['A', '111111']]), rules);
    expect([rowsOf(level, 'B'), rowsOf(level, 'C')]).toEqual([expected, '666666']);
  });

  test.each([
    [{ ModX: 4 }, '5...5...'],
    [{ ModX: 2, MatchOutsideMap: true }, '5.5.5.5.'],
    [{ ModX: 4, MatchOutsideMap: true }, '..5...5.'],
    [{ ModX: 3, OffsetX: 2, MatchOutsideMap: true }, '5..5..5.'],
    [{ ModX: 4, MatchOutsideMap: true, AutomappingRadius: 1 }, '5...5...'],
  ])('%j counts as Tiled does on a whole map', (options, expected) =>
    expect(outcome('11111111', 'input_A: 1-, output_B: 5.', options)).toBe(expected),
  );

  test.each(['NoOverlappingOutput', 'NoOverlappingRules'])('%s keeps outputs whole', (name) =>
    expect(outcome('11111', 'input_A: 11, output_B: 56', { [name]: 1 })).toBe('5656.'),
  );

  test('DeleteTiles erases under the input, and Empty where it is placed', () => {
    const level = mapOf(layers('A: 12., B: 777'));
    expect(rowsOf(run(level, ruleMap(layers('input_A: 1, output_B: 5'), { DeleteTiles: true })), 'B')).toBe(
      '5.7',
    );
    expect(rowsOf(run(level, ruleMap(layers('input_A: 1, output_B: x'))), 'B')).toBe('.77');
  });

  test('a locked layer is written only with IgnoreLock', () => {
    const level = mapOf([
      ['A', '12'],
      ['B', '77', {}, 'locked="1"'],
    ]);
    const rules = (IgnoreLock) =>
      ruleMap(layers('input_A: 1, output_B: 5'), { DeleteTiles: true, IgnoreLock });
    expect(run(level, rules(false))).toBe(level);
    expect(rowsOf(run(level, rules(true)), 'B')).toBe('5.');
  });

  test('chance goes by weights and by the seed alone', () => {
    const rules = ruleMap([
      ['input_A', '1'],
      ['outputa_B', '5', { Probability: 3 }],
      ...layers('outputb_B: 6, outputc_B: ., output_C: 7'),
    ]);
    const [first, again, other] = [1, 1, 2].map((seed) =>
      run(mapOf([['A', '1'.repeat(1000)]], { seed }), rules),
    );
    expect(rowsOf(first, 'B')).toMatch(/^[56]+$/);
    expect(rowsOf(first, 'B').replaceAll('6', '').length / 1000).toBeCloseTo(0.75, 1);
    expect(rowsOf(first, 'C')).toMatch(/^7+$/);
    expect(rowsOf(again, 'B')).toBe(rowsOf(first, 'B'));
    expect(rowsOf(other, 'B')).not.toBe(rowsOf(first, 'B'));
  });

  test('old rules draw lots among all their outputs, empty ones too', () => {
    const cells = outcome('1'.repeat(60), 'regions: 1, input_A: 1, output_B: 5, output1_B: 6, output2_B: .');
    expect(new Set(cells)).toEqual(new Set('56.'));
  });

  test('unknown ones are noted', () =>
    expect(ruleMap(layers('input_A: 1, output_B: 5'), { ModZ: 2 }).notes).toEqual([
      'the property "ModZ" of the map is no automapping option',
    ]));
});

describe('output', () => {
  const pair = `<objectgroup name="output_Things">${stated({ kind: 'lamps' })}
    <object id="8" name="lamp" x="18" y="2" width="4" height="4"><properties><property name="of" type="object" value="9"/></properties></object>
    <object id="9" name="post" gid="2" x="16" y="16" width="16" height="16"/></objectgroup>`;
  const objectsOf = (level) =>
    placedObjects(level).map(({ object }) => `${object.name} ${object.x},${object.y}`);
  const lamps = (options) => ruleMap([['input_A', '1.'], pair], options);

  test('objects keep their references to each other, and are not placed twice', () => {
    const level = run(mapOf([['A', '1.1.']]), lamps());
    expect(objectsOf(level)).toEqual(['lamp 18,2', 'post 16,16', 'lamp 50,2', 'post 48,16']);
    const { objects, properties } = level.layers[1];
    expect([objects[0], objects[2]].map((lamp) => lamp.properties[0].value)).toEqual([
      objects[1].id,
      objects[3].id,
    ]);
    expect(properties).toMatchObject([{ name: 'kind', value: 'lamps' }]);
    expect(run(level, lamps())).toBe(level);
  });

  test('objects come round the seam, and follow a hexagonal grid', () => {
    expect(objectsOf(run(mapOf([['A', '..1']], { wrap: 'x' }), lamps()))).toEqual(['lamp 2,2', 'post 0,16']);
    const grid = 'orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd"';
    expect(objectsOf(run(mapOf([['A', '.. 1.']], {}, { grid }), lamps()))).toEqual([
      'lamp 26,14',
      'post 24,28',
    ]);
  });

  test('DeleteTiles deletes the objects over the input', () => {
    const old =
      '<object id="1" name="a" x="2" y="2" width="4" height="4"/><object id="2" name="b" x="20" y="4"/>';
    const level = mapOf([['A', '2.'], `<objectgroup name="Things">${old}</objectgroup>`]);
    expect(objectsOf(run(level, lamps({ DeleteTiles: true })))).toEqual(['b 20,4']);
  });

  test('only the tilesets that are placed are added, with no gap', () => {
    const tilesets = `${OWN}<tileset firstgid="10" ${sheet('unused')}<tileset firstgid="19" source="more.tsx"/>`;
    const output = '<layer name="output_B" width="3" height="1"><data encoding="csv">10,0,20</data></layer>';
    const level = run(mapOf([['A', '2']]), ruleMap([['input_A', '1.2'], output], {}, { tilesets }));
    expect(level.tilesets.map(({ firstGid, tileset }) => `${firstGid} ${tileset.name}`)).toEqual([
      '1 art',
      '10 more',
    ]);
    expect(rowsOf(level, 'B')).toBe('b');
  });

  test.each([
    ['', '5'],
    ['margin="1"', undefined],
  ])('an embedded tileset stands for one that is cut alike: %s', (more, expected) => {
    const rules = ruleMap(
      layers('input_A: 1, output_B: 5'),
      {},
      { tilesets: `<tileset firstgid="1" ${sheet('art', more)}` },
    );
    expect(rowsOf(run(mapOf([['A', '1']]), rules), 'B')).toBe(expected);
  });
});

test.each([
  ['input_A: 1, Ground: 1, output_B: 5', 'layer "Ground": name it input_NAME'],
  ['inptu_A: 1, output_B: 5', 'a rule map needs a layer named input_NAME'],
  ['Ground: 1', 'it is named as rules, but has no layer input_NAME or output_NAME'],
  ['input_A: 1, regions: 1, Regions: 1', 'layer "Regions": a rule map can have only one'],
  ['input_A: 1, rule_options: 1', 'layer "rule_options": this must be an object layer'],
  ['input_A: 1', 'a rule map needs a layer named output_NAME'],
  ['output_A: 1', 'a rule map needs a layer named input_NAME'],
])('%s is refused', (text, message) => expect(() => ruleMap(layers(text))).toThrow(`rules.tmx: ${message}`));

test.each(['old_walls', 'Regions 2', 'regions_old'])('a layer named %s is noted and left out', (name) => {
  const rules = ruleMap(layers(`input_A: 1, ${name}: 2, output_B: 5`));
  expect(rules.notes).toEqual([`layer "${name}" is no input or output, so it is left out`]);
  expect(rowsOf(run(mapOf([['A', '12']]), rules), 'B')).toBe('5.');
});

test('a rule map whose tileset is missing is refused', () => {
  const tilesets = '<tileset firstgid="1" source="gone.tsx"/>';
  expect(() => ruleMap(layers('input_A: 1, output_B: 5'), {}, { tilesets })).toThrow('gone.tsx is missing');
});
