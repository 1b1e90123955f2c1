import { expect, test } from 'vitest';
import { exporterNamed } from '../../src/share/exporters';
import { prepare, produce } from '../../src/share/exports/orders';
import { sharedGame } from '../../src/share/sharedGame';
import { CAVE, edited, levelIn, mergeTexts, textOf } from '../support/mergeTexts';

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
