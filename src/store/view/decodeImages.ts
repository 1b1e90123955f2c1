import { imageFormat } from '../../formats/image';
import { leftOutOf } from '../../formats/images/leftOut';
import { whyUndecodable } from '../../formats/images/whyUndecodable';
import type { LevelImage } from '../../level/image';
import { imagesOf } from '../../level/images';
import type { Level } from '../../level/level';
import { art } from './art';
import { named, notify } from '../shell/shell';

const nameOf = ({ path }: LevelImage): string => path ?? 'an embedded image';

const told = new WeakSet<Uint8Array>();

/** Tells once of each file. */
async function tellUndrawn(images: readonly LevelImage[]): Promise<void> {
  const byCause = new Map<string, string[]>();
  for (const image of images) {
    if (!image.bytes || told.has(image.bytes)) continue;
    told.add(image.bytes);
    const cause = await leftOutOf(image.bytes);
    if (cause) byCause.set(cause, [...(byCause.get(cause) ?? []), nameOf(image)]);
  }
  for (const [cause, names] of byCause)
    notify({ kind: 'info', stays: true, text: `${named(names)}: ${cause}.` });
}

/** Resolves once the images can be drawn. Rejects with the cause if one cannot. */
export async function loadWhole(images: readonly LevelImage[]): Promise<void> {
  const broken = await art.load(images);
  if (broken.length === 0) return;
  const cause = (await whyUndecodable(broken[1] ? undefined : broken[0]?.bytes)) ?? 'the file is damaged';
  throw new Error(`The browser cannot show ${named(broken.map(nameOf))}: ${cause}.`);
}

/** Resolves once the level's images can be drawn, and tells of those that cannot. */
export async function decodeImages(level: Level): Promise<void> {
  const images = imagesOf(level);
  const broken = await art.load(images);
  void tellUndrawn(images.filter((image) => !broken.includes(image)));
  if (broken.length === 0) return;
  const names = named(broken.map(nameOf));
  // Only the decoder of PNG comes with the page.
  const needsDecoder = broken.some(({ bytes }) => bytes && (imageFormat(bytes) ?? 'png') !== 'png');
  const advice = needsDecoder ? ' If the connection was lost, reload the page.' : '';
  const cause = await whyUndecodable(broken[1] ? undefined : broken[0]?.bytes);
  const why = cause ? `${cause}.` : `the file is damaged or of an unknown kind.${advice}`;
  notify({ kind: 'error', text: `The browser cannot show ${names}: ${why}` });
}
