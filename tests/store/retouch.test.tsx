import { expect, onTestFinished, test, vi } from 'vitest';
import { blockSurface, withDabs } from '../../src/edit/pixels/surface';
import { thingsOf } from '../../src/level/meaning/things';
import { tileSource } from '../../src/level/tileset';
import { placeTiles } from '../../src/edit/painting/cells';
import { startChecking, useCheck } from '../../src/store/check/checking';
import { edit, editLevel } from '../../src/store/editing/editing';
import { stepThrough } from '../../src/store/editing/undo';
import { takeUpEdits } from '../../src/store/play/playing';
import { getState, levelOf } from '../../src/store/store';
import { pngOf, RED } from '../pixels/support';
import { asciiLevel } from '../support/levels';
import { PlayTest } from '../support/playTest';

// There is no canvas to measure tiles on.
vi.mock('../../src/render/tiles/seeThrough', () => ({
  isSeeThrough: () => false,
  coverageOf: () => () => 1,
}));

function game() {
  const level = asciiLevel(['@   G']);
  const [{ tileset }] = level.tilesets;
  const image = {
    ...tileset.image,
    path: 'sheet.png',
    bytes: pngOf(tileset.image.width, tileset.image.height, () => 0),
  };
  return { ...level, tilesets: [{ firstGid: 1, tileset: { ...tileset, image } }] };
}

const level = () => levelOf(getState());

function stroke() {
  const surface = blockSurface([tileSource(level().tilesets[0].tileset, 0)], 1, false);
  edit('Draw', (editor) => withDabs(editor, surface, [{ x: 1, y: 1, pixel: RED }]));
}

const paintCell = () => editLevel('Paint', (old) => placeTiles(old, 1, [{ x: 3, y: 0, gid: 2 }]));

test('a running game takes the new pixels and goes on as it was, still fit to be kept as a win', async () => {
  const play = (await PlayTest.of(game())).rush('r');
  const [before, things] = [play.run, thingsOf(level())];
  stroke();
  takeUpEdits();
  expect(play.run.level.tilesets).toBe(level().tilesets);
  expect(play.run.level.tilesets).not.toBe(before.level.tilesets);
  for (const part of ['game', 'pose', 'lastTick', 'timeline', 'edited'])
    expect(play.run[part]).toBe(before[part]);
  expect(thingsOf(level())).toBe(things);
  paintCell();
  takeUpEdits();
  expect(play.run.edited).toBe(true);
});

test('the verdict stands through a stroke on a sheet and its undo, and not through one on the map', async () => {
  await PlayTest.of(game());
  onTestFinished(startChecking());
  const verdict = () => useCheck.getState().conclusion;
  const before = { verdict: { verdict: 'solved', moves: 'rrrr' } };
  useCheck.setState({ conclusion: before });
  stroke();
  expect([getState().history.past.length, verdict()]).toEqual([1, before]);
  await stepThrough('past');
  expect([getState().history.past.length, verdict()]).toEqual([0, before]);
  paintCell();
  expect(verdict()).toBeUndefined();
});
