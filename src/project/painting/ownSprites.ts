import { SPRITES_CLASS } from '../../level/characters/ownSprites';
import { asFileName, type ProjectPath } from '../../level/paths';
import { classNamed } from '../../level/properties/customTypes';
import { withProperty } from '../../level/properties/properties';
import { DEFAULT_TILESET } from '../../level/tileset';
import { typesFor } from '../classes';
import { type Documents, tilesetDocument } from '../documents';
import { currentFiles, type Project, unusedPath } from '../project';
import { newClass } from '../types/change';
import { defining } from '../types/defining';
import { tilesetCopyPath } from './copies';
import type { Copy } from './replacing';

/** The files that make `sheet` the sprites of all maps that share their classes with `map`. Throws a `Refusal`. */
export function adoptingSprites(project: Project, map: ProjectPath, sheet: Copy): Documents {
  const path = tilesetCopyPath(project, sheet.path);
  const tileset = {
    ...DEFAULT_TILESET,
    path,
    name: 'Sprites',
    className: SPRITES_CLASS,
    tileWidth: sheet.width,
    tileHeight: sheet.height,
    image: sheet,
  };
  const before = classNamed(typesFor(currentFiles(project), map), SPRITES_CLASS);
  const type = before ?? newClass(SPRITES_CLASS, [], ['tileset']);
  const after = { ...type, members: withProperty(type.members, { name: 'look', type: 'file', value: path }) };
  const spare = unusedPath(project, `${asFileName(project.name)}.tiled-project`);
  const { documents } = defining(currentFiles(project), map, { before, after }, spare);
  return new Map([[path, tilesetDocument(tileset)], ...documents]);
}
