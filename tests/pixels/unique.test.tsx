import { expect, test, vi } from 'vitest';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { withRuns } from '../../src/edit/selection/selection';
import { FLIP_X } from '../../src/level/cells/gid';
import { cellAt } from '../../src/level/cells/grid';
import { tileLayers } from '../../src/level/layerTree';
import { resolveGid } from '../../src/level/level';
import { DEFAULT_GROUP, DEFAULT_RULE, DEFAULT_RULE_SET } from '../../src/level/rules/ruleSet';
import { tileSource } from '../../src/level/tileset';
import { levelAt } from '../../src/project/maps';
import { newProject } from '../../src/project/project';
import { writtenFiles } from '../../src/project/written';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { placeTiles } from '../../src/edit/painting/cells';
import { isSolidLayer } from '../../src/level/meaning/blocking';
import { artStripper } from '../../src/share/gameArt';
import { art } from '../../src/store/view/art';
import { choose, editLevel, redoEdit, undoEdit } from '../../src/store/editing/editing';
import { showProject } from '../../src/store/files/showProject';
import { placeAt } from '../../src/store/projects/opening';
import { characterOfKind } from '../../src/level/characters/characters';
import { posesOf } from '../../src/level/characters/poses';
import { openPixelEditor } from '../../src/store/pixels/pixelEditor';
import { subjectOf } from '../../src/store/pixels/subject';
import { tileTarget } from '../../src/store/pixels/target';
import { addFrame, addPose, removeFrame } from '../../src/store/sheets/animating';
import { isUndrawn } from '../../src/store/sheets/undrawn';
import { addBlankCharacter, addBlankSheet } from '../../src/store/sheets/blank';
import { makeUnique } from '../../src/store/sheets/makeUnique';
import { timesPlaced } from '../../src/store/sheets/room';
import { addRows } from '../../src/store/sheets/rows';
import { getState, levelOf } from '../../src/store/store';
import { lastNotice } from '../support/openProject';
import { pixelsOf, pngOf } from './support';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const CUT = 'tilewidth="4" tileheight="4" margin="1" spacing="2"';
const IMAGE = '<image source="sheet.png" width="18" height="12"/>';

/** 3x2 tiles, of which the first `drawn` are not clear. */
const sheet = (drawn) =>
  pngOf(18, 12, (x, y) => (Math.floor(y / 6) * 3 + Math.floor(x / 6) < drawn ? 0x03100000 + y * 256 + x : 0));

const USES = '<tileset firstgid="1" source="sheet.tsx"/><tileset firstgid="7" source="other.tsx"/>';

const layer = (cells, rest = 'id="1" name="Ground"') =>
  `<layer ${rest} width="3" height="1"><data encoding="csv">${cells}</data></layer>`;

const map = (inner, uses = USES) =>
  `<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">${uses}${inner}</map>`;

const tsx = (inner = '') => `<tileset name="Sheet" ${CUT}>${IMAGE}${inner}</tileset>`;

async function open(files) {
  const all = Object.entries({
    'a.tmx': map(layer('1,1,7')),
    'sheet.png': sheet(2),
    'sheet.tsx': tsx(),
    'other.png': pngOf(4, 4, () => 0xff00ff00),
    'other.tsx': '<tileset name="Other" tilewidth="4" tileheight="4"><image source="other.png"/></tileset>',
    ...files,
  }).map(([path, content]) => [
    path,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  ]);
  await showProject(newProject('Test', new Map(all)), placeAt('a.tmx'));
}

const level = () => levelOf(getState());
const at = (x) => ({ world: { x: x * 4 + 2, y: 2 } });
const cells = (of = level(), index = 0) =>
  [0, 1, 2].map((x) => cellAt(tileLayers(of)[index].layer.cells, x, 0));
const tileset = () => level().tilesets[0].tileset;

async function pictureOf(gid, of = level()) {
  const tile = resolveGid(of.tilesets, gid);
  const { image, rect } = tileSource(tile.tileset, tile.id);
  const pixels = await pixelsOf(image.bytes);
  return Array.from({ length: rect.height }, (_, y) =>
    pixels.slice((rect.y + y) * image.width + rect.x).slice(0, rect.width),
  );
}

