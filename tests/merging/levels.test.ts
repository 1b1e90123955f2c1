import { describe, expect, it } from 'vitest';
import { shiftMap } from '../../src/edit/map/shift';
import { setTileSize } from '../../src/edit/map/tileSize';
import { merged } from '../../src/edit/merging/merged';
import { replaceImage } from '../../src/edit/tilesets/tilesets';
import { changedGids } from '../../src/level/cells/gidRanges';
import { placedLayers } from '../../src/level/layerTree';
import { textProperty } from '../../src/level/properties/properties';
import { hash } from '../../src/level/random';
import { DEFAULT_TILESET } from '../../src/level/tileset';
import { asciiLevel, gridOf, properties } from '../support/levels';
import {
  BASE,
  edited,
  EDITS,
  factsOf,
  layerOf,
  mergedCleanly,
  mergedWithConflicts,
  objectOf,
} from './levelEdits';

const { add, addLayer, change, deleteLayer, group, link, moveLayer, paint, remove, resize, set, setting } =
  EDITS;

const clean = (ours, theirs, base = BASE) => mergedCleanly(base, edited(ours, base), edited(theirs, base));

/** The merge must be what their edits and then ours give. */
const expectBoth = (ours, theirs, base = BASE) =>
  expect(factsOf(clean(ours, theirs, base), true)).toEqual(factsOf(edited([...theirs, ...ours], base), true));

/** For edits that clash throughout: the level is just ours, and taking theirs gives just theirs. */
function expectEither(one, other, base = BASE) {
  const sides = [edited(one, base), edited(other, base)];
  for (const [ours, theirs] of [sides, sides.toReversed()]) {
    const { level, taken } = mergedWithConflicts(base, ours, theirs);
    expect(factsOf(level, true)).toEqual(factsOf(ours, true));
    expect(factsOf(taken, true)).toEqual(factsOf(theirs, true));
  }
}

const land = (id) => ['land', id];

describe('additions', () => {
  const scripted = (name) => [
    add('Things', `${name} end`, { className: 'portal' }),
    add('Things', name, { className: 'portal', properties: properties({ to: 9, onEnter: 'goto 9' }) }),
    add('Things', `${name} away`, { className: 'portal', properties: properties({ to: 9, map: 'b.tmx' }) }),
  ];

  it('has ids in scripts and portals follow, but not those of other maps, and says so', () => {
    const level = clean(scripted('a'), scripted('b'));
    for (const name of ['a', 'b']) {
      const { id } = objectOf(level, `${name} end`);
      expect(objectOf(level, name).properties).toEqual(properties({ to: id, onEnter: `goto ${id}` }));
      expect(textProperty(objectOf(level, `${name} away`).properties, 'to')).toBe('9');
    }
    expect(merged(BASE, edited(scripted('a')), edited(scripted('b'))).notes.join()).toMatch(
      /9 is now 12.*other maps/,
    );
  });

  it('keeps the same addition once, under whatever id', () => {
    const level = clean(
      [add('Things', 'a'), add('Things', 'same'), link('a', 'same')],
      [add('Things', 'same')],
    );
    expect(factsOf(level)).toEqual(
      factsOf(edited([add('Things', 'a'), add('Things', 'same'), link('a', 'same')])),
    );
  });

  it('keeps two that look the same but refer to different objects', () => {
    const side = (name) => [add('Things', 'lever'), add('Things', name), link('lever', name)];
    const facts = factsOf(clean(side('a'), side('b'))).filter((fact) => fact.includes('lever'));
    expect(facts).toEqual([expect.stringContaining('to a'), expect.stringContaining('to b')]);
  });

  it('has a name go on meaning its object', () => {
    const sender = (name, to) => add('Things', name, { properties: properties({ onEnter: `goto ${to}` }) });
    expect(
      objectOf(clean([change('o1', { name: 'gate' })], [sender('a', 'o1')]), 'a').properties[0].value,
    ).toBe('goto gate');
    mergedWithConflicts(BASE, edited([remove('o1')]), edited([sender('a', 'o1')]));
  });

  it('has autoSource follow its layer', () => {
    const side = (name) => [
      addLayer('Sky', 'tiles', `${name} values`),
      addLayer('Sky', 'group', name),
      EDITS.changeLayer(name, { properties: properties({ autoSource: 9 }) }),
    ];
    const level = clean(side('a'), side('b'));
    for (const name of ['a', 'b'])
      expect(layerOf(level, name).properties[0].value).toBe(layerOf(level, `${name} values`).id);
  });

  it('says when both sides have wired a new flag of one name', () => {
    const side = (name) =>
      edited([add('Things', name, { className: 'gate', properties: properties({ flag: 'gate_1' }) })]);
    expect(merged(BASE, side('a'), side('b')).notes.join()).toMatch(/“gate_1”/);
  });

  it('merges the members of a class', () => {
    const stats = (values) =>
      set('o1', { name: 'stats', type: 'class', propertyType: 'Stats', value: properties(values) });
    expect(objectOf(clean([stats({ a: 1 })], [stats({ b: 2 })]), 'o1').properties[0].value).toEqual(
      properties({ a: 1, b: 2 }),
    );
    expectEither([stats({ a: 1 })], [stats({ a: 2 })]);
  });

  it('needs nobody to settle the winning run', () => {
    const level = clean([setting('winningRun', 'r r')], [setting('winningRun', 'l l')]);
    expect(textProperty(level.properties, 'winningRun')).toBe('l l');
  });
});

