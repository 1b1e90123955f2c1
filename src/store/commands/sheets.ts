import { aimOf, pointerAt } from '../editing/pointer';
import { showDialog } from '../shell/shell';
import { underWay } from '../shell/underWay';
import { getState, levelOf } from '../store';
import type { Command } from './command';
import { onShown } from './tilesets';

const submenu = 'Your own art';

export const SHEET_COMMANDS = {
  blankSheet: {
    label: 'New blank sheet…',
    submenu,
    run: () => showDialog('blankSheet'),
  },
  blankCharacter: { label: 'New blank character…', submenu, run: () => showDialog('blankCharacter', {}) },
  moreRows: {
    label: 'Add rows to the sheet',
    submenu,
    ...onShown(
      ({ tileset }) => tileset.image?.bytes !== undefined,
      (use) => underWay(import('../sheets/rows').then(({ addRows }) => addRows(use))),
    ),
  },
  makeUnique: {
    label: 'Make this one unique',
    submenu,
    keys: ['shift+u'],
    playKeys: [],
    enabled: (state) => levelOf(state).tilesets.length > 0,
    run() {
      const aim = aimOf(getState());
      const spot = aim && pointerAt(getState(), aim);
      return underWay(import('../sheets/makeUnique')).then(({ makeUnique }) => makeUnique(spot));
    },
  },
} satisfies Record<string, Command>;
