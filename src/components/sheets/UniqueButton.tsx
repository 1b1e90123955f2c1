import type { ReactNode } from 'react';
import { focusMap } from '../../hooks/keyboard/focus';
import { useCommand } from '../../hooks/useCommand';
import { makeUnique } from '../../store/sheets/makeUnique';
import { getState } from '../../store/store';
import { Tip } from '../controls/Tip';

/** Without a selection the map asks which one, by pointer or by keys. */
function askForOne(): void {
  void makeUnique();
  if (getState().desk.active) focusMap();
}

export function UniqueButton({ text }: { text?: string }): ReactNode {
  const { label, chord, enabled } = useCommand('makeUnique');
  return (
    <Tip text="Copy a tile of the map, so that drawing on it leaves its other uses" chord={chord}>
      <button type="button" className="toggle" disabled={!enabled} onClick={askForOne}>
        {text ?? label}
      </button>
    </Tip>
  );
}
