import { Dot, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../store/compare/entries';
import { keepMine, takeBack } from '../../store/compare/takingBack';

const SIGNS = { added: Plus, removed: Minus, changed: Dot };

/** As on the map. */
export function Sign({ entry: { tone, note } }: { entry: Entry }): ReactNode {
  const Icon = SIGNS[tone];
  return (
    <span className={`change-sign ${tone}`} role="img" aria-label={note ? 'conflict' : tone}>
      <Icon size={12} fill="currentColor" strokeWidth={tone === 'changed' ? 10 : 4} />
    </span>
  );
}

export function EntryButtons({ entry: { key, note, change } }: { entry: Entry }): ReactNode {
  return (
    <>
      {note && (
        <button
          type="button"
          className="button"
          title="Leaves the map as it is now, with what you changed by hand, and marks this as settled"
          onClick={() => void keepMine(key)}
        >
          Keep mine
        </button>
      )}
      {change && (
        <button type="button" className="button" onClick={() => void takeBack(key)}>
          {note ? 'Take theirs' : 'Take back'}
        </button>
      )}
    </>
  );
}
