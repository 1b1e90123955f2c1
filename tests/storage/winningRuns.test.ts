import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { loadWinningRuns, saveWinningRuns } from '../../src/storage/winningRuns';

test('each project has its own winning runs', async () => {
  await saveWinningRuns('mine', new Map([['a.tmx', 'l 5 r']]));
  await saveWinningRuns('other', new Map([['a.tmx', 'u']]));
  expect(await loadWinningRuns('mine')).toEqual(new Map([['a.tmx', 'l 5 r']]));
});
