// One of LDtk's rules as one of ours.
import { clamp } from '../../../level/geometry/plane';
import {
  ANY_VALUE,
  type Axis,
  EMPTY_CELL,
  type Piece,
  type Rule,
  type Term,
} from '../../../level/rules/ruleSet';
import { placeOfLdtkId } from '../art';
import type { RuleJson } from './ruleSchema';
import type { LayerDefinition, TilesetDefinition } from '../schema';

/** In a pattern, this is any value, and a thousand times one more than a group's uid is that group. */
const [ANYTHING, GROUP_STEP] = [1_000_001, 1000];

export interface RuleContext {
  readonly definition: LayerDefinition;
  readonly tileset: TilesetDefinition;
  /** Of the group of values with this uid. */
  readonly groupName: (uid: number) => string;
}

function termOf(code: number, { groupName }: RuleContext): Term | undefined {
  const [value, isNot] = [Math.abs(code), code < 0];
  if (value === 0) return undefined;
  if (value === ANYTHING) return isNot ? EMPTY_CELL : ANY_VALUE;
  return { value: value < GROUP_STEP ? value : groupName(Math.floor(value / GROUP_STEP) - 1), isNot };
}

/** A stamp's tiles lie as they do on the sheet, round the rule's pivot. */
function piecesOf(ids: readonly number[], rule: RuleJson, { definition, tileset }: RuleContext): Piece[] {
  const places = ids.map((id) => placeOfLdtkId(tileset, id));
  function along(lines: readonly number[], pivot: number, layerPivot: number): number[] {
    const least = lines.reduce((a, b) => Math.min(a, b), Infinity);
    const span = lines.reduce((a, b) => Math.max(a, b), 0) - least;
    return lines.map((line) =>
      rule.tileMode === 'Stamp' ? Number((line - least - pivot * span + layerPivot).toFixed(6)) : 0,
    );
  }
  const [columns, rows] = [places.map(({ column }) => column), places.map(({ row }) => row)];
  const xs = along(columns, rule.pivotX, definition.tilePivotX);
  const ys = along(rows, rule.pivotY, definition.tilePivotY);
  return places.map((place, at) => ({ ...place, flips: 0, x: xs[at] ?? 0, y: ys[at] ?? 0 }));
}

function choicesOf({ tileIds, tileRectsIds, tileMode }: RuleJson): number[][] {
  if (!tileIds) return tileRectsIds;
  return tileMode === 'Stamp' && tileIds.length > 0 ? [tileIds] : tileIds.map((id) => [id]);
}

/** LDtk does not mirror a pattern that would stay the same. */
function mirrorOf({ pattern, size, flipX, flipY }: RuleJson): Rule['mirror'] {
  const last = size - 1;
  const differs = (other: (column: number, row: number) => number): boolean =>
    pattern.some((code, at) => code !== pattern[other(at % size, Math.floor(at / size))]);
  return {
    x: flipX && differs((column, row) => row * size + last - column),
    y: flipY && differs((column, row) => (last - row) * size + column),
  };
}

/** LDtk turns a checker to the axis that has cells to skip. */
function checkerOf({ checker, xModulo, yModulo }: RuleJson): Axis | undefined {
  if (checker === 'None' || (xModulo === 1 && yModulo === 1)) return undefined;
  return yModulo === 1 || (checker === 'Horizontal' && xModulo > 1) ? 'x' : 'y';
}

export const toRule = (rule: RuleJson, context: RuleContext): Rule => ({
  id: rule.uid,
  enabled: rule.active,
  pattern: Array.from({ length: rule.size ** 2 }, (_, at) => termOf(rule.pattern[at] ?? 0, context)),
  outside: rule.outOfBoundsValue ?? undefined,
  mirror: mirrorOf(rule),
  choices: choicesOf(rule).map((ids) => piecesOf(ids, rule, context)),
  chance: clamp(rule.chance, 0, 1),
  noise: rule.perlinActive
    ? { seed: rule.perlinSeed, scale: rule.perlinScale, octaves: rule.perlinOctaves }
    : undefined,
  every: { x: rule.xModulo, y: rule.yModulo },
  from: { x: rule.xOffset, y: rule.yOffset },
  checker: checkerOf(rule),
  offset: { x: rule.tileXOffset, y: rule.tileYOffset },
  jitter: { x: [rule.tileRandomXMin, rule.tileRandomXMax], y: [rule.tileRandomYMin, rule.tileRandomYMax] },
  alpha: clamp(rule.alpha, 0, 1),
  stops: rule.breakOnMatch,
});
