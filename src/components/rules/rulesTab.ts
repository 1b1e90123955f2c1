import { useRulesEditor } from '../../store/rules/rulesEditor';
import { onDemand } from '../onDemand';

export const RulesContent = onDemand(
  async () => (await import('./RulesPanel')).RulesPanel,
  () => useRulesEditor.setState({ open: undefined }),
);

export const useAreRulesOpen = (): boolean => useRulesEditor(({ open }) => open !== undefined);