/** What the cells of a map look like in the files that Save would write. */
function savedLooks(path) {
  const files = new Map([...writtenFiles(getState().project)].map(([name, bytes]) => [name, bytes.slice()]));
  const saved = levelAt(newProject('Saved', files), path);
  return Promise.all(cells(saved).map((gid) => pictureOf(gid, saved)));
}

test('the copy has the pixels, the class, the shapes and frames of its own, and the cell keeps its flips', async () => {
  await open({
    'a.tmx': map(layer(`${FLIP_X + 1},1,7`)),
    'sheet.tsx': tsx(
      '<tile id="0" type="coin"><properties><property name="worth" value="3"/></properties><objectgroup><object id="1" width="2" height="2"/></objectgroup><animation><frame tileid="1" duration="50"/><frame tileid="0" duration="70"/><frame tileid="1" duration="90"/></animation></tile>',
    ),
  });
  const before = level();
  await makeUnique(at(0));
  expect(cells()).toEqual([FLIP_X + 3, 1, 7]);
  const { className, properties, collision } = tileset().tiles.get(0);
  expect(tileset().tiles.get(2)).toMatchObject({ className, properties, collision });
  expect(tileset().tiles.get(2).animation).toMatchObject([
    { tileId: 3, duration: 50 },
    { tileId: 2, duration: 70 },
    { tileId: 3, duration: 90 },
  ]);
  expect([await pictureOf(3), await pictureOf(4)]).toEqual([
    await pictureOf(1, before),
    await pictureOf(2, before),
  ]);
  expect(getState().history.past).toHaveLength(1);
  undoEdit();
  expect([cells(), tileset().image.bytes]).toEqual([cells(before), before.tilesets[0].tileset.image.bytes]);
});

const rules = writeRuleSet(
  {
    ...DEFAULT_RULE_SET,
    tileset: { path: 'sheet.tsx' },
    groups: [
      {
        ...DEFAULT_GROUP,
        name: 'A',
        rules: [{ ...DEFAULT_RULE, id: 1, choices: [[{ column: 2, row: 0, x: 0, y: 0, flips: 0 }]] }],
      },
    ],
  },
  'cave.rules.json',
);

test.each(
  Object.entries({
    'a property': { 'sheet.tsx': tsx('<tile id="2" type="wall"/>') },
    'an animation': {
      'sheet.tsx': tsx('<tile id="1"><animation><frame tileid="2" duration="9"/></animation></tile>'),
    },
    'a terrain': {
      'sheet.tsx': tsx(
        '<wangsets><wangset name="A" type="corner" tile="-1"><wangcolor name="a" color="#ff0000" tile="-1" probability="1"/><wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>',
      ),
    },
    'another map': { 'b.tmx': map(layer(`0,${FLIP_X + 3},0`)) },
    'an object': { 'b.tmx': map('<objectgroup id="1"><object id="1" gid="3"/></objectgroup>') },
    'a template': {
      't.tx': '<template><tileset firstgid="1" source="sheet.tsx"/><object gid="3"/></template>',
    },
    'a rule': { 'cave.rules.json': rules },
    'a rule of a tileset that was renamed': {
      'b.tmx': map(
        layer('0,0,0'),
        `<tileset firstgid="1" name="New" ${CUT}><properties><property name="autoName" value="old"/></properties>${IMAGE}</tileset>`,
      ),
      'cave.rules.json': new TextDecoder().decode(rules).replace('sheet.tsx', 'old.tsx'),
    },
    'an embedded tileset that is cut otherwise': {
      'b.tmx': map(
        layer('8,0,0'),
        `<tileset firstgid="1" name="Fine" tilewidth="2" tileheight="2">${IMAGE}</tileset>`,
      ),
    },
    'a collection': {
      'c.tsx': `<tileset name="C" tilewidth="2" tileheight="2"><tile id="0" x="14" y="2" width="2" height="2">${IMAGE}</tile></tileset>`,
    },
  }),
)('a clear place that %s uses is not free', async (_, files) => {
  await open(files);
  await makeUnique(at(0));
  expect(cells()).toEqual([4, 1, 7]);
});

