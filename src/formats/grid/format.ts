import { fileKind } from '../fileKind';
import type { Format } from '../format';
import { isRuleFile } from '../ruleSet/words';
import { GRID_EXTENSIONS, holdsGrid } from './detect';

export const GRID = {
  name: 'CSV',
  noun: 'a grid',
  extensions: GRID_EXTENSIONS,
  holds: (path, bytes) => holdsGrid(path, bytes) && !isRuleFile(path) && fileKind(path, bytes) === 'other',
  opensAlone: true,
  reader: {
    gives: 'map',
    convertFirst: 'a grid has no tiles or roles yet; make it a map first: tilewalk convert IN OUT.tmx',
    read: async (request) => (await import('./gridFiles')).importGrids(request),
  },
  writer: {
    extensions: ['csv', 'tsv'],
    write: async (request) => (await import('./gridFiles')).exportGrid(request),
  },
  rewrite: async (...file) => (await import('./gridFiles')).rewriteGrid(...file),
} satisfies Format;
