import { describe, expect, it } from 'vitest';
import { merged } from '../../src/edit/merging/merged';
import { mergedOrder } from '../../src/edit/merging/order';
import { writeLevel } from '../../src/formats';
import { FLIP_DIAGONAL, FLIP_X } from '../../src/level/cells/gid';
import { hash } from '../../src/level/random';
import { levelIn, mergeTexts, textOf } from '../support/mergeTexts';
import { BASE, edited, EDITS, factsOf, mergedCleanly, mergedWithConflicts } from './levelEdits';

const SEEDS = Array.from({ length: Number(process.env.RANDOM_RUNS ?? 40) }, (_, seed) => seed);

function dice(...seed) {
  let count = 0;
  const below = (limit) => hash(...seed, count++) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

/** Edits that keep to one side's share: its columns, objects and property names. Side 0 also restructures. */
function workOf(seed, side) {
  const { below, pick } = dice(seed, side);
  const own = side === 0 ? ['o1', 'o3', 'o7'] : ['o2', 'o4', 'o8'];
  const [tilesets, tileLayers, objectLayers] = [['land'], ['Ground', 'Plants', 'Rocks'], ['Things', 'Marks']];
  const linked = new Set();
  const cell = () => [below(6) * 2 + side, below(9)];
  const tile = () => [pick(tilesets), below(16), pick([0, FLIP_X, FLIP_DIAGONAL])];
  let count = 0;
  const named = (list) => list[list.push(`${'ab'[side]}${count++}`) - 1];
  const kinds = [
    () => EDITS.paint(pick(tileLayers), cell(), tile()),
    () => EDITS.paint(pick(tileLayers), cell(), tile()),
    () => EDITS.erase('Ground', cell()),
    () => EDITS.add(pick(objectLayers), named(own), {}, tile()),
    () => EDITS.add(pick(objectLayers), named(own)),
    () => EDITS.change(pick(own), { x: below(100) + 0.25, y: 16 + below(100) }),
    () => EDITS.change('o5', side === 0 ? { x: below(99) } : { rotation: below(90) }),
    () => EDITS.set('o6', { name: `p${side}`, type: 'int', value: below(9) }),
    () => EDITS.link(pick(own), [...linked.add(pick(own))].at(-1)),
    () => (own.length > 1 && !linked.has(own[0]) ? EDITS.remove(own.shift()) : (level) => level),
    () => EDITS.rehome(pick(own), pick(objectLayers)),
    () => EDITS.setting(`s${side}`, `${below(9)}`),
    () => EDITS.addLayer(pick(['Ground', 'Things']), 'tiles', named(tileLayers)),
    () => EDITS.addLayer(pick(['Ground', 'Things']), 'objects', named(objectLayers)),
    () => EDITS.changeLayer('Ground', side === 0 ? { opacity: 0.5 } : { tint: '#ff0000' }),
    () => EDITS.addTileset(named(tilesets)),
  ];
  const rare = [
    EDITS.moveLayer('Rocks', 'above', 'Marks'),
    EDITS.group('Plants', 'Green'),
    EDITS.deleteLayer('Sky'),
    EDITS.changeLayer('Marks', { name: 'Signs' }),
    EDITS.removeTileset('spare'),
    EDITS.resize(-below(4), -below(4), 16, 14),
  ];
  return [
    ...Array.from({ length: 1 + below(12) }, () => pick(kinds)()),
    ...rare.filter(() => side === 0 && below(4) === 0),
  ];
}

const paintAt = (id) => EDITS.paint('Rocks', [3, 9], ['land', id]);

const LINK = EDITS.link('o5', 'o0');

/** Pairs of edits that cannot both hold. */
const CLASHES = [
  [paintAt(1), paintAt(2)],
  [EDITS.change('o6', { x: 1 }), EDITS.change('o6', { y: 1 })],
  [EDITS.setting('title', 'a'), EDITS.setting('title', 'b')],
  [EDITS.remove('o0'), EDITS.change('o0', { rotation: 5 })],
  [EDITS.remove('o0'), LINK],
  [EDITS.changeLayer('Things', { opacity: 0.2 }), EDITS.changeLayer('Things', { opacity: 0.3 })],
  [EDITS.deleteLayer('Extra'), EDITS.paint('Extra', [1, 1], ['land', 1])],
  [EDITS.removeTileset('more'), EDITS.paint('Rocks', [3, 9], ['more', 1])],
];

describe('merging levels', () => {
  it.each(SEEDS)(
    'gives edits that do not overlap the same level in either order, and loses none (%i)',
    (seed) => {
      const base = seed % 5 === 4 ? { ...BASE, infinite: true } : BASE;
      const [ours, theirs] = [workOf(seed, 0), workOf(seed, 1)];
      const level = mergedCleanly(base, edited(ours, base), edited(theirs, base));
      expect(factsOf(level)).toEqual(factsOf(edited([...theirs, ...ours], base)));
    },
  );

  it.each(SEEDS)('gives the other side if one is unchanged, and keeps the same work once (%i)', (seed) => {
    const side = edited(workOf(seed, 0));
    expect(mergedCleanly(BASE, side, BASE)).toEqual(side);
    expect(merged(BASE, side, side)).toMatchObject({ level: side, conflicts: [] });
  });

  it.each(SEEDS.slice(0, SEEDS.length / 2))(
    "gives the other's bytes if a file is unchanged, and loses nothing in files (%i)",
    (seed) => {
      const path = `maps/cave.${seed % 2 ? 'tmx' : 'tmj'}`;
      const fileOf = (edits) => textOf(writeLevel(edited(edits), path).bytes);
      const [base, ours, theirs] = [[], workOf(seed, 0), workOf(seed, 1)].map(fileOf);
      expect(mergeTexts(base, ours, base)).toMatchObject({ text: ours, conflicts: [] });
      expect(mergeTexts(base, base, ours)).toMatchObject({ text: ours, conflicts: [] });
      const both = factsOf(levelIn(fileOf([...workOf(seed, 1), ...workOf(seed, 0)])));
      for (const { text, conflicts } of [mergeTexts(base, ours, theirs), mergeTexts(base, theirs, ours)])
        expect([conflicts, factsOf(levelIn(text))]).toEqual([[], both]);
    },
  );

  it.each(SEEDS)('always reports edits that overlap, and each side can be had (%i)', (seed) => {
    const extras = [
      EDITS.add('Things', 'o0'),
      EDITS.addLayer('Sky', 'tiles', 'Extra'),
      EDITS.addTileset('more'),
    ];
    const base = edited(extras);
    const [one, other] = dice(seed).pick([
      CLASHES[seed % CLASHES.length],
      CLASHES[seed % CLASHES.length].toReversed(),
    ]);
    const [ours, theirs] = [workOf(seed, 0), workOf(seed, 1)];
    const { level, taken } = mergedWithConflicts(
      base,
      edited([one, ...ours], base),
      edited([other, ...theirs], base),
    );
    // A new link stays, even where its target's deletion is kept.
    const expected = (kept) =>
      edited([...([one, other].includes(LINK) ? [LINK] : []), kept, ...theirs, ...ours], base);
    expect(factsOf(level)).toEqual(factsOf(expected(one)));
    expect(factsOf(taken)).toEqual(factsOf(expected(other)));
  });

  it('keeps every order that one side changed, or else differs by side', () => {
    for (let seed = 0; seed < 2000; seed++) {
      const { below } = dice(seed);
      const base = [1, 2, 3, 4, 5];
      const [ours, theirs] = [10, 20].map((fresh) => {
        const keys = [...base];
        for (let moves = below(3); moves > 0; moves--) keys.splice(below(5), 0, ...keys.splice(below(5), 1));
        return below(2) ? keys.toSpliced(below(6), 0, fresh) : keys;
      });
      const order = mergedOrder(base, ours, theirs);
      expect(order.toSorted()).toEqual([...new Set([...ours, ...theirs])].sort());
      if (order.join() !== mergedOrder(base, theirs, ours).join()) continue;
      const leads = (keys, a, b) => keys.indexOf(a) < keys.indexOf(b);
      const lost = base.flatMap((a) =>
        base.filter((b) => a < b && leads(order, a, b) !== (leads(ours, a, b) && leads(theirs, a, b))),
      );
      expect(lost, `${ours} and ${theirs} gave ${order}`).toEqual([]);
    }
  });
});
