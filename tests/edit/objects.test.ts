import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeSelected, deleteObjects } from '../../src/edit/objects/objects';
import { aligned, duplicated, movedToLayer, nudged, restacked } from '../../src/edit/objectTools/arrange';
import { frameOf, handlesOf } from '../../src/edit/objectTools/frame';
import { withLook } from '../../src/edit/objectTools/look';
import { selectedPointOf, withoutPoint } from '../../src/edit/objectTools/points';
import { flippedSelection, rotatedSelection } from '../../src/edit/objectTools/transform';
import { readLevel, writeLevel } from '../../src/formats';
import { geometryOf } from '../../src/level/geometry';
import { FLIP_X } from '../../src/level/cells/gid';
import { DEFAULT_OBJECT_LAYER } from '../../src/level/layers';
import { findObject } from '../../src/level/layerTree';
import { objectBounds, objectOutline } from '../../src/level/geometry/objectShape';
import { add, centreOf } from '../../src/level/geometry/plane';
import { referencesIn } from '../../src/render/editor/arrows';
import { Driver } from '../support/driver';
import { asciiLevel } from '../support/levels';

const ROWS = Array(10).fill(' '.repeat(10));
const ISOMETRIC = { orientation: 'isometric', tileWidth: 32 };
const TRIANGLE = {
  width: 0,
  height: 0,
  shape: {
    kind: 'polygon',
    points: [
      [0, 0],
      [48, 0],
      [0, 32],
    ].map(([x, y]) => ({ x, y })),
  },
};

const open = (objects = [], settings = {}, more = {}) =>
  new Driver({ ...asciiLevel(ROWS, settings, objects), ...more });
const selecting = (objects, ...rest) =>
  open(objects, ...rest).choose({ selectedObjects: objects.map((_, at) => at + 1) });
const objectsOf = (driver) => driver.level.layers[1].objects;
const outlineOf = ({ level }, id = 1) => objectOutline(level, findObject(level, id));
const withLayer = (level, change) => ({
  ...level,
  layers: level.layers.with(1, { ...level.layers[1], ...change }),
});
const near = ({ x, y }) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

/** Presses, moves and lets go at world points. */
function drag(driver, tool, points, keys) {
  points.forEach((point, index) => {
    const world = Array.isArray(point) ? { x: point[0], y: point[1] } : point;
    const { x, y } = geometryOf(driver.level).cellAt(world);
    if (index === 0) driver.down(tool, [x, y], { world, ...keys });
    else driver.move([x, y], { world, ...keys });
  });
  return driver.up();
}

const handleAt = ({ editor }, fits) => handlesOf(editor, frameOf(editor), 2).find(fits).at;
const corner = (driver, x, y) => handleAt(driver, ({ side }) => side?.x === x && side.y === y);

describe('drawing', () => {
  test.each([
    ['rectangle', { x: 16, y: 16, width: 48, height: 32 }],
    ['ellipse', { x: 16, y: 16, width: 48, height: 32 }],
    ['point', { x: 24, y: 24, width: 0 }],
  ])('a %s is one undo step, and is selected', (drawn, box) => {
    const driver = open()
      .choose({ drawn })
      .use('drawObject', [
        [3, 2],
        [2, 2],
        [1, 1],
      ]);
    expect(objectsOf(driver)).toMatchObject([{ ...box, shape: { kind: drawn } }]);
    expect([driver.editor.selectedObjects, driver.history.past.length]).toEqual([[1], 1]);
  });

  test('a polygon runs over a seam, and ends on its first corner', () => {
    const driver = open([], { wrap: 'x' }).choose({ drawn: 'polygon' });
    for (const point of [
      [-33, 1],
      [15, 0],
      [17, 31],
      [-31, 2],
    ])
      drag(driver, 'drawObject', [point]);
    expect(objectsOf(driver)).toMatchObject([
      { x: 128, y: 0, shape: { points: [{ x: 0 }, { x: 48 }, { x: 48, y: 32 }] } },
    ]);
    expect(driver.desk.active).toBeUndefined();
  });

  test('a path with too few points leaves nothing behind', () => {
    const driver = open().choose({ drawn: 'polyline' });
    const { level } = driver;
    expect(driver.use('drawObject', [[1, 1]]).finish().level).toBe(level);
  });

  test.each([{}, ISOMETRIC])('a tile object lies where the brush would paint it, with its flips', (more) => {
    const gid = FLIP_X + 3;
    const driver = open([], {}, more)
      .tile(gid)
      .choose({ drawn: 'tile' })
      .use('drawObject', [[2, 1]]);
    expect(objectsOf(driver)[0].gid).toBe(gid);
    expect(outlineOf(driver)[3]).toEqual(geometryOf(driver.level).anchorOf({ x: 2, y: 1 }));
  });

  test('on a layer with an offset and parallax, what is drawn is found where it is seen', () => {
    const level = withLayer(asciiLevel(ROWS), { offset: { x: 5, y: 0 }, parallax: { x: 0.5, y: 1 } });
    const keys = { viewCentre: { x: 100, y: 0 } };
    const chosen = new Driver(level).choose({ layerId: 2, picksLayer: false });
    const driver = drag(chosen, 'drawObject', [[75, 8]], keys).choose({ selectedObjects: [] });
    expect(objectsOf(driver)).toMatchObject([{ x: 16, y: 0 }]);
    expect(drag(driver, 'select', [[75, 8]], keys).editor.selectedObjects).toEqual([1]);
  });
});

