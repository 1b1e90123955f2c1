import type { Point } from '../../level/plane';
import { type Placement, placeTiles } from '../cells';
import type { Editor } from '../editor';
import { Refusal } from '../refusal';
import { paintLayer } from '../targetLayer';
import { pressedCells, stroke } from './stroke';
import type { Tool } from './tool';

export function requireStamp({ stamp }: Editor): void {
  if (!stamp.gids.some(Boolean)) throw new Refusal('Pick a tile from the palette first.');
}

const stamped = ({ stamp }: Editor, cells: readonly Point[]): Placement[] =>
  cells.flatMap(({ x, y }) =>
    stamp.gids.flatMap((gid, index) =>
      gid ? { x: x + (index % stamp.width), y: y + Math.floor(index / stamp.width), gid } : [],
    ),
  );

export const brush: Tool = {
  press(start, pointer) {
    const { id } = paintLayer(start).layer;
    requireStamp(start);
    return stroke('Paint', start, pointer, (editor, cells) => ({
      ...editor,
      level: placeTiles(editor.level, id, stamped(editor, cells)),
    }));
  },
  preview: (editor, pointer) => ({ tiles: stamped(editor, pressedCells(editor, pointer)) }),
};
