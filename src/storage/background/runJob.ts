import { FormatError } from '../../formats';
import { doJob, type InputOf, type JobName, type ResultOf } from './jobs';
import type { Task } from './task';
import type { Answer } from './worker';

/** Nothing where there are no workers, or when its script does not arrive. */
function startWorker(): Promise<Worker | undefined> {
  if (typeof Worker === 'undefined') return Promise.resolve(undefined);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      resolve(undefined);
    };
  });
}

/**
 * Does a job in a worker of its own, whose memory goes when it ends. Without one the page does the job
 * itself, so that losing the network never stands between users and saving their work.
 */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  { signal, progress }: Task = {},
  buffers: ArrayBufferLike[] = [],
): Promise<ResultOf<Name>> {
  const worker = await startWorker();
  try {
    signal?.throwIfAborted();
    if (!worker) return (await doJob(name, input, () => undefined))[0];
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason as Error));
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (data.kind === 'progress') progress?.(data.share);
        else if (data.kind === 'done') resolve(data.result as ResultOf<Name>);
        else if (data.kind === 'refused') reject(new FormatError(data.path, data.detail));
        else if (data.kind === 'failed') reject(new DOMException(data.message, data.name));
      };
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(new Error('The browser stopped the work, perhaps for lack of memory.'));
      };
      worker.postMessage({ name, input }, buffers as Transferable[]);
    });
  } finally {
    worker?.terminate();
  }
}
