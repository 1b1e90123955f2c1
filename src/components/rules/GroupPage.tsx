import { type ReactNode, useState } from 'react';
import { biomesOf } from '../../level/rules/autoLayer';
import { optionOf, type RuleGroup } from '../../level/rules/ruleSet';
import { addRule, editGroup, editRules, switchGroup } from '../../store/rules/changing';
import { Choices, Field, TextInput } from '../controls/Fields';
import { Check } from './Check';
import type { OpenRules } from './openRules';

const KINDS = { always: 'Always', optional: 'Optional', biomes: 'In some biomes' };

type Props = OpenRules & { readonly group: RuleGroup; readonly at: number };

function Biomes({ level, ruleSet, group, at }: Props): ReactNode {
  const here = biomesOf(level, ruleSet).filter(Boolean);
  function setBiomes(text: string): void {
    const biomes = [...new Set(text.split(',').map((name) => name.trim()))].filter(Boolean);
    editGroup('Set biomes', at, { biomes });
  }
  function setProperty(text: string): void {
    const biomeProperty = text.trim();
    if (biomeProperty) editRules('Set biome property', (now) => ({ ...now, biomeProperty }));
  }
  return (
    <>
      <Field label="Biomes">
        <TextInput value={group.biomes.join(', ')} placeholder="snow, desert" onCommit={setBiomes} />
      </Field>
      {group.biomes.length > 1 && (
        <Check
          checked={group.needsAllBiomes}
          onChange={(needsAllBiomes) => editGroup('Set biomes', at, { needsAllBiomes })}
        >
          A map must have all of them
        </Check>
      )}
      <Field label="Property" about="The same for all groups">
        <TextInput value={ruleSet.biomeProperty} onCommit={setProperty} />
      </Field>
      <p className="muted">
        A map names its biomes in that property. This one has {here.length > 0 ? here.join(', ') : 'none'}.
      </p>
    </>
  );
}

export function GroupPage(props: Props): ReactNode {
  const { auto, group, at } = props;
  const [wantsBiomes, setWantsBiomes] = useState(false);
  const kind =
    group.biomes.length > 0 ? 'biomes' : group.optional ? 'optional' : wantsBiomes ? 'biomes' : 'always';
  function setKind(next: keyof typeof KINDS): void {
    setWantsBiomes(next === 'biomes');
    const biomes = group.biomes.length > 0 ? [] : group.biomes;
    editGroup('Set where a group applies', at, { optional: next === 'optional', biomes });
  }
  return (
    <>
      <Field label="Name">
        <TextInput
          data-first-focus
          value={group.name}
          onFocus={({ target }) => target.select()}
          onCommit={(name) => editGroup('Rename group', at, { name: name.trim() })}
        />
      </Field>
      <Choices label="Its rules apply" value={kind} options={KINDS} onChange={setKind} />
      {kind === 'optional' && (
        <>
          <Check checked={auto.options.includes(optionOf(group))} onChange={(isOn) => switchGroup(at, isOn)}>
            On in this layer
          </Check>
          <p className="muted">Each layer turns it on for itself.</p>
        </>
      )}
      {kind === 'biomes' && <Biomes {...props} />}
      <button type="button" className="button" onClick={() => addRule({ groupAt: at, at: 0 })}>
        New rule in this group
      </button>
    </>
  );
}
