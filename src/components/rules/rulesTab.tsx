import type { ReactNode } from 'react';
import { closeRules, useRulesEditor } from '../../store/rules/rulesEditor';
import { type PanelName, usePanels } from '../../store/shell/panels';
import { onDemand } from '../onDemand';

export const RulesContent = onDemand(async () => (await import('./RulesPanel')).RulesPanel, closeRules);

export const useAreRulesOpen = (): boolean => useRulesEditor(({ open }) => open !== undefined);

const RuleMarks = onDemand(async () => (await import('./map/RuleMarks')).RuleMarks);

/** The panels that take each other's place in every layout. */
const RIVALS: readonly PanelName[] = ['rules', 'pixels', 'compare', 'layers', 'inspector', 'overview'];

/** Only while the rules are on show. A way of making them has the map to itself. */
export function RulesOnMap(): ReactNode {
  const isShown = useRulesEditor(({ open, page }) => open !== undefined && page?.kind !== 'way');
  const isInFront = usePanels(({ order }) => order.find((name) => RIVALS.includes(name)) === 'rules');
  return isShown && isInFront && <RuleMarks />;
}
