import { showProblems, storeRun, watchSolution } from '../check/checking';
import { prefer, showDialog } from '../shell/shell';
import { getState } from '../store';
import type { Command } from './command';

export const CHECK_COMMANDS = {
  problems: { label: 'Verdict and problems', startsSection: true, run: () => showProblems() },
  watchSolution: { label: 'Watch the solution', run: watchSolution },
  storeRun: { label: 'Store the winning run in the map', run: () => void storeRun() },
} satisfies Record<string, Command>;

export const CHECK_VIEW_COMMANDS = {
  shadeUnreachable: {
    label: 'Shade what cannot be reached',
    checked: ({ preferences }) => preferences.shadeUnreachable,
    run: () => prefer({ shadeUnreachable: !getState().preferences.shadeUnreachable }),
  },
  shadeLostCrates: {
    label: 'Shade where a crate is lost',
    checked: ({ preferences }) => preferences.shadeLostCrates,
    run: () => prefer({ shadeLostCrates: !getState().preferences.shadeLostCrates }),
  },
  levelTable: { label: 'Table of the levels…', startsSection: true, run: () => showDialog('levelTable') },
} satisfies Record<string, Command>;
