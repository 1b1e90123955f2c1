import { beforeEach, expect, test, vi } from 'vitest';
import { pixelOn } from '../../src/edit/pixels/surface';
import { readImage } from '../../src/formats';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120 } from '../../src/level/cells/gid';
import { ownSprites, SHIPPED_SPRITES } from '../../src/level/characters/ownSprites';
import { imagesOf } from '../../src/level/images';
import { hash } from '../../src/level/random';
import { newProject } from '../../src/project/project';
import { planeAt } from '../../src/render/decals/planes';
import { Renderer } from '../../src/render/renderer';
import { COMMANDS, commandForChord } from '../../src/store/commands';
import { liftCursor, moveCursor, pressAtCursor, showCursor } from '../../src/store/editing/cursor';
import { choose, dragTool, liftTool, undoEdit } from '../../src/store/editing/editing';
import { pressTool, previewOf } from '../../src/store/editing/tools';
import { showProject } from '../../src/store/files/showProject';
import { choosePixelSettings } from '../../src/store/pixels/commands';
import { loadRasters } from '../../src/store/pixels/loadRasters';
import { pointAt, sightOf } from '../../src/store/pixels/onMap/aiming';
import { takeUpPixels } from '../../src/store/pixels/onMap/takeUp';
import { placeAt } from '../../src/store/projects/opening';
import { getState, levelOf, NO_MODIFIERS, setState } from '../../src/store/store';
import { art } from '../../src/store/view/art';
import { frameOf } from '../support/canvas';
import { lastNotice } from '../support/openProject';
import { pixelsOf, pngOf, RED } from './support';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const ZOOM = 6;
const SIZE = { width: 300, height: 240 };

/** Each pixel has a colour of its own, and some are clear. */
const coded = (x, y) => (hash(x, y) % 4 ? (0xff800000 + (y << 11) + (x << 3)) >>> 0 : 0);

const layer = (cells, rest = '', id = 1) =>
  `<layer id="${id}" name="Layer ${id}" ${rest} width="2" height="2"><data encoding="csv">${cells}</data></layer>`;

async function open({
  grid = 'orientation="orthogonal"',
  cut = 'tilewidth="8" tileheight="8"',
  tiles = '',
  image = '<image source="sheet.png"/>',
  inner = layer('1,2,1,0'),
  pixelAt = coded,
  more = {},
  isDecoded = true,
}) {
  const files = Object.entries({
    'a.tmx': `<map ${grid} width="2" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sheet.tsx"/>${inner}</map>`,
    'sheet.tsx': `<tileset name="Sheet" ${cut}>${image}${tiles}</tileset>`,
    'sheet.png': pngOf(32, 32, pixelAt).slice(),
    ...more,
  }).map(([path, content]) => [
    path,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  ]);
  await showProject(newProject('Test', new Map(files)), placeAt('a.tmx'));
  await Promise.all([art.load(imagesOf(level())), isDecoded && loadRasters(imagesOf(level()))]);
  setState({ view: { x: -12, y: -12, zoom: ZOOM }, size: SIZE, hover: undefined, cursor: undefined });
  takeUpPixels();
  choosePixelSettings({ colour: RED });
}

const level = () => levelOf(getState());

beforeEach(() => setState({ notices: [] }));

const FLIPPED = [
  1 + FLIP_X,
  2 + FLIP_DIAGONAL,
  3 + FLIP_DIAGONAL + FLIP_Y,
  4 + FLIP_X + FLIP_Y + FLIP_DIAGONAL,
];
const TALL = { cut: 'tilewidth="10" tileheight="15" margin="1"', tiles: '<tileoffset x="-3" y="2"/>' };
const objects = (inner) => `<objectgroup id="5" offsetx="2">${inner}</objectgroup>`;
const WRAPS = '<properties><property name="wrap" value="both"/></properties>';
const HERO = `<tileset name="Hero" tilewidth="7" tileheight="12"><tileoffset x="1" y="2"/><image source="sheet.png"/>
  <tile id="1"><properties><property name="pose" value="idle right"/></properties></tile></tileset>`;

