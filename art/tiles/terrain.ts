import { filled, grid, paint, type Picture, pixelAt, type Placed, type Shape, stack } from '../picture';
import { grass } from './plants';
import { NE, NW, SE, SW, type Tile } from './tile';

/** Grass reaches this far into a tile, so a path of two cells is wide enough to walk on either. */
const VERGE = 3.6;
const BEND_RADIUS = 9;

/** How far a point lies inside the path or water; negative on grass. Holds a little beyond the tile too. */
function depthAt(corners: number, x: number, y: number): number {
  const isGrass = (corner: number): boolean => !(corners & corner);
  const [left, top, right, bottom] = [x + 0.5, y + 0.5, 15.5 - x, 15.5 - y];
  const depths = (
    [
      [NW, NE, SW, left, top],
      [NE, NW, SE, right, top],
      [SW, SE, NW, left, bottom],
      [SE, SW, NE, right, bottom],
    ] as const
  )
    .filter(([corner]) => isGrass(corner))
    .map(([, beside, aboveOrBelow, dx, dy]) => {
      if (isGrass(beside) && isGrass(aboveOrBelow)) {
        const centre = VERGE + BEND_RADIUS;
        return BEND_RADIUS - Math.hypot(Math.max(0, centre - dx), Math.max(0, centre - dy));
      }
      return (isGrass(beside) ? dy : isGrass(aboveOrBelow) ? dx : Math.hypot(dx, dy)) - VERGE;
    });
  return Math.min(...depths);
}

/** A ragged edge: `bumps` holds a digit for each pixel along a tile, 4 for level, and repeats with the tiles. */
function shape(corners: number, bumps: string): Shape {
  const bump = (along: number): number => (Number(bumps[along & 15]) - 4) / 2;
  return (x, y) => {
    const depth = depthAt(corners, x, y);
    if (depth === Infinity) return true;
    const slope = (dx: number, dy: number): number => Math.abs(depthAt(corners, x + dx, y + dy) - depth);
    return depth > (slope(0, 1) > slope(1, 0) ? bump(x) : bump(y));
  };
}

const stone = grid(`
  .ii.
  iAAa
  .UU.
`);
const dirt = stack(
  filled('A'),
  [['aa'], 3, 5],
  [['i'], 10, 3],
  [['a'], 12, 9],
  [['ii'], 6, 11],
  [['a'], 2, 14],
);
export const stonyDirt = stack(dirt, [stone, 8, 5], [stone, 2, 9]);

export function verged(isPath: Shape, surface = dirt, land = grass): Picture {
  return paint(16, 16, (x, y) => {
    if (!isPath(x, y)) {
      if (isPath(x, y + 1) || isPath(x - 1, y) || isPath(x + 1, y)) return 'f';
      return isPath(x, y - 1) ? 'G' : pixelAt(land, x, y);
    }
    if (!isPath(x, y - 1)) return 'U';
    const nearGrass = !isPath(x, y - 2) || !isPath(x - 1, y) || !isPath(x + 1, y) || !isPath(x, y + 1);
    return nearGrass ? 'a' : pixelAt(surface, x, y);
  });
}

export function pathTile(corners: number, surface = dirt): Tile {
  return { picture: verged(shape(corners, '4446664444222444'), surface), terrain: { kind: 'path', corners } };
}

const shadedGrass = stack(
  filled('f'),
  [['e.e', '.e.'], 3, 4],
  [['g'], 11, 2],
  [['g.g'], 9, 11],
  [['e'], 2, 13],
);

/** The darker grass under trees. */
export function shadeTile(corners: number): Tile {
  const isShade = shape(corners, '4822864408842648');
  const picture = paint(16, 16, (x, y) => pixelAt(isShade(x, y) ? shadedGrass : grass, x, y));
  return { picture, terrain: { kind: 'shade', corners } };
}

const RIPPLES = [['.xx..'], ['xxXx.', '.vv..'], ['.xxxx', '..vv.'], ['..xx.']];

/** Where a ripple lies in its tile, and how many frames ahead it runs. */
type Ripple = readonly [x: number, y: number, lead: number];

export function waterSurface(ripples: Ripple[], frame: number): Picture {
  return stack(
    filled('w'),
    ...ripples.map(([x, y, lead]): Placed => [RIPPLES[(frame + lead) % RIPPLES.length] ?? [], x, y]),
  );
}

export function shore(isWet: Shape, surface: Picture, frame: number, land = grass): Picture {
  const isBank = (x: number, y: number): boolean => !isWet(x, y) || !isWet(x, y - 1) || !isWet(x, y - 2);
  const touches = (test: typeof isWet, x: number, y: number): boolean =>
    test(x - 1, y) || test(x + 1, y) || test(x, y - 1) || test(x, y + 1);
  return paint(16, 16, (x, y) => {
    if (!isWet(x, y)) return touches(isWet, x, y) ? 'e' : pixelAt(land, x, y);
    if (!isWet(x, y - 1)) return 'b';
    if (!isWet(x, y - 2)) return x % 4 === 1 ? 'b' : 'u';
    if (touches(isBank, x, y)) return ((x + y + frame * 2) & 7) < 5 ? 'X' : 'x';
    if (isBank(x, y - 2)) return 'v';
    return pixelAt(surface, x, y);
  });
}

export function waterTile(
  corners: number,
  ripples: Ripple[] = [[3 + (corners % 5), 7 + (corners % 3) * 2, corners]],
): Tile {
  const isWet = shape(corners, '4444222444466444');
  const frame = (index: number): Picture => shore(isWet, waterSurface(ripples, index), index);
  return {
    picture: frame(0),
    laterFrames: [1, 2, 3].map(frame),
    solid: true,
    terrain: { kind: 'water', corners },
  };
}
