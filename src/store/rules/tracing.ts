// From the map to the rule that drew there.
import { rulesAt } from '../../edit/ruleEditing/tracing';
import { geometryOf } from '../../level/geometry';
import { centreOf, type Point, subtract } from '../../level/geometry/plane';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import { layerShift, visibleWorld, worldAt } from '../../render/view';
import { aimOf } from '../editing/pointer';
import { notify } from '../shell/shell';
import { getState, levelOf, type State } from '../store';
import { nearestAutoLayer, openAutoLayer, openRules, useRulesEditor } from './rulesEditor';

/** How far the layer's cells are drawn from the map's own grid. */
export const shiftOfLayer = (state: State, { group }: AutoLayer): Point =>
  layerShift(levelOf(state), group, centreOf(visibleWorld(state.view, state.size)));

/** The layer's cell at a point of the map's element. It is not wrapped. */
export const cellOfLayer = (state: State, auto: AutoLayer, screen: Point): Point =>
  geometryOf(levelOf(state)).cellAt(subtract(worldAt(state.view, screen), shiftOfLayer(state, auto)));

/** Opens the topmost rule at a point of the map's element. The rules that are open come first. */
export function goToRuleAt(screen: Point): void {
  const state = getState();
  const level = levelOf(state);
  useRulesEditor.setState({ isPicking: false });
  const shown = autoLayersOf(level).filter(({ group }) => group.visible);
  for (const auto of [openAutoLayer(level), ...shown.toReversed()]) {
    const [rule] = auto ? rulesAt(level, auto, cellOfLayer(state, auto, screen)) : [];
    if (!auto || !rule) continue;
    openRules(auto.group.layer.id, { kind: 'rule', id: rule.id });
    return;
  }
  notify({ kind: 'info', text: 'No rule has drawn there.' });
}

/** With the pointer off the map, the next click on it says where. */
export function findRule(): void {
  const state = getState();
  const aim = aimOf(state);
  if (aim) {
    goToRuleAt(aim);
    return;
  }
  openRules((openAutoLayer(levelOf(state)) ?? nearestAutoLayer(state))?.group.layer.id ?? 0);
  useRulesEditor.setState({ isPicking: true });
}
