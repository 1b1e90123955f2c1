// Decodes the open map's images ahead of the pencil, since a finger gives no warning.
import { Refusal } from '../../../edit/refusal';
import { ownSprites } from '../../../level/characters/ownSprites';
import type { LevelImage } from '../../../level/image';
import { imagesOf } from '../../../level/images';
import { fileName } from '../../../level/paths';
import { knownRaster } from '../../../level/pixels/paint';
import { messageOf } from '../../shell/shell';
import { getState, setState } from '../../store';
import { art } from '../../view/art';
import { loadRasters } from '../loadRasters';

/** So many pixels are decoded unasked. Images past that wait until they are pointed at. */
const AHEAD = 2 ** 24;

const faults = new WeakMap<Uint8Array, string>();

async function decode(image: LevelImage): Promise<void> {
  const { bytes } = image;
  if (!bytes || knownRaster(bytes) || faults.has(bytes)) return;
  await loadRasters([image]).catch((error: unknown) => faults.set(bytes, messageOf(error)));
  // What is under the pointer may be something else now.
  setState(({ hover }) => ({ hover: hover && { ...hover } }));
}

/** The refusal that passes by itself. */
export class StillReading extends Refusal {
  constructor(
    name: string,
    readonly done: Promise<void>,
  ) {
    super(`${name} is still being read.`);
  }
}

/** Throws a `Refusal` unless it can be drawn on now. */
export function requireDecoded(image: LevelImage): void {
  const name = image.path === undefined ? 'The image' : fileName(image.path);
  if (!image.bytes) throw new Refusal(`${name} is missing.`);
  if (knownRaster(image.bytes)) return;
  const fault = faults.get(image.bytes);
  throw fault ? new Refusal(`${name} cannot be drawn on: ${fault}`) : new StillReading(name, decode(image));
}

export async function decodeAhead(): Promise<void> {
  let room = AHEAD;
  const level = getState().desk.settled;
  for (const image of [...imagesOf(level), ownSprites(level) ?? art.sprites ?? []].flat()) {
    if (image.width * image.height > room || getState().tool !== 'pixels') continue;
    room -= image.width * image.height;
    await decode(image);
  }
}
