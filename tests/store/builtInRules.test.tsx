import { readFile } from 'node:fs/promises';
import { render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AddAutoLayerDialog } from '../../src/components/autoLayers/AddAutoLayerDialog';
import { NewMapDialog } from '../../src/components/dialogs/NewMapDialog';
import { usualCells } from '../../src/edit/painting/cellShape';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { withRuleSet } from '../../src/level/rules/ruleSet';
import { currentFiles, currentSource } from '../../src/project/project';
import { EXAMPLES, exampleFiles } from '../../src/storage/builtIn';
import { editLevel } from '../../src/store/editing/editing';
import { isShippedArt } from '../../src/store/export/shippedArt';
import { createMap } from '../../src/store/files/newMap';
import { getState, levelOf } from '../../src/store/store';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

beforeEach(() =>
  vi.stubGlobal('fetch', async (url) => new Response(await readFile(`public${url.pathname}`))),
);
afterEach(() => vi.unstubAllGlobals());

const PLAN = {
  name: 'Cave',
  width: 6,
  height: 6,
  tileSize: 16,
  wrap: 'none',
  tiles: 'built-in',
  rules: 'dungeon',
};
const autoLayer = () => autoLayersOf(levelOf(getState()))[0];

test.each([
  [16, ''],
  [32, '-32'],
])('with tiles of %i px, only the map and its rules are the project’s own', async (tileSize, size) => {
  await createMap({ ...PLAN, tileSize });
  const { project } = getState();
  const own = [];
  for (const path of currentFiles(project).keys())
    if (!(await isShippedArt(path, currentSource(project)))) own.push(path);
  expect(own.filter((path) => path !== 'Cave.tmx')).toEqual([`tilewalk-dungeon${size}.rules.json`]);
  expect(levelOf(getState()).tilesets.map(({ tileset }) => tileset.image.width / tileSize)).toEqual([
    8, 4, 8,
  ]);
  expect(autoLayer().art.length).toBeGreaterThan(0);
});

test('a second map takes the project’s copy of the rules, with its changes', async () => {
  await createMap(PLAN);
  const { path, ruleSet } = autoLayer().rules;
  editLevel('No torches', (level) =>
    withRuleSet(level, path, { ...ruleSet, groups: ruleSet.groups.slice(1) }),
  );
  await createMap({ ...PLAN, name: 'Crypt', tiles: 'same', inProject: true });
  expect(getState().path).toBe('Crypt.tmx');
  expect(autoLayer().rules.ruleSet.groups).toHaveLength(ruleSet.groups.length - 1);
  expect(levelOf(getState()).tilesets).toHaveLength(3);
});

test('a level that is added to a platformer starts as one', async () => {
  await createMap({ ...PLAN, rules: undefined });
  const properties = [{ name: 'movement', type: 'string', value: 'platformer' }];
  editLevel('Movement', (level) => ({ ...level, properties }));
  render(<NewMapDialog inProject />);
  expect(screen.getByRole('radio', { name: 'Platformer' })).toBeChecked();
});

test.each([
  ['isometric', usualCells('isometric', 64)],
  ['oblong', { tileHeight: 8 }],
  ['huge', { tileWidth: 512, tileHeight: 512 }],
])('a map with %s cells is not offered them', async (_, cells) => {
  await createMap({ ...PLAN, tiles: 'none', rules: undefined });
  editLevel('Cells', (level) => ({ ...level, ...cells }));
  render(<AddAutoLayerDialog />);
  expect(screen.queryByText('Forest')).toBeNull();
  expect(screen.getByText(/Add a tileset first/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Add' })).toBeDisabled();
});

test('the example brings its three maps and their rules', async () => {
  const { files } = await exampleFiles(EXAMPLES.find(({ name }) => name === 'ramble'));
  expect([...files.keys()].filter((path) => /\.(tmx|json)$/.test(path)).sort()).toEqual([
    'ramble-2.tmx',
    'ramble-3.tmx',
    'ramble.tmx',
    'tilewalk-dungeon.rules.json',
    'tilewalk-forest.rules.json',
    'tilewalk-ground.rules.json',
  ]);
});
