import { FormatError } from '../../formats';
import { IMAGE_EXTENSIONS } from '../../formats/fileKind';
import { Screening } from '../../formats/limits/screening';
import { extensionOf } from '../../level/paths';
import { nextTask } from '../background/task';
import type { Entry } from './entry';

/** What only serves a level. */
const PARTS = ['tsx', 'tsj', 'tx', 'tj', 'world', 'tiled-project', ...IMAGE_EXTENSIONS];
const BYTES_IN_SLICE = 2 ** 21;

async function refusalOf(entry: Entry, signal?: AbortSignal): Promise<FormatError | undefined> {
  const screening = new Screening(entry.path, entry.size);
  let inSlice = 0;
  async function visit(piece: Uint8Array): Promise<void> {
    if (!screening.push(piece)) throw new Error('There is nothing more to see.');
    if ((inSlice += piece.length) < BYTES_IN_SLICE) return;
    inSlice = 0;
    await nextTask();
    signal?.throwIfAborted();
  }
  try {
    await entry.scan(visit);
    screening.finish();
  } catch (error) {
    signal?.throwIfAborted();
    // Whatever else went wrong comes up again in reading.
    if (error instanceof FormatError && error.path === entry.path) return error;
  }
  return undefined;
}

/**
 * Refuses files before they are in memory, if all that could open is past a limit. One such map does not hold back
 * the rest of its project, and is refused when it is opened.
 */
export async function screenEntries(entries: readonly Entry[], signal?: AbortSignal): Promise<void> {
  const levels = entries.filter(({ path }) => !PARTS.includes(extensionOf(path)));
  let first: FormatError | undefined;
  for (const entry of (levels.length > 0 ? levels : entries).toSorted((a, b) => a.size - b.size)) {
    const refusal = await refusalOf(entry, signal);
    if (!refusal) return;
    first ??= refusal;
  }
  if (first) throw first;
}
