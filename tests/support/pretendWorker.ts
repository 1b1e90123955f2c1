import { vi } from 'vitest';
import { serve } from '../../src/storage/background/serve';

/** Both ends of a worker in one thread, with messages cloned and passed in later tasks. */
export function pretendWorker(methods) {
  const worker = { terminate: vi.fn() };
  const sender =
    (receiver) =>
    (message, transfer = []) => {
      const data = structuredClone(message, Array.isArray(transfer) ? { transfer } : transfer);
      setTimeout(() => receiver.onmessage?.({ data }));
    };
  worker.postMessage = sender(globalThis);
  vi.stubGlobal('Worker', class {});
  vi.stubGlobal('onmessage', null);
  vi.stubGlobal('postMessage', sender(worker));
  serve(methods);
  return worker;
}
