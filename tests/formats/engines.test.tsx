import { createRequire } from 'node:module';
import { TiledResource } from '@excaliburjs/plugin-tiled';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { resolvePath } from '../../src/level/paths';
import { asciiLevel } from '../support/levels';
import { cellsOf, objectsOf, open, paint, project, save, textOf } from './support';

// Phaser tries out a canvas and some images as it loads.
vi.stubGlobal('Image', class {});
vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(() =>
  createCanvas(1, 1).getContext('2d'),
);
const parseInPhaser = createRequire(import.meta.url)(
  '../../node_modules/phaser/src/tilemaps/parsers/tiled/ParseJSONTiled.js',
);

const village = paint(open('village.tmx'), 3, 1, 1, 6);
const [ground, upstairs, things] = village.layers;
const LEVELS = {
  // Without what the engines do not read: lists, groups, capsules, and the CDATA in object 2.
  opened: {
    ...village,
    properties: [],
    layers: [
      ground,
      ...upstairs.layers,
      { ...things, objects: things.objects.filter(({ id }) => id !== 2 && id !== 4) },
    ],
  },
  new: asciiLevel(['@#.', '.*G']),
};

const everyLayer = (level) => (level === LEVELS.new ? [cellsOf(level)] : [cellsOf(level), cellsOf(level, 1)]);

test.each(Object.keys(LEVELS))('Phaser finds the cells and objects of an embedded map (%s)', (name) => {
  const level = LEVELS[name];
  const map = parseInPhaser('map', JSON.parse(save(level, 'a.tmj', { embed: true })), false);
  const gidOf = (tile) => Math.max(tile.index, 0) + (tile.flipX ? 2 ** 31 : 0);
  expect(map.layers.map(({ data }) => data.flat().map(gidOf))).toEqual(everyLayer(level));
  expect(
    map.objects[0].objects.map(({ id, name, type, x, y, width, gid = 0 }) => [
      id,
      name,
      type,
      x,
      y,
      width,
      gid,
    ]),
  ).toEqual(
    objectsOf(level).map(({ id, name, className, x, y, width, gid }) => [
      id,
      name,
      className,
      x,
      y,
      width,
      gid % 2 ** 28,
    ]),
  );
  expect(map.tilesets[0]).toMatchObject({ firstgid: 1, tileWidth: 16, columns: 4 });
});

test.each(Object.keys(LEVELS).flatMap((name) => ['a.tmx', 'a.tmj'].map((path) => [path, name])))(
  'Excalibur finds the cells and objects of %s (%s)',
  async (path, name) => {
    const level = LEVELS[name];
    const files = project({ [path]: save(level, path) });
    const fileLoader = async (wanted, type) => {
      const text = textOf(files(resolvePath('', wanted)));
      return type === 'json' ? JSON.parse(text) : text;
    };
    const map = new TiledResource(path, {
      headless: true,
      strict: true,
      useExcaliburWiring: false,
      fileLoader,
    });
    await map.load();
    expect(map.getTileLayers().map(({ data }) => data.map((gid) => gid >>> 0))).toEqual(everyLayer(level));
    expect(map.getObjectLayers()[0].objects.map(({ tiledObject: { id, x, y } }) => [id, x, y])).toEqual(
      objectsOf(level).map(({ id, x, y }) => [id, x, y]),
    );
  },
);
