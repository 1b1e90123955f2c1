import { describe, expect, test } from 'vitest';
import { drag, lift, press } from '../../src/edit/desk';
import { openDesk } from '../../src/edit/deskState';
import { deleteObjects } from '../../src/edit/objects/objects';
import { changeShown, onShown, shownLevel } from '../../src/edit/shown';
import { singleTile } from '../../src/edit/painting/stamp';
import { TOOLS } from '../../src/edit/tools';
import { cellCentre } from '../../src/level/geometry';
import { cellAt } from '../../src/level/cells/grid';
import { findLayer } from '../../src/level/layerTree';
import { thingsOf } from '../../src/level/meaning/things';
import { displacedIn } from '../../src/play';
import { pressKey } from '../../src/runtime/controls';
import { withThingsHome } from '../../src/runtime/run';
import { thing, withPainted } from '../play/driver';
import { asciiLevel, FLOOR, WALL } from '../support/levels';
import { editedTo, runOf, tap, wait } from '../support/runs';

const places = (level) => thingsOf(level).map(({ kind, cell }) => `${kind} ${cell.x}`);
const row = (level, layerId) =>
  Array.from({ length: level.width }, (_, x) => cellAt(findLayer(level, layerId).layer.cells, x, 0));

/** Uses a tool along the top row of a running game, as the store does. */
function use(start, name, [first, ...rest], choice = {}) {
  const at = (x) => {
    const cell = { x, y: 0 };
    return { cell, world: cellCentre(start.level, cell), layerShift: { x: 0, y: 0 }, slack: 2 };
  };
  const tool = onShown(TOOLS[name], (level) => displacedIn(level, start.game));
  let [run, desk] = [start, openDesk(start.level)];
  function then(next) {
    desk = next;
    run = withThingsHome(editedTo(run, desk.editor.level), desk.active?.gesture.broughtHome ?? []);
  }
  then(press({ ...desk, editor: { ...desk.editor, ...choice } }, tool, at(first)));
  for (const x of rest) then(drag(desk, at(x)));
  then(lift(desk));
  return { level: desk.editor.level, game: run.game, steps: desk.edits.length };
}

describe('with a crate pushed from 1 to 3', () => {
  const level = asciiLevel(['@     G'], {}, [thing('crate', 16, 0)]);
  const run = tap(runOf(level), 'rr');

  test('the eraser takes the crate where it is, and leaves the ground', () => {
    const erased = use(run, 'eraser', [3]);
    expect([places(erased.level), erased.game.crates]).toEqual([['player 0', 'goal 6'], []]);
    expect(row(erased.level, 1)).toEqual(row(level, 1));
  });

  test.each([0, 1])('the eraser on the empty cell %i takes no thing', (x) => {
    const erased = use(run, 'eraser', [x]);
    expect([thingsOf(erased.level), row(erased.level, 1)[x]]).toEqual([thingsOf(level), 0]);
  });

  test('painting leaves every start as it is', () => {
    const painted = use(run, 'brush', [5], { stamp: singleTile(WALL) });
    expect(painted.level.layers[1].objects).toEqual(level.layers[1].objects);
    expect([painted.game.player.cell.x, painted.game.crates[0].cell.x]).toEqual([2, 3]);
  });

  test.each(['select', 'place'])('%s drags it from where it is', (tool) => {
    const dragged = use(run, tool, [3, 5]);
    expect([places(dragged.level), dragged.game.crates[0].cell.x]).toEqual([
      ['player 0', 'goal 6', 'crate 5'],
      5,
    ]);
  });

  test('it and the player can be dragged back onto their starts', () => {
    expect(use(run, 'select', [3, 1]).game.crates[0].cell.x).toBe(1);
    expect(use(run, 'select', [2, 0]).game.player.cell.x).toBe(0);
  });

  test('a click on it changes nothing', () => {
    expect(use(run, 'select', [3])).toMatchObject({ level, steps: 0 });
  });

  test('a thing can be placed where it started', () => {
    expect(places(use(run, 'place', [1], { thingKind: 'pickup' }).level)).toContain('pickup 1');
  });
});

test('what was taken cannot be erased or deleted, and stays in the level', () => {
  const level = asciiLevel(['@*  G']);
  const run = tap(runOf(level), 'rr');
  expect(thingsOf(use(run, 'eraser', [1]).level)).toEqual(thingsOf(level));
  const editor = { ...openDesk(level).editor, selectedObjects: [2, 3] };
  const deleted = changeShown(editor, displacedIn(level, run.game), (shown) => ({
    ...shown,
    level: deleteObjects(shown.level, shown.selectedObjects),
  }));
  expect(deleted.level.layers[1].objects).toEqual(level.layers[1].objects.slice(0, 2));
});

test('a bear is erased in flight', () => {
  const level = asciiLevel(['          ', 'B         ', '@         ']);
  const run = wait(runOf(level), 80);
  expect(places(shownLevel(level, displacedIn(level, run.game)))).toEqual(['bear 1', 'player 0']);
  expect(places(use(run, 'eraser', [1]).level)).toEqual(['player 0']);
});

test('a smooth walker that is dragged starts on a whole cell', () => {
  const run = wait(pressKey(runOf(asciiLevel(['@        '], { movement: 'free' })), 'KeyD'), 430);
  const { x } = run.game.player.cell;
  expect(use(run, 'select', [x, 7]).level.layers[1].objects[0].x).toBeCloseTo(7 * 16);
});

describe('with painted things, after the player has taken the pickup at 1 and gone on to 2', () => {
  const [PLAYER, GOAL, PICKUP] = [100, 101, 102];
  const level = withPainted(asciiLevel(['      ']), ['@*  *G']);
  const run = tap(runOf(level), 'rr');
  const onLayer = { picksLayer: false, layerId: 3 };

  test.each([
    ['erasing the player', 'eraser', 2, [0, PICKUP, 0, 0, PICKUP, GOAL]],
    ['erasing its start', 'eraser', 0, [PLAYER, PICKUP, 0, 0, PICKUP, GOAL]],
    ['erasing what was taken', 'eraser', 1, [PLAYER, PICKUP, 0, 0, PICKUP, GOAL]],
    ['painting elsewhere', 'brush', 3, [PLAYER, PICKUP, 0, FLOOR, PICKUP, GOAL]],
    ['painting on its start', 'brush', 0, [FLOOR, PICKUP, PLAYER, 0, PICKUP, GOAL]],
  ])('%s', (_, tool, x, expected) => {
    expect(row(use(run, tool, [x], { ...onLayer, stamp: singleTile(FLOOR) }).level, 3)).toEqual(expected);
  });

  test('replacing a tile everywhere goes by the one shown, and reaches those that were taken', () => {
    const replace = (x) =>
      use(run, 'fill', [x], { ...onLayer, stamp: singleTile(GOAL), fillReach: 'everywhere' }).level;
    expect(row(replace(4), 3)).toEqual([PLAYER, GOAL, 0, 0, GOAL, GOAL]);
    expect(row(replace(2), 3)).toEqual([GOAL, PICKUP, 0, 0, PICKUP, GOAL]);
  });
});
