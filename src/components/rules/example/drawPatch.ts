import type { Point, Rect } from '../../../level/geometry/plane';
import type { TilesetUse } from '../../../level/level';
import type { Example, ExampleTile } from '../../../level/rules/example';
import { gidOfTile } from '../../../edit/ruleExample/dressing';
import { placeOf } from '../../../edit/ruleExample/patch';
import type { Context } from '../../../render/platform';
import { penFor } from '../../terrain/drawTile';

/** What the cells of an example are drawn with. */
export interface PatchLook {
  readonly use: TilesetUse;
  readonly colourOf: (value: number) => string;
  /** What the rules would give a cell that has no art. */
  readonly guessAt?: (cell: Point) => readonly ExampleTile[];
  readonly showsValues?: boolean;
}

/** Fills the canvas. A cell without art shows its value, its guess faintly, and a dashed outline. */
export function drawPatch(
  context: Context,
  example: Example,
  { use, colourOf, guessAt, showsValues }: PatchLook,
): void {
  const [across, down] = [context.canvas.width / example.width, context.canvas.height / example.height];
  const pen = penFor(use);
  const boxOf = ({ x, y }: Point): Rect => {
    const [left, top] = [Math.round(x * across), Math.round(y * down)];
    return {
      x: left,
      y: top,
      width: Math.round((x + 1) * across) - left,
      height: Math.round((y + 1) * down) - top,
    };
  };
  context.imageSmoothingEnabled = across < use.tileset.tileWidth;
  for (const [index, { value, tiles }] of example.cells.entries()) {
    const cell = placeOf(example, index);
    const box = boxOf(cell);
    const fill = (colour: string, alpha: number): void => {
      Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
      context.fillRect(box.x, box.y, box.width, box.height);
    };
    if ((cell.x + cell.y) % 2) fill('#fff', 0.05);
    if (value && !tiles) fill(colourOf(value), 1);
    context.globalAlpha = tiles ? 1 : 0.6;
    for (const tile of tiles ?? (value ? guessAt?.(cell) : undefined) ?? []) {
      const gid = gidOfTile(use, tile);
      if (gid) pen.draw(context, gid, box);
    }
    if (value && showsValues) fill(colourOf(value), 0.6);
    if (!value || tiles || !guessAt) continue;
    Object.assign(context, { strokeStyle: '#fff', globalAlpha: 0.5, lineWidth: 1 });
    context.setLineDash([2, 3]);
    context.strokeRect(box.x + 1.5, box.y + 1.5, box.width - 3, box.height - 3);
  }
  context.globalAlpha = 1;
}
