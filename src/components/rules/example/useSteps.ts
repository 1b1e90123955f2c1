import { useState } from 'react';

export interface Steps<Draft> {
  readonly now: Draft;
  readonly change: (next: Draft) => void;
  /** Absent where there is no step to go to. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** A draft with an undo of its own, for work that becomes one step of the project's history. */
export function useSteps<Draft>(first: Draft): Steps<Draft> {
  const [{ drafts, at }, set] = useState({ drafts: [first], at: 0 });
  const now = drafts[at] ?? first;
  return {
    now,
    change(next) {
      if (next !== now) set({ drafts: [...drafts.slice(0, at + 1), next], at: at + 1 });
    },
    undo: at > 0 ? () => set({ drafts, at: at - 1 }) : undefined,
    redo: at + 1 < drafts.length ? () => set({ drafts, at: at + 1 }) : undefined,
  };
}
