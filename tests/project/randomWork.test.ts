import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { Refusal } from '../../src/edit/refusal';
import { changeTiles, SOLID, withMeaning } from '../../src/edit/tilesets/tiles';
import { removeTileset, replaceImage } from '../../src/edit/tilesets/tilesets';
import { readLevel } from '../../src/formats';
import { readCells } from '../../src/level/cells/grid';
import { tileLayers } from '../../src/level/layerTree';
import { resolveGid } from '../../src/level/level';
import { fileName } from '../../src/level/paths';
import { patched } from '../../src/level/properties/classedParts';
import { withoutProperty, withProperty } from '../../src/level/properties/properties';
import { valueTilesOf } from '../../src/level/rules/autoLayer';
import { tileIds, tileSource } from '../../src/level/tileset';
import { replacing } from '../../src/project/search/replacements';
import { followingFolder } from '../../src/project/goneFiles';
import { movesOf, moving } from '../../src/project/moving';
import { hasFile, mapsOf, pathsIn, sourceOf, unusedPath } from '../../src/project/project';
import { addition, finished } from '../../src/project/transaction';
import { writtenFiles } from '../../src/project/written';
import { loadProject } from '../../src/storage/loadProject';
import { ProjectWriter } from '../../src/storage/projectWriter';
import { retiled, sharedGame, staleMaps } from '../autoLayers/sharedGame';
import { SOURCE } from '../autoLayers/support';
import { dangling, linkedGame } from '../support/linkedGame';
import { ProjectDriver } from '../support/projectDriver';
import { sampleGame, sheetOf } from '../support/sampleGame';

const pick = (items, at) => items[at % items.length];
const anyFile = ({ project }, at) => pick(pathsIn(project).sort(), at);
const anyMap = ({ project }, at) => pick(mapsOf(project), at);
/** Few names, so that one which was given up is taken again. */
const renamed = (path, at) => path.replace(/[^/.]+(?=\.)/, pick(['a', 'A', 'b'], at));

const onTileset = (change) => (driver, at, other) =>
  driver.edit((level) =>
    level.tilesets.length > 0 ? change(level, pick(level.tilesets, at), other) : level,
  );

const ACTIONS = {
  open: (driver, at) => driver.open(anyMap(driver, at)),
  paint: onTileset((level, { firstGid, tileset }, at) =>
    placeTiles(level, 1, [
      { x: at % level.width, y: 0, gid: firstGid + (pick(tileIds(tileset), at) ?? -firstGid) },
    ]),
  ),
  mark: onTileset((level, { firstGid, tileset }) =>
    changeTiles(level, firstGid, tileIds(tileset).slice(0, 1), (tile) => withMeaning(tile, SOLID, true)),
  ),
  widen: onTileset((level, { tileset: { image } }) => {
    if (!image) return level;
    const width = image.width + 16;
    return replaceImage(level, image, { ...image, width, bytes: sheetOf(width / 16, image.height / 16) });
  }),
  dropTileset: onTileset((level, { firstGid }) => removeTileset(level, firstGid)),
  link: (driver, at) =>
    driver.edit((level) =>
      patched(level, {
        properties: withProperty(level.properties, { name: 'next', type: 'file', value: anyMap(driver, at) }),
      }),
    ),
  unlink: (driver) =>
    driver.edit((level) => patched(level, { properties: withoutProperty(level.properties, 'next') })),
  rename: (driver, at, other) => driver.move(anyFile(driver, at), renamed(anyFile(driver, at), other)),
  move: (driver, at, other) =>
    driver.move(anyFile(driver, at), pick(['', 'maps/', 'new/deep/'], other) + fileName(anyFile(driver, at))),
  moveFolder: (driver, at, other) =>
    driver.move(pick(['maps', 'art', 'new'], at), pick(['new/in', 'maps', 'art'], other)),
  copy: (driver, at, other) => driver.copy(anyFile(driver, at), renamed(anyFile(driver, at), other)),
  delete: (driver, at) => driver.delete([anyFile(driver, at)]),
  save: (driver) => driver.save(),
  undo: (driver) => driver.travel('past'),
  redo: (driver) => driver.travel('future'),
};

const add = (driver) =>
  driver.dispatch(addition(driver.project, unusedPath(driver.project, 'added.tmx'), driver.level));

/** As `tilewalk move` does it, to the files as they were saved. */
function renameOnDisk(driver, at, other) {
  const { project } = driver;
  const disk = new Map([...project.files, ...project.removed]);
  const from = pick([...project.files.keys()].sort(), at);
  const to = pick(['', 'there/'], other) + fileName(from ?? '').replace('.', '-moved.');
  if (from === undefined || hasFile(project, to)) return;
  const { documents } = finished(moving(disk, movesOf(disk, new Map([[from, to]]))));
  const changed = new Map([...documents].flatMap(([path, each]) => (each ? [[path, each.bytes]] : [])));
  const transaction = finished(followingFolder(project, driver.files(), { changed, gone: [from] }));
  expect(transaction.moves).toEqual(new Map([[from, to]]));
  driver.dispatch({ ...transaction, step: { label: 'Change on disk' } });
}

