import { singleTile } from '../../edit/painting/stamp';
import { Refusal } from '../../edit/refusal';
import { withReworked, withRows } from '../../edit/sheets/rows';
import type { TilesetUse } from '../../level/level';
import { tileIds } from '../../level/tileset';
import { chooseStamp } from '../editing/editing';
import { loadRasters } from '../pixels/loadRasters';
import { rework, stepTo } from './reworking';

const ROWS_AT_ONCE = 2;

/** One undo step, in which every map that uses the sheet keeps its looks. The first new tile is then in hand. */
export async function addRows({ firstGid }: TilesetUse): Promise<void> {
  let firstNew = 0;
  const isMade = await rework('Adding rows', async (workspace) => {
    const { editor } = workspace.desk;
    const tileset = editor.level.tilesets.find((use) => use.firstGid === firstGid)?.tileset;
    if (!tileset?.image) throw new Refusal('That sheet is no longer in the map.');
    await loadRasters([tileset.image]);
    firstNew = firstGid + tileIds(tileset).length;
    return stepTo(workspace, 'Add rows', withReworked(editor, firstGid, withRows({ tileset }, ROWS_AT_ONCE)));
  });
  if (isMade) chooseStamp(singleTile(firstNew));
}
