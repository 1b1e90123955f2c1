import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { database } from '../../src/storage/database';
import { loadWinningRuns, saveWinningRuns } from '../../src/storage/winningRuns';

test('a database from before runs were kept keeps its projects, and takes runs for each of them', async () => {
  const old = await openDB('tilewalk', 1, {
    upgrade(db) {
      db.createObjectStore('projects', { keyPath: 'id' });
      for (const name of ['files', 'changes', 'drafts', 'chunks', 'clipboard']) db.createObjectStore(name);
    },
  });
  await old.put('projects', { id: 'mine', name: 'Mine' });
  old.close();
  await saveWinningRuns('mine', new Map([['a.tmx', 'l 5 r']]));
  await saveWinningRuns('other', new Map([['a.tmx', 'u']]));
  expect(await loadWinningRuns('mine')).toEqual(new Map([['a.tmx', 'l 5 r']]));
  expect(await (await database()).get('projects', 'mine')).toEqual({ id: 'mine', name: 'Mine' });
});
