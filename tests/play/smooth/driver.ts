import { DEFAULT_TILE } from '../../../src/level/tileset';
import { startGame, step } from '../../../src/play';
import { asciiLevel } from '../../support/levels';
import { run, thing } from '../driver';

const MARKS = { H: 'ladder', '-': 'oneway', C: 'crate', T: 'target', k: 'key', D: 'door' };

/** As `asciiLevel`, with the marks above as well. */
export function smoothLevel(movement, rows, settings = {}, objects = []) {
  const marked = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (MARKS[mark] ? thing(MARKS[mark], x * 16, y * 16) : [])),
  );
  return asciiLevel(rows, { movement, ...settings }, [...objects, ...marked]);
}

/** Makes the tile that `#` stands for into `tile`, in a tileset changed by `change`. */
export function withWall(level, tile, change = {}) {
  const [{ tileset }] = level.tilesets;
  const tiles = new Map([[1, { ...DEFAULT_TILE, id: 1, ...tile }]]);
  return { ...level, tilesets: [{ firstGid: 1, tileset: { ...tileset, tiles, ...change } }] };
}

/** `keys` are letters for left, right, up, down and jump. */
function hold(keys) {
  const has = (key) => Number(keys.includes(key));
  return { kind: 'hold', x: has('r') - has('l'), y: has('d') - has('u'), jump: keys.includes('j') };
}

/** Plays a level, and remembers the game after every tick. */
export class Pad {
  games = [];

  constructor(level, game = startGame(level)) {
    this.level = level;
    this.game = game;
  }

  hold(keys, ticks = 0) {
    this.game = step(this.level, this.game, typeof keys === 'string' ? hold(keys) : { ...hold(''), ...keys });
    const games = run(this.level, ticks, this.game);
    this.games.push(...games);
    this.game = games.at(-1) ?? this.game;
    return this;
  }

  until(keys, done, limit = 1000) {
    for (let tick = 0; tick < limit; tick++) if (done(this.hold(keys, 1))) return this;
    throw new Error(`Holding "${keys}" ends at ${this.body.x}, ${this.body.y}, ${this.game.status}.`);
  }

  get body() {
    return this.game.player.body;
  }

  get cell() {
    return [this.game.player.cell.x, this.game.player.cell.y];
  }

  get bodies() {
    return this.games.map(({ player }) => player.body);
  }

  /** A game that has ended is given back for every further tick. */
  events(kind) {
    return [...new Set(this.games)].flatMap(({ events }) => events.filter((event) => event.kind === kind));
  }
}
