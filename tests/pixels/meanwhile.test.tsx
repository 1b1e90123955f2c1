import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readImage } from '../../src/formats';
import { ownSprites, SHIPPED_SPRITES } from '../../src/level/characters/ownSprites';
import { currentSource, newProject } from '../../src/project/project';
import { liftTool, redoEdit, undoEdit } from '../../src/store/editing/editing';
import { syncFolder } from '../../src/store/files/folderSync';
import { showProject } from '../../src/store/files/showProject';
import { choosePixelSettings } from '../../src/store/pixels/commands';
import { editorSurface, pressPixel } from '../../src/store/pixels/drawing';
import { keepSubjectCurrent } from '../../src/store/pixels/following';
import { keepSpritesWhole } from '../../src/store/pixels/keepSpritesWhole';
import { closePixelEditor, openPixelEditor } from '../../src/store/pixels/pixelEditor';
import { subjectOf } from '../../src/store/pixels/subject';
import { placeAt } from '../../src/store/projects/opening';
import { addFrame } from '../../src/store/sheets/animating';
import { getState, levelOf, NO_MODIFIERS } from '../../src/store/store';
import { art } from '../../src/store/view/art';
import { openFolder } from '../support/openFolder';
import { pixelsOf, pngOf, RED, sheetGame } from './support';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const stops = [];
afterEach(() => [closePixelEditor, ...stops.splice(0)].forEach((stop) => stop()));

const shipped = (name) => new Uint8Array(readFileSync(`public/${name}`));
const fileAt = (path) => currentSource(getState().project)(path);
const firstTileOf = (path) => ({ kind: 'tiles', tileset: { path }, ids: [0], columns: 1 });

async function openMeadow() {
  const names = ['meadow.tmx', 'tilewalk.tsx', 'tilewalk.png', 'wrap-world.tsx', 'wrap-world.png'];
  const files = new Map(names.map((name) => [name, shipped(`examples/${name}`)]));
  await showProject(newProject('Test', files), placeAt('meadow.tmx'));
}

function edit(target) {
  openPixelEditor(target);
  stops.push(keepSubjectCurrent());
  choosePixelSettings({ tool: 'pencil', colour: RED });
}

async function press(x) {
  await vi.waitFor(() => expect(editorSurface()).toBeDefined());
  pressPixel({ ...NO_MODIFIERS, x, y: 0 });
}

async function dot(x) {
  await press(x);
  liftTool();
}

test.each([
  ['uses', 'tilewalk'],
  ['does not use', 'wrap-world'],
])('the editor turns to the copy of built-in tiles that the map %s', async (_, stem) => {
  await openMeadow();
  edit(firstTileOf(`${stem}.tsx`));
  await dot(0);
  await dot(1);
  expect((await pixelsOf(fileAt(`${stem}-own.png`))).slice(0, 2)).toEqual([RED, RED]);
});

test('the editor follows the copy through undo and redo', async () => {
  await openMeadow();
  edit(firstTileOf('tilewalk.tsx'));
  await dot(0);
  for (const [step, end] of [
    [undoEdit, ''],
    [redoEdit, '-own'],
  ]) {
    step();
    expect(subjectOf().images[0].path).toBe(`tilewalk${end}.png`);
  }
});

test('a frame that is added to a built-in tile goes to the copy of its tileset', async () => {
  await openMeadow();
  const original = fileAt('tilewalk.tsx');
  edit(firstTileOf('tilewalk.tsx'));
  await addFrame();
  const { tileset, frames, at } = subjectOf();
  expect([tileset.path, frames.length, at]).toEqual(['tilewalk-own.tsx', 2, 1]);
  expect(fileAt('tilewalk.tsx')).toBe(original);
});

test('a copy of the sprites is given those of a later release, and keeps its own', async () => {
  const old = (art.sprites = readImage(SHIPPED_SPRITES, shipped('sprites.png')));
  await openMeadow();
  edit({ kind: 'sprite', name: 'block' });
  await dot(0);
  const own = await pixelsOf(fileAt('tilewalk-sprites.png'));
  art.sprites = readImage(
    SHIPPED_SPRITES,
    pngOf(old.width, old.height + 2, () => 7),
  );
  stops.push(keepSpritesWhole());
  await vi.waitFor(() => expect(ownSprites(levelOf(getState())).height).toBe(old.height + 2));
  const whole = [...own, ...Array(2 * old.width).fill(7)];
  expect((await pixelsOf(fileAt('tilewalk-sprites.png'))).join()).toBe(whole.join());
});

test('a change on disk during a stroke does not take the stroke away', async () => {
  const disk = await openFolder(sheetGame(), 'a.tmx');
  edit(firstTileOf('sheet.tsx'));
  await press(0);
  Object.assign(await disk.getFileHandle('sheet.png'), { bytes: pngOf(9, 9, () => 7), lastModified: 2 });
  expect(await syncFolder(false)).toBe('later');
  liftTool();
  await syncFolder(false);
  expect((await pixelsOf(fileAt('sheet.png'))).slice(0, 2)).toEqual([RED, 0x03100001]);
  undoEdit();
  await syncFolder(false);
  expect((await pixelsOf(fileAt('sheet.png')))[0]).toBe(7);
});
