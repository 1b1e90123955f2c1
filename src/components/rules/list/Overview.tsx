import {
  ChevronDown,
  ChevronsDownUp,
  ChevronsUpDown,
  FolderPlus,
  type LucideIcon,
  Pencil,
  Plus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { insertGroup } from '../../../edit/ruleEditing/groups';
import { placedRules } from '../../../edit/ruleEditing/rules';
import { addRule, editRules } from '../../../store/rules/changing';
import { showRulesPage } from '../../../store/rules/rulesEditor';
import { IconButton } from '../../controls/IconButton';
import { PickMenu } from '../../controls/PickMenu';
import { foldGroups, type ShownRules, useRulesView } from '../shown';
import { WAYS } from '../ways';
import { RuleList } from './RuleList';

interface Offer {
  readonly label: string;
  readonly about: string;
  readonly icon: LucideIcon;
  readonly run: () => void;
}

const offers = (hasRules: boolean): Offer[] =>
  WAYS.filter(({ needsRules }) => hasRules || !needsRules).map((way) => ({
    ...way,
    run: () => showRulesPage({ kind: 'way', name: way.name }),
  }));

const BY_HAND: Offer = {
  label: 'By hand',
  about: 'Click a pattern of cells, and pick its tile.',
  icon: Pencil,
  run: () => addRule(),
};

function FirstRules(): ReactNode {
  return (
    <>
      <p className="muted">Rules draw the art wherever you paint. There are none yet. Make them:</p>
      {[...offers(false), BY_HAND].map(({ label, about, icon: Icon, run }, at) => (
        <button
          key={label}
          type="button"
          className="rules-way"
          data-first-focus={at === 0 || undefined}
          onClick={run}
        >
          <Icon size={20} />
          <b>{label}</b> <span className="muted">{about}</span>
        </button>
      ))}
    </>
  );
}

function addGroup(): void {
  editRules('Add group', (ruleSet) => insertGroup(ruleSet, 0));
  showRulesPage({ kind: 'group', at: 0 });
}

/** All the rules, or the ways to make the first ones. */
export function Overview(shown: ShownRules): ReactNode {
  const { ruleSet } = shown;
  const names = ruleSet.groups.map(({ name }) => name);
  const isFolded = useRulesView(({ folded }) => names.every((name) => folded.has(name)));
  const hasRules = placedRules(ruleSet).size > 0;
  if (!hasRules && names.length < 2) return <FirstRules />;
  function addToCurrent(): void {
    const { current } = useRulesView.getState();
    const at =
      typeof current === 'string' ? names.indexOf(current) : placedRules(ruleSet).get(current ?? -1)?.groupAt;
    addRule({ groupAt: Math.max(0, at ?? 0), at: 0 });
  }
  const valueGroups = { label: 'Groups of values', run: () => showRulesPage({ kind: 'valueGroups' }) };
  return (
    <>
      <div className="beside">
        <button type="button" className="button" onClick={addToCurrent}>
          <Plus size={15} /> New rule
        </button>
        <PickMenu items={[...offers(hasRules), valueGroups]}>
          <button type="button" className="button">
            More <ChevronDown size={14} />
          </button>
        </PickMenu>
        <span className="spacer" />
        <IconButton small label="New group of rules" icon={FolderPlus} onClick={addGroup} />
        <IconButton
          small
          label={isFolded ? 'Unfold all groups' : 'Fold all groups'}
          icon={isFolded ? ChevronsUpDown : ChevronsDownUp}
          onClick={() => foldGroups(names, !isFolded)}
        />
      </div>
      <p className="row-note">In each cell, the highest rule that fits comes first.</p>
      <RuleList {...shown} />
    </>
  );
}
