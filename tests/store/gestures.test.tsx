import { afterEach, describe, expect, test, vi } from 'vitest';
import { addLayer } from '../../src/edit/layers/stack';
import { Refusal } from '../../src/edit/refusal';
import { singleTile } from '../../src/edit/painting/stamp';
import { findLayer, objectLayers, tileLayers } from '../../src/level/layerTree';
import { download } from '../../src/storage/disk/download';
import { COMMANDS } from '../../src/store/commands';
import { isEnabled } from '../../src/store/commands/command';
import {
  beginGesture,
  choose,
  chooseStamp,
  chooseTool,
  dragTool,
  edit,
  editLevel,
  finishTool,
  liftTool,
  pickStamp,
} from '../../src/store/editing/editing';
import { pressTool } from '../../src/store/editing/tools';
import { chooseLayer, setLayer } from '../../src/store/editing/layers';
import { tryEdit } from '../../src/store/editing/map';
import { askForObject } from '../../src/store/editing/objectReferences';
import { getState, levelOf, NO_MODIFIERS, setState } from '../../src/store/store';
import { asciiLevel } from '../support/levels';
import { workspaceOf } from '../support/workspace';

vi.mock('../../src/storage/disk/download');
// happy-dom has no canvas.
vi.mock('../../src/render/tiles/seeThrough');
afterEach(() => vi.unstubAllGlobals());

const open = () => setState({ ready: true, ...workspaceOf(asciiLevel(['@ # G', '     ', '     '])) });
const at = (x, y) => ({ x: x * 16 + 2, y: y * 16 + 2, ...NO_MODIFIERS });
const editor = () => getState().desk.editor;
const steps = () => getState().history.past.map(({ label }) => label);
const notices = () => getState().notices.map(({ text }) => text);
const run = (name) => isEnabled(COMMANDS[name], getState()) && COMMANDS[name].run();
const renamed = (level) => ({ ...level, className: 'changed' });

function click(tool, ...cells) {
  for (const cell of cells) {
    pressTool(tool, at(...cell));
    liftTool();
  }
}

describe('a drag with the picker takes the block', () => {
  const ground = () => tileLayers(levelOf(getState()))[0].layer.id;
  const above = (change) => () => {
    edit('Add', (now) => addLayer(now, 'tiles'));
    setLayer('Set', editor().layerId, change);
    chooseLayer(editor().layerId);
  };
  test.each([
    ['an object layer', () => chooseLayer(objectLayers(levelOf(getState()))[0].layer.id)],
    ['a hidden layer', above({ visible: false })],
    ['a group', () => (edit('Add', (now) => addLayer(now, 'group')), chooseLayer(editor().layerId))],
    ['a locked layer', () => (setLayer('Lock', ground(), { locked: true }), chooseLayer(ground()))],
    ['Auto and only locked layers', () => setLayer('Lock', ground(), { locked: true })],
  ])('with %s', (_, prepare) => {
    open();
    prepare();
    pressTool('picker', at(1, 0));
    dragTool(at(2, 0));
    liftTool();
    expect(getState().desk.active).toBeUndefined();
    expect(editor().stamp).toMatchObject({ width: 2, height: 1, gids: [1, 2] });
    expect(notices()).toEqual([]);
  });
});