test.each(
  Object.entries({
    'flipped and turned tiles': { inner: layer(FLIPPED) },
    'large tiles that overlap, with an offset': { ...TALL, inner: layer(FLIPPED) },
    'an isometric map': { ...TALL, grid: 'orientation="isometric"', inner: layer(FLIPPED) },
    'a staggered map': { grid: 'orientation="staggered" staggeraxis="y" staggerindex="odd"' },
    'hexagons turned by a half': {
      grid: 'orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"',
      inner: layer([1 + TURN_120 + FLIP_DIAGONAL, 2 + FLIP_X, 3, 4]),
    },
    'tiles shrunk to the grid': {
      cut: 'tilewidth="16" tileheight="16" tilerendersize="grid"',
      inner: layer(FLIPPED),
    },
    'layers with an offset and parallax': {
      inner: layer('1,2,3,4') + layer('5,0,0,6', 'offsetx="3" offsety="-2" parallaxx="0.5" parallaxy="2"', 2),
    },
    'a wrapping map': { ...TALL, inner: WRAPS + layer(FLIPPED) },
    'a frame of an animation': {
      tiles:
        '<tile id="0"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="100"/></animation></tile>',
    },
    'a collection': {
      image: '',
      tiles: '<tile id="0" x="3" y="4" width="9" height="11"><image source="sheet.png"/></tile>',
      inner: layer('1,0,0,1'),
    },
    'tile objects': {
      inner: objects(
        `<object id="1" gid="${2 + FLIP_X}" x="1" y="9" width="16" height="8"/><object id="2" gid="3" x="4" y="4" width="8" height="8" rotation="90"/>`,
      ),
    },
    'an image layer that repeats': {
      inner:
        '<imagelayer id="1" offsetx="5" offsety="3" repeatx="1"><image source="sheet.png"/></imagelayer>',
    },
    'a mirrored character': {
      more: { 'hero.tsx': HERO },
      inner: objects(
        '<object id="1" type="enemy" x="0" y="8" width="8" height="8"><properties><property name="look" type="file" value="hero.tsx"/><property name="direction" value="left"/></properties></object>',
      ),
    },
  }),
)('each point is traced to the pixel that the renderer shows there: %s', async (_, setup) => {
  await open(setup);
  const state = getState();
  const frame = frameOf(new Renderer(art), level(), state.view, { ...SIZE, time: 150 });
  const sight = sightOf(state, 150);
  const [shown, traced] = [[], []];
  for (let at = 0; at < 1500; at++) {
    const [x, y] = [(hash(at, 1) >>> 0) % (SIZE.width / 3), (hash(at, 2) >>> 0) % (SIZE.height / 3)].map(
      (n) => 3 * n + 1,
    );
    const world = { x: -12 + (x + 0.5) / ZOOM, y: -12 + (y + 0.5) / ZOOM };
    const plane = planeAt(sight, world);
    shown.push(new Uint32Array(Uint8Array.from(frame.pixel(x, y)).buffer)[0]);
    traced.push((plane && pixelOn(state.desk.editor, plane.surface, pointAt(plane, world))) ?? 0);
  }
  expect(shown.filter(Boolean).length).toBeGreaterThan(20);
  expect(traced).toEqual(shown);
});

const hoverAt = ([x, y], keys) => ({ x: (x + 12.5) * ZOOM, y: (y + 12.5) * ZOOM, ...NO_MODIFIERS, ...keys });

/** Drags through pixels of the world. */
function use(tool, [first, ...rest], keys = {}) {
  choosePixelSettings({ tool });
  pressTool('pixels', hoverAt(first, keys));
  for (const point of rest) dragTool(hoverAt(point, keys));
  liftTool();
}

/** The pixels of the sheet that are red. */
async function reds() {
  const pixels = await pixelsOf(imagesOf(level())[0].bytes);
  return pixels.flatMap((pixel, at) => (pixel === RED ? `${at % 32},${at >> 5}` : [])).join(' ');
}

const GREEN = 0xff00ff00;
const plain = { pixelAt: () => GREEN };

test('a stroke crosses tile borders and the seam, and is one step that leaves the cells alone', async () => {
  await open({ ...plain, inner: WRAPS + layer([1, 3 + FLIP_X, 0, 0]) });
  const { layers } = level();
  use('pencil', [
    [14, 2],
    [17, 2],
  ]);
  expect(await reds()).toBe('0,2 1,2 16,2 17,2');
  expect(level().layers).toBe(layers);
  use('pencil', [[-2, 2]], { shift: true });
  expect(await reds()).toBe('0,2 1,2 16,2 17,2');
  undoEdit();
  expect(await reds()).toBe('');
});

