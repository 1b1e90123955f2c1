import type { Size } from '../../level/geometry/plane';
import { fromBase64 } from '../base64';
import { checkImageSize, imageFormat, imageSize, refuseImage } from '../image';
import { asUtf8 } from '../syntax/source';
import { svgRoot, viewBoxOf } from './svgRoot';

const ENTITY = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;
/** Illustrator also names namespaces through entities, which changes no pixel. */
const ENTITY_IN_DRAWING = new RegExp(`(?<!(xmlns[\\w:]*|requiredExtensions)=["'])${ENTITY.source}`);
const COMMENT_OR_DATA = /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)/gs;
const IMAGE_TAG = /<(?:[\w.-]+:)?(?:image|feImage)\s(?:"[^"]*"|'[^']*'|[^"'<>])*/g;
const ADDRESS = /(\s(?:[\w.-]+:)?href\s*=\s*)("[^"]*"|'[^']*')/g;
const DRAWN_INSIDE = ['png', 'jpeg', 'gif'];

/** Whether the address is a part of this drawing, or itself holds an image that can be drawn. */
function isInside(address: string): boolean {
  const [header] = /^\s*data:image\/(png|jpe?g|gif);base64,/.exec(address) ?? [];
  if (!header) return address.startsWith('#');
  const file = fromBase64(address.slice(header.length).replace(/\s|&#\w+;/g, ''), refuseImage);
  const size = DRAWN_INSIDE.includes(imageFormat(file) ?? '') && imageSize(file);
  if (size) checkImageSize(size, refuseImage);
  return Boolean(size);
}

interface Omission {
  readonly name: string;
  readonly remedy: string;
}

const OMISSIONS = {
  links: { name: 'linked images', remedy: 'embed images as PNG' },
  text: { name: 'text', remedy: 'turn text into paths' },
  entities: { name: 'XML entities', remedy: 'save it as plain SVG' },
};

export interface Drawing {
  /** It declares no entity and names nothing outside itself, and fills the image. */
  readonly svg: string;
  /** What the file holds that is not drawn. */
  readonly leftOut: readonly Omission[];
}

/** What is drawn of an SVG file. */
export function drawingOf(file: Uint8Array, { width, height }: Size): Drawing {
  const text = new TextDecoder().decode(asUtf8(file));
  const root = svgRoot(text) ?? refuseImage('it is not an SVG image');
  const leftOut = new Set<Omission>();
  const body = text
    .slice(root.end)
    .replace(COMMENT_OR_DATA, (_, data = '') =>
      (data as string).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
    )
    .replace(IMAGE_TAG, (tag) =>
      tag.replace(ADDRESS, (whole, name: string, quoted: string) => {
        if (isInside(quoted.slice(1, -1))) return whole;
        leftOut.add(OMISSIONS.links);
        return `${name}"#"`;
      }),
    );
  if (/<([\w.-]+:)?(text|flowPara)[\s>]/.test(body)) leftOut.add(OMISSIONS.text);
  if (ENTITY_IN_DRAWING.test(body)) leftOut.add(OMISSIONS.entities);

  const prefix = root.name.slice(0, -'svg'.length - 1);
  // Old files of Illustrator name these two through entities.
  const namespaces = {
    [prefix ? `xmlns:${prefix}` : 'xmlns']: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
  };
  const attributes = Object.entries({
    ...Object.fromEntries(root.attributes),
    ...namespaces,
    viewBox: viewBoxOf(root).join(' '),
    width,
    height,
    // Tiled stretches a drawing to its size.
    preserveAspectRatio: 'none',
  }).map(([name, value]) => ` ${name}="${String(value).replaceAll('"', '&quot;')}"`);
  return {
    svg: `<${root.name}${attributes.join('')}${body}`.replace(ENTITY, '&amp;'),
    leftOut: [...leftOut],
  };
}
