// How the open rules are looked at. None of it is saved.
import { create } from 'zustand';
import type { Looks } from './pictures';
import type { OpenRules } from './openRules';

export interface ShownRules extends OpenRules {
  readonly looks: Looks;
}

/** A rule's id, or a group's name. */
export type RowKey = number | string;

interface RulesView {
  /** The row that the keys act on. */
  readonly current?: RowKey;
  readonly folded: ReadonlySet<string>;
  /** The rows whose rules light up on the map. The pointer's comes first. */
  readonly hovered?: RowKey;
  readonly focused?: RowKey;
}

export const useRulesView = create<RulesView>()(() => ({ folded: new Set() }));

export function foldGroups(names: readonly string[], isFolded: boolean): void {
  const others = [...useRulesView.getState().folded].filter((name) => !names.includes(name));
  useRulesView.setState({ folded: new Set(isFolded ? [...others, ...names] : others) });
}
