import { isSolidTile } from '../../level/meaning/blocking';
import { cellKey } from '../../level/cells/cellKey';
import { cellReader } from '../../level/cells/cellReader';
import type { Coverage } from '../../level/coverage';
import type { Gid } from '../../level/cells/gid';
import type { Grid } from '../../level/cells/grid';
import type { Level } from '../../level/level';
import { type Point, type Rect, type Size, subtract } from '../../level/geometry/plane';
import { topologyOf, wrapCell, wrapRun } from '../../level/geometry/wrap';
import { usualLayers, isEditable, openLayers } from './targetLayer';
import { changeCells, type Placement, placeTiles, withTiles } from './cells';
import { type Paint, paintedOver, repeated, scattered } from './cover';
import type { Editor } from '../editor';
import { withLayerFor } from '../layers/pasted';
import { layerInSight, type Painting, paintInSight } from './inSight';
import { maskOf, withinSelection } from '../selection/mask';
import { Refusal } from '../refusal';
import { rollFor } from './roll';
import { isSelectable } from '../selection/selection';
import { stampCell, type StampLayer, stampTile, tileLottery } from './stamp';
import { paintLayer, requireEditable } from '../layers/editable';
import type { PatternPart } from '../selection/unwrap';
import { isSource, layersBehind, paintedLayers } from '../layers/rows';

/** Throws a `Refusal` that says why the stamp cannot be painted at `cell`, if it cannot. */
export function requirePaintable(editor: Editor, cell: Point, coverage?: Coverage): void {
  if (editor.level.tilesets.length === 0)
    throw new Refusal('This map has no tiles yet. Drop an image of some on the page.');
  if (!editor.stamp.layers || editor.random) paintLayer(editor);
  if (!editor.stamp.gids.some(Boolean)) throw new Refusal('Pick a tile from the palette first.');
  requireSelected(editor, cell);
  const painting = paintingOf(editor, coverage);
  if (painting) layerInSight(painting, cell);
}

export const paintsValues = ({ level, layerId }: Editor): boolean =>
  layersBehind(level, layerId).some(({ layer }) => isSource(level, layer.id));

/** With Smart on, a stamp of one layer has to be kept in sight. */
export function paintingOf(editor: Editor, coverage: Coverage | undefined): Painting | undefined {
  const { level, layerId, stamp, picksLayer, random } = editor;
  return picksLayer && coverage && (random || !stamp.layers) && !paintsValues(editor)
    ? { level, layerId, stamp, coverage }
    : undefined;
}

/** The size of what repeats when an area is painted. */
export const blockOf = ({ stamp, random }: Editor): Size => (random ? { width: 1, height: 1 } : stamp);

export function requireSelected(editor: Editor, cell: Point): void {
  if (wrapCell(topologyOf(editor.level), cell) && !isSelectable(editor, cell)) {
    throw new Refusal('Painting stays inside the selection. Escape lets go of it.');
  }
}

function lotteryOf({ level, stamp, dice }: Editor): (cell: Point) => Gid {
  const draw = tileLottery(level.tilesets)(stamp);
  return (cell) => draw(rollFor(cell, dice));
}

/** The tile of `gids` for a cell when the stamp repeats from `origin`, or in random mode any of the stamp's. */
export function patternOf(editor: Editor, gids: readonly Gid[], origin: Point): (cell: Point) => Gid {
  if (!editor.random) return (cell) => stampTile(editor.stamp, gids, subtract(cell, origin));
  const draw = lotteryOf(editor);
  return (cell) => draw(wrapCell(topologyOf(editor.level), cell) ?? cell);
}

/** As `patternOf`, for whole chunks of the map itself. */
export const paintOf = (editor: Editor, gids: readonly Gid[], origin: Point): Paint =>
  editor.random ? scattered(lotteryOf(editor)) : repeated(editor.stamp, gids, origin);

type Part = Partial<StampLayer> & Pick<StampLayer, 'gids'>;

/** The layers of the stamp as they are painted, bottom first. */
export const stampLayers = ({ stamp, random }: Editor): readonly Part[] =>
  (random ? undefined : stamp.layers) ?? [{ gids: stamp.gids }];

/** One layer of the stamp, put down whole with its corner on each of `corners`. */
export function stampsAt(editor: Editor, gids: readonly Gid[], corners: readonly Point[]): Placement[] {
  const { level, stamp } = editor;
  if (editor.random) return corners.map((cell) => ({ ...cell, gid: patternOf(editor, gids, cell)(cell) }));
  return corners.flatMap((corner) =>
    gids.flatMap((gid, index) =>
      gid
        ? {
            ...stampCell(level, stamp, corner, {
              x: index % stamp.width,
              y: Math.floor(index / stamp.width),
            }),
            gid,
          }
        : [],
    ),
  );
}