test.each([
  ['b.tmx', map('<<<<<<< HEAD')],
  ['cave.rules.json', `<<<<<<< HEAD\n${new TextDecoder().decode(rules)}`],
])('%s cannot be read, and may use any place', async (path, text) => {
  await open({ [path]: text });
  await makeUnique(at(0));
  expect(cells()).toEqual([7, 1, 10]);
});

test('a sheet that an image layer shows has no free place', async () => {
  await open({ 'b.tmx': map(`<imagelayer id="1">${IMAGE}</imagelayer>`, '') });
  await makeUnique(at(0));
  expect([lastNotice(), getState().history.past]).toEqual([expect.stringContaining('image layer'), []]);
});

test('a tile with nothing drawn yet is not the place for its own next frame', async () => {
  await open({});
  addBlankSheet('Water', { width: 4, height: 4 });
  await addFrame();
  expect(subjectOf().tileset.tiles.get(0).animation).toMatchObject([{ tileId: 0 }, { tileId: 1 }]);
});

test.each([
  ['is free again', {}, true],
  ['stays if another map shows it', { 'b.tmx': map(layer('2,0,0')) }, false],
])('the place of a removed frame %s', async (_, files, isFreed) => {
  const frames = '<frame tileid="0" duration="9"/><frame tileid="1" duration="9"/>';
  await open({ 'sheet.tsx': tsx(`<tile id="0"><animation>${frames}</animation></tile>`), ...files });
  const before = await pictureOf(2);
  openPixelEditor({ ...tileTarget(level().tilesets[0], 0), frame: 1 });
  await removeFrame();
  expect(await pictureOf(2)).toEqual(isFreed ? await pictureOf(6) : before);
  await addFrame();
  expect(tileset().tiles.get(0).animation[1].tileId).toBe(isFreed ? 1 : 2);
  undoEdit();
  undoEdit();
  expect(await pictureOf(2)).toEqual(before);
});

test.each([
  ['a full sheet grows by itself', () => makeUnique(at(0)), 18],
  ['rows are added', () => addRows(level().tilesets[0]), 24],
])('%s, and every map looks as it did, also after undo and redo', async (_, act, height) => {
  await open({
    'sheet.png': sheet(6),
    'b.tmx': map(layer('6,7,2')),
    'c.tmx': map(
      layer('7,6,1'),
      USES.replace('source="sheet.tsx"/>', `name="Own" ${CUT}>${IMAGE}</tileset>`),
    ),
  });
  const looks = () => Promise.all(['a.tmx', 'b.tmx', 'c.tmx'].map(savedLooks));
  const before = await looks();
  await act();
  for (const [step, wanted] of [
    [() => {}, height],
    [undoEdit, 12],
    [redoEdit, height],
  ]) {
    step();
    await expect.poll(() => tileset().image.height).toBe(wanted);
    expect(await looks()).toEqual(before);
  }
  expect(getState().history.past).toHaveLength(1);
});

const inline = `<image format="png" width="18" height="12"><data encoding="base64">${Buffer.from(sheet(6)).toString('base64')}</data></image>`;

test.each([
  ['built in', IMAGE.replace('sheet.png', 'tilewalk.png')],
  ['embedded', inline],
])('a full sheet that is %s grows as a copy', async (_, image) => {
  await open({
    'tilewalk.png': sheet(6),
    'sheet.tsx': tsx('<tile id="0" type="coin"/>').replace(IMAGE, image),
    'b.tmx': map(layer('6,7,2')),
  });
  const looks = () => Promise.all(['a.tmx', 'b.tmx'].map(savedLooks));
  const before = await looks();
  await makeUnique(at(0));
  expect([cells(), tileset().tiles.get(6).className, await looks()]).toEqual([[7, 1, 10], 'coin', before]);
  undoEdit();
  await expect.poll(cells).toEqual([1, 1, 7]);
  expect(await looks()).toEqual(before);
});

