// A worker that does one job. It hears nothing meanwhile, so it is cancelled by being ended.
import { FormatError } from '../../formats';
import { doJob, type InputOf, type JobName } from './jobs';

export type Answer =
  | { readonly kind: 'ready' }
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'refused'; readonly path: string; readonly detail: string }
  | { readonly kind: 'failed'; readonly name: string; readonly message: string };

const answer = (message: Answer, transfer: ArrayBufferLike[] = []): void =>
  postMessage(message, { transfer: transfer as Transferable[] });

onmessage = async ({ data: { name, input } }: MessageEvent<{ name: JobName; input: InputOf<JobName> }>) => {
  let told = 0;
  function progress(share: number): void {
    if (share - told >= 0.01) answer({ kind: 'progress', share: (told = share) });
  }
  try {
    const [result, buffers] = await doJob(name, input, progress);
    answer({ kind: 'done', result }, buffers);
  } catch (error) {
    if (error instanceof FormatError) answer({ kind: 'refused', path: error.path, detail: error.detail });
    else answer({ kind: 'failed', name: (error as Error).name, message: (error as Error).message });
  }
};

answer({ kind: 'ready' });
