// Seeded levels that mix what an export must carry: grids, sheets, flips, animations, shapes, groups and objects.
import { GridDraft } from '../../src/level/cells/gridDraft';
import {
  DEFAULT_GROUP_LAYER,
  DEFAULT_IMAGE_LAYER,
  DEFAULT_OBJECT_LAYER,
  DEFAULT_TILE_LAYER,
} from '../../src/level/layers';
import { DEFAULT_LEVEL } from '../../src/level/level';
import { DEFAULT_OBJECT, DEFAULT_TEXT } from '../../src/level/objects';
import { hash } from '../../src/level/random';
import { ALIGNMENTS, DEFAULT_TILE, DEFAULT_TILESET } from '../../src/level/tileset';
import { imageOf } from '../support/canvas';
import { properties } from '../support/levels';

/** Words that mean something in a scene, a node's path or a name for metadata. */
export const AWKWARD_TEXTS = [
  '',
  ' ',
  '.',
  '..',
  'a/b:c.d@e%f',
  'say "hi"',
  'ends in \\',
  '\\u0041 \\n',
  'one\ntwo\r\nthree\tfour',
  '"]\n[node name="x" type="Node" parent="."]\nscript = ExtResource("1")',
  '; no comment',
  'a = b',
  'Größe 日本語 😀',
  '9 lives',
  '_hidden',
  '__proto__',
  'max speed',
  'max_speed',
  'class',
];

const TILES = 8;
/** Corners, as x and y in quarters: slopes, a notch, a bow tie, a closed ring, a spike and a line. */
const OUTLINES = [
  '00 44 04',
  '04 42 44',
  '00 21 40 44 04',
  '00 22 40 44 22 04',
  '00 40 44 00',
  '00 40 44 22 44 04',
  '00 40',
];
const CLASSES = ['', '', '', 'solid', 'oneway', 'ladder', 'pickup', 'door', 'platform'];

