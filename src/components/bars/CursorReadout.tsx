import { clsx } from 'clsx';
import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useStore } from '../../store/store';
import { cellFacts } from './cellFacts';

/** The tile under the pointer or the cursor, and whether it blocks. */
export function CellDetails(): ReactNode {
  const facts = useStore(useShallow(cellFacts));
  return (
    facts && (
      <>
        <span className="muted clipped">{facts.tile}</span>
        <span className={clsx('pill', { 'bad clipped': facts.blocks })}>{facts.passage}</span>
      </>
    )
  );
}

export function CursorReadout(): ReactNode {
  const place = useStore((state) => cellFacts(state)?.place);
  return (
    <span className={clsx('readout cursor-readout', { pointing: place })}>
      <Crosshair size={14} />
      <output aria-label="Cursor" aria-live="off">
        {place ?? '–'}
      </output>
    </span>
  );
}
