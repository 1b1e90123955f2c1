// The tiles that a rule places.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../level/cells/gid';
import { ORIGIN, type Point, type Rect, subtract } from '../../level/geometry/plane';
import type { TilesetUse } from '../../level/level';
import { type Piece, placeOfId, type Rule, RULE_LIMITS } from '../../level/rules/ruleSet';
import type { Stamp } from '../painting/stamp';
import { Refusal } from '../refusal';

type Choices = Rule['choices'];

/** What a pick on the sheet does: it takes the place of all tiles, or adds each of its tiles, or adds itself. */
export type Picking = 'one' | 'tiles' | 'stamps';

export const pickingOf = (choices: Choices): Picking =>
  choices.length < 2 ? 'one' : choices.some((pieces) => pieces.length > 1) ? 'stamps' : 'tiles';

/** In cells from the rule's own. */
export function boxOf(pieces: readonly Point[]): Rect {
  const [xs, ys] = [pieces.map(({ x }) => x), pieces.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return pieces.length > 0
    ? { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 }
    : { ...ORIGIN, width: 1, height: 1 };
}

/** The middle of the bottom row. */
const footOf = ({ x, y, width, height }: Rect): Point => ({ x: x + ((width - 1) >> 1), y: y + height - 1 });

function withinReach(choices: Choices): Choices {
  if (choices.flat().some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > RULE_LIMITS.reach))
    throw new Refusal(`A rule’s tiles can lie at most ${RULE_LIMITS.reach} cells from its own cell.`);
  return choices;
}

const tilesText = (pieces: readonly Piece[]): string =>
  pieces.map(({ column, row, flips }) => `${column},${row},${flips}`).join(' ');

/** The choices after `block` was picked. New tiles stand where the first choice does; picking what is there takes it out. */
export function withPick(choices: Choices, picking: Picking, use: TilesetUse, block: Stamp): Choices {
  const foot = footOf(boxOf(choices[0] ?? []));
  const corner = subtract(foot, footOf({ ...block, ...ORIGIN }));
  const pieces = block.gids.flatMap((gid, at): Piece[] => {
    const [x, y] = [corner.x + (at % block.width), corner.y + Math.floor(at / block.width)];
    return gid ? [{ ...placeOfId(use.tileset, gid - use.firstGid), flips: 0, x, y }] : [];
  });
  if (picking === 'one') return withinReach([pieces]);
  const picked = picking === 'stamps' ? [pieces] : pieces.map((piece) => [{ ...piece, ...foot }]);
  const [old, wanted] = [new Set(choices.map(tilesText)), new Set(picked.map(tilesText))];
  const fresh = picked.filter((each) => !old.has(tilesText(each)));
  return fresh.length > 0
    ? withinReach([...choices, ...fresh])
    : choices.filter((each) => !wanted.has(tilesText(each)));
}

/** The tiles moved so that what lay at `cell` lies on the rule's own cell. */
export const anchoredAt = (choices: Choices, cell: Point): Choices =>
  withinReach(choices.map((pieces) => pieces.map((piece) => ({ ...piece, ...subtract(piece, cell) }))));

const TURNS = {
  flipX: ({ x, y, flips }: Piece) => ({ x: 0 - x, y, flips: (flips ^ FLIP_X) >>> 0 }),
  flipY: ({ x, y, flips }: Piece) => ({ x, y: 0 - y, flips: (flips ^ FLIP_Y) >>> 0 }),
  right: ({ x, y, flips }: Piece) => ({
    x: 0 - y,
    y: x,
    flips: (flips & FLIP_Y ? 0 : FLIP_X) + (flips & FLIP_X ? FLIP_Y : 0) + (~flips & FLIP_DIAGONAL),
  }),
};

/** About the rule's own cell. */
export const turnedChoices = (choices: Choices, turn: keyof typeof TURNS): Choices =>
  choices.map((pieces) => pieces.map((piece) => ({ ...piece, ...TURNS[turn](piece) })));
