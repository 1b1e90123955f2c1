import { expect, test } from 'vitest';
import { changesBetween } from '../../src/edit/changes/changesBetween';
import { allTakenBack, takenBack } from '../../src/edit/changes/takenBack';
import { wordsOf } from '../../src/edit/changes/words';
import { withoutOverlap } from '../../src/level/cells/gidRanges';
import { forEachTile, usedArea } from '../../src/level/cells/grid';
import { usedGids } from '../../src/level/cells/usedGids';
import { placedLayers, placedObjects, tileLayers } from '../../src/level/layerTree';
import { resolveGid } from '../../src/level/level';
import { dice, edited, EDITS, randomLevel } from './randomEdits';

const RUNS = Number(process.env.RANDOM_RUNS ?? 120);
const said = (a, b) => changesBetween(a, b).map(wordsOf);

function* versions() {
  for (let seed = 1; seed <= RUNS; seed++) {
    const d = dice(seed);
    const a = randomLevel(d);
    const names = Array.from({ length: 1 + d.below(30) }, () => d.pick(Object.keys(EDITS)));
    const pair = [a, edited(a, d, names)];
    yield [...(seed % 3 ? pair : pair.reverse()), d, `seed ${seed}`];
  }
}

function faultsOf(level) {
  const [layers, objects] = [
    placedLayers(level).map(({ layer }) => layer.id),
    placedObjects(level).map(({ object }) => object.id),
  ];
  const areas = tileLayers(level).flatMap(({ layer }) => usedArea(layer.cells) ?? []);
  return Object.entries({
    layerIds: new Set(layers).size < layers.length || layers.some((id) => id >= level.nextLayerId),
    objectIds: new Set(objects).size < objects.length || objects.some((id) => id >= level.nextObjectId),
    overlap: withoutOverlap(level.tilesets) !== level.tilesets,
    noTileset: [...usedGids(level)].some((gid) => !resolveGid(level.tilesets, gid)),
    outside: areas.some(
      ({ x, y, width, height }) => x < 0 || y < 0 || x + width > level.width || y + height > level.height,
    ),
  }).flatMap(([name, isFault]) => (isFault ? name : []));
}

/** What the map shows, worked out without the code under test. */
function picture(level) {
  const tile = (gid) =>
    gid &&
    `${resolveGid(level.tilesets, gid).tileset.name} ${resolveGid(level.tilesets, gid).id} ${gid >>> 28}`;
  return placedLayers(level).map(({ layer, parent }) => {
    const cells = [];
    if (layer.cells) forEachTile(layer.cells, (x, y, gid) => cells.push(`${x},${y} ${tile(gid)}`));
    const objects = layer.objects?.map(({ id, x, y, gid }) => `${id} ${Math.round(x * 3)},${y} ${tile(gid)}`);
    return [layer.name, parent?.layer.name, layer.visible, cells.sort(), objects].join('|');
  });
}

test('equal levels have no changes, and any edit gives some', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const d = dice(seed);
    const level = randomLevel(d);
    expect(said(level, structuredClone(level))).toEqual([]);
    for (const [name, edit] of Object.entries(EDITS)) {
      const after = edit(level, d);
      if (after !== level) expect(said(level, after), `${name}, seed ${seed}`).not.toEqual([]);
    }
  }
});

test('taking back every change of one list, in any order, leaves none, and a valid level at each step', () => {
  for (const [a, b, d, seed] of versions()) {
    let level = b;
    for (const change of d.shuffled(changesBetween(a, b))) {
      level = takenBack(level, change);
      expect(faultsOf(level), `${seed}: ${wordsOf(change)}`).toEqual([]);
    }
    expect(said(a, level), seed).toEqual([]);
    expect(picture(level), seed).toEqual(picture(a));
    expect(said(a, allTakenBack(b, changesBetween(a, b))), seed).toEqual([]);
  }
}, 120_000);

test('so does comparing afresh after each one', () => {
  for (const [a, b, d, seed] of versions()) {
    let [level, changes] = [b, changesBetween(a, b)];
    for (let steps = 0; changes.length > 0 && steps < 500; steps++) {
      level = takenBack(level, d.pick(changes));
      changes = changesBetween(a, level);
    }
    expect(changes.map(wordsOf), seed).toEqual([]);
    expect(faultsOf(level), seed).toEqual([]);
    expect(picture(level), seed).toEqual(picture(a));
  }
}, 120_000);
