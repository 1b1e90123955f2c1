// Decodes images for the page without holding it up.
import { imageFormat, imageSize } from '../../formats/image';
import type { Rgba } from '../../level/pixels/raster';
import { IMAGE_JOBS } from './imageJobs';
import { KeptPixels } from './keptPixels';
import { nextTask, SLICE_MS } from './task';
import { type ResultOf, WorkerClient } from './workerClient';

type Jobs = typeof IMAGE_JOBS;

/** The page decodes a PNG of no more pixels than this sooner than a worker starts. */
const MOST_IN_PAGE = 2 ** 18;

/** A worker keeps the memory that its largest image took, so an idle one is ended. */
const IDLE_MS = 10_000;

/** A few lines of SVG can ask for hours of work. */
const PATIENCE_MS = 60_000;

let worker: WorkerClient<Jobs> | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;
let last: Promise<unknown> = Promise.resolve();

function endWorkerIn(milliseconds: number): void {
  clearTimeout(ending);
  ending = setTimeout(() => worker?.close(), milliseconds);
}

/** One image at a time, so that one which ends the worker takes no other with it. */
function inWorker<Name extends keyof Jobs>(name: Name, file: Uint8Array): Promise<ResultOf<Jobs[Name]>> {
  const result = last.then(() => {
    if (!worker || worker.isClosed)
      worker = new WorkerClient(
        () => new Worker(new URL('./imageWorker.ts', import.meta.url), { type: 'module' }),
        () => IMAGE_JOBS,
      );
    endWorkerIn(PATIENCE_MS);
    // A view would take along all of its buffer, which may be a whole archive.
    return worker.call(name, file.length < file.buffer.byteLength ? new Uint8Array(file) : file);
  });
  last = result.catch(() => undefined).then(() => endWorkerIn(IDLE_MS));
  return result;
}

let sliceEnd = 0;
let pause: Promise<void> | undefined;

/** Lets the page draw and answer whenever a crowd of small images has taken a slice of its time. */
async function inPage<Result>(work: () => Promise<Result>): Promise<Result> {
  while (performance.now() > sliceEnd)
    await (pause ??= nextTask().then(() => {
      [pause, sliceEnd] = [undefined, performance.now() + SLICE_MS];
    }));
  return work();
}

function isQuick(file: Uint8Array): boolean {
  const size = imageFormat(file) === 'png' && imageSize(file);
  return size ? size.width * size.height <= MOST_IN_PAGE : false;
}

/** As `decodeImage`. */
export const decodeInBackground = (file: Uint8Array): Promise<Rgba> =>
  isQuick(file) ? inPage(() => IMAGE_JOBS.pixels(file)) : inWorker('pixels', file);

/** The same pixels, ready to be drawn. */
export async function bitmapInBackground(file: Uint8Array): Promise<ImageBitmap & { pixels: KeptPixels }> {
  const { bitmap, pixels } = await (isQuick(file)
    ? inPage(() => IMAGE_JOBS.bitmap(file))
    : inWorker('bitmap', file));
  return Object.assign(bitmap, { pixels: new KeptPixels(pixels) });
}
