import { strFromU8, strToU8 } from 'fflate';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindOfShape, polygonShape, shapesOf, withShapes } from '../../src/edit/tilesets/collision';
import * as steps from '../../src/edit/tilesets/shapeEditor';
import { outlineOfShape, snapped } from '../../src/edit/tilesets/shapeHandles';
import { cornersOfSlope, SLOPES } from '../../src/edit/tilesets/slopes';
import { changeTiles, tileOf } from '../../src/edit/tilesets/tiles';
import { tracedShapes } from '../../src/edit/tilesets/trace';
import { readLevel, writeLevel } from '../../src/formats';
import { insidePolygon } from '../../src/level/geometry/plane';
import { DEFAULT_TILE } from '../../src/level/tileset';

const size = { width: 16, height: 16 };
const at = (x, y) => ({ x, y, reach: 0.7, pull: 0.4 });
const text = (points) =>
  points.map(({ x, y }) => `${Math.round(x * 100) / 100},${Math.round(y * 100) / 100}`).join(' ');
const outlines = ({ shapes }) => shapes.map((shape) => text(outlineOfShape(shape)));
const editorOf = (shapes, chosen = 0) => ({ shapes, size, chosen });
const slope = editorOf([polygonShape(cornersOfSlope(SLOPES[0], size))]);
const [RIGHT, UP] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
];

describe('points', () => {
  test('are dragged by whole pixels within the tile, added in the middle of a side, and removed', () => {
    expect(outlines(steps.press(slope, at(16.3, 0))(at(40, 4.3)))).toEqual(['0,16 16,4 16,16']);
    const added = steps.press(slope, at(8, 8))(at(5.2, 6));
    expect([outlines(added), added.point]).toEqual([['0,16 5,6 16,0 16,16'], 1]);
    expect(outlines(steps.press(added, at(16, 0), true)())).toEqual(['0,16 5,6 16,16']);
    expect(() => steps.press(slope, at(16, 0), true)).toThrow('A polygon needs at least 3 points.');
  });

  test('snap to the halves of a tile, even between its pixels', () => {
    expect(snapped({ x: 34, y: 20.2 }, { width: 71, height: 71 }, 2)).toEqual({ x: 35.5, y: 20 });
    expect(snapped({ x: 13, y: 5 }, size, Infinity)).toEqual({ x: 16, y: 8 });
  });

  test('are chosen in turn and moved by keys', () => {
    const first = steps.chooseNextPoint(slope, 1);
    expect(outlines(steps.nudge(steps.nudge(first, UP, false), UP, true))).toEqual(['0,8 16,0 16,16']);
    expect(steps.chooseNextPoint(first, -1).point).toBeUndefined();
  });
});

test('what changes nothing is no edit', () => {
  const still = [
    steps.press(slope, at(16, 0))(),
    steps.press(slope, at(16, 0))(at(16.2, 0.2)),
    steps.press(slope, at(13, 13))(at(15, 15)),
    steps.press(slope, at(2, 2))(at(9, 2)),
    steps.nudge(slope, RIGHT, false),
  ];
  expect(still.map(({ edit }) => edit)).toEqual(still.map(() => undefined));
  const tile = withShapes(DEFAULT_TILE, slope.shapes, ['polygon']);
  const { shapes, kinds } = steps.putSlope(editorOf(shapesOf(tile)), SLOPES[0]).edit;
  expect(withShapes(tile, shapes, kinds)).toBe(tile);
});

test('a polygon is drawn a corner at a time, beside the other shapes, as one edit', () => {
  let editor = steps.startDrawing(slope);
  for (const corner of [at(1, 1), at(1, 1), at(6, 1)]) editor = steps.press(editor, corner)();
  expect(() => steps.finishDrawing(editor)).toThrow('at least 3');
  editor = steps.press(steps.remove(steps.press(editor, at(9, 9))()), at(1, 6))();
  expect(editor.edit).toBeUndefined();
  editor = steps.press(editor, at(1.6, 1))();
  expect(outlines(editor.edit)).toEqual(['0,16 16,0 16,16', '1,1 6,1 1,6']);
  expect(editor).toMatchObject({ chosen: 1, drawing: undefined });
});

