import { expect, test } from 'vitest';
import { apply, drag, lift, press } from '../../src/edit/desk';
import { blockOn } from '../../src/edit/pixels/blocks';
import { coloursOf } from '../../src/edit/pixels/colours';
import {
  copyPixels,
  cutPixels,
  deletePixels,
  nudgePixels,
  pastePixels,
  selectedArea,
  turnPixels,
  withPixelSettings,
} from '../../src/edit/pixels/selection';
import { blockSurface } from '../../src/edit/pixels/surface';
import { PIXEL_TOOLS } from '../../src/edit/pixels/tools';
import { rasterOf } from '../../src/level/pixels/raster';
import { hash } from '../../src/level/random';
import { tileSource } from '../../src/level/tileset';
import { withDesk } from '../../src/project/workspace';
import { pixelsOf, pngOf, RED, sheetDriver, sheetGame } from './support';

/** `,` is clear, but has a colour. */
const INKS = { '.': 0, ',': 0x00123456, '#': RED, a: 0xff00ff00, b: 0x80ff0000 };
const text = (words) => new TextEncoder().encode(words);

/** Works the pixel tools on one tile, which is given and read as rows of `INKS`. */
class Easel {
  constructor(picture, wraps = false) {
    const rows = picture.split(' ');
    const [width, height] = [rows[0].length, rows.length];
    const files = sheetGame()
      .set(
        'sheet.png',
        pngOf(width, height, (x, y) => INKS[rows[y][x]]),
      )
      .set(
        'sheet.tsx',
        text(
          `<tileset name="Sheet" tilewidth="${width}" tileheight="${height}"><image source="sheet.png"/></tileset>`,
        ),
      );
    this.driver = sheetDriver(files.set('b.tmx', files.get('a.tmx')));
    this.wraps = wraps;
    this.set({ colour: RED });
  }

  get editor() {
    return this.driver.workspace.desk.editor;
  }

  get surface() {
    return blockSurface([tileSource(this.driver.level.tilesets[0].tileset, 0)], 1, this.wraps);
  }

  get picture() {
    const { pixels, width } = blockOn(this.editor, this.surface, this.surface.topology);
    const letters = [...pixels].map((pixel) => Object.keys(INKS).find((ink) => INKS[ink] === pixel));
    return letters
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'))
      .join(' ');
  }

  #then(desk) {
    this.driver.workspace = withDesk(this.driver.workspace, desk);
    return this;
  }

  run(command, ...rest) {
    return this.#then(
      apply(this.driver.workspace.desk, 'Change', (editor) => command(editor, this.surface, ...rest)),
    );
  }

  set(settings) {
    return this.run((editor) => withPixelSettings(editor, settings));
  }

  use(tool, [first, ...rest], keys = {}) {
    const at = ([x, y]) => ({ cell: { x, y }, ...keys });
    const pressed = press(
      this.set({ tool }).driver.workspace.desk,
      PIXEL_TOOLS[tool](this.surface),
      at(first),
    );
    return this.#then(lift(rest.reduce((desk, point) => drag(desk, at(point)), pressed)));
  }

  travel(side) {
    this.driver.travel(side);
    return this;
  }
}

const blank = (width, height, wraps) => new Easel(Array(height).fill('.'.repeat(width)).join(' '), wraps);

test('the pencil leaves no gaps, stops at an edge and runs on over a seam, in one step', () => {
  const stroke = [
    [2, 0],
    [4, 2],
  ];
  expect(blank(4, 3).use('pencil', stroke).picture).toBe('..#. ...# ....');
  const easel = blank(4, 3, true).use('pencil', stroke);
  expect(easel.picture).toBe('..#. ...# #...');
  expect(easel.travel('past').picture).toBe('.... .... ....');
});

test('Shift draws a line from the last stroke, the short way round', () => {
  const line = (wraps) =>
    blank(7, 1, wraps)
      .use('pencil', [[1, 0]])
      .use('pencil', [[6, 0]], { shift: true }).picture;
  expect([line(false), line(true)]).toEqual(['.######', '##....#']);
});

test('the size widens the pencil, the eraser and outlines', () => {
  expect(
    blank(4, 4)
      .set({ size: 4 })
      .use('pencil', [[1, 1]]).picture,
  ).toBe('.##. #### #### .##.');
  expect(new Easel('aaa aaa aaa').set({ size: 2 }).use('eraser', [[0, 0]]).picture).toBe('..a ..a aaa');
  expect(
    blank(5, 5)
      .set({ size: 2 })
      .use('rectangle', [
        [0, 0],
        [4, 4],
      ]).picture,
  ).toBe('##### ##### ##.## ##### #####');
});

test('a shape is only where its drag ends', () => {
  const path = [
    [0, 0],
    [3, 3],
    [2, 2],
  ];
  expect(blank(4, 4).use('rectangle', path).picture).toBe('###. #.#. ###. ....');
  expect(blank(4, 4).set({ filled: true }).use('rectangle', path).picture).toBe('###. ###. ###. ....');
  expect(blank(4, 4).use('line', path).picture).toBe('#... .#.. ..#. ....');
  expect(
    blank(4, 4).use(
      'ellipse',
      [
        [0, 0],
        [3, 1],
      ],
      { shift: true },
    ).picture,
  ).toBe('.##. #..# #..# .##.');
});

test('mirror drawing repeats strokes and fills about either axis, or both', () => {
  const drawn = (mirrors) =>
    blank(4, 3)
      .set(mirrors)
      .use('pencil', [[0, 0]]).picture;
  expect(drawn({ mirrorX: true })).toBe('#..# .... ....');
  expect(drawn({ mirrorY: true })).toBe('#... .... #...');
  expect(drawn({ mirrorX: true, mirrorY: true })).toBe('#..# .... #..#');
  expect(new Easel('.a.a.').set({ mirrorX: true }).use('fill', [[0, 0]]).picture).toBe('#a.a#');
});

test('a fill takes all clear pixels for one colour, and crosses a seam but no corner', () => {
  expect(new Easel('.,a. aa.a').use('fill', [[0, 0]]).picture).toBe('##a. aa.a');
  expect(new Easel('.,a. aa.a', true).use('fill', [[-4, 2]]).picture).toBe('##a# aa.a');
});

test('the picker takes the exact colour and gives back the pencil, and Alt picks with any tool that draws', () => {
  expect(new Easel('ab').use('picker', [[1, 0]]).editor.pixels).toMatchObject({
    colour: INKS.b,
    tool: 'pencil',
  });
  const easel = new Easel('ab').use('fill', [[0, 0]], { alt: true });
  expect(easel.editor.pixels).toMatchObject({ colour: INKS.a, tool: 'fill' });
  expect(easel.driver.workspace.history.past).toEqual([]);
});

test('drawing stays inside a selection, also one that lies over a seam', () => {
  const selected = () =>
    blank(5, 1, true).use('select', [
      [4, 0],
      [5, 0],
    ]);
  expect(
    selected().use('pencil', [
      [0, 0],
      [4, 0],
    ]).picture,
  ).toBe('#...#');
  expect(selected().use('fill', [[0, 0]]).picture).toBe('#...#');
});

test('a selection gives back what it passed over, and what went off the edge', () => {
  const easel = new Easel('#.#abab').use('select', [
    [0, 0],
    [2, 0],
  ]);
  expect(
    easel.use('select', [
      [0, 0],
      [3, 0],
    ]).picture,
  ).toBe('...#b#b');
  expect(
    easel.use('select', [
      [3, 0],
      [20, 0],
    ]).picture,
  ).toBe('...aba#');
  expect(easel.run(nudgePixels, { x: -6, y: 0 }).picture).toBe('#.#abab');
});

test('the selection follows undo and redo, and still gives back what it lies on', () => {
  const easel = new Easel('##abab').use('select', [
    [0, 0],
    [1, 0],
  ]);
  easel.run(nudgePixels, { x: 2, y: 0 }).run(nudgePixels, { x: 2, y: 0 });
  const left = () => selectedArea(easel.editor, easel.surface).x;
  expect([left(), easel.travel('past') && left(), easel.travel('past') && left()]).toEqual([4, 2, 0]);
  expect(easel.travel('future').run(nudgePixels, { x: -1, y: 0 }).picture).toBe('.##bab');
});

test('flips and turns work on the whole, or on the selection about its middle', () => {
  const turned = (turn) => new Easel('#a b.').run(turnPixels, turn).picture;
  expect(['flipX', 'flipY', 'right', 'left'].map(turned)).toEqual(['a# .b', 'b. #a', 'b# .a', 'a. #b']);
  expect(() => new Easel('#a.').run(turnPixels, 'right')).toThrow('Only a square');
  const easel = new Easel('.b.. #a#a .b.. ....').use('select', [
    [0, 1],
    [3, 1],
  ]);
  expect(easel.run(turnPixels, 'right').picture).toBe('.#.. .a.. .#.. .a..');
  expect(easel.run(turnPixels, 'left').picture).toBe('.b.. #a#a .b.. ....');
});

test('pasted pixels float, so moving or deleting them brings back what was there', () => {
  const easel = new Easel('#abb')
    .use('select', [
      [0, 0],
      [1, 0],
    ])
    .run(copyPixels)
    .run(pastePixels);
  expect(easel.run(nudgePixels, { x: 2, y: 0 }).picture).toBe('#a#a');
  expect(easel.run(deletePixels).picture).toBe('#abb');
  expect(easel.run(cutPixels).picture).toBe('#a..');
  expect(easel.run(pastePixels, { x: 1, y: 0 }).picture).toBe('bb..');
});

test('a clear pixel that a move leaves clear keeps its colour in the file', async () => {
  const easel = new Easel('#,,,')
    .use('select', [
      [0, 0],
      [1, 0],
    ])
    .run(nudgePixels, { x: 2, y: 0 });
  expect(await pixelsOf(easel.driver.level.tilesets[0].tileset.image.bytes)).toEqual([
    0,
    INKS[','],
    RED,
    INKS[','],
  ]);
});

test('the settings stay when another map is opened, and opened again', () => {
  const easel = blank(2, 2).set({ size: 3 });
  easel.driver.open('b.tmx');
  easel.set({ mirrorX: true }).driver.open('a.tmx');
  expect(easel.editor.pixels).toMatchObject({ size: 3, mirrorX: true, colour: RED });
});

const rasterWith = (side, pixelAt) =>
  rasterOf({
    width: side,
    height: side,
    rgba: new Uint8Array(Uint32Array.from({ length: side * side }, (_, at) => pixelAt(at)).buffer),
  });

test('a sheet’s colours are all that can be seen on it, greys first', () => {
  const inks = [INKS.a, 0xffffffff, INKS[','], RED, 0xff000000, 0xffff00ff, INKS.b];
  const raster = rasterWith(70, (at) => inks[at] ?? 0);
  expect(coloursOf(raster, 256, { colourKey: '#ff00ff' })).toEqual([
    0xff000000,
    0xffffffff,
    RED,
    INKS.a,
    INKS.b,
  ]);
});

test('a photo gives so many colours of its own that differ, the commonest among them', () => {
  const pixelAt = (at) => (at % 3 ? (hash(at, 1) | 0xff000000) >>> 0 : RED);
  const colours = coloursOf(rasterWith(200, pixelAt), 32);
  expect(new Set(colours.map((pixel) => pixel & 0xf0f0f0)).size).toBe(32);
  expect(colours).toContain(RED);
});
