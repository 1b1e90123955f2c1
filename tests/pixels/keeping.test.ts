import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apply } from '../../src/edit/desk';
import { blockSurface, withDabs } from '../../src/edit/pixels/surface';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { withReworked, withRows } from '../../src/edit/sheets/rows';
import { tileLayers } from '../../src/level/layerTree';
import { readImage } from '../../src/formats';
import { ownSprites, SHIPPED_SPRITES } from '../../src/level/characters/ownSprites';
import { resolveGid } from '../../src/level/level';
import { cellAt, readCells } from '../../src/level/cells/grid';
import { keyOf, knownRaster } from '../../src/level/pixels/paint';
import { usedCharacters } from '../../src/level/properties/statedDefaults';
import { copyWarning } from '../../src/project/painting/copies';
import { withDesk } from '../../src/project/workspace';
import { isShippedArt } from '../../src/store/export/shippedArt';
import { loadRasters } from '../../src/store/pixels/loadRasters';
import { asepriteFile, cel, layer, rgba } from '../support/aseprite';
import { bmpRow, pngFrom, swatches } from '../support/images';
import { ProjectDriver } from '../support/projectDriver';
import { dab, pixelsOf, pngOf, RED } from './support';

const text = (words) => new TextEncoder().encode(words);
const textAt = (driver, path) => new TextDecoder().decode(driver.files().get(path));
const mapOf = (inside, cells = '1,2') =>
  text(
    `<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">${inside}<layer id="1" name="Ground" width="2" height="1"><data encoding="csv">${cells}</data></layer></map>`,
  );
const tilesetOf = (image, first = '') =>
  `<tileset ${first} name="Sheet" tilewidth="4" tileheight="4">${image}</tileset>`;
const imageOf = (source) => `<image source="${source}" trans="ff00ff" width="8" height="8"/>`;
const SHARED = '<tileset firstgid="1" source="sheet.tsx"/>';

const deepPng = () =>
  encode({ width: 8, height: 8, depth: 16, data: Uint16Array.from({ length: 256 }, (_, at) => at * 257) });

/** Two maps share a tileset on `name`, a third has its own on it, and a fourth does not use it. */
const gameOn = (name, bytes) =>
  new Map([
    [name, bytes],
    ['other.png', pngOf(8, 8, () => 5)],
    ['sheet.tsx', text(tilesetOf(imageOf(name)))],
    ['a.tmx', mapOf(SHARED)],
    ['b.tmx', mapOf(SHARED + tilesetOf(imageOf('other.png'), 'firstgid="5"'), '1,6')],
    [
      'far/c.tmx',
      mapOf(
        `<properties><property name="source" type="file" value="../${name}"/></properties>` +
          tilesetOf(imageOf(`../${name}`), 'firstgid="1"') +
          tilesetOf(imageOf('../other.png'), 'firstgid="5"'),
        '1,6',
      ),
    ],
    ['d.tmx', mapOf(tilesetOf(imageOf('other.png'), 'firstgid="1"'))],
  ]);

const sheetOf = (level) => level.tilesets[0].tileset.image;
const DOT = [{ x: 1, y: 0, pixel: RED }];

async function opened(files, path = 'a.tmx') {
  const driver = new ProjectDriver(files, path);
  await loadRasters([sheetOf(driver.level)]);
  return driver;
}

function change(driver, how) {
  driver.workspace = withDesk(driver.workspace, apply(driver.workspace.desk, 'Draw', how));
  return driver;
}

const drawOn = (driver, image, dabs = DOT) =>
  change(driver, (editor) =>
    withDabs(editor, blockSurface([{ image, rect: { x: 0, y: 0, ...image } }], 1, false), dabs),
  );

const lastStep = (driver) => driver.workspace.history.past.at(-1);

