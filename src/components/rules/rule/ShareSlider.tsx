import type { ReactNode } from 'react';
import { placedRules } from '../../../edit/ruleEditing/rules';
import { openRuleSet, tryRule } from '../../../store/rules/changing';
import { levelOf, useStore } from '../../../store/store';
import { LiveInput } from '../../controls/settingFields';
import { percent } from '../wording';

/** A whole drag is one undo step. */
export function ShareSlider({
  id,
  label,
  of,
}: {
  id: number;
  label: string;
  of: 'chance' | 'alpha';
}): ReactNode {
  const share = useStore((state) => {
    const ruleSet = openRuleSet(levelOf(state));
    return (ruleSet && placedRules(ruleSet).get(id)?.rule[of]) ?? 1;
  });
  return (
    <div className="field">
      <span aria-hidden>{label}</span>
      <span className="beside">
        <LiveInput
          type="range"
          aria-label={label}
          aria-valuetext={percent(share)}
          min={1}
          max={100}
          value={Math.round(share * 100)}
          onChange={({ target }) =>
            tryRule(`Set ${label.toLowerCase()}`, id, { [of]: target.valueAsNumber / 100 })
          }
        />
        <span className="percent" aria-hidden>
          {percent(share)}
        </span>
      </span>
    </div>
  );
}
