/** How long work is followed and stopped. */
export interface Task {
  readonly signal?: AbortSignal;
  /** Is awaited between slices, and may throw. */
  readonly pause?: () => Promise<void>;
  /** From 0 to 1. */
  readonly progress?: (share: number) => void;
}

export const SLICE_MS = 12;

/** A message, unlike a timer, is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Visits every item, and lets the page draw and answer now and then. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
  { signal, pause = nextTask }: Task = {},
): Promise<void> {
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < until) continue;
    await pause();
    signal?.throwIfAborted();
    until = performance.now() + SLICE_MS;
  }
}

/** Runs work that yields its progress to its end, in slices. */
export async function finish<Result>(work: Generator<number, Result>, task: Task = {}): Promise<Result> {
  let result: Result | undefined;
  function* all(): Generator<number> {
    result = yield* work;
  }
  let told = 0;
  await inSlices(all(), (share) => share - told >= 0.05 && task.progress?.((told = share)), task);
  return result as Result;
}

const PIECE_BYTES = 2 ** 20;

const pieceStarts = ({ length }: Uint8Array): number[] =>
  Array.from({ length: Math.ceil(length / PIECE_BYTES) }, (_, index) => index * PIECE_BYTES);

/** Copies a piece at a time. A blob then goes to a worker or to disk without being copied again. */
export async function blobOf(bytes: Uint8Array, task?: Task): Promise<Blob> {
  const pieces: Blob[] = [];
  const copy = (start: number): unknown => pieces.push(new Blob([bytes.slice(start, start + PIECE_BYTES)]));
  await inSlices(pieceStarts(bytes), copy, task);
  return new Blob(pieces);
}

export async function areSameBytes(a: Uint8Array, b: Uint8Array | undefined): Promise<boolean> {
  if (a.length !== b?.length) return false;
  let same = true;
  await inSlices(pieceStarts(a), (start) => {
    const end = Math.min(a.length, start + PIECE_BYTES);
    for (let at = start; same && at < end; at++) same = a[at] === b[at];
  });
  return same;
}

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