test('strokes on a built-in sprite all go to one copy of the sheet', async () => {
  art.sprites = readImage(
    SHIPPED_SPRITES,
    pngOf(137, 297, () => GREEN),
  );
  await Promise.all([art.load([art.sprites]), loadRasters([art.sprites])]);
  await open({ ...plain, inner: objects('<object id="1" type="key" x="0" y="0" width="8" height="8"/>') });
  use('pencil', [[5, 3]]);
  await art.load(imagesOf(level()));
  use('pencil', [[7, 5]]);
  const { path, bytes } = ownSprites(level());
  expect(path).toBe('tilewalk-sprites.png');
  expect((await pixelsOf(bytes)).filter((pixel) => pixel === RED)).toHaveLength(2);
});

test('a stroke keeps to the layer that is seen where it starts, or to the chosen one', async () => {
  await open({
    pixelAt: (x, y) => (x >= 8 && y < 4 ? 0 : GREEN),
    inner: layer('1,1,1,1') + layer('0,2,0,0', '', 2),
  });
  use('pencil', [
    [8, 5],
    [6, 5],
  ]);
  expect(await reds()).toBe('8,5');
  use('pencil', [[9, 1]]);
  expect(await reds()).toBe('1,1 8,5');
  choose({ picksLayer: false, layerId: 2 });
  use('pencil', [[10, 1]]);
  expect(await reds()).toBe('1,1 10,1 8,5');
});

test.each([
  [layer('0,1,1,1'), undefined, 'There is nothing here to draw on'],
  [layer('1,1,1,1', 'visible="0"'), undefined, 'There is nothing here to draw on'],
  [layer('1,1,1,1') + layer('0,2,2,2', '', 2), 2, '“Layer 2” has nothing here'],
  [layer('1,1,1,1') + layer('2,2,2,2', 'visible="0"', 2), 2, '“Layer 2” is hidden'],
  [layer('1,1,1,1') + layer('2,2,2,2', 'locked="1"', 2), undefined, '“Layer 2” is locked'],
])('where nothing can be drawn, a press says why: %#', async (inner, layerId, reason) => {
  await open({ ...plain, inner });
  if (layerId) choose({ picksLayer: false, layerId });
  use('pencil', [[1, 1]]);
  expect(lastNotice()).toContain(reason);
  expect(await reds()).toBe('');
});

test('a fill stays in its tile on open ground, and crosses borders where it is closed in', async () => {
  await open({ ...plain, inner: WRAPS + layer('1,2,3,4') });
  use('rectangle', [
    [6, 0],
    [9, 2],
  ]);
  choosePixelSettings({ colour: 0xffffffff });
  use('fill', [[7, 1]]);
  use('fill', [[1, 9]]);
  const pixels = await pixelsOf(imagesOf(level())[0].bytes);
  expect(pixels.filter((pixel) => pixel === 0xffffffff)).toHaveLength(2 + 64);
});

test('the Edit menu and the keys work on the selected pixels, and not on tiles', async () => {
  await open({ pixelAt: (x, y) => (x === 7 && y === 0 ? RED : GREEN), inner: layer('1,3,2,4') });
  const { layers } = level();
  use('select', [
    [7, 0],
    [8, 0],
  ]);
  commandForChord('x', 'edit').run();
  expect(await reds()).toBe('16,0');
  use('select', [
    [7, 0],
    [7, 8],
  ]);
  expect(await reds()).toBe('24,0');
  COMMANDS.cut.run();
  expect(await reds()).toBe('');
  setState({ hover: hoverAt([3, 3]) });
  COMMANDS.paste.run();
  expect(await reds()).toBe('3,3');
  expect(level().layers).toBe(layers);
});

test('the keyboard’s cursor moves by pixels', async () => {
  await open({ ...plain, inner: layer('1,3,2,4') });
  setState({ hover: hoverAt([1, 1]) });
  showCursor();
  moveCursor({ x: 3, y: -1 }, NO_MODIFIERS);
  pressAtCursor(NO_MODIFIERS);
  moveCursor({ x: 1, y: 0 }, NO_MODIFIERS);
  liftCursor();
  expect(await reds()).toBe('7,3 16,3');
});

