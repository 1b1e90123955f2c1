import type { ReactNode } from 'react';
import { termName, type Values } from '../../../edit/ruleEditing/values';
import type { Point } from '../../../level/geometry/plane';
import { type Axis, type Rule, RULE_LIMITS } from '../../../level/rules/ruleSet';
import { editRule } from '../../../store/rules/changing';
import { Dropdown, Field, NumberInput } from '../../controls/Fields';
import { PairField } from '../../controls/settingFields';
import { Check } from '../Check';
import { ShareSlider } from './ShareSlider';

const PIXELS = { whole: true, least: -RULE_LIMITS.pixels, most: RULE_LIMITS.pixels };
const MOST = 2 ** 31 - 1;
const CHECKERS = { none: 'No', x: 'Shift every other row', y: 'Shift every other column' };

function Patches({ rule: { id, noise } }: { rule: Rule }): ReactNode {
  const set = (next: Rule['noise']): void => editRule('Set patches', id, { noise: next });
  return (
    <>
      <Check
        checked={!!noise}
        onChange={(isOn) => set(isOn ? { seed: id, scale: 0.2, octaves: 2 } : undefined)}
      >
        Only in random patches
      </Check>
      {noise && (
        <>
          <Field label="Patch size" about="About how many cells across">
            <NumberInput
              value={Number((1 / Math.max(noise.scale, 0.001)).toFixed(2))}
              least={1.1}
              most={1000}
              onCommit={(size) => set({ ...noise, scale: Number((1 / size).toPrecision(6)) })}
            />
          </Field>
          <Field label="Roughness" about="Of the patches’ edges: the octaves of the noise">
            <NumberInput
              whole
              value={noise.octaves}
              least={1}
              most={RULE_LIMITS.octaves}
              onCommit={(octaves) => set({ ...noise, octaves })}
            />
          </Field>
          <Field label="Seed" about="Rules with the same seed and size share their patches">
            <NumberInput
              whole
              value={noise.seed}
              least={-MOST}
              most={MOST}
              onCommit={(seed) => set({ ...noise, seed })}
            />
          </Field>
        </>
      )}
    </>
  );
}

function Spacing({ rule: { id, every, from, checker } }: { rule: Rule }): ReactNode {
  const set = (change: Partial<Rule>): void => editRule('Set spacing', id, change);
  // With every cell along that axis there would be nothing to shift.
  const setChecker = (axis: Axis | 'none'): void =>
    set(
      axis === 'none'
        ? { checker: undefined }
        : { checker: axis, every: { ...every, [axis]: Math.max(2, every[axis]) } },
    );
  return (
    <>
      <PairField
        label="Every"
        about="Only in every so many columns, and rows"
        whole
        least={1}
        most={MOST}
        value={every}
        onCommit={(next) => set({ every: next })}
      />
      {every.x * every.y > 1 && (
        <PairField
          label="Starting at"
          about="The first column, and row"
          whole
          least={-MOST}
          most={MOST}
          value={from}
          onCommit={(next) => set({ from: next })}
        />
      )}
      <Dropdown<Axis | 'none'>
        label="Checkers"
        value={checker ?? 'none'}
        options={CHECKERS}
        onChange={setChecker}
      />
    </>
  );
}

function Shifts({ rule: { id, offset, jitter } }: { rule: Rule }): ReactNode {
  const endOf = (end: 0 | 1): Point => ({ x: jitter.x[end], y: jitter.y[end] });
  /** The other end gives way. */
  function setEnd(end: 0 | 1, to: Point): void {
    const range = (axis: Axis): [number, number] =>
      end === 0
        ? [to[axis], Math.max(to[axis], jitter[axis][1])]
        : [Math.min(to[axis], jitter[axis][0]), to[axis]];
    editRule('Set random shift', id, { jitter: { x: range('x'), y: range('y') } });
  }
  return (
    <>
      <h3>Shift the tiles, in pixels right and down</h3>
      <PairField
        label="Always by"
        about="Pixels"
        {...PIXELS}
        value={offset}
        onCommit={(next) => editRule('Set shift', id, { offset: next })}
      />
      <PairField
        label="Random from"
        about="The least of a random shift"
        {...PIXELS}
        value={endOf(0)}
        onCommit={(to) => setEnd(0, to)}
      />
      <PairField
        label="Random to"
        about="The most of a random shift"
        {...PIXELS}
        value={endOf(1)}
        onCommit={(to) => setEnd(1, to)}
      />
    </>
  );
}

export function RareSettings({ rule, values }: { rule: Rule; values: Values }): ReactNode {
  const { id, outside, stops } = rule;
  const outsides = [...new Set([0, ...values.keys(), outside ?? 0])].map(
    (value) => [`=${value}`, `Counts as ${termName(values, { value, isNot: false })}`] as const,
  );
  return (
    <>
      <Check checked={!stops} onChange={(goesOn) => editRule('Set stopping', id, { stops: !goesOn })}>
        Let later rules draw underneath
      </Check>
      <Dropdown
        label="Past the edge"
        value={outside === undefined ? 'none' : `=${outside}`}
        options={{ none: 'Nothing fits', ...Object.fromEntries(outsides) }}
        onChange={(text) =>
          editRule('Set what is past the edge', id, {
            outside: text === 'none' ? undefined : Number(text.slice(1)),
          })
        }
      />
      <ShareSlider id={id} label="Opacity" of="alpha" />
      <Patches rule={rule} />
      <Spacing rule={rule} />
      <Shifts rule={rule} />
    </>
  );
}
