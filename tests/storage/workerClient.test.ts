import { afterEach, describe, expect, test, vi } from 'vitest';
import { FormatError } from '../../src/formats';
import { WorkerClient } from '../../src/storage/background/workerClient';
import { pretendWorker } from '../support/pretendWorker';

afterEach(() => vi.unstubAllGlobals());

function counter() {
  const added = [];
  return {
    async add(value) {
      await new Promise((resolve) => setTimeout(resolve, 5 - value));
      added.push(value);
      return [...added];
    },
    count(steps, { progress }) {
      for (let step = 1; step <= steps; step++) progress(step / steps);
    },
    wait: (_, { signal, progress }) =>
      new Promise((resolve) => {
        signal.addEventListener('abort', () => resolve(progress('too late')));
        progress('waiting');
      }),
    refuse() {
      throw new FormatError('a.tmx', 'no map', 'line 2');
    },
  };
}

const inWorker = (methods, worker = pretendWorker(methods)) => new WorkerClient(() => worker);
const inPage = (methods) => new WorkerClient(expect.unreachable, () => methods);
const crash = (worker) => worker.onerror({ preventDefault() {} });

describe.each([
  ['a worker', inWorker],
  ['the page', inPage],
])('methods in %s', (_, connect) => {
  test('keep their state and run in order, but for those called off', async () => {
    const client = connect(counter());
    const controller = new AbortController();
    const calls = [
      client.call('add', 1),
      client.call('add', 2, { signal: controller.signal }),
      client.call('add', 3),
    ];
    controller.abort();
    await expect(calls[1]).rejects.toMatchObject({ name: 'AbortError' });
    expect(await calls[2]).toEqual([1, 3]);
  });

  test('tell their progress a hundred times at most', async () => {
    const shares = [];
    await connect(counter()).call('count', 1000, { progress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(80);
    expect(shares.length).toBeLessThanOrEqual(100);
  });

  test('hear an abort, and say nothing after it', async () => {
    const client = connect(counter());
    const controller = new AbortController();
    const progress = vi.fn(() => controller.abort());
    await expect(client.call('wait', undefined, { signal: controller.signal, progress })).rejects.toThrow();
    expect(await client.call('add', 1)).toEqual([1]);
    expect(progress.mock.calls).toEqual([['waiting']]);
  });

  test('throw a FormatError whole, and go on', async () => {
    const client = connect(counter());
    const error = await client.call('refuse').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FormatError);
    expect(error).toMatchObject({ path: 'a.tmx', message: 'a.tmx: line 2: no map' });
    expect(await client.call('add', 1)).toEqual([1]);
  });

  test('end when the client is closed', async () => {
    const client = connect(counter());
    const waiting = client.call('wait', undefined, { progress: () => client.close() });
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    await expect(client.call('add', 1)).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test('buffers are handed over both ways', async () => {
  const [input, result] = [Uint8Array.of(1), Uint8Array.of(2)];
  const client = inWorker({ swap: (_, { transfer }) => (transfer([result.buffer]), result) });
  expect(await client.call('swap', input, { transfer: [input.buffer] })).toEqual(Uint8Array.of(2));
  expect([input.length, result.length]).toEqual([0, 0]);
});

test('a crash rejects the calls under way and closes the client', async () => {
  const worker = pretendWorker(counter());
  const client = inWorker(undefined, worker);
  const calls = [client.call('wait', undefined, { progress: () => crash(worker) }), client.call('add', 1)];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow('The browser stopped the work')));
  expect(client.isClosed).toBe(true);
  expect(worker.terminate).toHaveBeenCalled();
});

test('when the script does not arrive the page does the work, if it may', async () => {
  vi.stubGlobal('Worker', class {});
  function missing() {
    const worker = { terminate() {} };
    setTimeout(() => crash(worker));
    return worker;
  }
  expect(await new WorkerClient(missing, counter).call('add', 1)).toEqual([1]);
  await expect(new WorkerClient(missing).call('add', 1)).rejects.toThrow('Check the connection');
});
