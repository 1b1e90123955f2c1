import { chooseFiles } from '../../storage/disk/pickers';
import { useComparison } from '../compare/comparison';
import { withComparing } from '../compare/onDemand';
import type { Command } from './command';

const submenu = 'Compare';

/** It is only on offer while something is compared. */
const inComparison = (label: string, key: string, act: Parameters<typeof withComparing>[0]): Command => ({
  label,
  submenu,
  keys: [key],
  offered: () => useComparison.getState().baseline !== undefined,
  enabled: ({ play }) => !play,
  run: () => withComparing(act),
});

export const COMPARE_COMMANDS = {
  compareWithSaved: {
    label: 'Compare with the saved file',
    submenu,
    run: () => withComparing(({ compareWith }) => compareWith({ kind: 'saved' })),
  },
  compareWithFile: {
    label: 'Compare with a file…',
    submenu,
    run: () =>
      chooseFiles({}).then((files) => withComparing(({ compareWithFile }) => compareWithFile(files))),
  },
  nextChange: inComparison('Next change', 'F8', ({ goToNext }) => goToNext(1)),
  previousChange: inComparison('Previous change', 'shift+F8', ({ goToNext }) => goToNext(-1)),
  flipSides: inComparison('Flip between before and after', 'F9', ({ flip }) => flip()),
  takeBackChange: inComparison('Take back the chosen change', 'shift+F9', ({ takeBackChosen }) =>
    takeBackChosen(),
  ),
} satisfies Record<string, Command>;
