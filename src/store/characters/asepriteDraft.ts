import type { Draft } from '../../edit/characters/guess';
import type { ASEPRITE_METHODS } from '../../project/aseprite/drafting';
import type { AsepriteFile } from '../../project/aseprite/link';
import { WorkerClient } from '../../storage/background/workerClient';

/** `draftFromAseprite` without holding up the page. Rejects once `signal` is aborted. */
export async function asepriteDraft(file: AsepriteFile, cell: number, signal?: AbortSignal): Promise<Draft> {
  const worker = new WorkerClient<typeof ASEPRITE_METHODS>(
    () => new Worker(new URL('./asepriteWorker.ts', import.meta.url), { type: 'module' }),
    async () => (await import('../../project/aseprite/drafting')).ASEPRITE_METHODS,
  );
  try {
    return await worker.call('draft', { file, cell }, { signal });
  } finally {
    worker.close();
  }
}
