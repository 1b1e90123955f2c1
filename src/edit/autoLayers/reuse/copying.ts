// Rules copied to another block of their sheet, or to another sheet.
import { contains, type Point, type Rect, union } from '../../../level/geometry/plane';
import {
  idAtPlace,
  nameOfTileset,
  PAST_THE_EDGE,
  type Rule,
  type RuleGroup,
  type RuleSet,
  type SheetPlace,
  type Term,
} from '../../../level/rules/ruleSet';
import type { Tileset } from '../../../level/tileset';
import { valuesDrawnBy, withGroupsAt } from './groups';

export interface Copy {
  /** Of the rule set. */
  readonly groups: readonly RuleGroup[];
  readonly from: Tileset;
  readonly to: Tileset;
  /** The tiles that move, in columns and rows. Any others keep their places. */
  readonly block: Rect;
  /** Where the block's top left goes. */
  readonly at: Point;
  /** It takes the place of the value that the groups mostly draw. */
  readonly value?: number;
  /** Whether a tile of `to` hides all below it. */
  readonly isOpaque: (id: number) => boolean;
}

const keyOf = ({ column, row }: SheetPlace): string => `${column},${row}`;

const distinct = (places: readonly SheetPlace[]): SheetPlace[] => [
  ...new Map(places.map(({ column, row }) => [keyOf({ column, row }), { column, row }])).values(),
];

export const placesOf = (groups: readonly RuleGroup[]): SheetPlace[] =>
  distinct(groups.flatMap(({ rules }) => rules.flatMap(({ choices }) => choices.flat())));

/** The smallest block that holds all their tiles. */
export const blockOf = (groups: readonly RuleGroup[]): Rect | undefined =>
  placesOf(groups).reduce<Rect | undefined>(
    (block, { column, row }) => union(block, { x: column, y: row, width: 1, height: 1 }),
    undefined,
  );

export const movedPlace = (
  { block, at }: Pick<Copy, 'block' | 'at'>,
  { column, row }: SheetPlace,
): SheetPlace =>
  contains(block, { x: column, y: row })
    ? { column: column - block.x + at.x, row: row - block.y + at.y }
    : { column, row };

/** How many of the tiles would lie past the sheet's edge. */
export const countOffSheet = (copy: Copy): number =>
  placesOf(copy.groups).filter((place) => idAtPlace(copy.to, movedPlace(copy, place)) === undefined).length;

function copiedGroups({ valueGroups }: RuleSet, copy: Copy): RuleGroup[] {
  const { groups, from, to, value } = copy;
  const [old = 0] = valuesDrawnBy(groups);
  function termFor(term: Term | undefined): Term | undefined {
    if (value === undefined || term?.value !== old) return term;
    return { value, isNot: old === 0 ? !term.isNot : term.isNot };
  }
  const isOld = (outside = 0): boolean =>
    typeof old === 'string'
      ? !!valueGroups.get(old)?.includes(outside)
      : outside > 0 && outside !== PAST_THE_EDGE && (old === 0 || outside === old);
  const across = (pixels: number): number => Math.round((pixels * to.tileWidth) / from.tileWidth) || 0;
  const down = (pixels: number): number => Math.round((pixels * to.tileHeight) / from.tileHeight) || 0;
  const copied = ({ jitter: { x, y }, ...rule }: Rule): Rule => ({
    ...rule,
    ...(value !== undefined && isOld(rule.outside) && { outside: value }),
    pattern: rule.pattern.map(termFor),
    choices: rule.choices.map((pieces) => pieces.map((piece) => ({ ...piece, ...movedPlace(copy, piece) }))),
    offset: { x: across(rule.offset.x), y: down(rule.offset.y) },
    jitter: { x: [across(x[0]), across(x[1])], y: [down(y[0]), down(y[1])] },
  });
  return groups.map((group) => ({ ...group, rules: group.rules.map(copied) }));
}

/** A copy hides what lies below it only where the original did, and its own pixels do too. */
function opaqueCopies({ opaque }: RuleSet, copy: Copy): SheetPlace[] {
  const was = new Set(opaque.map(keyOf));
  return placesOf(copy.groups)
    .filter((place) => was.has(keyOf(place)))
    .map((place) => movedPlace(copy, place))
    .filter((place) => {
      const id = idAtPlace(copy.to, place);
      return id !== undefined && copy.isOpaque(id);
    });
}

/** A rule set of the copies alone. Their rules keep their ids, and so their random choices. */
export const copiesAlone = (ruleSet: RuleSet, copy: Copy): RuleSet => ({
  ...ruleSet,
  tileset: copy.to === copy.from ? ruleSet.tileset : nameOfTileset(copy.to),
  opaque: distinct(opaqueCopies(ruleSet, copy)),
  groups: copiedGroups(ruleSet, copy),
  // It shows the tiles of the originals.
  example: undefined,
});

/** The rule set with copies on its own sheet, above their originals. Those are turned off if they draw the same values. */
export function withCopies(ruleSet: RuleSet, copy: Copy): RuleSet {
  const { groups, opaque } = copiesAlone(ruleSet, copy);
  const isCopied = ({ name }: RuleGroup): boolean => copy.groups.some((group) => group.name === name);
  const kept = ruleSet.groups.map((group) =>
    copy.value === undefined && isCopied(group)
      ? { ...group, id: undefined, enabled: false, optional: false }
      : group,
  );
  return withGroupsAt(
    { ...ruleSet, groups: kept, opaque: distinct([...ruleSet.opaque, ...opaque]) },
    Math.max(0, ruleSet.groups.findIndex(isCopied)),
    groups,
  );
}
