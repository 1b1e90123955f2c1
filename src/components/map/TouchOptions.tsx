import { Check, ClipboardPaste, Copy, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import { setState, type State, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';

type Key = NonNullable<State['latched']>;

/** What holding a key does with each tool. */
const LATCHES: Partial<Record<State['tool'], Partial<Record<Key, string>>>> = {
  brush: { shift: 'Line from last' },
  eraser: { alt: 'No mending' },
  shape: { shift: 'Even' },
  selectCells: { shift: 'Add', alt: 'Take away' },
  pixels: { shift: 'Line or even' },
  place: { shift: 'On top' },
  drawObject: { shift: 'Even' },
  select: { shift: 'Add or keep shape' },
};

/** Buttons for Enter, Escape, Delete and the clipboard, while they would do something. */
export function TouchActions(): ReactNode {
  const waits = useStore(({ desk }) => desk.active?.gesture.press !== undefined);
  const selects = useStore(({ tool }) => ['select', 'selectCells', 'pixels'].includes(tool));
  const hasSelection = useCommand('delete').enabled;
  if (!waits && !hasSelection) return null;
  return (
    <>
      {waits && <CommandButton name="finish" icon={Check} />}
      <CommandButton name="deselect" icon={X} />
      {!waits && <CommandButton name="delete" icon={Trash2} />}
      {selects && <CommandButton name="copy" icon={Copy} />}
      {selects && <CommandButton name="paste" icon={ClipboardPaste} />}
      <span className="rule" />
    </>
  );
}

/** Switches that stand for holding Shift or Alt. */
export function Latches(): ReactNode {
  const tool = useStore((state) => state.tool);
  const latched = useStore((state) => state.latched);
  return Object.entries(LATCHES[tool] ?? {}).map(([key, label]) => (
    <button
      key={key}
      type="button"
      className="toggle"
      aria-pressed={key === latched}
      onClick={() => setState({ latched: key === latched ? undefined : (key as Key) })}
    >
      {label}
    </button>
  ));
}
