import fc from 'fast-check';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { BLEND_MODES, DEFAULT_OBJECT_LAYER } from '../../src/level/layers';
import { mapLayers } from '../../src/level/layerTree';
import { ORIENTATIONS, RENDER_ORDERS } from '../../src/level/level';
import { ALIGNMENTS, idSpan } from '../../src/level/tileset';

const { record, constant, boolean, nat } = fc;
const oneOf = (choices) => fc.constantFrom(...choices);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const few = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength });
const between = (min, max) => fc.integer({ min, max });

const text = fc.oneof(
  fc.string({ unit: oneOf([...'ab <>&"\'\\/\n\r\té🐟', ']]>', '"data":[1', '<data>']), maxLength: 5 }),
  oneOf(['', '__proto__', 'constructor', 'data', 'layers']),
);
const number = fc.oneof(
  between(-3, 3),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
);
const positive = fc.oneof(between(1, 64), constant(0.25));
const point = record({ x: number, y: number });
const skew = fc.double({ min: -16384, max: 16384, noNaN: true }).map((value) => value + 0);
const colour = oneOf(['#000000', '#12ab34', '#80ff00ff']);
const path = oneOf(['a.png', 'maps/b c.png', 'art/é/d.png', '../e.png', '/f.png']);
export const gid = record({ flips: nat(15), id: between(1, 300) }).map(
  ({ flips, id }) => flips * 2 ** 28 + id,
);

const typed = (type, value) => record({ type: constant(type), value });
const named = (value) =>
  fc
    .uniqueArray(fc.tuple(text, value), { maxLength: 3, selector: ([name]) => name })
    .map((pairs) => pairs.map(([name, each]) => ({ name, ...each })));
/** The types that JSON can tell from a value alone, which is all it has for the members of a class. */
const member = fc.oneof(
  typed('string', text),
  typed('int', fc.integer()),
  typed('float', constant(0.5)),
  typed('bool', boolean()),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    member,
    typed('float', number),
    typed('color', colour),
    typed('file', path),
    typed('object', nat(9)),
    record({ type: constant('string'), value: text, propertyType: constant('Enum') }),
    typed('class', named(fc.oneof(member, typed('class', named(member)), typed('list', few(member))))),
    typed('list', few(tie('value'))),
  ),
}));
export const properties = named(value);
const classed = { className: text, properties };

const shape = fc.oneof(
  record({ kind: oneOf(['rectangle', 'ellipse', 'capsule', 'point']) }),
  record({ kind: oneOf(['polygon', 'polyline']), points: few(point) }),
  record({
    ...{
      kind: constant('text'),
      text,
      fontFamily: oneOf(['sans-serif', 'A "B"']),
      pixelSize: between(15, 17),
      colour,
    },
    ...Object.fromEntries(
      ['wrap', 'bold', 'italic', 'underline', 'strikeout', 'kerning'].map((key) => [key, boolean()]),
    ),
    alignX: oneOf(['left', 'center', 'right', 'justify']),
    alignY: oneOf(['top', 'center', 'bottom']),
  }),
);

export const object = record({
  ...{
    ...classed,
    id: constant(1),
    name: text,
    x: number,
    y: number,
    width: positive,
    height: positive,
    rotation: number,
  },
  ...{ opacity: oneOf([1, 0.5]), visible: boolean(), gid: fc.oneof(constant(0), gid), shape },
});

