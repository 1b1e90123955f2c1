import { expect, test } from 'vitest';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { deleteLayer } from '../../src/edit/layers/stack';
import { reframe } from '../../src/edit/map/resize';
import { merged } from '../../src/edit/merging/merged';
import { writeLevel } from '../../src/formats';
import { mergeFiles } from '../../src/project/merging/mergeFiles';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { artOf, autoGame, painter, ruleFile } from '../autoLayers/support';
import { mergedCleanly, mergedWithConflicts } from './levelEdits';

const RULES = ruleFile([
  { pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['1,0', '2,0'], stops: false },
  { pattern: ['? ? ?', '? 1 1', '? ? ?'], tiles: ['3,0'], jitter: { x: [-3, 3] }, stops: false },
  { pattern: ['1'], tiles: ['0,0'] },
]);

const painted = (...cells) =>
  [[0, 7], [5, 5], [5, 6], ...cells].reduce(
    (driver, cell) => driver.use('brush', [cell]),
    painter(autoGame(RULES)),
  );

const [OURS, THEIRS] = [
  [
    [2, 2],
    [3, 2],
  ],
  [
    [2, 1],
    [1, 1],
  ],
];
const versions = () => [painted().level, painted(...OURS).level, painted(...THEIRS).level];

test('values are merged, and the art is drawn for them', () => {
  const level = mergedCleanly(...versions());
  expect(artOf(level)).toEqual(artOf(painted(...OURS, ...THEIRS).level));
  expect(drawnAfresh(level)).toBe(level);
});

test('the art follows a resize on the other side', () => {
  const resized = painted().apply((editor) => ({
    ...editor,
    level: reframe(editor.level, { x: -3, y: -1, width: 11, height: 9 }),
  }));
  const level = mergedCleanly(painted().level, resized.level, painted(...OURS).level);
  expect(autoLayersOf(level)[0].source.layer.cells).toEqual(
    autoLayersOf(reframe(painted(...OURS).level, { x: -3, y: -1, width: 11, height: 9 }))[0].source.layer
      .cells,
  );
  expect(drawnAfresh(level)).toBe(level);
});

test('without the rules, art that only one side changed is kept, and any other is marked as old', () => {
  const [base, ours, theirs] = versions().map((level) => ({ ...level, ruleSets: [] }));
  expect(mergedCleanly(base, { ...base, className: 'Cave' }, theirs)).toEqual({
    ...theirs,
    className: 'Cave',
  });
  expect(autoLayersOf(mergedCleanly(base, ours, theirs))[0].drawnWith).toBeUndefined();
  expect(merged(base, ours, theirs).notes.join()).toMatch(/rules of “Cave” cannot run/);
});

test('an auto layer that we deleted and they painted comes back with its art', () => {
  const theirs = painted(...THEIRS).level;
  const { taken } = mergedWithConflicts(
    painted().level,
    painted().choose({ layerId: 1 }).apply(deleteLayer).level,
    theirs,
  );
  expect(artOf(taken)).toEqual(artOf(theirs));
});

test('a merged file is redrawn only by rules that draw both sides as they are', () => {
  const [base, ours, theirs] = versions().map((level) => writeLevel(level, 'a.tmx').bytes);
  const among = (game) =>
    mergeFiles({ kind: 'map', path: 'a.tmx', base, ours, theirs, files: (path) => new Map(game).get(path) });
  const { bytes, notes } = among(autoGame(RULES));
  expect(notes).toEqual([]);
  const { level } = painter(new Map([...autoGame(RULES), ['a.tmx', bytes]]));
  expect(artOf(level)).toEqual(artOf(painted(...OURS, ...THEIRS).level));

  const blended = among([]);
  expect(blended.notes).toEqual([expect.stringMatching(/“Cave” cannot run here.*Redraw it/)]);
  expect(among(autoGame(ruleFile([{ pattern: ['1'], tiles: ['1,0'] }])))).toEqual(blended);
});