test('a tile gets frames that are copies, and is still again without them', async () => {
  await open({ 'sheet.png': sheet(6) });
  openPixelEditor(tileTarget(level().tilesets[0], 1));
  await addFrame();
  expect(
    tileset()
      .tiles.get(1)
      .animation.map(({ tileId }) => tileId),
  ).toEqual([1, 6]);
  expect([cells(), subjectOf().at, await pictureOf(7)]).toEqual([[1, 1, 10], 1, await pictureOf(2)]);
  await removeFrame();
  expect([tileset().tiles.get(1)?.animation ?? [], getState().history.past.length]).toEqual([[], 2]);
});

test('a blank character gets frames and poses, a step each, and its sheet grows for them', async () => {
  await open({});
  addBlankCharacter('Hero', { width: 4, height: 6 }, { className: 'player' });
  const hero = () => characterOfKind(level(), 'player');
  const poses = () =>
    Object.fromEntries(
      [...posesOf(hero())].map(([name, frames]) => [name, frames.map(({ tileId }) => tileId)]),
    );
  expect(isUndrawn(hero().image)).toBe(true);
  await addFrame();
  await addPose('walk right');
  await addFrame();
  await addFrame();
  expect([poses(), hero().image.height]).toEqual([{ 'idle right': [0, 1], 'walk right': [2, 3, 4] }, 12]);
  expect(getState().history.past).toHaveLength(5);
  undoEdit();
  await expect.poll(() => hero().image.height).toBe(6);
  await removeFrame();
  await removeFrame();
  expect(poses()).toEqual({ 'idle right': [0, 1] });
  await addPose('jump right');
  expect(poses()['jump right']).toEqual([2]);
});

test('a sheet at the limit of images does not grow', async () => {
  await open({
    'a.tmx': map(
      layer('1,0,0'),
      '<tileset firstgid="1" name="Tall" tilewidth="4" tileheight="4"><image source="sheet.png"/></tileset>',
    ),
    'sheet.png': pngOf(4, 16384, () => 0xff000000),
  });
  await makeUnique(at(0));
  expect([lastNotice(), getState().history.past]).toEqual([expect.stringContaining('as large as'), []]);
});

test('each selected cell gets a tile of its own, of whichever tileset', async () => {
  await open({ 'sheet.png': sheet(5) });
  const before = await savedLooks('a.tmx');
  expect(await timesPlaced(tileset(), 0)).toBe(2);
  choose({ selection: withRuns(level(), undefined, [{ x: 0, y: 0, width: 3, height: 1 }], true) });
  await makeUnique();
  expect([cells(), await savedLooks('a.tmx')]).toEqual([[6, 7, 11], before]);
  expect([await timesPlaced(tileset(), 0), await timesPlaced(tileset(), 6)]).toEqual([0, 1]);
});

test('a tile object of a collection gets an image file of its own', async () => {
  await open({
    'a.tmx': map(
      `${layer('1,1,1')}<objectgroup id="2"><object id="1" gid="${FLIP_X + 1}" width="8" height="8"/></objectgroup>`,
      '<tileset firstgid="1" name="C" tilewidth="4" tileheight="4"><tile id="0"><image source="other.png"/></tile></tileset>',
    ),
  });
  choose({ selectedObjects: [1] });
  await makeUnique();
  expect(level().layers[1].objects[0]).toMatchObject({ gid: FLIP_X + 2, width: 8 });
  expect([tileset().tiles.get(1).image.path, await pictureOf(2)]).toEqual([
    'other-2.png',
    await pictureOf(1),
  ]);
});

test('the copy of a terrain’s tile belongs to the terrain, and is never chosen', async () => {
  await open({
    'sheet.tsx': tsx(
      '<wangsets><wangset name="A" type="corner" tile="-1"><wangcolor name="a" color="#ff0000" tile="-1" probability="1"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>',
    ),
  });
  await makeUnique(at(0));
  const [original, copy] = tileset().terrainSets[0].tiles;
  expect([copy.tileId, copy.marks, tileset().tiles.get(2).probability]).toEqual([2, original.marks, 0]);
});