const runsOf = (actions) => {
  const name = fc.constantFrom(...Object.keys(actions), 'open', 'open', 'undo', 'undo');
  return fc.array(fc.tuple(name, fc.nat(99), fc.nat(11)), { maxLength: 20, size: 'max' });
};

const texts = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]));

const firstRows = (level) =>
  tileLayers(level).flatMap(({ layer }) => [
    ...readCells(layer.cells, { x: 0, y: 0, width: level.width, height: 1 }),
  ]);

const looks = (level) =>
  firstRows(level).map((gid) => {
    const { tileset, id } = resolveGid(level.tilesets, gid) ?? {};
    const { image, rect } = (tileset && tileSource(tileset, id)) ?? {};
    return [image?.path, rect];
  });

/** Does the run, and checks after each action. */
async function work(files, actions, run) {
  const driver = new ProjectDriver(files, [...files.keys()][0]);
  const writer = new ProjectWriter();
  for (const [name, ...numbers] of run) {
    // The page draws every map before it copies one.
    if (name === 'copy') driver.catchUp();
    const before = texts(driver.files());
    const steps = driver.ahead(name === 'undo' ? 'past' : 'future');
    try {
      actions[name](driver, ...numbers);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(texts(driver.files())).toEqual(before);
    }
    // Several tied steps can cancel each other out.
    if (steps.length === 1 && ['undo', 'redo'].includes(name))
      expect(texts(driver.files())).not.toEqual(before);
    expect(dangling(driver.files())).toEqual([]);
    expect(staleMaps(driver.files()).filter((path) => !driver.workspace.behind.has(path))).toEqual([]);
    for (const path of mapsOf(driver.project))
      expect(looks(readLevel(path, sourceOf(driver.files())).level), path).toEqual(
        looks(driver.levelAt(path)),
      );
    await writer.write(driver.project, { path: driver.workspace.path, bookmarks: new Map() });
  }
  const { project = driver.project } = (await loadProject(driver.project.id)) ?? {};
  expect(texts(writtenFiles(project))).toEqual(texts(driver.files()));
  expect(texts(project.removed)).toEqual(texts(driver.project.removed));
  return driver;
}

function undoAll(driver) {
  const hasSteps = (path) => driver.open(path).ahead('past').length > 0;
  while (mapsOf(driver.project).some(hasSteps)) driver.travel('past');
  return driver.catchUp();
}

const numRuns = Number(process.env.RANDOM_RUNS ?? 30);
const seed = Number(process.env.RANDOM_SEED ?? 13);

describe.each([
  ['sheets', sampleGame],
  ['a collection', linkedGame],
])('random work on a game with %s', (_, game) => {
  test('leaves no reference dangling and no undo without effect, reloads the same, and can all be undone', async () => {
    const property = fc.asyncProperty(runsOf(ACTIONS), async (run) => {
      const driver = undoAll(await work(game(), ACTIONS, run));
      expect(driver.workspace.history.past).toEqual([]);
      expect(texts(driver.files())).toEqual(texts(game()));
    });
    await fc.assert(property, { seed, numRuns });
  });

  test('stays whole when maps are added, which undo passes over, and files are renamed on disk', async () => {
    const actions = { ...ACTIONS, add, renameOnDisk };
    const property = fc.asyncProperty(runsOf(actions), async (run) => {
      expect(dangling(undoAll(await work(game(), actions, run)).files())).toEqual([]);
    });
    await fc.assert(property, { seed: seed + 1, numRuns });
  });
});

const WITH_RULES = {
  ...ACTIONS,
  paint: (driver, at, other) =>
    driver.edit((level) =>
      placeTiles(level, SOURCE, [
        { x: at % 8, y: other % 3, gid: pick([0, ...valueTilesOf(level).keys()], at) },
      ]),
    ),
  rule: (driver, at) => driver.edit(retiled(at % 10)),
  otherRule: (driver, at) => driver.edit(retiled(at % 3)),
  pause: (driver) => driver.catchUp(),
  replaceValue(driver, at) {
    const home = driver.level.tilesets[1]?.tileset.path;
    const [from, to] = [at % 2, 1 - (at % 2)].map((id) => ({ tileset: home, id }));
    if (!home) return;
    const { documents } = finished(replacing(driver.files(), { kind: 'tile', from, to, home }));
    driver.dispatch({ documents, step: { label: 'Replace', origin: driver.workspace.path } });
  },
};

test('random work on maps that share rules leaves all art as a fresh run draws it, and can all be undone', async () => {
  const property = fc.asyncProperty(runsOf(WITH_RULES), async (run) => {
    const driver = await work(sharedGame(), WITH_RULES, run);
    expect(staleMaps(driver.catchUp().files())).toEqual([]);
    expect(texts(undoAll(driver).files())).toEqual(texts(sharedGame()));
  });
  await fc.assert(property, { seed, numRuns });
});
