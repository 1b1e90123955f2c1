import { expect, onTestFinished, test, vi } from 'vitest';
import { withCurrentCharacters } from '../../src/cli/characters';
import { withFrames } from '../../src/edit/characters/corrections';
import { blockSurface, withDabs } from '../../src/edit/pixels/surface';
import { characterOfKind } from '../../src/level/characters/characters';
import { posesOf } from '../../src/level/characters/poses';
import { tileSource } from '../../src/level/tileset';
import { movesOf, moving } from '../../src/project/moving';
import { sourceOf } from '../../src/project/project';
import { finished } from '../../src/project/transaction';
import { writtenFiles } from '../../src/project/written';
import { writeInFolder } from '../../src/storage/disk/folder';
import { asepriteDraft } from '../../src/store/characters/asepriteDraft';
import { followAseprite, offerAsNewVersion } from '../../src/store/characters/following';
import { keepFollowingAseprite } from '../../src/store/characters/keepFollowing';
import { setLook } from '../../src/store/characters/looks';
import { dispatch } from '../../src/store/dispatch';
import { edit, undoEdit } from '../../src/store/editing/editing';
import { stepThrough } from '../../src/store/editing/undo';
import { syncFolder } from '../../src/store/files/folderSync';
import { loadRasters } from '../../src/store/pixels/loadRasters';
import { getState } from '../../src/store/store';
import { pixelsOf, pngOf, sheetGame } from '../pixels/support';
import { figureFile, rgba } from '../support/aseprite';
import { openFolder } from '../support/openFolder';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

/** Each frame is known by its red. */
const figure = (reds, tags, durations) =>
  figureFile(
    reds.map((red) => rgba(red, 0, 0)),
    tags,
    durations,
  );

const FIRST = figure(
  [1, 2, 3, 4],
  [
    ['Idle', 0, 0],
    ['Run', 1, 2],
    ['Flip', 2, 3],
  ],
  [50, 60, 70, 80],
);
const SECOND = figure(
  [9, 8, 7, 6, 5, 4, 3, 2, 1],
  [
    ['Flip', 0, 2, 'ping-pong'],
    ['Idle', 3, 3],
    ['Run', 7, 8, 'reverse'],
  ],
);

const files = () => writtenFiles(getState().project);
const hero = (level = getState().desk.settled) => characterOfKind(level, 'player');

/** Each pose as the reds of its frames, with their durations if there are several. */
async function poses(tileset = hero()) {
  const shown = {};
  for (const [name, frames] of posesOf(tileset)) {
    const reds = frames.map(async ({ tileId, duration }) => {
      const { image, rect } = tileSource(tileset, tileId);
      const red = (await pixelsOf(image.bytes))[rect.y * image.width + rect.x + 8] & 255;
      return frames.length > 1 ? `${red}@${duration}` : red;
    });
    shown[name] = (await Promise.all(reds)).join(' ');
  }
  return shown;
}

async function start(correct = (given) => given) {
  const file = { path: 'art/hero.aseprite', bytes: FIRST };
  const disk = await openFolder(new Map([...sheetGame(), [file.path, FIRST]]), 'a.tmx');
  const draft = await asepriteDraft(file, 16);
  setLook(
    { className: 'player' },
    { tileset: { ...draft.tileset, name: 'hero' }, poses: correct(draft.poses) },
    file,
  );
  return async (bytes) => {
    await writeInFolder(disk, file.path, bytes);
    await syncFolder(false);
    await followAseprite();
  };
}

