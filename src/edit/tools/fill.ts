import { GridDraft } from '../../level/gridDraft';
import type { Point, Rect } from '../../level/plane';
import { changeCells } from '../cells';
import { floodRuns } from '../flood';
import { type Stamp, stampTile } from '../stamp';
import { paintLayer } from '../targetLayer';
import { requireStamp } from './brush';
import { click, type Tool } from './tool';

/** Repeats the stamp along a run of one row, with its corner at `origin`. */
function fillRun(draft: GridDraft, run: Rect, stamp: Stamp, origin: Point): void {
  if (stamp.gids.length === 1) {
    draft.fill(run, stampTile(stamp, origin));
    return;
  }
  for (let x = run.x; x < run.x + run.width; x++) {
    const gid = stampTile(stamp, { x: x - origin.x, y: run.y - origin.y });
    if (gid) draft.set(x, run.y, gid);
  }
}

export const fill: Tool = {
  press(editor, { cell }) {
    const { id } = paintLayer(editor).layer;
    requireStamp(editor);
    const level = changeCells(editor.level, id, (cells) => {
      const draft = new GridDraft(cells);
      for (const run of floodRuns(editor.level, cells, cell)) fillRun(draft, run, editor.stamp, cell);
      return draft.finish();
    });
    return click('Fill', { ...editor, level });
  },
  preview: ({ stamp }, { cell }) => ({ tiles: [{ ...cell, gid: stampTile(stamp, { x: 0, y: 0 }) }] }),
};
