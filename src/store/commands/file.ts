import { pickFiles } from '../importing';
import { downloadMap, downloadProject } from '../saving';
import { showDialog } from '../shell';
import type { Command } from './command';

export const FILE_COMMANDS = {
  newMap: { label: 'New map…', run: () => showDialog('new') },
  gallery: { label: 'Examples and projects…', run: () => showDialog('gallery') },
  openFiles: { label: 'Open files…', keys: ['mod+o'], run: pickFiles },
  save: { label: 'Save', keys: ['mod+s'], run: () => downloadMap() },
  downloadTmx: { label: 'Download as TMX', run: () => downloadMap('tmx') },
  downloadTmj: { label: 'Download as TMJ', run: () => downloadMap('tmj') },
  downloadProject: { label: 'Download project as zip', run: downloadProject },
} satisfies Record<string, Command>;