export function generatedLevel(seed) {
  let [draws, ids] = [0, 0];
  const below = (count) => hash(seed, draws++) % count;
  const pick = (...choices) => choices[below(choices.length)];
  const sometimes = (value, oneIn = 4) => below(oneIn) === 0 && value;
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const text = () => pick(...AWKWARD_TEXTS);
  const point = (reach) => ({ x: below(2 * reach + 1) - reach, y: below(2 * reach + 1) - reach });
  const someProperties = () =>
    properties(Object.fromEntries(some(3, () => [text(), pick(text(), below(99) - 9, 0.25, 1e-7, true)])));

  const orientation = pick('orthogonal', 'orthogonal', 'isometric');
  const [tileWidth, tileHeight] = orientation === 'isometric' ? [16, 8] : pick([8, 8], [12, 8], [7, 9]);
  const [width, height, infinite] = [pick(6, 19), pick(5, 18), below(4) === 0];

  function noise(across, down) {
    const salt = draws++;
    const colourAt = (x, y) => [0, 1, 2, 3].map((part) => hash(salt, x, y, part) & 255);
    const opaqueAt = (x, y) => colourAt(x, y).with(3, hash(salt, x, y) % 5 ? 255 : 0);
    return { ...imageOf(across, down, opaqueAt), path: `art/${salt}/${pick('sheet', 'a "b"', '.c')}.png` };
  }

  function shaped(size) {
    const box = { x: below(size / 2), y: below(size / 2), width: 2 + below(size), height: 2 + below(size) };
    const corners = pick(...OUTLINES)
      .split(' ')
      .map(([x, y]) => ({ x: (x * size) / 4, y: (y * size) / 4 }));
    const kind = pick(
      'rectangle',
      'rectangle',
      'polygon',
      'polygon',
      'ellipse',
      'capsule',
      'polyline',
      'point',
    );
    const isBoxed = !kind.startsWith('po');
    const shape = kind.startsWith('poly') ? { kind, points: corners } : { kind };
    return { ...DEFAULT_OBJECT, ...box, ...(!isBoxed && { width: 0, height: 0 }), id: ++ids, shape };
  }

  function tileset() {
    const [margin, spacing, isCollection] = [pick(0, 0, 3), pick(0, 0, 2), below(4) === 0];
    // Only by a whole factor, which leaves nothing to round.
    const isStretched = !isCollection && tileWidth % 2 === 0 && below(6) === 0;
    const size = isStretched
      ? [tileWidth / 2, tileHeight / 2]
      : pick([tileWidth, tileHeight], [tileWidth, tileHeight], [tileWidth, 2 * tileHeight], [11, 14]);
    // Of its own size, since a stretched frame may be rounded either way.
    const frameOf = (id) => (isCollection ? id ^ pick(0, 4) : below(TILES));
    const tile = (id) => ({
      ...DEFAULT_TILE,
      id,
      className: pick(...CLASSES, text()),
      properties: [...someProperties(), ...properties(sometimes({ solid: true }, 6) || {})],
      ...(isCollection && { image: noise(size[0] + (id & 1), size[1] + (id & 2)) }),
      ...sometimes({ collision: { ...DEFAULT_OBJECT_LAYER, objects: some(2, () => shaped(8)) } }),
      ...sometimes({ animation: some(3, () => ({ tileId: frameOf(id), duration: pick(40, 250) })) }, 6),
    });
    const type = pick('corner', 'edge', 'mixed');
    const marks = () =>
      Array.from({ length: 8 }, (_, at) => (type === (at % 2 ? 'edge' : 'corner') ? 0 : below(3)));
    const plain = { className: '', properties: [], tileId: -1 };
    const terrains = [0, 1].map(() => ({ ...plain, name: text(), colour: '#40c020', probability: 1 }));
    const marked = some(TILES, (tileId) => ({ tileId, marks: marks() }));
    const side = (tiles, axis) => 2 * margin + tiles * (size[axis] + spacing) - spacing;
    return {
      ...DEFAULT_TILESET,
      name: text(),
      tileWidth: size[0],
      tileHeight: size[1],
      ...(!isCollection && { margin, spacing, image: noise(side(TILES / 2, 0), side(2, 1)) }),
      ...sometimes({ tileOffset: point(3) }),
      renderSize: isStretched ? 'grid' : 'tile',
      objectAlignment: pick(...ALIGNMENTS),
      tiles: new Map(Array.from({ length: TILES }, (_, id) => [id, tile(id)])),
      terrainSets: some(1, () => ({ ...plain, name: text(), type, terrains, tiles: marked })),
    };
  }

  const tilesets = [0, ...some(2, (index) => index + 1)].map((at) => ({
    firstGid: 1 + at * TILES,
    tileset: tileset(),
  }));
  const gid = (flips) => (1 + below(TILES * tilesets.length) + (sometimes(flips, 3) || 0) * 2 ** 29) >>> 0;

  function cells() {
    const [draft, from, oneIn] = [new GridDraft(), infinite ? -3 : 0, pick(2, 5)];
    for (let y = from; y < height; y++)
      for (let x = from; x < width; x++) if (below(oneIn) === 0) draft.set(x, y, gid(below(8)));
    return draft.finish();
  }

  function object() {
    const box = { width: pick(8, 16), height: pick(8, 16) };
    return {
      ...shaped(16),
      ...pick({}, {}, { ...box, gid: gid(below(8)), shape: { kind: 'rectangle' } }),
      ...sometimes({ ...box, gid: 0, shape: { ...DEFAULT_TEXT, text: text() } }, 8),
      x: below(width * tileHeight),
      y: below(height * tileHeight),
      name: text(),
      className: pick(...CLASSES, text()),
      properties: someProperties(),
      rotation: pick(0, 0, 0, 90, 180),
      visible: below(8) > 0,
      opacity: pick(1, 1, 1, 0.5),
    };
  }

  function layer(depth) {
    const kinds = [
      () => ({ ...DEFAULT_TILE_LAYER, cells: cells() }),
      () => ({ ...DEFAULT_TILE_LAYER, cells: cells() }),
      () => ({ ...DEFAULT_OBJECT_LAYER, objects: some(6, object), drawOrder: pick('topdown', 'index') }),
      () => ({ ...DEFAULT_IMAGE_LAYER, image: noise(20, 12), repeatX: !below(3), repeatY: !below(3) }),
      () => ({ ...DEFAULT_GROUP_LAYER, layers: depth < 2 ? some(3, () => layer(depth + 1)) : [] }),
    ];
    return {
      ...pick(...kinds)(),
      id: ++ids,
      name: pick('Ground', 'Walls', text(), text()),
      properties: someProperties(),
      visible: below(8) > 0,
      ...sometimes({ offset: point(9) }),
      ...sometimes({ opacity: 0.5 }, 6),
      ...sometimes({ tint: pick('#ff8040', '#c080ffff') }, 6),
      ...sometimes({ parallax: { x: 0.5, y: pick(1, 2) } }, 6),
    };
  }

  const layers = [{ ...DEFAULT_TILE_LAYER, id: ++ids, cells: cells() }, ...some(4, () => layer(0))];
  const settings = pick({}, { movement: 'platformer' }, { movement: 'free', wrap: 'x' });
  return {
    ...DEFAULT_LEVEL,
    ...{ orientation, width, height, tileWidth, tileHeight, infinite, tilesets, layers },
    properties: [...someProperties(), ...properties(settings)],
    renderOrder: pick('right-down', 'right-down', 'left-down'),
    ...sometimes({ parallaxOrigin: point(20) }),
    nextLayerId: ids + 1,
    nextObjectId: ids + 1,
  };
}
