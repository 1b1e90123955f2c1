import type { LevelImage } from '../../level/image';
import type { Size } from '../../level/geometry/plane';
import { fromBase64, toBase64 } from '../base64';
import type { Fail } from '../formatError';
import { checkImageSize, imageFormat, imageSize } from '../image';
import { content, type Field, field, isStated, parsed } from '../schema/field';
import { memo, type Origin } from '../schema/origin';
import { all, fields } from '../schema/part';
import type { Reader } from '../schema/reader';
import { colourKey, file, lenient, wholeNumber } from '../schema/scalars';
import type { Writer } from '../schema/writer';
import { childNamed } from '../syntax/tree';

type StatedImage = Partial<LevelImage>;

const side = lenient(wholeNumber(1));

const STATED = all<StatedImage>(
  fields({
    path: field({ xml: 'source', json: 'image' }, file),
    colourKey: field({ xml: 'trans', json: 'transparentcolor' }, colourKey),
    width: field({ xml: 'width', json: 'imagewidth' }, side, 'both'),
    height: field({ xml: 'height', json: 'imageheight' }, side, 'both'),
  }),
);

const JSON_NAMES = ['image', 'transparentcolor', 'imagewidth', 'imageheight'];
const DATA_URL = /^data:[^,]*;base64,/;
const DATA = content('data');
const AS_READ = memo<{ readonly image: LevelImage; readonly declared: Size }>('image');

/** The size that the part's file declared for its image, or 0 by 0. */
export const declaredSize = (origin: Origin | undefined): Size | undefined => AS_READ.get(origin)?.declared;

function embeddedBytes(holder: Reader, path: string | undefined, fail: Fail): Uint8Array | undefined {
  if (path !== undefined)
    return DATA_URL.test(path) ? fromBase64(path.replace(DATA_URL, ''), fail) : undefined;
  if (holder.syntax === 'json' || !holder.has('data')) return undefined;
  holder.take('@format');
  const data = holder.enclosed('data');
  data.take('@encoding');
  return fromBase64(DATA.read(data, ''), fail);
}

function readImageOf(from: Reader): LevelImage | undefined {
  const holder = from.enclosed('image');
  const fail: Fail = (cause) => holder.fail(cause);
  const { path, ...declared } = { width: 0, height: 0, ...STATED.read(holder, {}) };
  const bytes = embeddedBytes(holder, path, fail);
  if (!bytes && path === undefined) return undefined;
  // The real size overrules a declared one, as in Tiled.
  const found = bytes
    ? { bytes, ...imageSize(bytes) }
    : { path, ...from.context.references.image(path ?? '') };
  const image = { ...declared, ...found };
  checkImageSize(image, fail);
  AS_READ.set(from.origin, { image, declared });
  return image;
}

function writeEmbedded(to: Writer, bytes: Uint8Array): void {
  if (to.source && AS_READ.get(to.origin)?.image.bytes === bytes && to.stated('data')) {
    to.keep(['@format']);
    to.keep(['data']);
    return;
  }
  to.set('@format', imageFormat(bytes) ?? 'png');
  to.within('data', (data) => {
    data.set('@encoding', 'base64');
    DATA.write(data, toBase64(bytes), '');
  });
}

function dataUrl(to: Writer, bytes: Uint8Array): string {
  to.context.notes.add(
    'JSON has no place for an embedded image. It was kept as a data: URL, which Tiled does not draw.',
  );
  const format = imageFormat(bytes) ?? 'png';
  return `data:image/${format === 'svg' ? 'svg+xml' : format};base64,${toBase64(bytes)}`;
}

function writeImageIn(to: Writer, image: LevelImage, declared: Size): void {
  const { bytes, colourKey } = image;
  const path = image.path ?? (bytes && to.syntax === 'json' ? dataUrl(to, bytes) : undefined);
  const size = { width: declared.width || undefined, height: declared.height || undefined };
  const before = parsed(file, to.stated(to.syntax === 'xml' ? '@source' : 'image')?.value, to.context);
  // With its own size for a fallback, an image whose size was not declared stays so.
  STATED.write(to, { path, colourKey, ...size }, before === path ? size : {});
  if (path === undefined && bytes) writeEmbedded(to, bytes);
}

function writeNoImage(to: Writer): void {
  const old = to.stated('image');
  const hadImage = isStated((childNamed(old, '@source') ?? old)?.value) || childNamed(old, 'data');
  if (to.source && !hadImage)
    for (const name of to.syntax === 'xml' ? ['image'] : JSON_NAMES) to.keep([name]);
}

/** A tileset's or tile's image: an element in XML, a few members of its owner in JSON. Its real size is written. */
export const IMAGE: Field<LevelImage | undefined> = {
  read: readImageOf,
  write(to, image) {
    if (image?.path || image?.bytes) to.enclose('image', (holder) => writeImageIn(holder, image, image));
    else writeNoImage(to);
  },
};

/** Nothing depends on the size that an image layer declares, so that stays until the image is changed. */
export const LAYER_IMAGE: Field<LevelImage | undefined> = {
  read: readImageOf,
  write(to, image) {
    const before = to.source && !to.context.modern ? AS_READ.get(to.origin) : undefined;
    if (image && image === before?.image)
      to.enclose('image', (holder) => writeImageIn(holder, image, before.declared));
    else IMAGE.write(to, image, undefined);
    if (to.syntax === 'json' && !to.claims('image')) to.set('image', '');
  },
};