describe('the stack', () => {
  it.each([
    [
      'a new group and a layer above',
      [group('Ground', 'Low')],
      [addLayer('Ground', 'tiles', 'New')],
      'Ground,Low,New,Plants,Rocks,Decor,Things,Marks,Sky',
    ],
    [
      'a new group and a move',
      [group('Ground', 'Low')],
      [moveLayer('Ground', 'above', 'Sky')],
      'Plants,Rocks,Decor,Things,Marks,Sky,Ground,Low',
    ],
    [
      'two moves',
      [moveLayer('Ground', 'above', 'Decor')],
      [moveLayer('Sky', 'below', 'Marks')],
      'Plants,Rocks,Decor,Ground,Things,Sky,Marks',
    ],
  ])('merges %s', (_, ours, theirs, order) => {
    expect(
      placedLayers(clean(ours, theirs))
        .map(({ layer }) => layer.name)
        .join(),
    ).toBe(order);
  });

  it('merges a new order of objects with additions', () =>
    expectBoth([EDITS.restack('o6', 'bottom')], [add('Things', 'a'), change('o6', { x: 5 })]));

  it.each([
    [
      'two places for a layer',
      [moveLayer('Things', 'above', 'Sky')],
      [moveLayer('Things', 'below', 'Ground')],
    ],
    ['a deleted group and paint in it', [deleteLayer('Decor')], [paint('Rocks', [1, 1], land(1))]],
    ['a deleted layer and an object on it', [deleteLayer('Marks')], [add('Marks', 'a')]],
    ['a deleted layer and an object moved to it', [deleteLayer('Marks')], [EDITS.rehome('o1', 'Marks')]],
    ['a deleted object and its new layer', [remove('o1')], [EDITS.rehome('o1', 'Marks')]],
    [
      'an erased cell and a painted one',
      [EDITS.erase('Ground', [1, 1])],
      [paint('Ground', [1, 1], land(12))],
    ],
  ])('reports %s', (_, ours, theirs) => expectEither(ours, theirs));

  it.each([
    ['a layer that we deleted', 'Things', [], 'Things'],
    ['a new layer in a group that we deleted', 'Decor', [addLayer('Plants', 'objects', 'New')], 'New'],
  ])('keeps our objects that they moved to %s', (_, deleted, first, home) => {
    const moves = ['o7', 'o8'].map((name) => EDITS.rehome(name, home));
    expectEither([deleteLayer(deleted)], [...first, ...moves, deleteLayer('Marks')]);
  });

  it('reports two groups that were put into each other', () =>
    expectEither(
      [moveLayer('Low', 'inside', 'Decor')],
      [moveLayer('Decor', 'inside', 'Low')],
      edited([group('Ground', 'Low')]),
    ));
});

describe('tilesets', () => {
  it('reports new tiles of a tileset that was removed', () =>
    expectEither(
      [EDITS.removeTileset('spare')],
      [paint('Ground', [1, 1], ['spare', 5]), add('Things', 'a', {}, ['spare', 2])],
    ));

  const found = {
    ...BASE,
    tilesets: BASE.tilesets.map((use) => ({
      ...use,
      tileset: { ...use.tileset, image: { ...use.tileset.image, bytes: new Uint8Array(1) } },
    })),
  };
  const sized = (width, height) => (level) => {
    const { image } = level.tilesets[0].tileset;
    return replaceImage(level, image, { ...image, width, height });
  };

  it.each([
    [64, 128],
    [96, 64],
  ])('has tiles follow a sheet that grew to %i by %i', (width, height) =>
    expectBoth(
      [sized(width, height)],
      [paint('Sky', [1, 1], ['spare', 9]), add('Things', 'a', {}, land(3))],
      found,
    ),
  );

  it('has tiles follow a sheet in its own file that got more columns', () => {
    const tilesets = BASE.tilesets.map(({ firstGid, tileset: { name } }) => ({
      firstGid,
      tileset: { ...DEFAULT_TILESET, name, path: `${name}.tsx`, missing: true },
    }));
    const base = edited(
      [8, 11, 12, 15].map((id) => paint('Rocks', [id - 8, 0], land(id))),
      { ...BASE, tilesets },
    );
    const widened = (level) => changedGids(level, (gid) => (gid < 17 ? gid : gid + 2 * ((gid - 17) >> 2)));
    expectBoth([widened], [paint('Sky', [1, 1], land(14))], base);
    const replaced = (level) => changedGids(level, (gid) => (gid >= 21 && gid < 25 ? gid + 2 : gid));
    expectBoth([replaced], [paint('Sky', [1, 1], land(14))], base);
  });

  it('reports a tile that was cut off its sheet', () =>
    expectEither([sized(64, 32)], [paint('Sky', [1, 1], ['spare', 12])], found));
});