const image = record({
  path,
  width: between(1, 99),
  height: between(1, 99),
  colourKey: maybe(constant('#ff00ff')),
});
const terrain = record({ ...classed, name: text, colour, tileId: between(-1, 3), probability: positive });
const terrainSet = record({
  ...{
    ...classed,
    name: text,
    type: oneOf(['corner', 'edge', 'mixed']),
    tileId: between(-1, 3),
    terrains: few(terrain, 2),
  },
  tiles: few(record({ tileId: nat(9), marks: fc.array(nat(2), { minLength: 8, maxLength: 8 }) })),
});
const tile = record({
  ...{ ...classed, id: nat(9), probability: positive, image: maybe(image) },
  imageRect: maybe(record({ x: nat(3), y: nat(3), width: between(1, 9), height: between(1, 9) })),
  collision: maybe(few(object, 1).map((objects) => ({ ...DEFAULT_OBJECT_LAYER, objects }))),
  animation: few(record({ tileId: nat(9), duration: nat(500) })),
});
const tileset = record({
  ...{
    ...classed,
    missing: constant(false),
    name: text,
    tileWidth: between(1, 32),
    tileHeight: between(1, 32),
  },
  ...{
    margin: nat(2),
    spacing: nat(2),
    image: maybe(image),
    tileOffset: record({ x: between(-1, 1), y: between(-1, 1) }),
  },
  tiles: few(tile, 2).map((tiles) => new Map(tiles.map((each) => [each.id, each]))),
  objectAlignment: oneOf(ALIGNMENTS),
  renderSize: oneOf(['tile', 'grid']),
  fillMode: oneOf(['stretch', 'preserve-aspect-fit']),
  terrainSets: few(terrainSet, 1),
  transformations: record({
    flipX: boolean(),
    flipY: boolean(),
    rotate: boolean(),
    preferUntransformed: boolean(),
  }),
});

export const layerSettings = {
  ...{
    ...classed,
    name: text,
    visible: boolean(),
    locked: boolean(),
    opacity: oneOf([1, 0, 0.3]),
    tint: maybe(colour),
  },
  ...{ blendMode: oneOf(BLEND_MODES), offset: point, parallax: point },
};

const grid = (x, y) =>
  few(fc.tuple(x, y, gid), 12).map((tiles) => {
    const draft = new GridDraft();
    for (const each of tiles) draft.set(...each);
    return draft.finish();
  });

export const layerIn = ({ width, height, infinite }) =>
  fc.letrec((tie) => ({
    layer: fc.oneof(
      { maxDepth: 2 },
      record({
        ...layerSettings,
        kind: constant('tiles'),
        cells: infinite ? grid(between(-70, 70), between(-70, 70)) : grid(nat(width - 1), nat(height - 1)),
      }),
      record({
        ...layerSettings,
        kind: constant('objects'),
        objects: few(object),
        drawOrder: oneOf(['topdown', 'index']),
        colour: maybe(colour),
      }),
      record({
        ...layerSettings,
        kind: constant('image'),
        image: maybe(image),
        repeatX: boolean(),
        repeatY: boolean(),
      }),
      record({ ...layerSettings, kind: constant('group'), layers: few(tie('layer'), 2) }),
    ),
  })).layer;

/** Adds a layer as the editor does: it and all within it get new ids. */
export function addLayer(level, layer, index = level.layers.length) {
  let { nextLayerId, nextObjectId } = level;
  const [added] = mapLayers({ layers: [layer] }, (each) => ({
    ...each,
    id: nextLayerId++,
    ...(each.objects && { objects: each.objects.map((copy) => ({ ...copy, id: nextObjectId++ })) }),
  })).layers;
  return { ...level, layers: level.layers.toSpliced(index, 0, added), nextLayerId, nextObjectId };
}

export const level = record({
  ...{ ...classed, orientation: oneOf(ORIENTATIONS), renderOrder: oneOf(RENDER_ORDERS), infinite: boolean() },
  ...{ width: between(1, 40), height: between(1, 40), tileWidth: between(1, 32), tileHeight: between(1, 32) },
  ...{ hexSideLength: nat(8), staggerAxis: oneOf(['x', 'y']), staggerIndex: oneOf(['odd', 'even']) },
  ...{ skew: record({ x: skew, y: skew }), parallaxOrigin: point, backgroundColour: maybe(colour) },
  tilesets: few(tileset, 2).map((tilesets) =>
    tilesets.map((each, index) => ({
      firstGid: 1 + index * Math.max(100, idSpan(tilesets[0])),
      tileset: each,
    })),
  ),
}).chain((map) =>
  few(layerIn(map)).map((layers) =>
    layers.reduce((soFar, layer) => addLayer(soFar, layer), {
      ...map,
      types: new Map(),
      characters: [],
      ruleSets: [],
      layers: [],
      nextLayerId: 1,
      nextObjectId: 1,
    }),
  ),
);
