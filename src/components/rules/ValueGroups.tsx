import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Refusal } from '../../edit/refusal';
import {
  addValueGroup,
  removeValueGroup,
  renameValueGroup,
  withValueGroup,
} from '../../edit/ruleEditing/valueGroups';
import { termName } from '../../edit/ruleEditing/values';
import { isGroupName } from '../../formats/ruleSet/words';
import { editRules } from '../../store/rules/changing';
import { TextInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { Check } from './Check';
import type { ShownRules } from './shown';

function rename(old: string, text: string): void {
  const name = text.trim().replace(/\s+/g, '_');
  editRules('Rename group of values', (ruleSet) => {
    if (!isGroupName(name))
      throw new Refusal(
        'The name of a group of values begins with a letter, and has only letters, digits, - and _.',
      );
    return renameValueGroup(ruleSet, old, name);
  });
}

export function ValueGroups({ ruleSet, looks: { values } }: ShownRules): ReactNode {
  return (
    <>
      <p className="muted">In a pattern, a group stands for any of its values, such as all kinds of wall.</p>
      {[...ruleSet.valueGroups].map(([name, members], at) => (
        <div key={at} className="value-group" role="group" aria-label={name}>
          <div className="beside">
            <TextInput aria-label="Name" value={name} onCommit={(text) => rename(name, text)} />
            <IconButton
              small
              label={`Delete ${name}`}
              icon={Trash2}
              onClick={() => editRules('Delete group of values', (now) => removeValueGroup(now, name))}
            />
          </div>
          {[...new Set([...values.keys(), ...members])].map((value) => (
            <Check
              key={value}
              checked={members.includes(value)}
              onChange={(isIn) =>
                editRules('Change group of values', (now) =>
                  withValueGroup(
                    now,
                    name,
                    isIn ? [...members, value] : members.filter((each) => each !== value),
                  ),
                )
              }
            >
              <span className="clipped">{termName(values, { value, isNot: false })}</span>
            </Check>
          ))}
        </div>
      ))}
      <button
        type="button"
        className="button"
        onClick={() => editRules('Add group of values', addValueGroup)}
      >
        <Plus size={15} /> New group of values
      </button>
    </>
  );
}
