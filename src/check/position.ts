import { memoize } from '../level/memoize';
import { type Cast, castOf, type Game, type Journey } from '../play';
import { thingByKey } from '../play/places/board';
import { isPlain } from '../play/places/presence';
import { takenKeys } from '../play/taken';
import type { LinkedMaps } from './linkedMaps';

/** Spells out which of the things that matter are gone, sixteen to a letter. Each gets its bit when it first goes. */
const takenSpeller = memoize((cast: Cast) => {
  const numbers = new Map<string, number | undefined>();
  let count = 0;
  function numberOf(game: Game, key: string): number | undefined {
    if (!numbers.has(key)) {
      const thing = thingByKey(cast.level, key);
      const isTrifle = thing && isPlain(thing) && cast.actorOf(thing).role?.(cast, game, thing) === 'floor';
      numbers.set(key, isTrifle ? undefined : count++);
    }
    return numbers.get(key);
  }
  const known = new WeakMap<Game['taken'], string>();
  return (game: Game): string => {
    let name = known.get(game.taken);
    if (name !== undefined) return name;
    const letters: (number | undefined)[] = [];
    for (const key of takenKeys(game.taken)) {
      const number = numberOf(game, key);
      if (number !== undefined) letters[number >> 4] = (letters[number >> 4] ?? 0) | (1 << (number & 15));
    }
    name = `${letters.length}:${Array.from(letters, (letter) => String.fromCharCode(letter ?? 0)).join('')}`;
    known.set(game.taken, name);
    return name;
  };
});

export const takenName = (cast: Cast, game: Game): string => takenSpeller(cast)(game);

const wholeName = (game: Game): string =>
  JSON.stringify({ ...game, events: undefined, speech: undefined }, (_, value: unknown) =>
    value instanceof Map || value instanceof Set ? [...value] : value,
  );

/** Makes the function that names a position. Names are equal only for journeys in which the same moves win: it is no hash, since a proof rests on it. */
export const positionNamer = memoize(({ actors, casts }: Pick<LinkedMaps, 'actors' | 'casts'>) => {
  const parts = actors.flatMap(({ position }) => position ?? []);
  function mapName(cast: Cast, game: Game): string {
    if (parts.length < actors.length) return wholeName(game);
    let name = takenName(cast, game);
    for (const part of parts) {
      const own = part(cast, game, casts);
      name += own ? `;${own.length}:${own}` : ';';
    }
    return name;
  }
  const leftName = memoize((left: Journey['left']): string =>
    [...left]
      .map(([path, { level, game }]) => `${path};${mapName(castOf(level), game)}`)
      .sort()
      .join(),
  );
  return (cast: Cast, { path, game, left }: Journey): string => {
    const cell = game.player?.cell;
    return [cell?.x, cell?.y, mapName(cast, game), left.size > 0 ? path + leftName(left) : ''].join(';');
  };
});
