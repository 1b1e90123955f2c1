import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { moveRule } from '../../../edit/ruleEditing/rules';
import type { RuleSet } from '../../../level/rules/ruleSet';
import { addRule, editRules } from '../../../store/rules/changing';
import { IconButton } from '../../controls/IconButton';
import { PickMenu } from '../../controls/PickMenu';
import { deleteRow, duplicateRow, openRow, reveal, type Row, stepRow } from './rows';

interface Props {
  readonly ruleSet: RuleSet;
  readonly row: Row;
  readonly name: string;
  readonly tabIndex?: number;
}

export function RowMenu({ ruleSet, row, name, tabIndex }: Props): ReactNode {
  const { rule, group, groupAt, at } = row;
  function moveTo(id: number, to: number): void {
    editRules('Move rule', (now) => moveRule(now, id, { groupAt: to, at: 0 }));
    reveal(id);
  }
  const items = [
    ...(rule ? [] : [{ label: 'Name and settings', run: () => openRow(row) }]),
    { label: rule ? 'New rule above' : 'New rule', run: () => addRule({ groupAt, at: Math.max(0, at) }) },
    { label: 'Duplicate', run: () => duplicateRow(row) },
    { label: 'Delete', run: () => deleteRow(row) },
    { label: 'Move up', run: () => stepRow(row, -1) },
    { label: 'Move down', run: () => stepRow(row, 1) },
    ...ruleSet.groups.flatMap((other, to) =>
      rule && other !== group ? { label: `Move to “${other.name}”`, run: () => moveTo(rule.id, to) } : [],
    ),
  ];
  return (
    <PickMenu items={items}>
      <IconButton small icon={Ellipsis} label={`More for ${name}`} tip="More" tabIndex={tabIndex} />
    </PickMenu>
  );
}
