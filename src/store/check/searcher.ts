import type { CheckRequest, Report } from '../../check/report';
import { type CallOptions, WorkerClient } from '../../storage/background/workerClient';
import type { SearcherMethods } from './checkSearcher';
import { withFoundRuns } from './foundRuns';

let searcher: WorkerClient<SearcherMethods> | undefined;

async function searchElsewhere(request: CheckRequest, options: CallOptions<Report>): Promise<void> {
  options.signal?.throwIfAborted();
  searcher ??= new WorkerClient(
    () => new Worker(new URL('./checkSearcher.ts', import.meta.url), { type: 'module' }),
  );
  try {
    await searcher.call('search', request, options);
  } catch (error) {
    searcher.close();
    searcher = undefined;
    throw error;
  }
}

/** For a worker that must stay able to hear: the search runs in another, which an abort ends. */
export const search = withFoundRuns(searchElsewhere);
