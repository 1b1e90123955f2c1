import './compare.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { hoverOf, type Listen, useListeners } from '../../hooks/events';
import { MAP_ID } from '../../hooks/keyboard/focus';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import { chooseAt, chooseEntry, flip } from '../../store/compare/actions';
import { chosenEntry, useComparison } from '../../store/compare/comparison';
import { getState } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { EntryButtons, Sign } from './entryParts';
import { marksPainter } from './marksPainter';
import { nameOfOtherSide } from './wording';

/** In CSS pixels. A press that moves further is a drag. */
const SLACK = 5;

/** A click with the hand chooses the change under it. Other tools go on working. */
const pick: Listen = (_, { signal }) => {
  let down: PointerEvent | undefined;
  function onUp(event: PointerEvent): void {
    const map = document.getElementById(MAP_ID);
    if (!down || !map?.contains(down.target as Node) || event.button !== 0 || getState().tool !== 'hand')
      return;
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= SLACK)
      chooseAt(hoverOf(map, event));
  }
  window.addEventListener('pointerdown', (event) => (down = event), { signal, capture: true });
  window.addEventListener('pointerup', onUp, { signal, capture: true });
};

export function ChangeMarks(): ReactNode {
  useListeners(pick);
  return <canvas ref={useLiveCanvas(marksPainter)} className="change-marks" aria-hidden />;
}

/** Says that the map is flipped, or else offers what can be done with the chosen change. */
export function ChangeChip(): ReactNode {
  const state = useComparison();
  const [{ baseline, flipped }, entry] = [state, chosenEntry(state)];
  if (baseline && flipped)
    return (
      <div className="chip change-chip" role="status">
        <b className="clipped">Showing {nameOfOtherSide(baseline)}</b>
        <button type="button" className="button" onClick={() => void flip(false)}>
          Flip back
        </button>
      </div>
    );
  return (
    entry && (
      <div className="chip change-chip" role="group" aria-label="Change on the map">
        <Sign entry={entry} />
        <span className="clipped">{entry.words}</span>
        <EntryButtons entry={entry} />
        <IconButton label="Choose no change" icon={X} small onClick={() => chooseEntry(-1)} />
      </div>
    )
  );
}
