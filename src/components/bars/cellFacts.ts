import { tilesAt, type Spot } from '../../edit/layers/editable';
import { blockAt, type Cause } from '../../level/meaning/blocking';
import { flipsOf } from '../../level/cells/gid';
import { type Level, resolveGid } from '../../level/level';
import { cellText } from '../../level/wording';
import { hoveredCell, aimOf, hoveredMapCell, pointerAt } from '../../store/editing/pointer';
import { shownEditorOf } from '../../store/editing/shown';
import { levelOf, type State } from '../../store/store';
import { findRow, isSource, rowOf } from '../../edit/layers/rows';
import { tileLayers } from '../../level/layerTree';
import { valuesIn } from '../../level/rules/values';

const CAUSES: Record<Cause, (layer: string) => string> = {
  'tile property': (layer) => `solid tile on ${layer}`,
  'collision shapes': (layer) => `tile with collision shapes on ${layer}`,
  'layer property': (layer) => `${layer} is a solid layer`,
  'layer name': (layer) => `the layer is named ${layer}`,
  'object property': (layer) => `solid object on ${layer}`,
  'object class': (layer) => `wall object on ${layer}`,
};

/** The topmost tile that shows there. */
function tileText(level: Level, spot: Spot): string {
  const [top] = tilesAt(level, spot);
  if (!top) {
    const [art] = tilesAt(level, spot, tileLayers(level));
    return art ? `Art of ${rowOf(art.home).layer.name}` : 'No tile';
  }
  const ref = resolveGid(level.tilesets, top.gid);
  const layer = rowOf(top.home).layer.name;
  const values = ref && isSource(level, top.home.layer.id) ? valuesIn(ref.tileset, level.types) : [];
  const value = values.find(({ tile }) => tile.id === ref?.id);
  if (value) return `${value.name} on ${layer}`;
  const notes = [ref?.tile?.className, flipsOf(top.gid) !== 0 && 'flipped'].filter(Boolean).join(', ');
  const owner = ref && level.tilesets.length > 1 ? ` of ${ref.tileset.name}` : '';
  return `Tile ${ref?.id ?? top.gid}${owner}${notes && ` (${notes})`} on ${layer}`;
}

export interface CellFacts {
  readonly place: string;
  readonly tile: string;
  readonly blocks: boolean;
  /** Whether it blocks, and why. */
  readonly passage: string;
}

/** The cell under the pointer or the cursor, in words. */
export function cellFacts(state: State): CellFacts | undefined {
  const [aim, cell, played] = [aimOf(state), hoveredCell(state), hoveredMapCell(state)];
  if (!aim || !cell) return undefined;
  const block = played && blockAt(levelOf(state), played);
  return {
    place: cellText(cell),
    tile: tileText(shownEditorOf(state).level, pointerAt(state, aim)),
    blocks: block !== undefined,
    passage: block
      ? `Blocks: ${CAUSES[block.cause]((findRow(levelOf(state), block.layer.id) ?? block).layer.name)}`
      : 'Walkable',
  };
}
