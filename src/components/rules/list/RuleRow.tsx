import { clsx } from 'clsx';
import { ArrowRight, ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { planOf } from '../../../edit/autoLayers/plan';
import { faultOf } from '../../../edit/ruleEditing/faults';
import { isLayersChoice } from '../../../edit/ruleEditing/groups';
import { ruleName } from '../../../edit/ruleEditing/rules';
import { termName } from '../../../edit/ruleEditing/values';
import type { Piece, Rule } from '../../../level/rules/ruleSet';
import { editRule, switchGroup } from '../../../store/rules/changing';
import { PatternPicture, PiecesPicture } from '../pictures';
import { foldGroups, type ShownRules, useRulesView } from '../shown';
import { faultText, groupNote, traitsOf } from '../wording';
import { RowMenu } from './RowMenu';
import { openRow, type Row, ROW_HEIGHT } from './rows';

const NO_PIECES: readonly Piece[] = [];

function RuleFace({
  level,
  auto,
  ruleSet,
  looks,
  rule,
  at,
}: ShownRules & { rule: Rule; at: number }): ReactNode {
  const fault = rule.enabled ? faultOf(planOf(level, auto), rule) : undefined;
  const note = fault ? faultText(ruleSet, fault) : traitsOf(rule);
  return (
    <>
      <PatternPicture looks={looks} pattern={rule.pattern} size={31} />
      <ArrowRight size={12} className="muted" />
      <PiecesPicture use={looks.use} pieces={rule.choices[0] ?? NO_PIECES} size={32} />
      <span className="stack" title={note}>
        <span className="clipped">
          <span className="muted">#{at + 1}</span>{' '}
          {termName(looks.values, rule.pattern[rule.pattern.length >> 1])}
        </span>{' '}
        <span className={clsx('row-note clipped', { warning: fault })}>
          {fault && <TriangleAlert size={11} />}
          {note}
        </span>
      </span>
    </>
  );
}

interface Props {
  readonly shown: ShownRules;
  readonly row: Row;
  readonly index: number;
  readonly isCurrent: boolean;
  readonly isFolded: boolean;
  /** Its group applies in this layer. */
  readonly applies: boolean;
}

export function RuleRow({ shown, row, index, isCurrent, isFolded, applies }: Props): ReactNode {
  const { key, rule, group, groupAt, at } = row;
  const name = rule ? ruleName({ ...row, rule }) : group.name;
  const tabIndex = isCurrent ? 0 : -1;
  const isOn = rule?.enabled ?? (isLayersChoice(group) ? applies : group.enabled);
  function turn(enabled: boolean): void {
    if (rule) editRule(enabled ? 'Turn rule on' : 'Turn rule off', rule.id, { enabled });
    else switchGroup(groupAt, enabled);
  }
  return (
    <li
      className={clsx('row', rule ? 'of-rule' : 'of-group', { off: !isOn || !applies })}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
      data-index={index}
      onPointerEnter={() => useRulesView.setState({ hovered: key })}
      onFocus={({ target }) =>
        useRulesView.setState({ current: key, focused: target.matches(':focus-visible') ? key : undefined })
      }
    >
      <button
        type="button"
        className="row-name"
        tabIndex={tabIndex}
        aria-current={isCurrent}
        aria-expanded={rule ? undefined : !isFolded}
        onClick={() => (rule ? openRow(row) : foldGroups([group.name], !isFolded))}
        onDoubleClick={() => openRow(row)}
      >
        {rule ? (
          <>
            <span className="unseen">{group.name} </span>
            <RuleFace {...shown} rule={rule} at={at} />
          </>
        ) : (
          <>
            <ChevronRight size={13} className="muted" />
            <b className="clipped">{group.name}</b>{' '}
            <span className="row-note clipped">{groupNote(group)}</span>
          </>
        )}
      </button>
      <input
        type="checkbox"
        aria-label={`${name} is on`}
        title={!rule && isLayersChoice(group) ? 'On in this layer' : 'On'}
        tabIndex={tabIndex}
        checked={isOn}
        onChange={({ target }) => turn(target.checked)}
      />
      <RowMenu ruleSet={shown.ruleSet} row={row} name={name} tabIndex={tabIndex} />
    </li>
  );
}