describe('an image that cannot be overwritten', () => {
  it('is copied under a free name, which every map and tileset follows in one step', async () => {
    const files = gameOn('deep.png', deepPng());
    const driver = await opened(files);
    expect(copyWarning([sheetOf(driver.level)])).toMatch(/16-bit.*copy/);
    dab(driver, [0], DOT);
    expect(lastStep(driver).notice).toMatch(/deep\.png.*copy, deep-2\.png/);
    expect(driver.files().get('deep.png')).toBe(files.get('deep.png'));
    expect(await pixelsOf(driver.files().get('deep-2.png'))).toEqual(
      (await pixelsOf(deepPng())).with(1, RED),
    );
    for (const path of ['a.tmx', 'b.tmx', 'far/c.tmx'])
      expect(sheetOf(driver.levelAt(path))).toMatchObject({ path: 'deep-2.png', colourKey: '#ff00ff' });
    expect(textAt(driver, 'far/c.tmx')).toContain('value="../deep.png"');
    expect(copyWarning([sheetOf(driver.level)])).toBeUndefined();
    expect(lastStep(dab(driver, [1], DOT)).notice).toBeUndefined();
    expect(driver.open('far/c.tmx').travel('past').travel('past').files()).toEqual(files);
    expect(sheetOf(driver.travel('future').level).path).toBe('deep-2.png');
  });

  const BLUE = Array(64).fill(rgba(0, 0, 255));
  const blue = (format) => new Uint8Array(swatches(['blue'], { width: 8, format }));
  it.each([
    ['a.gif', 'a.png', blue('gif')],
    ['a.webp', 'a.png', blue('webp')],
    ['a.bmp', 'a.png', bmpRow({ width: 2, depth: 24 }, [1, 2, 3, 4, 5, 6, 0, 0])],
    [
      'a.svg',
      'a.png',
      text('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="7" opacity=".4"/></svg>'),
    ],
    [
      'a.ase',
      'a.png',
      asepriteFile([[layer({ opacity: 9 }), cel(0, BLUE, { width: 8 })]], { width: 8, height: 8 }),
    ],
    [
      'a.png',
      'a-2.png',
      pngFrom({ width: 2, height: 1 }, [0, 1, 2, 3, 0, 5, 6, 7, 8], { acTL: [0, 0, 0, 1, 0, 0, 0, 0] }),
    ],
  ])('%s stays as it is, and %s has its other pixels exactly', async (name, copy, file) => {
    const files = gameOn(name, new Uint8Array(file));
    const driver = await opened(files);
    drawOn(driver, sheetOf(driver.level));
    expect(driver.files().get(name)).toBe(files.get(name));
    const { path, bytes } = sheetOf(new ProjectDriver(driver.files(), 'far/c.tmx').level);
    expect([path, await pixelsOf(bytes)]).toEqual([copy, (await pixelsOf(files.get(name))).with(1, RED)]);
    expect(copyWarning([{ path, bytes }])).toBeUndefined();
    expect(driver.travel('past').files()).toEqual(files);
  });

  it('leaves every tile of other maps as it was when its copy is taller', async () => {
    const driver = await opened(gameOn('deep.png', deepPng()));
    const image = sheetOf(driver.level);
    const raster = { ...knownRaster(image.bytes), height: 16 };
    change(driver, (editor) => ({ ...editor, paint: new Map([[keyOf(image), { image, raster }]]) }));
    for (const path of ['b.tmx', 'far/c.tmx']) {
      const level = new ProjectDriver(driver.files(), path).level;
      const { tileset, id } = resolveGid(level.tilesets, cellAt(level.layers[0].cells, 1, 0));
      expect([sheetOf(level).height, level.tilesets[1].firstGid > 8, tileset.image.path, id]).toEqual([
        16,
        true,
        'other.png',
        1,
      ]);
    }
  });

  const data = `<image format="png"><data encoding="base64">${Buffer.from(pngOf(8, 8, () => 9)).toString('base64')}</data></image>`;
  it.each([
    ['a', [['a.tmx', mapOf(tilesetOf(data, 'firstgid="1"'))]]],
    [
      'sheet',
      [
        ['a.tmx', mapOf(SHARED)],
        ['sheet.tsx', text(tilesetOf(data))],
      ],
    ],
  ])('gets a file of its own if it was embedded in %s', async (stem, entries) => {
    const driver = dab(await opened(new Map(entries)), [0], DOT);
    const { path, bytes } = sheetOf(new ProjectDriver(driver.files(), 'a.tmx').level);
    expect([path, ...(await pixelsOf(bytes)).slice(0, 3)]).toEqual([`${stem}.png`, 9, RED, 9]);
    expect([...driver.files().keys()].map((each) => textAt(driver, each)).join()).not.toContain('base64');
    expect(driver.travel('past').files()).toEqual(new Map(entries));
  });
});

