import type { ProjectPath } from '../../level/paths';
import { castOf, type Journey } from '../../play';
import { type LinkedMaps, mapsBehindPortals } from '../linkedMaps';
import { positionNamer } from '../position';

/**
 * Makes the function that names positions. It forgets the maps to which no portal leads back, so that rooms which
 * were left for good do not multiply.
 */
export function namerOf(linked: LinkedMaps): (journey: Journey) => string {
  const positionName = positionNamer(linked);
  const ahead = new Map<ProjectPath, ReadonlyMap<ProjectPath, unknown>>();
  function mapsAhead(path: ProjectPath): ReadonlyMap<ProjectPath, unknown> {
    const maps = ahead.get(path) ?? mapsBehindPortals(linked.levels, path);
    ahead.set(path, maps);
    return maps;
  }
  const lasting = new WeakMap<Journey['left'], Journey['left']>();
  function remembered({ path, left }: Journey): Journey['left'] {
    const known = lasting.get(left);
    if (known) return known;
    // What `settle` works out, such as a plate's flag, is felt in every map.
    const kept = new Map(
      [...left].filter(
        ([each, { level }]) => mapsAhead(path).has(each) || castOf(level).actors.some(({ settle }) => settle),
      ),
    );
    lasting.set(left, kept);
    return kept;
  }
  return (journey) => {
    const { path, game } = journey;
    const level = linked.levels(path);
    if (!level) throw new Error(`The game has left its maps for ${path}.`);
    const name = positionName(castOf(level), { path, game, left: remembered(journey) });
    return `${path};${JSON.stringify(game.keys.toSorted())};${name}`;
  };
}
