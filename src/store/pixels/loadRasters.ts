import { knownBands, rememberBands } from '../../formats/images/writing/bandedPng';
import { fileToDecode, preparing } from '../../formats/images/writing/preparing';
import type { LevelImage } from '../../level/image';
import { decodeInBackground } from '../../storage/background/decoding';
import { finish } from '../../storage/background/task';

const loading = new WeakMap<Uint8Array, Promise<void>>();

async function load(file: Uint8Array): Promise<void> {
  try {
    rememberBands(file, await finish(preparing(file, await decodeInBackground(fileToDecode(file)))));
  } finally {
    loading.delete(file);
  }
}

/** Resolves once the images can be drawn on. Rejects if one cannot be decoded. */
export async function loadRasters(images: readonly LevelImage[]): Promise<void> {
  for (const { bytes } of images) {
    if (!bytes || knownBands(bytes)) continue;
    if (!loading.has(bytes)) loading.set(bytes, load(bytes));
    await loading.get(bytes);
  }
}
