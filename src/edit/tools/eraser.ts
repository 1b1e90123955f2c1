import { cellCentre } from '../../level/geometry';
import { type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { add, type Point, subtract } from '../../level/geometry/plane';
import { kindOfObject } from '../../level/meaning/things';
import { isEditable, openLayers, usualLayers } from '../painting/targetLayer';
import { placeTiles } from '../painting/cells';
import { type Editor, withLevel } from '../editor';
import { objectsUnder } from '../objects/hitTest';
import { deleteObjects } from '../objects/objects';
import { requireSelected } from '../painting/paint';
import { isSelectable } from '../selection/selection';
import { chosenTileLayers, type FoundTile, keepsToTiles, requireEditable, tilesAt } from '../layers/editable';
import { healTerrain } from '../terrain/heal';
import { stroke } from './stroke';
import type { Gesture, Pointer, Tool } from './tool';
import { isSource, paintedLayers } from '../layers/rows';

const thingsAt = (level: Level, pointer: Pointer): number[] =>
  objectsUnder(level, pointer).flatMap(({ object }) => (kindOfObject(level, object) ? object.id : []));

/** A stroke that starts on a thing erases things, unless a tile layer was chosen by hand. */
function pressedThings(editor: Editor, pointer: Pointer): number[] {
  return keepsToTiles(editor) ? [] : thingsAt(editor.level, pointer);
}

function erased(editor: Editor, layerId: number, cells: readonly Point[], heals: boolean): Editor {
  const { level: before, selection } = editor;
  const holes = cells.filter((cell) => isSelectable(editor, cell)).map((cell) => ({ ...cell, gid: 0 }));
  const level = placeTiles(before, layerId, holes);
  return { ...editor, level: heals ? healTerrain(before, level, layerId, holes, selection) : level };
}

/**
 * Takes the top tile of each cell, and unless Alt is down mends the terrain round it. It digs into the ground
 * only for as long as it has met nothing above that, and not under a locked layer's tile.
 */
function eraseFromTop(start: Editor, pointer: Pointer, ground: PlacedLayer): Gesture {
  const { level } = start;
  const ids = paintedLayers(level).map(({ layer }) => layer.id);
  // What lies under the ground is a backdrop, unless it is the scenery or has values.
  const upperIds = [
    ...ids.filter((id, at) => at > ids.indexOf(ground.layer.id) || isSource(level, id)),
    usualLayers(level).scenery?.layer.id,
  ];
  const withinCell = subtract(pointer.world, cellCentre(level, pointer.cell));
  const seenIn = (cell: Point): FoundTile[] =>
    tilesAt(level, { ...pointer, world: add(cellCentre(level, cell), withinCell) });
  const upperIn = (cell: Point): FoundTile | undefined =>
    seenIn(cell).find(({ home }) => isEditable(home) && upperIds.includes(home.layer.id));
  const groundIn = (cell: Point): FoundTile | undefined =>
    seenIn(cell)
      .slice(0, 1)
      .find(({ home }) => home === ground && isEditable(home));
  const above = stroke('Erase', start, pointer, (editor, cells) =>
    cells.reduce((next, cell) => {
      const tile = upperIn(cell);
      return tile ? erased(next, tile.home.layer.id, [tile.cell], !pointer.alt) : next;
    }, editor),
  );
  const [top] = seenIn(pointer.cell);
  if (top && !upperIn(pointer.cell) && (top.home === ground || upperIds.includes(top.home.layer.id)))
    requireEditable(top.home);
  const either = (upper: Gesture, lower: Gesture): Gesture =>
    upper.editor.level === level ? { ...lower, move: (to) => either(upper.move(to), lower.move(to)) } : upper;
  const digging = stroke('Erase', start, pointer, (editor, cells) => {
    const holes = cells.flatMap((cell) => groundIn(cell)?.cell ?? []);
    return erased(editor, ground.layer.id, holes, !pointer.alt);
  });
  return either(above, digging);
}

export const eraser: Tool = {
  press(start, pointer) {
    const things = pressedThings(start, pointer);
    if (things.length > 0) {
      return stroke('Delete', start, pointer, (editor, cells) => {
        const { level } = editor;
        const passed = cells.flatMap((cell) =>
          thingsAt(level, { ...pointer, world: add(cellCentre(level, cell), pointer.layerShift) }),
        );
        return withLevel(editor, deleteObjects(level, [...things, ...passed]));
      });
    }
    requireSelected(start, pointer.cell);
    const ground = start.picksLayer
      ? (usualLayers(start.level).ground ?? openLayers(start.level)[0])
      : undefined;
    if (ground) return eraseFromTop(start, pointer, ground);
    const layers = chosenTileLayers(start);
    return stroke('Erase', start, pointer, (editor, cells) =>
      layers.reduce((next, { layer }) => erased(next, layer.id, cells, false), editor),
    );
  },
  preview: (editor, pointer) => ({ objectId: pressedThings(editor, pointer)[0] }),
};
