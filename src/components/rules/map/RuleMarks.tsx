import '../rules.css';
import type { ReactNode } from 'react';
import { rulesAt } from '../../../edit/ruleEditing/tracing';
import { hoverOf, type Listen, useListeners } from '../../../hooks/events';
import { MAP_ID } from '../../../hooks/keyboard/focus';
import { useLiveCanvas } from '../../../hooks/useLiveCanvas';
import { aimOf } from '../../../store/editing/pointer';
import { openAutoLayer, useRulesEditor } from '../../../store/rules/rulesEditor';
import { cellOfLayer, goToRuleAt } from '../../../store/rules/tracing';
import { levelOf, type State, useStore } from '../../../store/store';
import { Keys } from '../../controls/Tip';
import { nameOfRule } from '../wording';
import { rulePainter } from './rulePainter';

const MOST_NAMES = 3;

/** The rules that drew under the pointer or the cursor, the topmost first. */
function drawnBy(state: State): string {
  const [level, aim] = [levelOf(state), aimOf(state)];
  const auto = aim && !state.desk.active && !state.pan ? openAutoLayer(level) : undefined;
  const ruleSet = auto?.rules?.ruleSet;
  if (!aim || !ruleSet) return '';
  const rules = rulesAt(level, auto, cellOfLayer(state, auto, aim)).slice(0, MOST_NAMES);
  return rules.map(({ id }) => nameOfRule(ruleSet, id)).join(', over ');
}

/** It comes before the map's own listeners, so that the click paints nothing. */
const pick: Listen = (_, { signal }) => {
  const stop = (): void => useRulesEditor.setState({ isPicking: false });
  function onDown(event: PointerEvent): void {
    const map = document.getElementById(MAP_ID);
    if (event.button !== 0 || !map?.contains(event.target as Node)) return;
    event.stopPropagation();
    event.preventDefault();
    goToRuleAt(hoverOf(map, event));
  }
  window.addEventListener('pointerdown', onDown, { signal, capture: true });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
};

function Picking(): ReactNode {
  useListeners(pick);
  return <span className="muted">Click to go to the rule that drew there</span>;
}

function DrawnBy(): ReactNode {
  const names = useStore(drawnBy);
  const isPicking = useRulesEditor((editor) => editor.isPicking);
  const byKeys = useStore(({ cursor }) => cursor !== undefined);
  return (
    <output className="drawn-by" aria-label="Drawn by" aria-live={byKeys ? 'polite' : 'off'}>
      {names && <b className="clipped">{names}</b>}{' '}
      {isPicking ? (
        <Picking />
      ) : (
        names && (
          <span className="muted">
            <Keys chord="shift+n" /> goes to it
          </span>
        )
      )}
    </output>
  );
}

/** Over the map: where a rule applies, and which drew under the pointer. */
export function RuleMarks(): ReactNode {
  const canvas = useLiveCanvas(rulePainter);
  return (
    <>
      <canvas ref={canvas} className="rule-marks" aria-hidden />
      <DrawnBy />
    </>
  );
}
