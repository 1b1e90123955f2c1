import type { Coverage } from '../../level/coverage';
import { resolveGid } from '../../level/level';
import type { Point } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { staysInPlace } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { flooded, sameTiles } from '../painting/flood';
import { layerInSight, type Sight } from '../painting/inSight';
import { allOf, type Mask, occupied } from '../selection/mask';
import {
  blockOf,
  paintingOf,
  paintParts,
  paintsValues,
  patternOf,
  requirePaintable,
} from '../painting/paint';
import { Refusal } from '../refusal';
import { replaceTile } from '../painting/replace';
import { paintLayer, tileUnder } from '../layers/editable';
import { joinedParts } from '../selection/unwrap';
import { sameSideOfWalls } from '../painting/walls';
import { click, type Tool } from './tool';
import { aimed } from '../autoLayers/aiming';
import { isSource, layersBehind, paintedLayers } from '../layers/rows';

/**
 * The cells that a fill from `start` spreads to. With Smart on it goes by what is seen: the layers
 * underneath count too, down to `lowestId` where that hides the rest, and it stops at walls on any layer.
 */
function reachFrom(editor: Editor, start: Point, lowestId?: number): Mask {
  const { level, selection } = editor;
  const bySight = editor.picksLayer && !paintsValues(editor);
  const target = paintLayer(editor);
  const shown = paintedLayers(level).filter(
    (placed) => placed === target || (placed.visible && staysInPlace(placed)),
  );
  const lowest = Math.max(
    0,
    shown.findIndex(({ layer }) => layer.id === lowestId),
  );
  const above = shown.indexOf(target) + 1;
  const grids = (bySight ? shown.slice(lowest, above) : [target]).map(({ layer }) => layer.cells);
  const walls = sameSideOfWalls(level, bySight ? shown.slice(above) : [], start);
  return flooded(
    level,
    start,
    allOf([...(selection ? [occupied(selection)] : []), sameTiles(grids, start), walls]),
  );
}

/** A fill goes on the layer on which it shows at `cell`, and passes under what lies higher elsewhere. */
function filled(editor: Editor, cell: Point, coverage: Coverage | undefined): Editor {
  const painting = paintingOf(editor, coverage);
  const { cover, ...lifted }: Sight = painting
    ? layerInSight(painting, cell)
    : { level: editor.level, layerId: editor.layerId };
  const start = { ...editor, ...lifted };
  const parts = joinedParts(
    start.level,
    reachFrom(start, cell, cover && layersBehind(start.level, cover.placed.layer.id)[0]?.layer.id),
    cell,
    blockOf(editor),
  );
  if (cover?.way === 'clear') return paintParts(editor, parts, coverage);
  const { level } = paintParts(start, parts);
  return level === start.level ? editor : { ...editor, level };
}

export const fill: Tool = {
  reachesUnseen: ({ fillReach }) => fillReach === 'everywhere',
  press(editor, pointer) {
    const cell = wrapCell(topologyOf(editor.level), pointer.cell);
    if (!cell) return click('Fill', editor);
    const start = aimed(editor);
    requirePaintable(start, cell);
    if (editor.fillReach === 'joined') return click('Fill', filled(start, cell, pointer.coverage));
    const found = tileUnder({ ...editor, level: pointer.shown ?? editor.level }, pointer);
    if (!found) throw new Refusal('Click the tile that is to be replaced.');
    if (isSource(editor.level, found.home.layer.id) !== paintsValues(start))
      throw new Refusal('Only a value can replace a value, and only a tile a tile.');
    return click('Replace tile', replaceTile(editor, found.gid, found.cell));
  },
  preview(editor, pointer) {
    const { cell } = pointer;
    const replaced =
      editor.fillReach === 'everywhere'
        ? resolveGid(editor.level.tilesets, tileUnder(editor, pointer)?.gid ?? 0)
        : undefined;
    return {
      tiles: [{ ...cell, gid: patternOf(editor, editor.stamp.gids, cell)(cell) }],
      note: replaced && `Replace tile ${replaced.id} everywhere`,
    };
  },
};
