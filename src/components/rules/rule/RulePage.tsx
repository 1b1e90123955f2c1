import './rule.css';
import { ChevronRight, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { planOf } from '../../../edit/autoLayers/plan';
import { faultOf } from '../../../edit/ruleEditing/faults';
import { moveRule, type PlacedRule, placedRules } from '../../../edit/ruleEditing/rules';
import { activeGroups } from '../../../level/rules/autoLayer';
import { editRule, editRules } from '../../../store/rules/changing';
import { Check } from '../Check';
import type { ShownRules } from '../shown';
import { faultText, rareTraits } from '../wording';
import { PatternEditor } from './PatternEditor';
import { RareSettings } from './RareSettings';
import { ShareSlider } from './ShareSlider';
import { TileChoices } from './TileChoices';

type Props = ShownRules & { readonly placed: PlacedRule };

/** Why it draws nothing. It lies below the controls, so that none of them moves when it comes and goes. */
function Warning({ level, auto, ruleSet, placed: { rule, group } }: Props): ReactNode {
  const fault = faultOf(planOf(level, auto), rule);
  const stopper = fault?.kind === 'stopped' && placedRules(ruleSet).get(fault.by.id);
  const isOff = !activeGroups(level, auto, ruleSet).includes(group);
  const text = !rule.enabled
    ? 'This rule is off'
    : isOff
      ? 'Its group does not apply in this layer'
      : fault && fault.kind !== 'noTiles' && faultText(ruleSet, fault);
  return (
    <div className="rule-warning" role="status">
      {text && (
        <p className="beside">
          <TriangleAlert size={14} />
          <span className="spacer">{text}.</span>
          {stopper && (
            <button
              type="button"
              className="button"
              onClick={() => editRules('Move rule', (now) => moveRule(now, rule.id, stopper))}
            >
              Move above it
            </button>
          )}
          {!rule.enabled && (
            <button
              type="button"
              className="button"
              onClick={() => editRule('Turn rule on', rule.id, { enabled: true })}
            >
              Turn it on
            </button>
          )}
        </p>
      )}
    </div>
  );
}

export function RulePage(props: Props): ReactNode {
  const { looks, placed } = props;
  const { rule } = placed;
  const { id, mirror } = rule;
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <>
      <PatternEditor looks={looks} rule={rule} />
      {looks.use && <TileChoices key={id} use={looks.use} rule={rule} />}
      <div className="field" role="group" aria-label="Also mirrored">
        <span aria-hidden>Also mirrored</span>
        <span className="beside">
          {(['x', 'y'] as const).map((axis) => (
            <Check
              key={axis}
              checked={mirror[axis]}
              onChange={(isOn) => editRule('Set mirroring', id, { mirror: { ...mirror, [axis]: isOn } })}
            >
              {axis === 'x' ? 'Left to right' : 'Upside down'}
            </Check>
          ))}
        </span>
      </div>
      <ShareSlider id={id} label="Chance" of="chance" />
      <button
        type="button"
        className="fold more"
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <ChevronRight size={13} />
        <span className="clipped">{['More settings', ...rareTraits(rule)].join(' · ')}</span>
      </button>
      {isUnfolded && (
        <div className="rule-rare" ref={scrollTo}>
          <RareSettings rule={rule} values={looks.values} />
        </div>
      )}
      <Warning {...props} />
    </>
  );
}

const scrollTo = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });
