import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { blockSurface, withDabs } from '../../src/edit/pixels/surface';
import { writePng } from '../../src/formats/images/writePng';
import { FLIP_DIAGONAL, FLIP_X, withFlips } from '../../src/level/cells/gid';
import { DEFAULT_IMAGE_LAYER, DEFAULT_OBJECT_LAYER } from '../../src/level/layers';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { withImages } from '../../src/level/images';
import { keyOf } from '../../src/level/pixels/paint';
import { noteSuccessor } from '../../src/level/pixels/retouch';
import { hash } from '../../src/level/random';
import { DEFAULT_TILE, tileSource } from '../../src/level/tileset';
import { SPRITES_CLASS } from '../../src/level/characters/ownSprites';
import { byName } from '../../src/level/properties/customTypes';
import { newClass } from '../../src/project/types/change';
import { Art } from '../../src/render/art';
import { FrameClock } from '../../src/render/clock';
import { Lens } from '../../src/render/lens';
import { LiveArt } from '../../src/render/live/liveArt';
import { Renderer } from '../../src/render/renderer';
import { restingScene } from '../../src/render/things/scene';
import { spriteRect } from '../../src/render/things/sprites';
import { pngOf, RED } from '../pixels/support';
import { artFor, largestDifference, platform } from '../support/canvas';
import { asciiLevel, gridOf, properties, TILESET } from '../support/levels';

const SCREEN = { width: 300, height: 200 };
const AT_ORIGIN = { x: 0, y: 0, zoom: 1 };
const KEYED = 0xffff00ff;

const imageOf = (path, width, height, seed) => ({
  path,
  width,
  height,
  bytes: pngOf(width, height, (x, y) => (hash(x, y, seed) % 4 ? hash(x, y, seed + 1) | 0xff000000 : 0)),
});

const animated = { ...DEFAULT_TILE, animation: [0, 9].map((tileId) => ({ tileId, duration: 100 })) };

const sheetOf = (side, rest = {}) => ({
  ...TILESET,
  tileWidth: side,
  tileHeight: side,
  margin: 1,
  spacing: 2,
  image: { ...imageOf('sheet.png', 4 * side + 8, 4 * side + 8, 1), ...rest },
  tiles: new Map([[0, animated]]),
});

const collection = () => ({
  ...TILESET,
  image: undefined,
  tiles: new Map(
    Array.from({ length: 16 }, (_, id) => [
      id,
      { ...(id ? DEFAULT_TILE : animated), id, image: imageOf(`${id}.png`, 16, 16, id) },
    ]),
  ),
});

const cells = (width, height, gidAt) =>
  gridOf(Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => gidAt(x, y))));

function levelOf(tileset, { wrap = 'none', tint, objects = 0, ground, ...rest } = {}) {
  const [width, height] = [60, 40];
  const level = asciiLevel(Array(height).fill(' '.repeat(width)), { wrap });
  const [first] = level.layers;
  const sparse = (x, y) =>
    hash(x, y) % 3 ? 0 : withFlips(1 + (hash(x, y, 3) % 16), hash(y, x) & FLIP_DIAGONAL);
  const crowd = Array.from({ length: objects }, (_, at) => ({
    ...DEFAULT_OBJECT,
    id: at + 1,
    gid: withFlips(1 + (at % 16), hash(at) & FLIP_X),
    x: hash(at, 1) % 400,
    y: hash(at, 2) % 300,
    width: 16,
    height: 16,
    rotation: at % 5 ? 0 : 90,
  }));
  return {
    ...level,
    tilesets: [{ firstGid: 1, tileset }],
    layers: [
      { ...first, cells: cells(width, height, ground ?? ((x, y) => 1 + (hash(x, y, 7) % 3))) },
      { ...first, id: 2, tint, cells: cells(width, height, ground ? () => 0 : sparse) },
      { ...DEFAULT_OBJECT_LAYER, id: 3, objects: crowd },
      { ...DEFAULT_IMAGE_LAYER, id: 4, image: ground ? undefined : tileset.image, offset: { x: 200, y: 9 } },
    ],
    ...rest,
  };
}

/** The level as a finished stroke leaves it. */
function painted(level, paint) {
  const files = new Map([...(paint ?? [])].map(([key, { raster }]) => [key, writePng(raster)]));
  const fresh = (image) => image && { ...image, bytes: files.get(keyOf(image)) ?? image.bytes };
  return {
    ...level,
    tilesets: level.tilesets.map((use) => ({ ...use, tileset: withImages(use.tileset, fresh) })),
    layers: level.layers.map((layer) => (layer.image ? { ...layer, image: fresh(layer.image) } : layer)),
  };
}

/** One canvas of the editor, which counts what is drawn for it. */
class Screen {
  drawn = 0;
  time = 0;
  view = AT_ORIGIN;
  pencil = { world: { x: 250, y: 20 }, viewCentre: { x: 0, y: 0 } };
  context = platform.createContext(SCREEN.width, SCREEN.height);

  constructor(level, art) {
    this.level = level;
    this.art =
      art ??
      new Art({
        ...platform,
        decode: () => Promise.reject(new Error('Known pixels need no decoding.')),
        createContext: (...size) => {
          const context = platform.createContext(...size);
          const drawImage = context.drawImage.bind(context);
          return Object.assign(context, { drawImage: (...all) => (this.drawn++, drawImage(...all)) });
        },
      });
    if (!art) this.art.live = new LiveArt(this.art);
    this.renderer = new Renderer(this.art);
  }

  dab(id, dab) {
    const surface = blockSurface([tileSource(this.level.tilesets[0].tileset, id)], 1, true);
    const dabs = [0, 1, 2, 3, 4, 5].map((by) => ({ ...dab, x: dab.x + (by % 3), y: dab.y + (by % 2) }));
    this.art.live.show((this.paint = withDabs({ paint: this.paint }, surface, dabs).paint), this.pencil);
    return this;
  }

  /** Ends the stroke, if there is one, with this level. */
  become(level) {
    noteSuccessor(this.level.tilesets, level.tilesets);
    this.level = level;
    this.art.live.show((this.paint = undefined));
    return this;
  }

  frame(isLive = false) {
    const clock = new FrameClock(this.time, isLive);
    this.drawn = 0;
    this.context.clearRect(0, 0, SCREEN.width, SCREEN.height);
    const lens = Lens.of(this.view, SCREEN, 1);
    this.renderer.draw(this.context, { scene: restingScene(this.level), lens, clock });
    return { clock, data: this.context.getImageData(0, 0, SCREEN.width, SCREEN.height).data };
  }

  /** How far its picture is from one of decoded files, by a renderer that has drawn nothing before. */
  async error() {
    const level = painted(this.level, this.paint);
    const { image, tiles } = level.tilesets[0].tileset;
    const art = await artFor(...[image, ...[...tiles.values()].map((tile) => tile.image)].filter(Boolean));
    const plain = Object.assign(new Screen(level, art), { time: this.time, view: this.view });
    // A crowd gets its pages in the second frame.
    plain.frame();
    return largestDifference(this.frame().data, plain.frame().data);
  }
}

describe('after any run of strokes, cancels, undos, edits, pans, zooms and waits', () => {
  const dab = fc.record({
    id: fc.constantFrom(0, 1, 5, 9, 15),
    dab: fc.record({ x: fc.nat(19), y: fc.nat(19), pixel: fc.constantFrom(RED, KEYED, 0, 0xff102030) }),
  });
  const view = fc.record({
    x: fc.constantFrom(-64, 0, 256),
    y: fc.constantFrom(-32, 0),
    zoom: fc.constantFrom(1, 1, 2, 0.5, 0.25, 0.125, 1 / 32),
  });
  const steps = fc.array(
    fc.oneof(
      { weight: 5, arbitrary: dab },
      { weight: 4, arbitrary: fc.record({ end: fc.constantFrom('release', 'release', 'cancel', 'undo') }) },
      { weight: 2, arbitrary: fc.record({ view }) },
      fc.record({ cell: fc.record({ x: fc.nat(16), y: fc.nat(10), gid: fc.constantFrom(0, 2, 6, 16) }) }),
      fc.record({ wait: fc.nat(150) }),
    ),
    { minLength: 16, maxLength: 16 },
  );

  test.each([
    ['a sheet', () => levelOf(sheetOf(16), { wrap: 'both' })],
    ['a keyed and tinted sheet', () => levelOf(sheetOf(16, { colourKey: '#ff00ff' }), { tint: '#80ffc0' })],
    ['large tiles on an isometric map', () => levelOf(sheetOf(20), { orientation: 'isometric' })],
    ['a collection', () => levelOf(collection())],
    ['a crowd of objects', () => levelOf(sheetOf(16), { objects: 200 })],
  ])('no pixel is stale with %s', { timeout: 60_000 }, async (_, make) => {
    const start = make();
    const property = fc.asyncProperty(steps, async (run) => {
      const [screen, past, views] = [new Screen(start), [], new Set([AT_ORIGIN])];
      screen.frame();
      for (const { id, dab, end, view = screen.view, cell, wait = 0 } of run) {
        if (dab) screen.dab(id, dab);
        if (end === 'release' || cell) past.push(screen.level);
        if (end === 'release') screen.become(painted(screen.level, screen.paint));
        if (end === 'cancel') screen.become(screen.level);
        if (end === 'undo') screen.become(past.pop() ?? screen.level);
        if (cell) screen.become(placeTiles(screen.level, 2, [cell]));
        views.add((screen.view = view));
        screen.time += wait;
        screen.frame(true);
        if (hash(screen.time, id) % 2 && (view.zoom >= 0.25 || !screen.paint))
          expect(await screen.error()).toBeLessThanOrEqual(1);
      }
      screen.become(screen.level);
      for (screen.view of views) {
        screen.frame();
        expect(await screen.error()).toBeLessThanOrEqual(1);
      }
    });
    await fc.assert(property, {
      seed: 17,
      numRuns: Number(process.env.RANDOM_RUNS ?? 3),
      endOnFailure: true,
    });
  });
});

const SPOT = { x: 3, y: 3, pixel: RED };

test('the first stroke on a decoded sheet starts from its picture, keyed and tinted too', async () => {
  const level = levelOf(sheetOf(16, { colourKey: '#ff00ff' }), { tint: '#80ffc0' });
  const screen = new Screen(level, await artFor(level.tilesets[0].tileset.image));
  screen.frame();
  screen.art.live = new LiveArt(screen.art);
  expect(await screen.dab(1, SPOT).dab(5, SPOT).error()).toBe(0);
  expect(await screen.become(level).error()).toBe(0);
});

test('a stroke paints only the cells of its tile, and its release and undo no others', () => {
  const start = levelOf(sheetOf(16), { ground: (x, y) => (x === y && x < 3 ? 6 : 2) });
  const screen = new Screen(start);
  const drawnFor = (step) => (step.frame(true), screen.drawn);
  const [before, stroked] = [screen.frame().data, screen.dab(5, SPOT).frame(true).data];
  expect(screen.drawn).toBe(3);
  expect([...stroked.subarray(4 * (3 * SCREEN.width + 3)).subarray(0, 4)]).toEqual([255, 0, 0, 255]);
  expect(drawnFor(screen.become(painted(start, screen.paint)))).toBe(0);
  expect(screen.frame().data).toEqual(stroked);
  expect(drawnFor(screen.become(start))).toBe(3);
  expect(screen.frame().data).toEqual(before);
  expect(drawnFor(screen.dab(7, SPOT))).toBe(0);
});

test('where the tile fills the screen, pages take turns under a moving pencil, and catch up when it rests', async () => {
  const screen = new Screen(levelOf(sheetOf(16), { ground: () => 2 }));
  screen.pencil = undefined;
  const corners = ({ data }) => [3, 259].map((x) => data[4 * (3 * SCREEN.width + x)]);
  screen.frame();
  const seen = [1, 2, 3, 4].map((red) =>
    corners(screen.dab(1, { ...SPOT, pixel: 0xff000000 + red }).frame(true)),
  );
  expect(seen.slice(1)).toEqual([
    [1, 2],
    [3, 2],
    [3, 4],
  ]);
  expect(screen.drawn).toBe(256);
  const { clock } = screen.dab(1, SPOT).frame(true);
  expect(clock.nextChange).toBe(50);
  screen.time = clock.nextChange;
  const last = screen.frame(true);
  expect([corners(last), last.clock.nextChange]).toEqual([[255, 255], Infinity]);
  expect(await screen.error()).toBe(0);
});

test.each([
  ['a plain map', 0, 1],
  ['the next copy of a wrapping map', 60 * 16, 1],
  ['a layer with parallax', 320, 0.5],
])('the cells under the pencil never wait for their turn, on %s', async (_, x, speed) => {
  const level = levelOf(sheetOf(16), { ground: () => 2, wrap: 'both' });
  const layers = level.layers.map((layer) => ({ ...layer, parallax: { x: speed, y: 1 } }));
  const screen = new Screen({ ...level, layers });
  // A whole number of cells lies left of the screen.
  screen.view = { ...AT_ORIGIN, x: speed === 1 ? x : x + SCREEN.width / 2 };
  const viewCentre = { x: screen.view.x + SCREEN.width / 2, y: SCREEN.height / 2 };
  screen.frame();
  for (const under of [35, 291]) {
    screen.pencil = { world: { x: screen.view.x + under, y: 3 }, viewCentre };
    for (const red of [1, 2, 3, 4]) {
      const { data } = screen.dab(1, { ...SPOT, pixel: 0xff000000 + red }).frame(true);
      expect(data[4 * (3 * SCREEN.width + under)]).toBe(red);
      expect(screen.drawn).toBeLessThan(256 + 20);
    }
  }
  expect(await screen.error()).toBe(0);
});

test.each(['sprite', 'character'])('a crowd follows a stroke on its %s, its release and its undo', (look) => {
  const image = imageOf('look.png', 160, 64, 5);
  const idle = { ...DEFAULT_TILE, properties: properties({ pose: 'idle' }) };
  const tileset =
    look === 'sprite'
      ? { ...TILESET, image, className: SPRITES_CLASS }
      : { ...TILESET, image, tiles: new Map([[0, idle]]) };
  const dressed = (bytes) => [{ path: 'look.tsx', tileset: { ...tileset, image: { ...image, bytes } } }];
  const start = {
    ...asciiLevel(Array(10).fill('*'.repeat(16))),
    characters: dressed(image.bytes),
    types: byName([newClass('pickup', [{ name: 'look', type: 'file', value: 'look.tsx' }])]),
  };
  const screen = new Screen(start);
  const reds = () => new Uint32Array(screen.frame().data.buffer).filter((pixel) => pixel === RED).length;
  expect([reds(), reds()]).toEqual([0, 0]);
  const rect = look === 'sprite' ? spriteRect('pickup') : tileSource(tileset, 0).rect;
  const { paint } = withDabs({}, blockSurface([{ image, rect }], 1, false), [SPOT]);
  screen.art.live.show(paint);
  expect([reds(), reds()]).toEqual([160, 160]);
  screen.become({ ...start, characters: dressed(writePng(paint.get('look.png').raster)) });
  expect([reds(), reds()]).toEqual([160, 160]);
  screen.become(start);
  expect(reds()).toBe(0);
});