describe.each([
  ['a refusal', new Refusal('Not here.'), []],
  ['a bug', new TypeError('Not here.'), [[new TypeError('Not here.')]]],
])('%s calls the gesture off', (_, error, reported) => {
  const fail = () => {
    throw error;
  };
  function begin(parts) {
    vi.stubGlobal('reportError', vi.fn());
    open();
    beginGesture((start) => ({ label: 'Try', editor: { ...start, level: renamed(start.level) }, ...parts }));
  }
  function expectCalledOff() {
    expect(getState().desk.active).toBeUndefined();
    expect(steps()).not.toContain('Try');
    expect(levelOf(getState()).className).toBe('');
    expect(reportError.mock.calls).toEqual(reported);
  }

  test.each([
    ['the release', liftTool],
    ['Enter', finishTool],
    ['another tool', () => chooseTool('eraser')],
    ['a slider', () => (tryEdit('Slide', (now) => now), finishTool())],
  ])('when %s ends it, and says why', (_, end) => {
    begin({ finish: fail });
    end();
    expectCalledOff();
    expect(notices()).toEqual([expect.stringContaining('Not here.')]);
  });

  test('at a further press', () => {
    begin({ press: fail });
    pressTool('brush', at(0, 0));
    expectCalledOff();
  });

  test('at a move, by the release at the latest', () => {
    begin({ move: fail, finish: error instanceof Refusal ? fail : undefined });
    dragTool(at(1, 1));
    liftTool();
    expectCalledOff();
  });

  test.each([
    ['play', () => expect(getState().play).toBeDefined()],
    ['newGroup', () => expect(steps()).toEqual(['New group'])],
    ['save', () => expect(download).toHaveBeenCalled()],
  ])('and the command %s, which was to end it, goes on', async (name, check) => {
    begin({ finish: fail });
    await run(name);
    expectCalledOff();
    check();
  });
});

describe('undo during a gesture', () => {
  function drawPolygon(...cells) {
    open();
    editLevel('Before', renamed);
    run('drawPolygon');
    click('drawObject', ...cells);
  }
  const points = () => objectLayers(editor().level)[0].layer.objects.at(-1).shape.points;

  test.each(['undo', 'delete'])('%s takes back a polygon’s last point', (name) => {
    drawPolygon([0, 0], [2, 0], [2, 2], [4, 2]);
    run(name);
    click('drawObject', [0, 2]);
    finishTool();
    expect(points().map(({ x, y }) => [x / 16, y / 16].join())).toEqual(['0,0', '2,0', '2,2', '0,2']);
    expect(steps()).toEqual(['Before', 'Draw polygon']);
  });

  test('redo gives the point back, and does not end the polygon', () => {
    drawPolygon([0, 0], [2, 0], [2, 2]);
    for (const name of ['undo', 'undo', 'redo', 'redo', 'redo']) run(name);
    expect(steps()).toEqual(['Before']);
    finishTool();
    expect(points()).toHaveLength(3);
  });

  test('the first point takes the polygon along, and only the next undo the edit before', () => {
    drawPolygon([0, 0], [0, 0], [2, 0]);
    run('undo');
    run('undo');
    expect(getState().desk.active).toBeUndefined();
    expect(steps()).toEqual(['Before']);
    run('undo');
    expect(steps()).toEqual([]);
  });

  test('works in a map without history', () => {
    open();
    run('drawPolyline');
    click('drawObject', [0, 0]);
    run('undo');
    expect(getState().desk.active).toBeUndefined();
  });

  test.each([
    ['a stroke', () => pressTool('eraser', at(2, 0))],
    ['a selection', () => pressTool('selectCells', at(2, 0))],
    ['a pick', () => pressTool('picker', at(2, 0))],
    ['the question for an object', () => void askForObject()],
  ])('calls off %s and nothing else', (_, begin) => {
    open();
    editLevel('Before', renamed);
    const level = editor().level;
    begin();
    run('undo');
    expect(getState().desk.active).toBeUndefined();
    expect(editor().level).toBe(level);
  });
});

describe('picking a tile', () => {
  test.each([
    ['in the palette', () => chooseStamp(singleTile(2))],
    ['from the map', () => (pressTool('picker', at(2, 0)), pickStamp(liftTool))],
  ])('%s keeps the tile-object tool, and its layer', (_, pick) => {
    open();
    edit('Add', (now) => addLayer(now, 'objects'));
    const { layerId } = editor();
    choose({ picksLayer: false });
    run('drawTile');
    pick();
    click(getState().tool, [1, 1]);
    expect(findLayer(editor().level, layerId).layer.objects).toMatchObject([{ gid: 2 }]);
  });

  test('takes up the brush when other objects are being drawn', () => {
    open();
    run('drawRectangle');
    chooseStamp(singleTile(2));
    expect(getState().tool).toBe('brush');
  });
});
