import { expect, test } from 'vitest';
import { writeLevel } from '../../src/formats';
import { exporterNamed } from '../../src/share/exporters';
import { prepare, produce } from '../../src/share/exports/orders';
import { publicLink } from '../../src/share/publicLink';
import { sharedGame } from '../../src/share/sharedGame';
import { bytesOf, CAVE, edited, levelIn, mergeTexts, ROCK, textOf } from '../support/mergeTexts';

const coins = (count) => edited(CAVE, ['value="3"', `value="${count}"`]);
const level = levelIn(mergeTexts(CAVE, coins(4), coins(5)).text);

test.each([
  [{ embed: true }, false],
  [{}, true],
])(
  'an export with %o tells of conflicts, and keeps them only in a map for editing',
  async (options, keeps) => {
    const order = { exporter: exporterNamed('tmj'), maps: level.path, out: 'maps/out.tmj', options };
    const { files, notes } = await produce(
      await prepare(order, { level: () => level, pause: async () => {} }),
    );
    expect(notes).toContain('A merge left conflicts in cave.tmx, and this has our side of each.');
    expect(textOf([...files.values()][0]).includes('mergeConflict')).toBe(keeps);
  },
);

test('a shared game has nothing of their side', () => {
  const game = { start: level.path, levels: new Map([[level.path, level]]), missing: [] };
  expect(level.properties).toHaveLength(1);
  expect(sharedGame(game, { title: 'Cave' }).levels.get(level.path).properties).toEqual([]);
});

test('nor has a link, in its maps or its tilesets', async () => {
  const tileset = mergeTexts(ROCK, ...['ice', 'lava'].map((name) => edited(ROCK, ['wall', name]))).text;
  const files = new Map([
    ...['maps/cave.tmx', 'maps/cave.tmj'].map((path) => [path, writeLevel(level, path).bytes]),
    ['art/rock.tsx', bytesOf(tileset)],
  ]);
  const link = await publicLink({ name: 'Cave', start: level.path, builtIn: [], files });
  const texts = [...link.files.values()].map(textOf);
  expect(texts.join()).not.toMatch(/mergeConflict|lava/);
  expect(texts.map((text) => levelIn(text).properties)).toEqual([[], [], []]);
  expect(texts.map((text) => /coins|ice/.test(text))).toEqual([true, true, true]);
});
