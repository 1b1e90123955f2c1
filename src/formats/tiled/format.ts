import { extensionOf } from '../../level/paths';
import { isExportList } from '../exportList/words';
import { fileKind, IMAGE_EXTENSIONS } from '../fileKind';
import type { Format } from '../format';
import { isRuleFile } from '../ruleSet/words';
import { writeLevel } from './write';

/** Settings and layouts that belong with a project's maps. */
const COMPANIONS = ['tiled-project', 'world'];

/** Maps, and all that goes with them. */
export const TILED = {
  name: 'Tiled',
  noun: 'a Tiled map',
  extensions: ['tmx', 'tmj', 'tsx', 'tsj', 'tx', 'tj', 'json', 'xml', ...COMPANIONS, ...IMAGE_EXTENSIONS],
  holds: (path, bytes) =>
    isRuleFile(path) ||
    isExportList(path) ||
    fileKind(path, bytes) !== 'other' ||
    COMPANIONS.includes(extensionOf(path)),
  writer: {
    extensions: ['tmx', 'tmj', 'json'],
    write: ({ level, out, options }) => Promise.resolve(writeLevel(level, out, { embed: options?.embed })),
  },
} satisfies Format;