describe('selecting', () => {
  test('repeated clicks go down a stack, and Alt skips the top', () => {
    const driver = open([{}, {}, {}]);
    expect([1, 2, 3, 4].map(() => driver.use('select', [[0, 0]]).editor.selectedObjects[0])).toEqual([
      3, 2, 1, 3,
    ]);
    expect(open([{}, {}, {}]).use('select', [[0, 0]], { alt: true }).editor.selectedObjects).toEqual([2]);
  });

  test('a box reaches over a seam, and passes over an area that it lies in', () => {
    const objects = [{ x: 144, y: 32 }, { y: 32 }, { x: 64, y: 32 }, { x: -64, width: 128, height: 128 }];
    const driver = open(objects, { wrap: 'x' }).use(
      'select',
      [
        [8, 1],
        [11, 3],
      ],
      { shift: true },
    );
    expect(driver.editor.selectedObjects).toEqual([1, 2]);
  });

  test('objects on a locked layer are neither changed nor deleted', () => {
    const { editor } = new Driver(withLayer(asciiLevel(ROWS, {}, [{}]), { locked: true })).choose({
      selectedObjects: [1],
    });
    expect(() => nudged(editor, { x: 1, y: 0 })).toThrow('is locked');
    expect(() => deleteObjects(editor.level, [1])).toThrow('is locked');
  });
});

describe('transforming', () => {
  test.each([
    ['cell', 16],
    ['half', 24],
    ['pixel', 21],
  ])('a move snaps by %s', (snap, x) => {
    expect(
      objectsOf(
        drag(open([{}]).choose({ snap }), 'select', [
          [8, 8],
          [29, 8],
        ]),
      )[0].x,
    ).toBe(x);
  });

  test.each([
    ['a turned rectangle', { rotation: 30 }, {}],
    ['a turned tile', { rotation: 100, gid: 3 }, {}],
    ['an isometric rectangle', { rotation: 20 }, ISOMETRIC],
    ['an isometric tile', { gid: 3 }, ISOMETRIC],
  ])('resizing %s keeps its far corner', (_, object, more) => {
    const driver = selecting([{ x: 64, y: 64, width: 32, height: 32, ...object }], {}, more).choose({
      snap: 'pixel',
    });
    const frame = frameOf(driver.editor);
    const [fixed, target] = [corner(driver, 1, 1), frame.toWorld(add(frame.box, { x: -10, y: -20 }))];
    drag(driver, 'select', [corner(driver, -1, -1), target]);
    expect(objectsOf(driver)[0]).toMatchObject({ width: 42, height: 52 });
    expect([corner(driver, 1, 1), corner(driver, -1, -1)]).toEqual([near(fixed), near(target)]);
  });

  test('objects on both sides of a seam are resized as one', () => {
    const driver = selecting([{ x: 144 }, { x: 0 }], { wrap: 'x' });
    drag(driver, 'select', [
      [16, 8],
      [48, 8],
    ]);
    expect(objectsOf(driver)).toMatchObject([
      { x: -16, width: 32 },
      { x: 16, width: 32 },
    ]);
  });

  test('rotating keeps the middle, and Shift goes by 15 degrees', () => {
    const driver = selecting([{ x: 32, y: 32, width: 64, height: 32 }]);
    drag(driver, 'select', [handleAt(driver, ({ kind }) => kind === 'rotate'), [100, 10]], { shift: true });
    expect(objectsOf(driver)[0].rotation).toBe(45);
    expect(centreOf(objectBounds(driver.level, findObject(driver.level, 1)))).toEqual(near({ x: 64, y: 48 }));
  });

  test.each([{}, ISOMETRIC])('a flip is the mirror image on screen', (more) => {
    const driver = selecting([{ ...TRIANGLE, x: 32, y: 48, rotation: 25 }], {}, more);
    const [before, frame] = [outlineOf(driver), frameOf(driver.editor)];
    const middle = frame.toWorld(centreOf(frame.box));
    driver.apply((editor) => flippedSelection(editor, 'flipX'));
    expect(outlineOf(driver)).toEqual(before.map(({ x, y }) => near({ x: 2 * middle.x - x, y })));
  });

  test('points are moved, added and removed, down to three', () => {
    const driver = selecting([{ ...TRIANGLE, x: 16, y: 16 }]);
    const points = () =>
      objectsOf(driver)[0]
        .shape.points.map(({ x, y }) => `${x},${y}`)
        .join(' ');
    drag(driver, 'select', [
      [64, 16],
      [79, 18],
    ]);
    drag(driver, 'select', [
      [48, 16],
      [47, 2],
    ]);
    expect(points()).toBe('0,0 32,-16 64,0 0,32');
    driver.apply((editor) => withoutPoint(editor, selectedPointOf(editor)));
    expect(points()).toBe('0,0 64,0 0,32');
    expect(() => withoutPoint(driver.editor, 0)).toThrow('at least 3 points');
  });
});