describe('built-in art', () => {
  const shipped = (name) => new Uint8Array(readFileSync(`public/${name}`));
  const example = () =>
    new Map(
      ['meadow.tmx', 'tilewalk.tsx', 'tilewalk.png'].map((name) => [name, shipped(`examples/${name}`)]),
    );

  it('is drawn on as a copy, whose name is not that of built-in art', async () => {
    const driver = dab(await opened(example(), 'meadow.tmx'), [0], DOT);
    expect(sheetOf(driver.level).path).toBe('tilewalk-own.png');
    expect([...driver.project.changes.keys()].sort()).toEqual(['tilewalk-own.png', 'tilewalk-own.tsx']);
    expect(textAt(driver, 'meadow.tmx')).not.toContain('tilewalk.tsx');
    expect(await isShippedArt('tilewalk-own.png', (path) => driver.files().get(path))).toBe(false);
  });

  it.each([0, 2])('is followed by other maps and templates, also with %i more rows', async (rows) => {
    const uses = '<tileset firstgid="1" source="../tilewalk.tsx"/>';
    const count = Number(
      /tilecount="(\d+)"/.exec(new TextDecoder().decode(example().get('tilewalk.tsx')))[1],
    );
    const things = '<objectgroup id="2"><object id="1" template="a.tx" x="0" y="0"/></objectgroup>';
    const other = () =>
      mapOf(uses + tilesetOf(imageOf('other.png'), `firstgid="${count + 1}"`) + things, `3,${count + 2}`);
    const files = new Map([
      ...example(),
      ['far/other.png', pngOf(8, 8, () => 5)],
      ['far/a.tx', text(`<template>${uses}<object gid="4" width="16" height="16"/></template>`)],
      ['far/parsed.tmx', other()],
      ['far/unread.tmx', other()],
    ]);
    const driver = await opened(files, 'meadow.tmx');
    driver.levelAt('far/parsed.tmx');
    const { tileset } = driver.level.tilesets[0];
    if (rows) change(driver, (editor) => withReworked(editor, 1, withRows({ tileset }, rows)));
    else dab(driver, [0], DOT);
    expect(driver.files().get('tilewalk.tsx')).toBe(files.get('tilewalk.tsx'));
    for (const each of [driver, new ProjectDriver(driver.files(), 'meadow.tmx')]) {
      for (const { tilesets, layers } of ['far/parsed.tmx', 'far/unread.tmx'].map((at) => each.levelAt(at))) {
        const gids = [layers[0].objects[0].gid, ...[0, 1].map((x) => cellAt(layers[1].cells, x, 0))];
        const tiles = gids.map((gid) => resolveGid(tilesets, gid));
        expect(tiles.map((tile) => `${tile.tileset.image.path} ${tile.id}`)).toEqual([
          'tilewalk-own.png 3',
          'tilewalk-own.png 2',
          'far/other.png 1',
        ]);
        expect(tilesets).toHaveLength(2);
      }
    }
    expect(driver.travel('past').files()).toEqual(files);
  });

  it('of a rule set is followed by the rules, which go on drawing the same', async () => {
    const names = readdirSync('public/examples').filter((name) => /^(tilewalk|ramble)/.test(name));
    const files = new Map(names.map((name) => [name, shipped(`examples/${name}`)]));
    const driver = new ProjectDriver(files, 'ramble.tmx');
    const before = driver.level;
    const { image } = before.tilesets.find(({ tileset }) => tileset.path === 'tilewalk-forest.tsx').tileset;
    await loadRasters([image]);
    drawOn(driver, image).catchUp();
    const { level } = new ProjectDriver(driver.files(), 'ramble.tmx');
    expect(level.ruleSets[0].ruleSet.tileset.path).toBe('tilewalk-forest-own.tsx');
    const cellsOf = (each) =>
      tileLayers(each).map(({ layer }) => readCells(layer.cells, { x: 0, y: 0, ...each }));
    expect(cellsOf(drawnAfresh(level))).toEqual(cellsOf(before));
    expect(driver.travel('past').catchUp().files()).toEqual(files);
  });

  it('gives the project sprites of its own, which go along with a game, and are undone also after Save', async () => {
    const image = readImage(SHIPPED_SPRITES, shipped('sprites.png'));
    await loadRasters([image]);
    const driver = drawOn(new ProjectDriver(example(), 'meadow.tmx'), image).save();
    const { level } = new ProjectDriver(driver.files(), 'meadow.tmx');
    expect(await pixelsOf(ownSprites(level).bytes)).toEqual((await pixelsOf(image.bytes)).with(1, RED));
    expect(usedCharacters(level).map(({ path }) => path)).toEqual(['tilewalk-sprites.tsx']);
    expect(ownSprites(driver.travel('past').level)).toBeUndefined();
    expect(driver.files()).toEqual(example());
  });
});

