// Seeded platformers that can be won, strung together from the stretches that designers use.
import { line, objectLevel, on } from '../play/plans';

const [WIDTH, HEIGHT] = [200, 20];

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + Math.floor((state / 2 ** 32) * (most - least + 1));
  };
}

/** Builds from left to right. `floor` is the row of the ground's top. */
class Builder {
  rows = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(' '));
  things = [];
  x = 0;
  floor = 15;

  constructor(seed) {
    this.between = randomFrom(seed);
  }

  ground(length) {
    for (let left = length; left > 0 && this.x < WIDTH; left--, this.x++)
      for (let y = this.floor; y < HEIGHT; y++) this.rows[y][this.x] = '#';
  }

  /** Counted from the next column and the cell above the ground. It gives the thing's id. */
  put(className, ahead, up, values, size) {
    return this.things.push(on(className, this.x + ahead, this.floor - 1 - up, values, size));
  }

  path(...cells) {
    return this.things.push(
      line('polyline', ...cells.map(([ahead, up]) => [this.x + ahead, this.floor - 1 - up])),
    );
  }

  /** A wall from the top of the map, with a thing in its doorway. */
  doorway(className, values) {
    for (let y = 0; y < this.floor - 1; y++) this.rows[y][this.x] = '#';
    this.put(className, 0, 0, values);
    this.ground(1);
  }

  rise(height) {
    this.floor = Math.max(6, Math.min(18, this.floor - height));
  }
}

const STRETCHES = {
  gap(b) {
    b.x += b.between(2, 6);
    b.rise(b.between(-2, 1));
  },
  step: (b) => b.rise(b.between(-3, 3)),
  drop: (b) => b.rise(-b.between(4, 7)),
  pillars(b) {
    for (let left = b.between(2, 3); left > 0; left--) {
      b.x += b.between(2, 4);
      b.rise(b.between(-2, 2));
      b.ground(1);
    }
    b.x += 3;
  },
  spikes(b) {
    const length = b.between(1, 4);
    for (let each = 0; each < length; each++) b.put('hazard', each, 0);
    b.ground(length);
  },
  enemies(b) {
    for (const ahead of [2, 6])
      b.put('enemy', ahead, 0, { stomp: b.between(0, 1) === 1, speed: b.between(1, 4) });
    b.ground(9);
  },
  pickup(b) {
    b.put('oneway', 1, 2, {}, { width: 48 });
    b.put('pickup', 2, b.between(3, 5));
    b.ground(5);
  },
  ladder(b) {
    const height = Math.min(b.floor - 6, b.between(5, 8));
    if (height > 0) b.put('ladder', -1, height - 1, {}, { height: 16 * height });
    b.rise(height);
  },
  spring(b) {
    b.put('spring', -2, 0, { height: 7 });
    b.rise(b.between(4, 6));
  },
  ferry(b) {
    const length = b.between(10, 15);
    const path = b.path([1, -1], [length - 2, -1]);
    b.put('platform', b.between(0, length - 3), -1, { path, speed: b.between(2, 4) }, { width: 48 });
    b.x += length;
  },
  lift(b) {
    const height = Math.max(2, Math.min(b.floor - 6, 8));
    b.put('platform', 1, -1, { path: b.path([2, -1], [2, height - 1]), speed: 2 }, { width: 48 });
    b.x += 5;
    b.rise(height);
  },
  crumbles(b) {
    for (const ahead of [2, 5, 8]) b.put('crumble', ahead, -1);
    b.x += 11;
  },
  door(b) {
    b.put('key', -2, 3);
    b.ground(6);
    b.doorway('door');
  },
  gate(b) {
    const flag = `gate${b.x}`;
    b.put('oneway', 0, 2, {}, { width: 32 });
    b.put('switch', 0, 3, { flag });
    b.ground(6);
    b.doorway('gate', { flag });
  },
};

/** A level of 200x20 cells. */
export function generatedPlatformer(seed) {
  const builder = new Builder(seed);
  const stretches = Object.values(STRETCHES);
  builder.put('player', 1, 0);
  builder.ground(5);
  while (builder.x < WIDTH - 28) {
    stretches[builder.between(0, stretches.length - 1)](builder);
    builder.ground(builder.between(3, 6));
  }
  builder.ground(WIDTH);
  builder.put('goal', -2, 0);
  return objectLevel(
    builder.rows.map((row) => row.join('')),
    { movement: 'platformer' },
    builder.things,
  );
}
