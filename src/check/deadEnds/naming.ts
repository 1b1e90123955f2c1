import type { ProjectPath } from '../../level/paths';
import { castOf, type Game, type Journey } from '../../play';
import { type LinkedMaps, mapsBehindPortals } from '../linkedMaps';
import { positionNamer } from '../position';

const NUMBER_BYTES = 80;
const NONE_LEFT: Journey['left'] = new Map();

/** What a name says of the maps that were left: which they are, and a number for the state of them all. */
interface Behind {
  readonly paths: string;
  readonly state: string;
}

/** Names positions. It forgets the maps to which no portal leads back, so that those do not multiply. */
export class Naming {
  /** Roughly, all that it holds. */
  bytes = 0;
  readonly #ahead = new Map<ProjectPath, ReadonlyMap<ProjectPath, unknown>>();
  readonly #behind = new WeakMap<Journey['left'], Behind>();
  readonly #numbers = new Map<string, number>();
  readonly #games = new WeakMap<Game, string>();

  constructor(readonly linked: LinkedMaps) {}

  whole(journey: Journey): string {
    return this.local(journey) + this.#behindOf(journey).state;
  }

  /** The same for all positions that differ only in the state of the maps that were left. */
  local(journey: Journey): string {
    return this.#gameName(journey.path, journey.game) + this.#behindOf(journey).paths;
  }

  #gameName(path: ProjectPath, game: Game): string {
    let name = this.#games.get(game);
    if (name !== undefined) return name;
    const level = this.linked.levels(path);
    if (!level) throw new Error(`The game has left its maps for ${path}.`);
    const position = positionNamer(this.linked)(castOf(level), { path, game, left: NONE_LEFT });
    name = String(this.#numberOf(JSON.stringify([path, ...game.keys.toSorted()]) + position));
    this.#games.set(game, name);
    return name;
  }

  #numberOf(text: string): number {
    const number = this.#numbers.get(text) ?? this.#numbers.size;
    if (number < this.#numbers.size) return number;
    this.#numbers.set(text, number);
    this.bytes += NUMBER_BYTES + 2 * text.length;
    return number;
  }

  #behindOf({ path, left }: Journey): Behind {
    if (left.size === 0) return { paths: '|', state: '' };
    let behind = this.#behind.get(left);
    if (behind) return behind;
    const ahead = this.#ahead.get(path) ?? mapsBehindPortals(this.linked.levels, path);
    this.#ahead.set(path, ahead);
    // What `settle` works out, such as a plate's flag, is felt in every map.
    const kept = [...left].filter(
      ([each, { level }]) => ahead.has(each) || castOf(level).actors.some(({ settle }) => settle),
    );
    const states = kept.map(([each, { game }]) => this.#gameName(each, { ...game, player: undefined }));
    behind = {
      paths: `|${kept
        .map(([each]) => this.#numberOf(each))
        .sort()
        .join()}`,
      state: kept.length > 0 ? `#${this.#numberOf(JSON.stringify(states.sort()))}` : '',
    };
    this.#behind.set(left, behind);
    return behind;
  }
}