describe('strokes in the history', () => {
  const plain = () => gameOn('sheet.png', pngOf(8, 8, (x, y) => 0x02000000 + 8 * y + x).slice());

  it('weigh what they changed, not the file', async () => {
    const noise = pngOf(2048, 256, (x, y) => Math.imul(x * 2048 + y, 0x9e3779b1) >>> (x % 9));
    const driver = dab(dab(await opened(gameOn('sheet.png', noise)), [0], DOT), [1], DOT);
    expect(lastStep(driver).bytes).toBeLessThan(noise.length / 16);
    expect(Buffer.from(sheetOf(driver.travel('past').travel('past').level).bytes).equals(noise)).toBe(true);
    expect(driver.project.changes.size).toBe(0);
  });

  it('are undone where they were made, also on an image that the map does not use', async () => {
    const driver = await opened(plain());
    const { bytes } = sheetOf(driver.level);
    drawOn(driver.open('d.tmx'), sheetOf(driver.levelAt('a.tmx')));
    expect(driver.travel('past').files().get('sheet.png')).toBe(bytes);
    expect((await pixelsOf(driver.travel('future').files().get('sheet.png')))[1]).toBe(RED);
  });

  it('follow a file that is moved, and never write over a newer version of it', async () => {
    const driver = await opened(plain());
    const stale = sheetOf(driver.level);
    dab(driver, [0], DOT);
    expect(() => drawOn(driver, stale, [{ x: 2, y: 0, pixel: RED }])).toThrow('has changed meanwhile');
    driver.move('sheet.png', 'art/tiles.png');
    await loadRasters([sheetOf(driver.level)]);
    dab(driver, [1], DOT);
    expect(
      (await pixelsOf(driver.files().get('art/tiles.png'))).filter((pixel) => pixel === RED),
    ).toHaveLength(2);
    expect(driver.travel('past').travel('past').travel('past').files()).toEqual(plain());
  });

  it('leave a file with the pixels of a plain model, whatever is undone, saved and opened again', async () => {
    const stroke = fc.record({ x: fc.nat(7), y: fc.nat(7), pixel: fc.nat(2 ** 32 - 1) });
    const other = fc.constantFrom('past', 'past', 'future', 'save', 'reload', 'a.tmx', 'b.tmx', 'far/c.tmx');
    const steps = fc.array(fc.oneof(stroke, other, other), { minLength: 15, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(fc.boolean(), steps, async (isCopied, actions) => {
        let driver = await opened(isCopied ? gameOn('deep.png', deepPng()) : plain());
        let now = await pixelsOf(sheetOf(driver.level).bytes);
        let model = { past: [], future: [] };
        for (const action of actions) {
          const image = sheetOf(driver.level);
          if (typeof action === 'object') {
            await loadRasters([image]);
            drawOn(driver, image, [action]);
            const at = 8 * action.y + action.x;
            if (now[at] !== action.pixel) model = { past: [...model.past, now], future: [] };
            now = now.with(at, action.pixel);
          } else if (action in model) {
            driver.travel(action);
            if (model[action].length > 0) model[action === 'past' ? 'future' : 'past'].push(now);
            now = model[action].pop() ?? now;
          } else if (action === 'reload') {
            driver = await opened(new Map([...driver.files()].map(([path, bytes]) => [path, bytes.slice()])));
            model = { past: [], future: [] };
          } else if (action === 'save') driver.save();
          else driver.open(action);
          for (const map of ['a.tmx', 'far/c.tmx'])
            expect(await pixelsOf(driver.files().get(sheetOf(driver.levelAt(map)).path))).toEqual(now);
        }
      }),
      { seed: 17, numRuns: 40 },
    );
  });
});
