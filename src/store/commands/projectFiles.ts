import type { ProjectPath } from '../../level/paths';
import { hasFile } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { findFileUses } from '../find/form';
import { showDialog } from '../shell/shell';
import { getState } from '../store';
import { withOperations } from '../tree/onDemand';
import { chosenPaths, newFolder, startRenaming } from '../tree/treeState';
import type { Command } from './command';

/** They apply to what is selected in the Files tab, or else to the open map. */
export const PROJECT_FILE_COMMANDS = {
  renameFile: { label: 'Rename file', startsSection: true, run: startRenaming },
  moveFiles: { label: 'Move file to…', run: () => showDialog('moveFiles', { paths: chosenPaths() }) },
  duplicateFiles: {
    label: 'Duplicate file',
    run: () => withOperations(({ duplicateFiles }) => duplicateFiles(chosenPaths())),
  },
  deleteFiles: {
    label: 'Delete file…',
    run: () => withOperations(({ askToDelete }) => askToDelete(chosenPaths())),
  },
  newFolder: { label: 'New folder', run: newFolder },
} satisfies Record<string, Command>;

/** Find takes no folder, so that gets the plain list. */
function showUses(path: ProjectPath): void {
  if (hasFile(getState().project, path)) findFileUses(path);
  else showDialog('file', { path });
}

export const FIND_FILE_COMMANDS = {
  fileUses: { label: 'Find uses of this file', run: () => showUses(chosenPaths()[0]) },
} satisfies Record<string, Command>;

export const LEVEL_ORDER_COMMANDS = {
  levelOrder: {
    label: 'Order of the levels…',
    enabled: ({ project }) => levelMapsOf(project).length > 1,
    run: () => showDialog('levelOrder'),
  },
} satisfies Record<string, Command>;
