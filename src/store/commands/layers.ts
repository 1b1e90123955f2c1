import { addLayer, deleteLayer, duplicateLayer, groupLayer, ungroup } from '../../edit/layers/stack';
import { nextSlot } from '../../edit/layers/tree';
import type { Editor } from '../../edit/editor';
import type { Layer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import {
  addImageLayer,
  chooseNextLayer,
  chosenIn,
  editLayers,
  mergeChosen,
  startRenaming,
  stepLayer,
  toggleLocked,
  toggleVisible,
} from '../editing/layers';
import { prefer, showDialog } from '../shell/shell';
import { getState, levelOf, type State } from '../store';
import type { Command } from './command';
import { isFolder, isOneRow } from '../../edit/layers/rows';
import { toPlainLayers } from '../../edit/autoLayers/settings';
import { autoLayersOf } from '../../level/rules/autoLayer';

const hasLayer = (state: State): boolean => chosenIn(state) !== undefined;

const chosenIs =
  (test: (placed: PlacedLayer) => boolean) =>
  (state: State): boolean => {
    const chosen = chosenIn(state);
    return chosen !== undefined && test(chosen);
  };

const adding = (label: string, kind: Layer['kind']): Command => ({
  label,
  run: () => editLayers(label, (editor) => addLayer(editor, kind)),
});

const changing = (label: string, change: (editor: Editor) => Editor, ...keys: string[]): Command => ({
  label,
  keys,
  enabled: hasLayer,
  run: () => editLayers(label, change),
});

const choosing = (label: string, step: 1 | -1, key: string): Command => ({
  label,
  keys: [key],
  playKeys: [],
  repeats: true,
  enabled: hasLayer,
  run: () => chooseNextLayer(step),
});

const moving = (label: string, step: 1 | -1, key: string): Command => ({
  ...choosing(label, step, key),
  enabled: ({ desk: { editor } }) => nextSlot(editor.level, editor.layerId, step) !== undefined,
  run: () => stepLayer(step),
});

const switching = (
  label: string,
  key: string,
  isOn: (layer: Layer) => boolean,
  toggle: (layer: Layer) => void,
): Command => ({
  label,
  keys: [key],
  enabled: hasLayer,
  checked: chosenIs(({ layer }) => isOn(layer)),
  run() {
    const chosen = chosenIn(getState());
    if (chosen) toggle(chosen.layer);
  },
});

export const LAYER_COMMANDS = {
  newTileLayer: { ...adding('New tile layer', 'tiles'), keys: ['mod+shift+y'] },
  newAutoLayer: { label: 'New auto layer…', run: () => showDialog('autoLayer') },
  newObjectLayer: adding('New object layer', 'objects'),
  newImageLayer: { label: 'New image layer…', run: addImageLayer },
  newGroup: adding('New group', 'group'),
  renameLayer: {
    label: 'Rename layer',
    startsSection: true,
    keys: ['F2'],
    playKeys: [],
    enabled: hasLayer,
    run: startRenaming,
  },
  duplicateLayer: changing('Duplicate layer', duplicateLayer, 'mod+shift+d'),
  mergeDown: { label: 'Merge down', keys: ['mod+shift+e'], enabled: hasLayer, run: mergeChosen },
  groupLayer: changing('Put in a group', groupLayer, 'mod+shift+g'),
  ungroup: {
    ...changing('Ungroup', ungroup, 'mod+shift+u'),
    enabled: chosenIs(({ layer, parent }) => isFolder(layer) || parent !== undefined),
  },
  toPlainLayers: {
    ...changing('Turn into plain layers', toPlainLayers),
    enabled: chosenIs(({ layer }) => isOneRow(layer)),
  },
  deleteLayer: changing('Delete layer', deleteLayer),
  raiseLayer: { ...moving('Move layer up', 1, 'alt+ArrowUp'), startsSection: true },
  lowerLayer: moving('Move layer down', -1, 'alt+ArrowDown'),
  layerAbove: choosing('Choose the layer above', 1, 'PageUp'),
  layerBelow: choosing('Choose the layer below', -1, 'PageDown'),
  hideLayer: {
    ...switching('Hide layer', 'mod+shift+h', ({ visible }) => !visible, toggleVisible),
    startsSection: true,
  },
  lockLayer: switching('Lock layer', 'mod+shift+l', ({ locked }) => locked, toggleLocked),
  dimOthers: {
    label: 'Dim the other layers',
    keys: ['shift+h'],
    playKeys: [],
    checked: ({ preferences }) => preferences.dimOthers,
    run: () => prefer({ dimOthers: !getState().preferences.dimOthers }),
  },
  showValues: {
    label: 'Show the values over the art',
    enabled: (state) => autoLayersOf(levelOf(state)).length > 0,
    checked: ({ preferences }) => preferences.showValues,
    run: () => prefer({ showValues: !getState().preferences.showValues }),
  },
} satisfies Record<string, Command>;
