import { clsx } from 'clsx';
import { Undo2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { useScrollWindow } from '../../hooks/useScrollWindow';
import { clamp } from '../../level/geometry/plane';
import { groupBy } from '../../level/groupBy';
import { chooseEntry, goToNext } from '../../store/compare/actions';
import type { Entry } from '../../store/compare/entries';
import { takeBack } from '../../store/compare/takingBack';
import { Sign } from './entryParts';

const ROW_HEIGHT = 32;
const SPARE_ROWS = 4;

/** A group's heading has its first entry, and their `count`. */
interface Row {
  readonly entry: Entry;
  readonly at: number;
  readonly count?: number;
}

function rowsOf(entries: readonly Entry[]): Row[] {
  const groups = groupBy(entries, ({ group }) => group.key);
  return entries.flatMap((entry, at) => {
    const own = groups.get(entry.group.key);
    return own?.[0] === entry
      ? [
          { entry, at, count: own.length },
          { entry, at },
        ]
      : { entry, at };
  });
}

function Heading({ entry: { group, isHidden, home }, count }: Row): ReactNode {
  const notes = [isHidden && 'hidden', home?.locked && 'locked', count?.toLocaleString('en')];
  return (
    <div className="change-heading" aria-hidden style={{ height: ROW_HEIGHT }}>
      <b className="clipped">{group.name}</b>
      <span className="row-note">{notes.filter(Boolean).join(' · ')}</span>
    </div>
  );
}

interface Props {
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly chosen: Entry | undefined;
}

/** Only the rows in view are rendered. */
export function ChangeList({ label, entries, chosen }: Props): ReactNode {
  const [ref, id] = [useRef<HTMLDivElement>(null), useId()];
  const rows = useMemo(() => rowsOf(entries), [entries]);
  const current = useMemo(() => rows.findLastIndex(({ entry }) => entry === chosen), [rows, chosen]);
  const { y, height } = useScrollWindow(ref);
  const top = clamp(Math.floor(y / ROW_HEIGHT) - SPARE_ROWS, 0, rows.length);
  const shown = rows.slice(top, top + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);
  useEffect(() => {
    const list = ref.current;
    if (list && current >= 0)
      list.scrollTop = clamp(list.scrollTop, (current + 1) * ROW_HEIGHT - height, (current - 1) * ROW_HEIGHT);
  }, [ref, current, height]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const page = Math.floor(height / ROW_HEIGHT);
    const step = { PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity, Enter: 0 }[key];
    if (key === 'ArrowDown' || key === 'ArrowUp') void goToNext(key === 'ArrowDown' ? 1 : -1);
    else if (step !== undefined) chooseEntry(clamp((rows[current]?.at ?? 0) + step, 0, entries.length - 1));
    else if (key !== 'Delete' && key !== 'Backspace') return;
    else if (chosen && !chosen.note) void takeBack(chosen.key);
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      className="compare-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={shown[current - top] && `${id}-${current}`}
      tabIndex={0}
      data-first-focus
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.length * ROW_HEIGHT, paddingTop: top * ROW_HEIGHT }}>
        {shown.map(({ entry, at, count }, offset) =>
          count ? (
            <Heading key={entry.group.key} {...{ entry, at, count }} />
          ) : (
            <div
              key={entry.key}
              id={`${id}-${top + offset}`}
              role="option"
              aria-posinset={at + 1}
              aria-setsize={entries.length}
              aria-selected={entry === chosen}
              className={clsx('row', { current: entry === chosen })}
              style={{ height: ROW_HEIGHT }}
              onClick={() => chooseEntry(at)}
            >
              <Sign entry={entry} />
              <span className="unseen">{entry.group.name}: </span>
              <span className="change-words">{entry.words}</span>
              {!entry.note && (
                // An option holds no control. The keyboard has Delete, and the button below the list.
                <span
                  className="icon-button small unless-hovered"
                  title="Take back"
                  aria-hidden
                  data-once
                  onClick={(event) => {
                    event.stopPropagation();
                    void takeBack(entry.key);
                  }}
                >
                  <Undo2 size={15} />
                </span>
              )}
            </div>
          ),
        )}
      </div>
    </div>
  );
}
