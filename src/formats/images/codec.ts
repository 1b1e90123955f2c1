import type { Rgba } from '../../level/pixels/raster';

/** An instance keeps the memory that it once needed, so it is let go after an image of more bytes than this. */
const MOST_KEPT = 2 ** 22;

/** Decodes with a C library that Emscripten has built. `run` may ask what the library has complained of. */
export function codec<Instance>(
  create: (settings: object) => Promise<Instance>,
  loadWasm: () => Promise<BufferSource>,
  run: (instance: Instance, file: Uint8Array, complaint: () => string) => ImageData | null,
): (file: Uint8Array) => Promise<Rgba> {
  let kept: Instance | undefined;
  let complaint = '';
  const printErr = (text: string): void => void (complaint = text);
  async function decode(file: Uint8Array): Promise<Rgba> {
    const instance = kept ?? (await create({ wasmBinary: await loadWasm(), printErr }));
    kept = undefined;
    complaint = '';
    const image = run(instance, file, () => complaint);
    if (!image) throw new Error('its pixels are damaged');
    if (image.data.length <= MOST_KEPT) kept = instance;
    return { width: image.width, height: image.height, rgba: new Uint8Array(image.data.buffer) };
  }
  // One at a time, since an instance that has failed cannot be used again.
  let last: Promise<unknown> = Promise.resolve();
  return (file) => {
    const pixels = last.then(() => decode(file));
    last = pixels.then(
      () => undefined,
      () => undefined,
    );
    return pixels;
  };
}
