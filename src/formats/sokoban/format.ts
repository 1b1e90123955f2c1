import type { Format } from '../format';
import { holdsSokoban, SOKOBAN_EXTENSIONS, SOKOBAN_LIMITS } from './collection';

export const SOKOBAN = {
  name: 'Sokoban',
  noun: 'a Sokoban collection',
  extensions: SOKOBAN_EXTENSIONS,
  holds: holdsSokoban,
  mostBytes: SOKOBAN_LIMITS.bytes,
  reader: {
    gives: 'maps',
    read: async (request) => (await import('./importCollections')).importCollections(request),
  },
  writer: {
    extensions: ['xsb', 'sok', 'txt'],
    write: async ({ chain }) => (await import('./write')).writeCollection(chain?.() ?? []),
  },
} satisfies Format;