test('the copy of what rules drew takes its place, on one plain layer that looks and blocks alike', async () => {
  const values = layer('7,7,7', 'id="2" visible="0"');
  await open({
    'sheet.png': sheet(3),
    'cave.rules.json': rules,
    'a.tmx': map(
      `<group id="1" name="Walls" offsetx="1" opacity="0.5"><properties><property name="autoRules" type="file" value="cave.rules.json"/></properties>${values}</group>`,
    ),
  });
  editLevel('Draw', drawnAfresh);
  const drawn = () => cells(level(), 0);
  expect(drawn()).toEqual([3, 3, 3]);
  await makeUnique(at(0));
  await makeUnique(at(2));
  expect(level().layers.slice(1)).toMatchObject([
    { name: 'Touch-ups', offset: { x: 1, y: 0 }, opacity: 0.5 },
  ]);
  const touchUps = tileLayers(level()).at(-1);
  expect([drawn(), cells(level(), 2), isSolidLayer(touchUps)]).toEqual([[0, 3, 0], [4, 0, 5], true]);
  expect(drawnAfresh(level())).toBe(level());
  // The rules' tile comes back where the copy goes, and stays under any other tile.
  editLevel('Paint', (old) =>
    placeTiles(old, touchUps.layer.id, [
      { x: 0, y: 0, gid: 0 },
      { x: 1, y: 0, gid: 1 },
    ]),
  );
  expect(drawn()).toEqual([3, 3, 0]);
  for (let steps = 0; steps < 3; steps++) undoEdit();
  expect(drawn()).toEqual([3, 3, 3]);
});

test('the copy of a character’s tile leaves the pose to the original', async () => {
  await open({
    'sheet.tsx': tsx('<tile id="0"><properties><property name="pose" value="idle"/></properties></tile>'),
  });
  await makeUnique(at(0));
  expect([cells(), posesOf(tileset()).get('idle right')[0].tileId]).toEqual([[3, 1, 7], 0]);
});

test('a locked layer is refused', async () => {
  await open({ 'a.tmx': map(layer('1,1,1', 'id="1" name="Ground" locked="1"')) });
  await makeUnique(at(0));
  expect([lastNotice(), getState().history.past]).toEqual([expect.stringContaining('locked'), []]);
});

test('two blank sheets of one name share no file, and each is one step', async () => {
  await open({});
  for (let count = 0; count < 2; count++) addBlankSheet('Sheet', { width: 4, height: 4 });
  const paths = level()
    .tilesets.slice(2)
    .flatMap((use) => [use.tileset.path.toLowerCase(), use.tileset.image.path.toLowerCase()]);
  expect(paths).toEqual(['sheet-2.tsx', 'sheet-2.png', 'sheet-3.tsx', 'sheet-3.png']);
  expect(getState().history.past).toHaveLength(2);
});

test.each([
  ['nothing drawn is left out of a shared game, which then shows the built-in sprite', 0, undefined],
  ['one faint pixel goes into a shared game', 0x01000000, 'Hero'],
])('a character with %s', async (_, pixel, name) => {
  await open({});
  addBlankCharacter('Hero', { width: 4, height: 4 }, { className: 'player' });
  const bytes = pngOf(16, 4, (x, y) => (x + y ? 0 : pixel));
  const characters = level().characters.map((use) => ({
    ...use,
    tileset: { ...use.tileset, image: { ...use.tileset.image, bytes } },
  }));
  expect(characterOfKind(await artStripper(art)({ ...level(), characters }), 'player')?.name).toBe(name);
});

test('the copy of a plain tile leaves the tileset’s file alone', async () => {
  await open({});
  const before = writtenFiles(getState().project).get('sheet.tsx');
  await makeUnique(at(0));
  expect(cells()).toEqual([3, 1, 7]);
  expect(writtenFiles(getState().project).get('sheet.tsx')).toBe(before);
});
