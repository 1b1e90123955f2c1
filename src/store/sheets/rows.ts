import { withReworked, withRows } from '../../edit/sheets/rows';
import type { TilesetUse } from '../../level/level';
import { edit } from '../editing/editing';
import { loadRasters } from '../pixels/loadRasters';
import { whileBusy } from '../shell/shell';
import { getState } from '../store';

const ROWS_AT_ONCE = 2;

/** One undo step, in which every map that uses the sheet keeps its looks. */
export const addRows = ({ firstGid, tileset: { image } }: TilesetUse): Promise<boolean> =>
  whileBusy('Adding rows', async () => {
    const { path } = getState();
    await loadRasters(image ? [image] : []);
    edit('More rows', (editor) => {
      const use = editor.level.tilesets.find((each) => each.firstGid === firstGid);
      return use && getState().path === path
        ? withReworked(editor, firstGid, withRows({ tileset: use.tileset }, ROWS_AT_ONCE))
        : editor;
    });
  });