/** The chosen layer, or the part's own, which is made if the map has none. */
function targetOf(
  editor: Editor,
  level: Level,
  part: Part,
  taken: readonly number[],
): { level: Level; id: number } {
  const { id: ownId, name } = part;
  if (name === undefined) return { level, id: paintLayer(editor).layer.id };
  const namesakes = paintedLayers(level).filter(
    ({ layer }) => layer.name === name && !taken.includes(layer.id),
  );
  const named =
    paintedLayers(level).find(({ layer }) => layer.id === ownId) ??
    namesakes.find((placed) => openLayers(level).includes(placed)) ??
    namesakes[0];
  if (named) return { level, id: requireEditable(named).layer.id };
  const over = editor.stamp.layers?.slice(taken.length + 1).map((later) => later.name) ?? [];
  return { level: withLayerFor(level, { ...part, name }, taken, over), id: level.nextLayerId };
}

function paintEachLayer(
  editor: Editor,
  paint: (level: Level, layerId: number, gids: readonly Gid[]) => Level,
): Editor {
  let { level } = editor;
  const taken: number[] = [];
  for (const part of stampLayers(editor)) {
    const target = targetOf(editor, level, part, taken);
    taken.push(target.id);
    level = paint(target.level, target.id, part.gids);
  }
  return { ...editor, level };
}

/** With Smart on, new ground also takes away an obstacle that would hide it and go on blocking. */
function clearObstacles(
  editor: Editor,
  level: Level,
  layerId: number,
  placements: readonly Placement[],
): Level {
  const { ground, scenery } = usualLayers(level);
  if (!editor.picksLayer || editor.stamp.layers || ground?.layer.id !== layerId) return level;
  if (!scenery || !isEditable(scenery)) return level;
  const read = cellReader(topologyOf(level), scenery.layer.cells);
  const hidden = placements.filter(({ x, y }) => isSolidTile(level, read(x, y)));
  return placeTiles(
    level,
    scenery.layer.id,
    hidden.map((cell) => ({ ...cell, gid: 0 })),
  );
}

/** Paints on the layer `layerId`, or, with Smart on, on higher ones in the cells where that is hidden. */
function onLayers(editor: Editor, coverage: Coverage | undefined, paint: (cells: Grid) => Grid): Level {
  const painting = paintingOf(editor, coverage);
  return painting ? paintInSight(painting, paint) : changeCells(editor.level, editor.layerId, paint);
}

/** Puts the whole stamp down with its corner on each of `corners`, within the selection. */
export function paintStamps(editor: Editor, corners: readonly Point[], coverage?: Coverage): Editor {
  return paintEachLayer(editor, (before, layerId, gids) => {
    const placements = stampsAt(editor, gids, corners).flatMap(({ gid, ...anyCell }) => {
      const cell = wrapCell(topologyOf(before), anyCell);
      return cell && isSelectable(editor, cell) ? { ...cell, gid } : [];
    });
    const cleared = clearObstacles(editor, before, layerId, placements);
    return onLayers({ ...editor, level: cleared, layerId }, coverage, (cells) =>
      withTiles(cleared, cells, placements),
    );
  });
}

/** Covers each part with the stamp repeated from its `origin`, within the selection. */
export function paintParts(editor: Editor, parts: readonly PatternPart[], coverage?: Coverage): Editor {
  return paintEachLayer(editor, (before, layerId, gids) =>
    onLayers({ ...editor, level: before, layerId }, coverage, (cells) =>
      parts.reduce(
        (grid, { mask, origin }) =>
          paintedOver(grid, withinSelection(mask, editor.selection), paintOf(editor, gids, origin)),
        cells,
      ),
    ),
  );
}

/** As `paintParts`, for runs of cells that each lie within one row, on any copy of the map. */
export function paintRuns(editor: Editor, runs: readonly Rect[], origin: Point, coverage?: Coverage): Editor {
  const copies = new Map<number, { shift: Point; own: Rect[] }>();
  for (const { run, shift } of runs.flatMap((each) => wrapRun(topologyOf(editor.level), each))) {
    const copy = copies.get(cellKey(shift)) ?? { shift, own: [] };
    copies.set(cellKey(shift), copy);
    copy.own.push(run);
  }
  return paintParts(
    editor,
    [...copies.values()].map(({ shift, own }) => ({ mask: maskOf(own), origin: subtract(origin, shift) })),
    coverage,
  );
}