describe('the size', () => {
  const work = [
    paint('Sky', [4, 4], land(1)),
    add('Things', 'a', { x: 70.3, y: 70 }),
    change('o4', { x: 80, y: 80 }),
  ];

  it.each([
    ['grown', resize(-3, -2, 20, 20)],
    ['cropped', resize(2, 1, 8, 8)],
    ['shifted', (level) => shiftMap(level, { x: 3, y: 1 })],
    ['given larger tiles', (level) => setTileSize(level, 32, 32)],
  ])('moves work along on a map that was %s', (_, edit) => expectBoth([edit], work));

  it('merges a new width with a new height', () =>
    expect(factsOf(clean([resize(-2, 0, 14, 10)], [resize(0, -1, 12, 11)]))).toEqual(
      factsOf(edited([resize(-2, -1, 14, 11)])),
    ));

  it.each([
    ['a tile that would be cut off', [resize(2, 1, 8, 8)], [paint('Sky', [11, 4], land(1))]],
    ['two sizes', [resize(-1, 0, 13, 10)], [resize(0, 0, 15, 10)]],
  ])('reports %s', (_, ours, theirs) => expectEither(ours, theirs));

  it('reports an object that would be left outside', () => {
    const sides = [edited([add('Things', 'a', { x: 180 })]), edited([resize(0, 0, 10, 8)])];
    const { level, taken } = mergedWithConflicts(BASE, ...sides);
    expect(factsOf(level)).toEqual(factsOf(sides[0]));
    expect([taken.width, objectOf(taken, 'a').x]).toEqual([10, 180]);
  });

  it('reports a resize whose shift cannot be told', () => {
    const plain = asciiLevel(Array(6).fill('......'));
    const [ours, theirs] = [[resize(2, 0, 4, 6)], [paint('Ground', [2, 2], ['Test', 5])]];
    expectEither(ours, theirs, plain);
    expect(merged(plain, edited(ours, plain), edited(theirs, plain)).notes.join()).toMatch(/cannot be told/);
  });
});

describe('contents that moved', () => {
  /** A floor, and islands of 5 by 5 cells that start in the given columns. */
  function islands(width, starts, objects = []) {
    const cell = (x, y) => {
      const at = starts.findIndex((start) => x >= start && x < start + 5);
      return y === 9 ? 3 : at >= 0 && y < 5 ? 17 + (hash(at, x - starts[at], y) % 16) : 0;
    };
    const rows = Array.from({ length: 10 }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
    const [ground, , things, , sky] = BASE.layers;
    const layers = [
      { ...ground, cells: gridOf(rows) },
      { ...things, objects: objects.map((x, at) => ({ ...things.objects[at], x: x * 16 })) },
      sky,
    ];
    return { ...BASE, width, layers };
  }
  const work = [paint('Sky', [26, 7], land(1)), add('Things', 'a', { x: 26 * 16 })];
  const shifted = (x) => (level) => shiftMap(level, { x, y: 0 });

  it('leaves work in place where tiles moved and objects did not', () => {
    const [base, ours] = [islands(30, [2], [20]), islands(30, [9], [20])];
    expect(factsOf(mergedCleanly(base, ours, edited(work, base)))).toEqual(factsOf(edited(work, ours)));
  });

  it.each([
    ['all that there is', islands(30, [2]), islands(30, [9])],
    ['all but an object', islands(30, [2], [3, 20]), islands(30, [9], [10, 20])],
    ['all but a tile', ...[2, 9].map((x) => paint('Ground', [20, 2], land(2))(islands(30, [x], [x])))],
  ])('asks whether work goes along with %s', (_, base, ours) => {
    const { level, taken } = mergedWithConflicts(base, ours, edited(work, base));
    expect(objectOf(level, 'a').x).toBe(3 * 16);
    expect(factsOf(taken)).toEqual(factsOf(edited(work, ours)));
    mergedCleanly(base, ours, setting('title', 'a')(base));
  });

  it('follows a shift over an edge', () => expectBoth([shifted(7)], work, islands(30, [2, 24])));

  it('keeps an erasure after the same shift on both sides', () => {
    const base = islands(30, [2], [3]);
    const ours = edited([shifted(7), EDITS.erase('Ground', [10, 1])], base);
    expect(factsOf(mergedCleanly(base, ours, shifted(7)(base)))).toEqual(factsOf(ours));
  });

  it('reports two shifts', () => expectEither([shifted(7)], [shifted(14)], islands(30, [2])));

  it('reports a shift against a resize', () => {
    const base = islands(30, [2], [3]);
    mergedWithConflicts(base, shifted(7)(base), edited([resize(0, 0, 30, 12), ...work], base));
  });

  it.each([
    ['put in', islands(36, [0, 6, 12, 30])],
    ['taken out', islands(26, [0, 6, 12, 20])],
  ])('reports columns that were %s in the middle', (_, ours) => {
    const base = islands(30, [0, 6, 12, 24]);
    expectEither([() => ours], [paint('Sky', [25, 7], land(1))], base);
  });
});