test('the right button picks a colour, also from a locked layer', async () => {
  await open({ ...plain, inner: layer('1,1,1,1', 'locked="1"') });
  pressTool('picker', hoverAt([2, 2]));
  liftTool();
  expect(getState().desk.editor.pixels).toMatchObject({ colour: GREEN, tool: 'pencil' });
});

test('a selection on an animated tile stays on the frame that it was made on', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(50);
  const frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="100"/>';
  await open({
    pixelAt: (x, y) => (x === 8 && y === 0 ? RED : GREEN),
    tiles: `<tile id="0"><animation>${frames}</animation></tile>`,
  });
  use('select', [
    [0, 0],
    [1, 0],
  ]);
  now.mockReturnValue(150);
  use('select', [
    [0, 0],
    [2, 2],
  ]);
  now.mockRestore();
  expect(await reds()).toBe('10,2');
});

test('strokes that come before the sheet is decoded are made when it is, a step each', async () => {
  await open({ ...plain, isDecoded: false });
  use('pencil', [
    [1, 1],
    [2, 1],
  ]);
  use('pencil', [[4, 4]]);
  expect(getState().desk.editor.pixels.last?.x).not.toBe(4);
  await vi.waitFor(async () => expect(await reds()).toBe('1,1 2,1 4,4'));
  expect(getState().notices).toEqual([]);
  undoEdit();
  expect(await reds()).toBe('1,1 2,1');
});

test('a stroke that waits for its sheet is dropped with a notice if the tool has changed', async () => {
  await open({ ...plain, isDecoded: false });
  use('pencil', [[1, 1]]);
  choosePixelSettings({ tool: 'rectangle' });
  await vi.waitFor(() =>
    expect(getState().notices).toMatchObject([{ text: expect.stringMatching(/^That stroke was not drawn/) }]),
  );
  expect(await reds()).toBe('');
});

test('a shape that is dragged past its limit says so', async () => {
  await open(plain);
  choosePixelSettings({ tool: 'rectangle' });
  pressTool('pixels', hoverAt([0, 0]));
  dragTool(hoverAt([255, 3]));
  expect(previewOf(getState()).note).not.toContain('at most');
  dragTool(hoverAt([300, 3]));
  expect(previewOf(getState()).note).toMatch(/^256.*4 \(at most 256 on tiles\)/);
  liftTool();
});

test('a selection in the pixel editor does not silence a press on nothing', async () => {
  await open({ ...plain, inner: layer('1,1,1,1') + layer('0,2,2,2', '', 2) });
  choose({ picksLayer: false, layerId: 2 });
  choosePixelSettings({
    selection: { surface: 'another', area: { x: 0, y: 0, width: 1, height: 1 }, places: [] },
  });
  use('pencil', [[1, 1]]);
  expect(lastNotice()).toContain('has nothing here');
  choosePixelSettings({ selection: undefined });
});

test('a hexagon that is turned by 60 degrees changes under the pointer', async () => {
  await open({
    ...plain,
    grid: 'orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"',
    inner: layer([1 + FLIP_DIAGONAL, 0, 0, 0]),
  });
  use('pencil', [[6, 3]]);
  // From the middle, (2.5, -0.5) turned back is (0.8, -2.4).
  expect(await reds()).toBe('4,1');
});

test.each([
  ['', '9,1'],
  ['locked="1"', ''],
])('the art of an auto layer is drawn on unless its group is locked: %s', async (lock, expected) => {
  const property = (attributes) => `<properties><property ${attributes}/></properties>`;
  const drawn = layer('2,0,0,0', 'locked="1"', 2).replace(
    '<data',
    `${property('name="autoArt" value="a"')}<data`,
  );
  await open({
    ...plain,
    inner: `<group id="3" name="Auto" ${lock}>${property('name="autoRules" type="file" value="rules.json"')}${layer('1,0,0,0', 'visible="0"')}${drawn}</group>`,
  });
  use('pencil', [[1, 1]]);
  expect(await reds()).toBe(expected);
});
