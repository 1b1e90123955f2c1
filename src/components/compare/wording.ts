import type { SingleChange } from '../../edit/changes/change';
import { counted } from '../../level/wording';
import type { Baseline, Result } from '../../store/compare/comparison';

export function nameOfOtherSide(baseline: Baseline): string {
  if (baseline.kind === 'snapshot') return `the snapshot of ${baseline.name}`;
  if (baseline.kind === 'file') return baseline.name;
  return baseline.kind === 'saved' ? 'the saved file' : 'their side';
}

export function titleOf(baseline: Baseline): string {
  if (baseline.kind === 'snapshot') return `Since ${baseline.name}`;
  return baseline.kind === 'conflicts' ? 'The merge’s conflicts' : `Against ${nameOfOtherSide(baseline)}`;
}

/** The other side, and the open map's. */
export const sidesOf = (isConflict: boolean): readonly [string, string] =>
  isConflict ? ['Theirs', 'Mine'] : ['Before', 'After'];

export function summaryOf({ kind }: Baseline, result: Result | undefined): string {
  if (!result) return 'Comparing…';
  if (result.note !== undefined) return result.note;
  const count = result.entries.length;
  if (kind !== 'conflicts') return count > 0 ? counted(count, 'change') : 'No changes';
  return count > 0
    ? counted(count, 'conflict')
    : 'No conflicts are left in this map. Save it, and go on with the merge.';
}

const LONGEST = 2000;

function textOf(value: unknown): string {
  if (value === undefined || value === '') return value === '' ? '(empty)' : '(none)';
  if (typeof value === 'number') return String(Number(value.toPrecision(8)));
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? value : JSON.stringify(value);
  if (Array.isArray(value)) return value.slice(0, 100).map(textOf).join(', ') || '(empty)';
  if ('value' in value)
    return 'name' in value ? `${String(value.name)}: ${textOf(value.value)}` : textOf(value.value);
  if ('path' in value || 'bytes' in value) return textOf('path' in value ? value.path : '(embedded)');
  return Object.entries(value)
    .map(([name, inner]) => `${name} ${textOf(inner)}`)
    .join(', ');
}

/** One side's value in full, for a change of a field or a property. A tile is shown as a picture instead. */
export function valueText(change: SingleChange, side: 'before' | 'after'): string | undefined {
  if (change.kind === 'property') return textOf(change[side]?.value).slice(0, LONGEST);
  if (change.kind === 'resize') return `${change[side].width} × ${change[side].height}`;
  if (change.kind !== 'field' || 'gid' in change[side]) return undefined;
  const values = Object.values(change[side]);
  return textOf(values.length > 1 ? change[side] : values[0]).slice(0, LONGEST);
}
