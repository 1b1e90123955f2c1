import { pickFiles, pickFolder } from '../../storage/disk/pickers';
import { openGridText, openPicked } from '../import/importing';
import { onLatest } from '../projects/otherTabs';
import { downloadMap, downloadProject, save } from '../files/saving';
import { showDialog, whileReading } from '../shell/shell';
import { pickScreenshot } from '../tilesets/importing';
import { getState } from '../store';
import type { Command } from './command';

export const FILE_COMMANDS = {
  newMap: { label: 'New map…', run: () => showDialog('newMap') },
  mapFromScreenshot: { label: 'New map from a screenshot…', run: pickScreenshot },
  addMap: { label: 'Add a level to this project…', run: () => showDialog('addMap') },
  gallery: { label: 'Examples and projects…', run: () => showDialog('gallery') },
  projects: { label: 'Your projects…', run: () => showDialog('projects') },
  snapshots: { label: 'Snapshots of this project…', run: () => showDialog('snapshots', getState().project) },
  openFiles: { label: 'Open files or a zip…', keys: ['mod+o'], run: () => openPicked(pickFiles()) },
  openFolder: { label: 'Open folder…', keys: ['mod+shift+o'], run: () => openPicked(pickFolder()) },
  importGrid: {
    label: 'Import a CSV or an array…',
    run: () => openGridText(''),
  },
  save: { label: 'Save', startsSection: true, keys: ['mod+s'], run: onLatest(save) },
  downloadTmx: { label: 'Download as TMX', run: onLatest(() => downloadMap('tmx')) },
  downloadTmj: { label: 'Download as TMJ', run: onLatest(() => downloadMap('tmj')) },
  downloadProject: { label: 'Download project as zip', run: onLatest(downloadProject) },
  share: { label: 'Share…', startsSection: true, run: () => showDialog('share') },
  story: { label: 'Title, story and music…', run: () => showDialog('story') },
  exportToEngine: { label: 'Export to an engine…', run: () => showDialog('engine') },
  exportSokoban: {
    label: 'Export as Sokoban',
    run: onLatest(() =>
      whileReading('Exporting', async ({ signal }) =>
        (await import('../export/sokoban')).downloadCollection(signal),
      ),
    ),
  },
} satisfies Record<string, Command>;
