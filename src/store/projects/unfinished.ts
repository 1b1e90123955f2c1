// Tells other tabs of a change that is stored in several writes.
import { getState } from '../store';
import { settled } from './autosave';

/** A page that is not served securely has none. */
const locks = (): LockManager | undefined => (navigator as Partial<Navigator>).locks;
const unfinishedLock = (): string => `tilewalk.unfinished ${getState().project.id}`;
/** The other tab may be waiting for its user. */
const MOST_WAIT_MS = 10_000;
let isFinishing = false;

/** For work that completes a change which is stored already. Other tabs do not hand the project on meanwhile. */
export async function finishing(work: () => Promise<void>): Promise<void> {
  const run = (): Promise<void> => work().then(settled);
  isFinishing = true;
  try {
    await (locks()?.request(unfinishedLock(), { mode: 'shared' }, run) ?? run());
  } finally {
    isFinishing = false;
  }
}

export async function finishedElsewhere(): Promise<void> {
  if (isFinishing) return;
  await locks()
    ?.request(unfinishedLock(), { signal: AbortSignal.timeout(MOST_WAIT_MS) }, () => undefined)
    .catch(() => undefined);
}