describe('what Tiled made', () => {
  const MAP = `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="a" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="a.png" width="16" height="16"/>
  <tile id="0">
   <objectgroup draworder="index" id="2">
    <object id="1" x="0.25" y="1.5" width="4" height="4">
     <ellipse/>
    </object>
    <object id="4" name="ramp" x="12" y="2" rotation="90">
     <polygon points="0,0 8,0 8,4.125"/>
    </object>
    <object id="5" x="3" y="9" width="4" height="2" rotation="30"/>
    <object id="7" name="feet" x="0" y="14" width="16" height="2"/>
   </objectgroup>
  </tile>
 </tileset>
</map>
`;
  const { level } = readLevel('a.tmx', (path) => (path === 'a.tmx' ? strToU8(MAP) : undefined));
  const shapes = shapesOf(tileOf(level.tilesets[0].tileset, 0));
  const objectsIn = (map) => /<objectgroup[^]*<\/objectgroup>/.exec(map)[0];
  function saved({ edit }) {
    const changed = changeTiles(level, 1, [0], (tile) => withShapes(tile, edit.shapes, edit.kinds));
    return objectsIn(strFromU8(writeLevel(changed, 'a.tmx').bytes));
  }

  test('stays as it is, but for the point of a turned polygon that is dragged', () => {
    expect(saved(steps.press(editorOf(shapes, 1), at(12, 10))(at(14, 12)))).toBe(
      objectsIn(MAP).replace('0,0 8,0', '0,0 10,-2'),
    );
  });

  test('keeps its name when a slope replaces it, and an ellipse is not replaced', () => {
    expect(saved(steps.putSlope(editorOf(shapes, 3), SLOPES[0]))).toMatch(
      /<object id="7" name="feet" x="0" y="16">\s*<polygon points="0,0 16,-16 16,0"\/>/,
    );
    expect(steps.putSlope(editorOf(shapes, 0), SLOPES[0]).shapes.map(kindOfShape)).toEqual([
      'ellipse',
      'polygon',
      'rectangle',
      'box',
      'polygon',
    ]);
  });
});

describe('tracing', () => {
  function traced(isOpaque, tile = size) {
    const data = new Uint8ClampedArray(16 * 16 * 4);
    for (let index = 0; index < 256; index++)
      data[index * 4 + 3] = isOpaque(index % 16, index >> 4) ? 255 : 0;
    return tracedShapes({ ...size, rgba: data }, tile);
  }
  const sorted = (points) => text(points).split(' ').sort();

  test.each(SLOPES)('finds the corners of “$name”', (each) => {
    const corners = cornersOfSlope(each, size);
    const shapes = traced((x, y) =>
      [0.49, 0.51].some((down) => insidePolygon(corners, { x: x + 0.5, y: y + down })),
    );
    expect(shapes.map((shape) => sorted(outlineOfShape(shape)))).toEqual([sorted(corners)]);
  });

  test('gives a box for each upright part, at the tile’s size, without holes and specks', () => {
    const isOpaque = (x, y) =>
      (y >= 12 && !(x === 5 && y === 13)) || (y === 3 && x < 9) || (x === 14 && y === 0);
    const shapes = traced(isOpaque, { width: 32, height: 32 });
    expect(shapes.map(kindOfShape)).toEqual(['box', 'box']);
    expect(outlines({ shapes })).toEqual(['0,6 18,6 18,8 0,8', '0,24 32,24 32,32 0,32']);
    expect(traced(() => false)).toEqual([]);
  });

  test('follows a thin diagonal line, and gives few shapes for many dots', () => {
    expect(traced((x, y) => x + y === 15).map((shape) => sorted(outlineOfShape(shape)))).toEqual([
      ['0,15', '0,16', '1,16', '15,0', '16,0', '16,1'],
    ]);
    expect(traced((x, y) => x % 2 && y % 2)).toHaveLength(16);
  });

  test('gives any pixels shapes within the tile', () => {
    const property = fc.property(fc.array(fc.boolean(), { minLength: 256, maxLength: 256 }), (bits) => {
      const all = traced((x, y) => bits[y * 16 + x]).map(outlineOfShape);
      expect(all.length > 0).toBe(bits.includes(true));
      expect(all.every((outline) => outline.length >= 3)).toBe(true);
      expect(all.flat().every(({ x, y }) => x >= 0 && x <= 16 && y >= 0 && y <= 16)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
