// Rules must not draw a map that could not be opened again once it was saved.
import { CHUNK_SIZE } from '../../level/cells/grid';
import { tileLayers, objectCount } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { counted } from '../../level/wording';
import { Refusal } from '../refusal';

/** However small the map: each is drawn and listed in its file. */
const MOST_LAYERS = 1024;

export const mostTileLayers = ({ infinite, width, height }: Level): number =>
  Math.min(MOST_LAYERS, Math.floor(LIMITS.cells / (infinite ? CHUNK_SIZE ** 2 : width * height)));

/** Throws a `Refusal` if a map like `level` cannot have so many tile layers and objects. */
export function requireRoom(level: Level, layers: number, objects: number): void {
  if (layers > mostTileLayers(level))
    throw new Refusal(
      `The rules stack too many tiles in a cell: a map of this size has room for ${counted(mostTileLayers(level), 'tile layer')}. Let more rules stop where they match.`,
    );
  if (objects > LIMITS.objects)
    throw new Refusal(
      `The rules place too many tiles off the grid. Those are objects, and a map holds at most ${LIMITS.objects.toLocaleString('en')}. Give the rules with a random shift a lower chance.`,
    );
}

/** `drawn`, unless the art that it has beyond that of `plain` takes it past a limit. */
export function withinRoom(drawn: Level, plain: Level): Level {
  const added = (count: (level: Level) => number): number => (count(drawn) > count(plain) ? count(drawn) : 0);
  requireRoom(
    drawn,
    added((level) => tileLayers(level).length),
    added(objectCount),
  );
  return drawn;
}
