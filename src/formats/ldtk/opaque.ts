import type { SheetPlace } from '../../level/rules/ruleSet';
import type { Tileset } from '../../level/tileset';
import { ldtkColumns } from './art';
import type { TilesetDefinition } from './schema';

/** Tells the tiles without any transparency, as LDtk noted them. */
export function opacityTest(definition: TilesetDefinition, _sheet: Tileset): (place: SheetPlace) => boolean {
  const idOf = ({ column, row }: SheetPlace): number => row * ldtkColumns(definition) + column;
  const noted = definition.cachedPixelData?.opaqueTiles;
  return (place) => noted?.[idOf(place)] === '1';
}
