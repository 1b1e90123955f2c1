// Which auto layer's rules are open, and what of them is on show.
import { create } from 'zustand';
import { isWithin, findLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { type AutoLayer, autoLayersOf, findAutoLayer } from '../../level/rules/autoLayer';
import { showPanel } from '../shell/panels';
import { getState, type State } from '../store';

/** What fills the panel in place of the list of rules. */
export type RulesPage =
  | { readonly kind: 'rule'; readonly id: number }
  | { readonly kind: 'group'; readonly at: number }
  | { readonly kind: 'way'; readonly name: string }
  | { readonly kind: 'valueGroups' };

interface RulesEditor {
  /** Absent while the panel is shut. It is a new object each time that the panel is asked for. */
  readonly open?: { readonly projectId: string; readonly path: ProjectPath; readonly groupId: number };
  readonly page?: RulesPage;
  /** The next click on the map goes to the rule that drew there. */
  readonly isPicking?: boolean;
}

export const useRulesEditor = create<RulesEditor>()(() => ({}));

/** Opens the rules of the auto layer whose group has this id. */
export function openRules(groupId: number, page?: RulesPage): void {
  const { desk, project } = getState();
  const path = findAutoLayer(desk.settled, groupId)?.path;
  if (!path) return;
  useRulesEditor.setState({ open: { projectId: project.id, path, groupId }, page });
  showPanel('rules');
}

export const closeRules = (): void =>
  useRulesEditor.setState({ open: undefined, page: undefined, isPicking: false });

/** Without a page, the list of rules. */
export const showRulesPage = (page?: RulesPage): void => useRulesEditor.setState({ page });

/** The auto layer whose rules are open. On another map, it is one that shares their file. */
export function openAutoLayer(level: Level): AutoLayer | undefined {
  const { open } = useRulesEditor.getState();
  if (open?.projectId !== getState().project.id) return undefined;
  const own = findAutoLayer(level, open.groupId);
  return own?.path === open.path ? own : (autoLayersOf(level).find(({ path }) => path === open.path) ?? own);
}

/** The auto layer that holds or reads the chosen layer, or else the topmost. */
export function nearestAutoLayer({ desk: { editor } }: State): AutoLayer | undefined {
  const all = autoLayersOf(editor.level);
  const chosen = findLayer(editor.level, editor.layerId);
  return (
    all.findLast(({ group }) => chosen && isWithin(chosen, group.layer.id)) ??
    all.findLast(({ source }) => source?.layer.id === editor.layerId) ??
    all.at(-1)
  );
}