describe('arranging', () => {
  const to = (value) => ({ name: 'to', type: 'object', value });

  test('duplicates refer to each other, but a portal to another map keeps its target', () => {
    const away = [to(1), { name: 'map', type: 'file', value: 'cave.tmx' }];
    const driver = selecting([{ properties: [to(2)] }, { properties: away }]).apply(duplicated);
    expect(objectsOf(driver).map((object) => [object.x, object.properties[0].value])).toEqual([
      [0, 2],
      [0, 1],
      [16, 4],
      [16, 1],
    ]);
    expect(referencesIn(driver.level, 'here.tmx').map((each) => each.to.object.id)).toEqual([2, 4]);
  });

  test('raising passes the next object that overlaps', () => {
    const driver = open([{}, { x: 64 }, { y: 4 }, { y: 8 }]).choose({ selectedObjects: [1] });
    driver.apply((editor) => restacked(editor, 'raise'));
    expect([objectsOf(driver).map(({ id }) => id), driver.level.layers[1].drawOrder]).toEqual([
      [2, 3, 1, 4],
      'index',
    ]);
    expect(objectsOf(driver.apply((editor) => restacked(editor, 'bottom')))[0].id).toBe(1);
    expect(() => restacked(driver.editor, 'lower')).toThrow('Nothing');
  });

  test('an object keeps its id and its place on another layer', () => {
    const level = asciiLevel(ROWS, {}, [{ x: 32 }]);
    const layers = [...level.layers, { ...DEFAULT_OBJECT_LAYER, id: 3, offset: { x: 7, y: 3 } }];
    const driver = new Driver({ ...level, layers }).choose({ selectedObjects: [1] });
    const before = outlineOf(driver);
    driver.apply((editor) => movedToLayer(editor, 3));
    expect([findObject(driver.level, 1).home.layer.id, outlineOf(driver)]).toEqual([3, before]);
  });

  test.each([{}, ISOMETRIC])('an actor takes a tile and gives it back without moving', (more) => {
    const driver = open([{ className: 'robot', x: 48, y: 32 }], {}, more).choose({ selectedObjects: [1] });
    const [before] = objectsOf(driver);
    const look = (gid) =>
      driver.apply((editor) => changeSelected(editor, (placed) => withLook(editor.level, placed, gid)));
    expect([look(5).things(), objectsOf(driver)[0].gid]).toEqual([['robot 3,2'], 5]);
    expect(objectsOf(look(0))).toEqual([before]);
  });

  test('a template instance that is moved and turned saves only that', () => {
    const files = {
      'a.tmx':
        '<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><objectgroup id="1"><object id="1" template="t.tx" x="16" y="16"/></objectgroup></map>',
      't.tx': '<template><object name="Gate" width="32" height="32"><ellipse/></object></template>',
    };
    const { level } = readLevel('a.tmx', (path) => new TextEncoder().encode(files[path]));
    const driver = new Driver(level)
      .use('select', [
        [1, 1],
        [3, 1],
      ])
      .apply((editor) => rotatedSelection(editor, 90));
    expect(new TextDecoder().decode(writeLevel(driver.level, 'a.tmx').bytes)).toContain(
      '<object id="1" template="t.tx" x="80" y="16" rotation="90"/>',
    );
  });
});

test('any run of object edits keeps numbers finite and undoes exactly, on every grid', () => {
  const cell = fc.tuple(fc.integer({ min: -3, max: 12 }), fc.integer({ min: -3, max: 12 }));
  const step = fc.record({
    tool: fc.constantFrom('drawObject', 'select', 'select'),
    drawn: fc.constantFrom('point', 'rectangle', 'ellipse', 'polygon', 'polyline', 'text', 'tile'),
    snap: fc.constantFrom('cell', 'half', 'pixel'),
    cells: fc.array(cell, { minLength: 1, maxLength: 4 }),
    command: fc.constantFrom(
      duplicated,
      aligned,
      (e) => flippedSelection(e, 'flipY'),
      (e) => rotatedSelection(e, 33),
      (e) => nudged(e, { x: 0, y: 1 }),
    ),
  });
  const grid = fc.constantFrom(
    {},
    ISOMETRIC,
    { infinite: true },
    { orientation: 'hexagonal', hexSideLength: 8 },
    { orientation: 'staggered' },
  );
  fc.assert(
    fc.property(grid, fc.array(step, { maxLength: 8 }), (more, steps) => {
      const driver = open([], { wrap: 'both' }, more);
      const { level } = driver;
      for (const { tool, cells, command, ...choice } of steps) {
        driver.choose(choice).use(tool, cells);
        for (const next of cells) if (driver.desk.active) driver.use(tool, [next]);
        driver.finish().apply(command);
      }
      for (const { id } of objectsOf(driver))
        expect(outlineOf(driver, id).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      while (driver.history.past.length > 0) driver.undo();
      expect(driver.level).toBe(level);
    }),
    { seed: 6, numRuns: 150 },
  );
});
