import { DEFAULT_LEVEL, type Level, ORIENTATIONS, RENDER_ORDERS } from '../../level/level';
import { LIMITS } from '../../level/limits';
import type { MapExtent } from '../schema/context';
import { field, jsonType, type Presence, type Rule } from '../schema/field';
import { fields, list, part, point, wholePoint } from '../schema/part';
import {
  colour,
  count,
  flag,
  id,
  lenient,
  number,
  oneOf,
  onlyOneOf,
  type ScalarType,
  tilePixels,
} from '../schema/scalars';
import { valueName } from '../syntax/tree';
import { carriedInteger, CLASS, EDITOR_SETTINGS, VERSION } from './common';
import { LAYERS } from './layers';
import { checkMapLimits } from './mapLimits';
import { PROPERTIES } from './properties';
import { TILESET_USE } from './tilesets';

export const extentOf = ({ width, height, infinite }: Level): MapExtent => ({ width, height, infinite });

/** Fields that Tiled always states on maps of these orientations, and on no others. */
function statedFor(
  orientations: readonly Level['orientation'][],
  table: (presence: Presence) => Rule<Level>,
): Rule<Level> {
  const [needed, unneeded] = [table('required'), table('optional')];
  return {
    read: (from, soFar) => unneeded.read(from, soFar),
    write: (to, level, defaults) =>
      (orientations.includes(level.orientation) ? needed : unneeded).write(to, level, defaults),
  };
}

const TILESETS = list({ xml: ['tileset'], json: 'tilesets', statedEmpty: true }, TILESET_USE);

/** Layers are read and written knowing the map's size and tilesets. */
const CONTENTS: Rule<Level> = {
  read(from, soFar) {
    if (!from.has(valueName(from.syntax, 'orientation'))) from.fail('this map states no orientation');
    const map = extentOf(soFar);
    checkMapLimits(from.node, map, from.context, (cause, at) => from.fail(cause, { ...from.node, at }));
    const tilesets = TILESETS.read(from.with({ postpone: undefined }), []).toSorted(
      (a, b) => a.firstGid - b.firstGid,
    );
    return { tilesets, layers: LAYERS.read(from.with({ map, tilesets }), []) };
  },
  write(to, level) {
    TILESETS.write(to, level.tilesets, []);
    LAYERS.write(to.with({ map: extentOf(level), tilesets: level.tilesets }), level.layers, []);
  },
};

const tileSide = tilePixels(1);

const skew: ScalarType<number> = {
  ...number,
  parse: (scalar, place) =>
    tilePixels().parse(scalar, place) === undefined ? undefined : number.parse(scalar, place),
  expected: `a number from -${LIMITS.imageSide} to ${LIMITS.imageSide}`,
};

/** Ids are as the file states them, or 0: see `ids.ts`. */
export const MAP = part(
  DEFAULT_LEVEL,
  VERSION,
  jsonType('map'),
  fields<Level>({
    className: CLASS,
    orientation: field('orientation', onlyOneOf(ORIENTATIONS), 'required'),
    renderOrder: field('renderorder', oneOf(RENDER_ORDERS), 'both'),
  }),
  carriedInteger('compressionlevel', -1, 'json'),
  fields<Level>({
    width: field('width', count, 'both'),
    height: field('height', count, 'both'),
    tileWidth: field('tilewidth', tileSide, 'required'),
    tileHeight: field('tileheight', tileSide, 'required'),
    infinite: field('infinite', flag, 'both'),
  }),
  statedFor(['hexagonal'], (presence) =>
    fields({ hexSideLength: field('hexsidelength', lenient(tilePixels()), presence) }),
  ),
  statedFor(['hexagonal', 'staggered'], (presence) =>
    fields({
      staggerAxis: field('staggeraxis', oneOf(['x', 'y']), presence),
      staggerIndex: field('staggerindex', oneOf(['odd', 'even']), presence),
    }),
  ),
  fields<Level>({
    skew: point('skew', 'optional', skew),
    parallaxOrigin: wholePoint('parallaxorigin'),
    backgroundColour: field('backgroundcolor', colour),
    nextLayerId: field('nextlayerid', id, 'both'),
    nextObjectId: field('nextobjectid', id, 'both'),
  }),
  EDITOR_SETTINGS,
  fields<Level>({ properties: PROPERTIES }),
  CONTENTS,
);
