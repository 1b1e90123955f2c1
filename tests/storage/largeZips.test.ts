import { unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { JOBS } from '../../src/storage/background/jobs';
import { packZip } from '../../src/storage/disk/zip';
import { writeZip } from '../../src/storage/largeZips';
import { pretendWorker } from '../support/pretendWorker';

afterEach(() => vi.unstubAllGlobals());

const TIME = new Date(2001, 1, 3);
const SMALL = new Map([
  ['a.tscn', Uint8Array.of(1, 2, 3)],
  ['empty.txt', new Uint8Array()],
  ['bilder/ö.png', Uint8Array.of(4, 5)],
]);
const LARGE = new Map([['big.png', new Uint8Array(2 ** 20).fill(7)], ...SMALL]);

function watchedWorker() {
  const zip = vi.fn(JOBS.zip);
  const workers = [];
  vi.stubGlobal('Worker', function () {
    workers.push(pretendWorker({ zip }));
    return workers.at(-1);
  });
  return { zip, workers };
}

test('a large zip is packed in a worker, to the same bytes, and the page keeps its files', async () => {
  const { zip, workers } = watchedWorker();
  const bytes = await writeZip(LARGE, {}, TIME);
  expect(zip).toHaveBeenCalledOnce();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(Buffer.compare(bytes, packZip(LARGE, TIME))).toBe(0);
  expect(Object.values(unzipSync(bytes)).map(({ length }) => length)).toEqual([2 ** 20, 3, 0, 2]);
});

test('a small zip needs no worker', async () => {
  const { zip } = watchedWorker();
  expect(unzipSync(await writeZip(SMALL, {}))).toEqual(Object.fromEntries(SMALL));
  expect(zip).not.toHaveBeenCalled();
});