test('tags become poses, which follow the file on disk; one undo takes it all back', async () => {
  const saveInAseprite = await start();
  expect(await poses()).toEqual({ 'idle right': '1', 'walk right': '2@60 3@70' });
  expect(hero().tileOffset.y).toBe(2);
  await saveInAseprite(SECOND);
  expect(await poses()).toEqual({ 'idle right': '6', 'walk right': '1@100 2@100' });
  await saveInAseprite(
    figure(
      [5, 6],
      [
        ['walk', 0, 1],
        ['jump', 1, 1],
      ],
    ),
  );
  expect(await poses()).toEqual({ 'walk right': '5@100 6@100', 'jump right': '6' });
  expect(getState().project.changes.has('art/hero.aseprite')).toBe(false);
  const undone = stepThrough('past');
  await vi.waitFor(
    () => (getState().question?.answer(getState().question.choices.at(-1)), expect(hero()).toBeUndefined()),
  );
  await undone;
  expect([...getState().project.changes.keys()]).toEqual([]);
});

test('a chosen tag is followed, own frames are kept, and a cleared pose stays so', async () => {
  const saveInAseprite = await start((given) => {
    const flip = [
      { tileId: 2, duration: 70 },
      { tileId: 3, duration: 80 },
    ];
    const own = [
      { tileId: 3, duration: 33 },
      { tileId: 0, duration: 33 },
    ];
    return withFrames(withFrames(withFrames(given, 'jump right', flip), 'walk up', own), 'idle right');
  });
  await saveInAseprite(SECOND);
  expect(await poses()).toEqual({
    'walk right': '1@100 2@100',
    'walk up': '6@33 9@33',
    'jump right': '9@100 8@100 7@100 8@100',
  });
});

test('frames that were drawn on are never written over', async () => {
  const saveInAseprite = await start();
  onTestFinished(keepFollowingAseprite());
  const drawnOn = pngOf(64, 16, () => rgba(77, 0, 0));
  dispatch({ documents: new Map([['hero-frames.png', { bytes: drawnOn }]]), step: { label: 'Pencil' } });
  await vi.waitFor(() => expect(getState().notices.at(-1).text).toContain('no longer follows hero.aseprite'));
  await saveInAseprite(SECOND);
  expect((await poses())['idle right']).toBe('77');
  getState()
    .notices.findLast(({ action }) => action)
    .action.run();
  await vi.waitFor(async () => expect((await poses())['idle right']).toBe('6'));
  expect(files().get('hero-frames.png')).toBe(drawnOn);
});

test('a stroke goes to the sheet of frames, and once it is undone the file is followed again', async () => {
  const saveInAseprite = await start();
  const { image, rect } = tileSource(hero(), 0);
  await loadRasters([image]);
  const dabs = [{ x: 8, y: 0, pixel: 0xff00004d }];
  edit('Pencil', (editor) => withDabs(editor, blockSurface([{ image, rect }], 1, false), dabs));
  expect((await poses())['idle right']).toBe('77');
  expect(files().get('art/hero.aseprite')).toBe(FIRST);
  undoEdit();
  await saveInAseprite(SECOND);
  expect((await poses())['idle right']).toBe('6');
});

test('a damaged version is told of once, and changes nothing', async () => {
  const saveInAseprite = await start();
  await saveInAseprite(SECOND.slice(0, 400));
  await followAseprite();
  const errors = getState().notices.filter(({ kind }) => kind === 'error');
  expect(errors.map(({ text }) => text)).toEqual(['art/hero.aseprite: it is cut short or damaged']);
  expect((await poses())['idle right']).toBe('1');
});

test('it follows a renamed file, and a dropped version of it', async () => {
  await start();
  const moves = movesOf(files(), new Map([['art/hero.aseprite', 'cat.ase']]));
  dispatch({ ...finished(moving(files(), moves)), moves, step: { label: 'Move' } });
  const offered = offerAsNewVersion({ path: 'Cat.ase', bytes: SECOND });
  getState().question.answer('Replace');
  expect(await offered).toBe(true);
  await followAseprite();
  expect((await poses())['idle right']).toBe('6');
});

test('the command shows the file as it is now', async () => {
  await start();
  const source = sourceOf(new Map([...files(), ['art/hero.aseprite', SECOND]]));
  const level = withCurrentCharacters(getState().desk.settled, source);
  expect(await poses(hero(level))).toEqual({ 'idle right': '6', 'walk right': '1@100 2@100' });
});
