import { render, screen, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { PixelPalette } from '../../src/components/pixels/PixelColours';
import { singleTile } from '../../src/edit/painting/stamp';
import { pixelOn } from '../../src/edit/pixels/surface';
import { currentSource, newProject } from '../../src/project/project';
import { keysIn } from '../../src/store/commands/command';
import { COMMANDS } from '../../src/store/commands';
import { dispatch } from '../../src/store/dispatch';
import {
  chooseStamp,
  chooseTemplate,
  chooseThing,
  dragTool,
  editLevel,
  liftTool,
  redoEdit,
  undoEdit,
} from '../../src/store/editing/editing';
import { openMap } from '../../src/store/files/showMap';
import { showProject } from '../../src/store/files/showProject';
import { choosePixelSettings, PIXEL_COMMANDS } from '../../src/store/pixels/commands';
import { aimAtPixel, editorSurface, pressPixel } from '../../src/store/pixels/drawing';
import { keepSubjectCurrent } from '../../src/store/pixels/following';
import { stepFrame } from '../../src/store/pixels/frames';
import { closePixelEditor, openPixelEditor, usePixelEditor } from '../../src/store/pixels/pixelEditor';
import {
  pixelLens,
  pointAt,
  stepPixelZoom,
  usePixelView,
  zoomPixels,
} from '../../src/store/pixels/pixelView';
import { subjectOf, subjectOrFault } from '../../src/store/pixels/subject';
import { placeAt } from '../../src/store/projects/opening';
import { getState, NO_MODIFIERS } from '../../src/store/store';
import { onCell } from '../support/openProject';
import { bmpOf } from '../support/images';
import { pixelsOf, pngOf, RED } from './support';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const GREY = 0xff808080;
const ANIMATED =
  '<tile id="3"><animation><frame tileid="2" duration="90"/><frame tileid="3" duration="90"/></animation></tile>';
const BODY = `name="Sheet" tilewidth="4" tileheight="4"><image source="sheet.png" width="8" height="8"/>${ANIMATED}</tileset>`;

const map = (tileset = '', cells = '0') =>
  `<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">${tileset}<layer id="1" name="Ground" width="1" height="1"><data encoding="csv">${cells}</data></layer></map>`;

let stop;

async function open(more = {}) {
  const files = Object.entries({
    'a.tmx': map('<tileset firstgid="1" source="sheet.tsx"/>', '1'),
    'b.tmx': map(),
    'sheet.tsx': `<tileset ${BODY}`,
    'sheet.png': pngOf(8, 8, () => GREY),
    ...more,
  }).map(([path, content]) => [
    path,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  ]);
  await showProject(newProject(`Test`, new Map(files)), placeAt('a.tmx'));
  stop = keepSubjectCurrent();
  COMMANDS.editPixels.run();
  choosePixelSettings({ colour: RED, tool: 'pencil' });
}

afterEach(() => {
  stop?.();
  closePixelEditor();
  vi.unstubAllGlobals();
});

const at = ([x, y]) => ({ x, y, ...NO_MODIFIERS });
const ready = () => vi.waitUntil(() => editorSurface());

async function draw(first, ...rest) {
  await ready();
  pressPixel(at(first));
  for (const point of rest) aimAtPixel(at(point));
  liftTool();
}

/** Where the file has red pixels, counted row by row. */
const redIn = async (path = 'sheet.png') =>
  (await pixelsOf(currentSource(getState().project)(path))).flatMap((pixel, index) =>
    pixel === RED ? index : [],
  );

const corners = () => subjectOf().frame.parts.map((part) => part && [part.rect.x, part.rect.y]);

test('a stroke runs across the seam of a repeated tile, and is one step', async () => {
  await open();
  await draw([3, 1], [4, 1]);
  expect(await redIn()).toEqual([8, 11]);
  undoEdit();
  expect(await redIn()).toEqual([]);
  PIXEL_COMMANDS.repeat.run(editorSurface);
  await draw([3, 1], [4, 1]);
  expect(await redIn()).toEqual([11]);
});

test('the pointer on the map does not move a stroke that is held in the editor', async () => {
  await open();
  await ready();
  pressPixel(at([3, 3]));
  dragTool(onCell([0, 0]));
  liftTool();
  expect(await redIn()).toEqual([27]);
});

test('it follows the stamp, but not a flip of it', async () => {
  await open();
  chooseStamp({ width: 2, height: 1, gids: [1, 2] });
  expect(corners()).toEqual([
    [0, 0],
    [4, 0],
  ]);
  const { target } = usePixelEditor.getState();
  COMMANDS.flipX.run();
  expect(usePixelEditor.getState().target).toBe(target);
  chooseStamp({ width: 3, height: 1, gids: [4, 0, 1] });
  expect(corners()).toEqual([[4, 4], undefined, [0, 0]]);
});

test('it follows a template or a class to its art, and stays for one that has none', async () => {
  await open({
    'sheet.tsx': `<tileset ${BODY.replace('<tile ', '<tile id="2" type="Bush"/><tile ')}`,
    'rock.tx': '<template><tileset firstgid="1" source="sheet.tsx"/><object gid="2147483650"/></template>',
    'spare.tx': '<template><object type="key"/></template>',
    'zone.tx': '<template><object width="4" height="4"/></template>',
  });
  chooseTemplate('rock.tx');
  expect(subjectOf().title).toBe('Tile 1 of “Sheet”');
  chooseTemplate('zone.tx');
  expect(subjectOf().title).toBe('Tile 1 of “Sheet”');
  chooseTemplate('spare.tx');
  expect(usePixelEditor.getState().target).toEqual({ kind: 'sprite', name: 'key' });
  chooseThing('Bush');
  expect(subjectOf().title).toBe('Tile 2 of “Sheet”');
});

test('on a sheet of many colours, the palette starts with those of the picture', async () => {
  const isOwn = (x, y) => x < 4 && y < 4;
  await open({ 'sheet.png': pngOf(8, 8, (x, y) => (isOwn(x, y) ? RED : GREY + y * 8 + x)) });
  await ready();
  const { frame, images } = subjectOf();
  render(<PixelPalette image={images[0]} frame={frame} />);
  const [first, second] = screen
    .getAllByRole('radiogroup')
    .map((group) => within(group).getAllByRole('radio'));
  expect([first.map(({ title }) => title), second.length]).toEqual([['#ff0000'], 49]);
});

test('an animated tile opens on its own frame, and the frames loop', async () => {
  await open();
  chooseStamp(singleTile(4));
  expect(subjectOf().at).toBe(1);
  stepFrame(1);
  await draw([0, 0]);
  expect(await redIn()).toEqual([32]);
});

test('it goes on, with Undo, on a map that does not use the tileset', async () => {
  await open();
  await openMap('b.tmx');
  await draw([1, 0]);
  expect(await redIn()).toEqual([1]);
  undoEdit();
  expect(await redIn()).toEqual([]);
});

test('it keeps to its tile when the sheet comes back wider, and shows the new pixels', async () => {
  await open();
  chooseStamp(singleTile(3));
  dispatch({ label: 'Reload', files: new Map([['sheet.png', pngOf(12, 8, () => RED)]]) });
  expect(corners()).toEqual([[0, 4]]);
  expect(pixelOn(getState().desk.editor, await ready(), { x: 0, y: 0 })).toBe(RED);
});

test('it follows an embedded tileset that is renamed, and waits for one that is removed', async () => {
  await open({ 'a.tmx': map(`<tileset firstgid="1" ${BODY}`) });
  editLevel('Rename', (level) => ({
    ...level,
    tilesets: level.tilesets.map((use) => ({ ...use, tileset: { ...use.tileset, name: 'Rock' } })),
  }));
  expect(subjectOf().title).toBe('Tile 0 of “Rock”');
  editLevel('Remove', (level) => ({ ...level, tilesets: [] }));
  expect(subjectOrFault()).toBe('This map has no tileset “Rock”.');
  undoEdit();
  await draw([0, 0]);
  expect(await redIn()).toEqual([0]);
});

test('an image is followed to the copy that the first stroke makes, and back', async () => {
  await open({ 'dot.bmp': bmpOf([1, 2, 3]) });
  openPixelEditor({ kind: 'image', path: 'dot.bmp' });
  await draw([0, 0]);
  expect([subjectOf().title, await redIn('dot.png')]).toEqual(['dot.png', [0]]);
  undoEdit();
  expect(subjectOf().title).toBe('dot.bmp');
  redoEdit();
  expect(subjectOf().title).toBe('dot.png');
});

test.each([1, 1.25, 1.5, 2.625])(
  'at a pixel ratio of %s, pixels are whole and zoom keeps its point',
  async (ratio) => {
    vi.stubGlobal('devicePixelRatio', ratio);
    await open();
    usePixelView.setState({ size: { width: 201, height: 157 } });
    const about = { x: 110, y: 70 };
    const before = pointAt(about);
    zoomPixels(1.37, about);
    for (const axis of ['x', 'y']) expect(pointAt(about)[axis]).toBeCloseTo(before[axis], 1);
    const { scale } = pixelLens();
    stepPixelZoom(-1);
    expect(pixelLens().scale).toBeLessThan(scale);
    expect([scale % 1, pixelLens().scale % 1]).toEqual([0, 0]);
  },
);

test.each(['edit', 'play'])('no two pixel commands share a key in %s', (mode) => {
  const keys = Object.values(PIXEL_COMMANDS).flatMap((command) => keysIn(command, mode));
  expect(keys).toEqual([...new Set(keys)]);
});
